"""Validate tar and zip archives and read their members, without extracting them to disk.

fsspec's archive file systems are unsuitable: their listings hide links and duplicate names, and
`TarFileSystem` opens each member by a linear search, which is quadratic over a corpus.
"""

import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, cast

from precis.core.errors import PrecisError
from precis.corpus.io import (
    ArchiveMember,
    File,
    check_expansion,
    get_format,
    open_bytes,
    wrap_read_errors,
)

# What `tarfile` and `zipfile` raise on a corrupt header.
_HEADER_ERRORS = (tarfile.TarError, ValueError, NotImplementedError, OverflowError, RecursionError)
_ZIP_ENCRYPTED_FLAG = 0x1


class _Entry(NamedTuple):
    """A regular file as the archive lists it, before its name is validated."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]


def is_archive(file: File) -> bool:
    """Return whether the name of `file` is that of a tar or zip archive, compressed or not."""
    return get_format(file) in (".tar", ".zip")


@contextmanager
def open_archive(archive: Path) -> Iterator[list[ArchiveMember]]:
    """Yield the regular files of `archive`, sorted by path. They are readable inside the block.

    Raises:
        PrecisError: The archive is truncated, corrupt, encrypted or a decompression bomb, or it
            contains a symbolic link, a device, a duplicate name or a path with `..`.
    """
    iter_entries = _iter_zip_entries if get_format(archive) == ".zip" else _iter_tar_entries
    with open_bytes(archive) as stream:
        with wrap_read_errors(archive, *_HEADER_ERRORS):
            entries = list(iter_entries(archive, stream))
        total_size = sum(entry.size for entry in entries)
        check_expansion(archive, archive.stat().st_size, total_size)
        members: dict[tuple[str, ...], ArchiveMember] = {}
        for entry in entries:
            path = PurePosixPath(entry.name.replace("\\", "/").lstrip("/"))
            if ".." in path.parts:
                raise PrecisError(f"{archive}: member {entry.name} is outside the archive's root")
            if path.parts in members:
                raise PrecisError(f"{archive} contains two members named {path}")
            size_fraction = entry.size / max(total_size, 1)
            members[path.parts] = ArchiveMember(archive, path, entry.open, size_fraction)
        yield [members[parts] for parts in sorted(members)]


def _iter_tar_entries(archive: Path, stream: IO[bytes]) -> Iterator[_Entry]:
    tar = tarfile.TarFile(fileobj=stream)
    open_member = cast(Callable[[tarfile.TarInfo], IO[bytes]], tar.extractfile)
    for header in tar.getmembers():
        if header.isdir():
            continue
        target = _resolve_hard_link(tar, header)
        if not target.isfile():
            raise PrecisError(
                f"{archive}: member {header.name} is a link or a device; archive the file itself"
            )
        yield _Entry(header.name, target.size, partial(open_member, target))
    # `tarfile` treats truncation or an invalid header as the end of the archive.
    stream.seek(tar.offset)
    if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise EOFError("no end-of-archive marker")


def _resolve_hard_link(tar: tarfile.TarFile, header: tarfile.TarInfo) -> tarfile.TarInfo:
    """Return the member that `header` is a hard link to, or `header` if there is none."""
    try:
        return tar.getmember(header.linkname) if header.islnk() else header
    except KeyError:
        return header


def _iter_zip_entries(archive: Path, stream: IO[bytes]) -> Iterator[_Entry]:
    zip_file = zipfile.ZipFile(stream)

    def open_member(header: zipfile.ZipInfo) -> IO[bytes]:
        with wrap_read_errors(f"{archive}/{header.filename}", *_HEADER_ERRORS):
            return zip_file.open(header)

    for header in zip_file.infolist():
        if header.flag_bits & _ZIP_ENCRYPTED_FLAG:
            raise PrecisError(f"{archive} is encrypted; extract it first")
        if not header.filename.endswith(("/", "\\")):
            yield _Entry(header.filename, header.file_size, partial(open_member, header))
