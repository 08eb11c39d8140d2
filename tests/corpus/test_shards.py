import pytest
from corpus.builders import FORMATS, PAIRS, read_documents, read_text_pairs, write_files

from precis.core.errors import PrecisError
from precis.corpus.discovery import read_corpus
from precis.corpus.document import Document


def test_articles_with_similar_names_are_not_paired():
    files = {"price.txt": "A", "price-target.txt": "B", "x/1.txt": "C", "y/1.txt": "D"}
    assert read_documents(files) == [
        Document("price-target", "B", ""),
        Document("price", "A", ""),
        Document("x/1", "C", ""),
        Document("y/1", "D", ""),
    ]


def test_file_named_article_is_not_line_aligned_without_a_summary_file():
    files = {"my.article.txt": "One.\nTwo.", "notes.txt": "Three."}
    assert read_text_pairs(files) == [("One.\nTwo.", ""), ("Three.", "")]


@pytest.mark.parametrize("name", ["val.source", "val.target"])
def test_either_file_selects_a_line_aligned_pair(tmp_path, name):
    other_pair = {"test.source": "Other", "test.target": "Other"}
    write_files(tmp_path, FORMATS["source-target"](PAIRS) | other_pair)
    documents = read_corpus(tmp_path / name)
    assert [(document.article, document.summary) for document in documents] == PAIRS


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"1.txt": "", "1.summary.txt": "", "1.abstract.txt": ""}, "ambiguous pairing"),
        ({"dev.target": "a\n"}, r"dev\.target: no matching article file in the same directory"),
    ],
)
def test_invalid_pairing_is_rejected(files, message):
    with pytest.raises(PrecisError, match=message):
        read_documents(files)
