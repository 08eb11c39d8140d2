import pytest
from corpus.builders import read_documents

from precis.core.errors import PrecisError


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.src": "a\nb\n", "a.tgt": "a\n"}, r"a\.tgt ends before line 2 of .*a\.src"),
        ({"a.src": "a\n", "a.tgt": "a\nb\n"}, r"a\.src ends before line 2 of .*a\.tgt"),
        ({"dev.article.txt": "a\nb\n", "dev.title.txt": "a\n"}, r"title\.txt ends before line 2"),
    ],
)
def test_different_line_counts_are_rejected(files, message):
    with pytest.raises(PrecisError, match=message):
        read_documents(files)
