import pytest
from corpus.builders import PAIRS, build_pointer_generator_file, read_documents, read_text_pairs

from precis.core.errors import PrecisError
from precis.corpus.document import Document

RECORD = (
    b"a\0\0\0\0\0\0\0\n_\n3\n\x07article\x12(\n&\n$the ferry ran aground . a tug came ."
    b"\n(\n\x08abstract\x12\x1c\n\x1a\n\x18<s> ferry aground . </s>"
)


def test_records_are_read_and_the_vocabulary_file_is_skipped():
    files = {"chunked/test_000.bin": RECORD * 2, "vocab": "the 2\n"}
    assert read_documents(files) == [
        Document(f"test_000-{number}", "the ferry ran aground . a tug came .", "ferry aground .")
        for number in (1, 2)
    ]


def test_empty_article_is_read():
    pairs = [("", "a"), *PAIRS]
    assert read_text_pairs({"a.bin": build_pointer_generator_file(pairs)}) == pairs


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (RECORD[:-1], "truncated or corrupt .record 1 has 96 of 97 bytes"),
        (RECORD + RECORD[:3], "truncated or corrupt"),
        (RECORD.replace(b"tug", b"t\xffg"), "record 1: .*corrupt"),
        (RECORD.replace(b"article", b"payload"), "record 1: no column named article"),
        (b"400000 200\nthe ", "not a pointer-generator record"),
    ],
)
def test_malformed_file_is_rejected(content, message):
    with pytest.raises(PrecisError, match=rf"a\.bin.*{message}"):
        read_documents({"a.bin": content})
