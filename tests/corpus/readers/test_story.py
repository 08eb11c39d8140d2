import pytest
from corpus.builders import read_documents, read_text_pairs

from precis.corpus.document import Document

STORY = "Café opens.\n\nIt cost “£5”.\n\n@highlight\n\nCafé opens\n\n@highlight\n\nIt was\ncheap\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n"])
def test_paragraphs_and_highlights_are_one_per_line(newline):
    assert read_documents({"x.story": "\ufeff" + STORY.replace("\n", newline)}) == [
        Document("x", "Café opens.\nIt cost “£5”.", "Café opens\nIt was cheap")
    ]


@pytest.mark.parametrize(("content", "summary"), [("", ""), ("\n\n@highlight\n\nAlone\n", "Alone")])
def test_missing_text_is_empty(content, summary):
    assert read_text_pairs({"x.story": content}) == [("", summary)]
