"""Atomic writes and content hashes."""

import pytest

from precis.core.errors import PrecisError
from precis.core.storage import compute_hash, write_atomically


def test_failed_write_keeps_the_previous_file_and_names_its_path(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("previous")
    with (
        pytest.raises(PrecisError, match=r"cannot write .*scores\.csv .*No space left"),
        write_atomically(path) as temporary_path,
    ):
        temporary_path.write_text("incomplete")
        raise OSError(28, "No space left")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "previous"


def test_hash_depends_on_file_contents_and_values_but_not_on_file_names(tmp_path):
    original, copy, edited = (tmp_path / name for name in ("original", "copy", "edited"))
    for path, content in {original: "text", copy: "text", edited: "other text"}.items():
        path.write_text(content)
    expected = compute_hash([original], 1)
    assert compute_hash([copy], 1) == expected
    assert compute_hash([edited], 1) != expected
    assert compute_hash([original], 2) != expected
