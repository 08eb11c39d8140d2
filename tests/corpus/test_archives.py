import io
import tarfile

import pytest
from corpus.builders import FORMATS, PAIRS, build_tar, build_zip, read_text_pairs

from precis.core.errors import PrecisError

STORIES = FORMATS["story"](PAIRS)


def build_tar_with_link(link_type, target):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        file_header, link_header = tarfile.TarInfo("b.txt"), tarfile.TarInfo("a.txt")
        file_header.size = 1
        link_header.type, link_header.linkname = link_type, target
        tar.addfile(file_header, io.BytesIO(b"B"))
        tar.addfile(link_header)
    return stream.getvalue()


def test_hard_link_to_a_member_is_read_as_a_copy():
    files = {"c.tar": build_tar_with_link(tarfile.LNKTYPE, "b.txt")}
    assert read_text_pairs(files) == [("B", ""), ("B", "")]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"c.tar": build_tar(STORIES)[:1024]}, r"c\.tar: the file is truncated"),  # between members
        ({"c.tar": build_tar(STORIES)[:1600]}, r"c\.tar: the file is truncated"),
        ({"c.tar.xz": build_tar(STORIES, "xz")[:-9]}, r"c\.tar\.xz: the file is truncated"),
        ({"c.zip": build_zip(STORIES)[:-30]}, r"c\.zip: the file is truncated"),
        ({"c.zip": build_zip({"../a.txt": "A"})}, r"\.\./a\.txt is outside the archive's root"),
        ({"c.tar": build_tar({"a.txt": "A", "./a.txt": "B"})}, r"two members named a\.txt"),
        ({"c.tar": build_tar_with_link(tarfile.SYMTYPE, "b.txt")}, r"a\.txt is a link"),
        ({"c.tar": build_tar_with_link(tarfile.SYMTYPE, "../b.txt")}, r"a\.txt is a link"),
        ({"c.tar": build_tar_with_link(tarfile.LNKTYPE, "../b.txt")}, r"a\.txt is a link"),
        ({"c.zip": build_zip({"d.zip": build_zip(STORIES)})}, r"d\.zip: nested archives"),
        (
            {"c.zip": build_zip({"a.txt": "é".encode("cp1252")})},
            r"zip/a\.txt is not UTF-8.*--encoding",
        ),
    ],
)
def test_invalid_archive_raises_an_error_that_names_the_cause(files, message):
    with pytest.raises(PrecisError, match=message):
        read_text_pairs(files)
