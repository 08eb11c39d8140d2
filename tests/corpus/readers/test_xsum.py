import pytest
from corpus.builders import read_documents, read_text_pairs

from precis.config.tasks import HEADLINES
from precis.core.errors import PrecisError
from precis.corpus.document import Document

CONTENT = (
    "[SN]URL[SN]\nhttp://example.org/31\n\n[SN]TITLE[SN]\nFerry stuck\n\n"
    "[SN]FIRST-SENTENCE[SN]\nThe ferry ran aground.\n\n"
    "[SN]RESTBODY[SN]\nForty passengers waited.\nThe hull is sound.\n"
)
ARTICLE = "Forty passengers waited.\nThe hull is sound."


@pytest.mark.parametrize(
    "content",
    [
        CONTENT,
        "\ufeff\n" + CONTENT.replace("\n", " \r\n"),
        CONTENT.replace("\n", "\n\n"),
        CONTENT.replace("[SN]", "[XSUM]").replace("FIRST-SENTENCE", "INTRODUCTION"),
    ],
)
def test_first_sentence_is_the_summary_of_the_remaining_text(content):
    expected = Document("31", ARTICLE, "The ferry ran aground.")
    assert read_documents({"31.SUMMARY": content}) == [expected]


def test_title_is_the_summary_in_the_headline_task():
    assert read_text_pairs({"31.summary": CONTENT}, task=HEADLINES) == [(ARTICLE, "Ferry stuck")]


@pytest.mark.parametrize("content", [CONTENT[:90], CONTENT * 2])
def test_missing_or_repeated_section_is_rejected(content):
    with pytest.raises(PrecisError, match=r"31\.summary: expected one XSum document"):
        read_documents({"31.summary": content})
