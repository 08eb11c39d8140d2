import json

import pytest
from corpus.builders import COMPRESSORS, CONTAINERS, PAIRS, format_table, read_text_pairs

from precis.core.errors import PrecisError
from precis.corpus import io
from precis.corpus.tables import read_rows


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_compressed_file_is_read_unless_truncated_or_corrupt(tmp_path, suffix):
    rows = [{"n": str(index**7)} for index in range(3000)]
    content = COMPRESSORS[suffix]("".join(json.dumps(row) + "\n" for row in rows).encode())
    path = tmp_path / f"a.jsonl{suffix}"
    path.write_bytes(content)
    assert list(read_rows(path)) == rows
    for invalid_content in (content[:-200], b"not compressed at all"):
        path.write_bytes(invalid_content)
        with pytest.raises(PrecisError, match=rf"a\.jsonl\{suffix}: .*truncated or corrupt"):
            list(read_rows(path))


@pytest.mark.parametrize("container", ["gz", "tgz", "zip", "gz-in-tar.xz"])
def test_decompressed_size_is_limited(container, monkeypatch):
    monkeypatch.setattr(io, "MAX_EXPANDED_BYTES", 1 << 20)
    blank_line = " " * 999 + "\n"
    assert read_text_pairs(CONTAINERS[container]({"a.jsonl": blank_line * 100})) == []
    with pytest.raises(PrecisError, match="exceeds the decompression limit"):
        read_text_pairs(CONTAINERS[container]({"a.jsonl": blank_line * 3000}))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_non_utf8_file_requires_its_encoding(name, encoding):
    # ASCII text in UTF-16 without a byte-order mark is also valid UTF-8.
    text = format_table(PAIRS[1:] if encoding.startswith("utf-16-") else PAIRS)
    files = {name: text.encode(encoding)}
    with pytest.raises(PrecisError, match=f"{name} is not UTF-8.*--encoding"):
        read_text_pairs(files)
    assert read_text_pairs(files, encoding=encoding) == read_text_pairs({name: text})


@pytest.mark.parametrize("encoding", ["klingon", "hex", ""])
def test_unknown_encoding_raises_an_error_that_names_it(encoding):
    with pytest.raises(PrecisError, match=f"--encoding {encoding} is not a known text encoding"):
        read_text_pairs({"a.txt": "A"}, encoding=encoding)


def test_mixed_encoding_error_names_the_file_and_the_scope_of_the_option():
    files = {"1.txt": "£4", "2.txt": "£9".encode("cp1252")}
    with pytest.raises(PrecisError, match=r"2\.txt .*convert it.*--encoding.*every file"):
        read_text_pairs(files)
