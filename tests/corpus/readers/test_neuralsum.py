import pytest
from corpus.builders import read_documents, read_text_pairs

from precis.core.errors import PrecisError
from precis.corpus.document import AnonymizedTexts, Document

CONTENT = (
    "http://news.example/1\n\n"
    "@entity1 met @entity10\t\t\t1\nthey paid 2\t\t\t0\n\n"
    "@entity1 *visits* **old** @entity10\n\n"
    "@entity10:Ulm: Old Town\n@entity1:Zoë Bell"
)


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n"])
def test_names_are_restored_and_anonymized_texts_are_kept(newline):
    assert read_documents({"x.summary": CONTENT.replace("\n", newline)}) == [
        Document(
            "x",
            "Zoë Bell met Ulm: Old Town\nthey paid 2",
            "Zoë Bell visits old Ulm: Old Town",
            AnonymizedTexts(
                "@entity1 met @entity10\nthey paid 2",
                "@entity1 visits old @entity10",
                {"@entity10": "Ulm: Old Town", "@entity1": "Zoë Bell"},
            ),
        )
    ]


@pytest.mark.parametrize(
    ("content", "article", "summary"),
    [
        ("", "", ""),
        ("url\n\n\n\nalone\n\n@entity1:A", "", "alone"),
        ("url\n\nalone\t\t\t1\n\n@entity1:A", "alone", ""),
    ],
)
def test_missing_section_is_empty(content, article, summary):
    assert read_text_pairs({"x.summary": content}) == [(article, summary)]


@pytest.mark.parametrize(
    "content", [CONTENT.replace("\nthey", "\n\nthey"), "Just a summary, in prose."]
)
def test_file_with_another_structure_is_rejected(content):
    with pytest.raises(PrecisError, match=r"x\.summary: expected a URL"):
        read_documents({"x.summary": content})
