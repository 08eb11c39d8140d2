"""Read the bytes, text or lines of a file, with decompression and size limits."""

import codecs
import io
import lzma
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TextIO

from precis.core.errors import PrecisError

DEFAULT_ENCODING = "utf-8"
STANDARD_INPUT = Path("-")
MAX_DOCUMENT_CHARACTERS = 2_000_000  # Also the limit for a line.
MAX_MARKUP_CHARACTERS = 20_000_000  # A saved page may have megabytes of scripts and images.
# Text compresses about 4:1. A decompression bomb is a file that exceeds both of these limits.
MAX_EXPANDED_BYTES = 256 << 20
MAX_EXPANSION_RATIO = 100

_CHUNK_BYTES = 1 << 20
_MAX_LINE_LENGTH = MAX_DOCUMENT_CHARACTERS + 1  # including the newline
# The values are fsspec's names.
_COMPRESSION_BY_SUFFIX = {".gz": "gzip", ".xz": "xz", ".bz2": "bz2", ".zst": "zstd"}
_SUFFIX_ALIASES = {
    ".tgz": ".tar.gz",
    ".txz": ".tar.xz",
    ".tbz2": ".tar.bz2",
    ".tzst": ".tar.zst",
    ".zstd": ".zst",
}
# gzip and bz2 report corrupt data as OSError.
_CORRUPTION_ERRORS = (EOFError, OSError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)


@dataclass(frozen=True)
class ArchiveMember:
    """A file inside a tar or zip archive.

    Attributes:
        archive: The path of the archive.
        path: The member's path inside the archive.
        open: Returns a binary stream of the member, while the archive is open.
        size_fraction: Its fraction of the archive's content. If the member is itself compressed,
            it may expand to that fraction of `MAX_EXPANDED_BYTES`.
    """

    archive: Path
    path: PurePosixPath
    open: Callable[[], IO[bytes]]
    size_fraction: float

    @property
    def name(self) -> str:
        """The last component of the path, like `Path.name`."""
        return self.path.name

    def __str__(self) -> str:
        return f"{self.archive}/{self.path}"


File = Path | ArchiveMember


class DocumentTooLongError(PrecisError):
    """The document or line at `location` is longer than `max_characters`."""

    def __init__(self, location: object, max_characters: int = MAX_DOCUMENT_CHARACTERS) -> None:
        super().__init__(
            f"{location}: exceeds the limit of {max_characters:,} characters per document"
        )


def get_uncompressed_name(file: File) -> Path:
    """Return the file's name without its compression suffix: `a.tar` for `a.tgz`."""
    name = _expand_suffix_alias(file)
    return Path(name.stem) if name.suffix.lower() in _COMPRESSION_BY_SUFFIX else name


def get_format(file: File) -> str:
    """Return the lower-cased suffix that identifies the format: `.csv` for `News.CSV.gz`."""
    return get_uncompressed_name(file).suffix.lower()


@contextmanager
def open_bytes(file: File) -> Iterator[IO[bytes]]:
    """Yield a binary stream of the file's decompressed content.

    A compressed file is first expanded into an anonymous temporary file. Truncation and
    decompression bombs are thus detected before any content is used, and seeking is cheap.
    """
    compression = _COMPRESSION_BY_SUFFIX.get(_expand_suffix_alias(file).suffix.lower())
    with _open_raw(file) as raw:
        if compression is None:
            yield raw
            return
        # Slow to import, and most inputs are uncompressed.
        from backports.zstd import ZstdError
        from fsspec.compression import compr

        with compr[compression](raw, mode="rb") as stream, tempfile.TemporaryFile() as expanded:
            while True:
                # Excludes the write: a full disk is not corruption.
                with wrap_read_errors(file, ZstdError):
                    chunk = stream.read(_CHUNK_BYTES)
                if not chunk:
                    break
                expanded.write(chunk)
                check_expansion(file, raw.tell(), expanded.tell())
            expanded.seek(0)
            yield expanded


def read_lines(file: File, encoding: str) -> Iterator[str]:
    """Yield the lines of a text file, with their line endings translated to a newline.

    Raises:
        PrecisError: The file is corrupt, is not in `encoding`, or has an oversized line.
    """
    return check_line_lengths(file, read_line_fragments(file, encoding))


def read_line_fragments(file: File, encoding: str) -> Iterator[str]:
    """Yield the lines of a text file like `read_lines`, but an oversized line in several parts."""
    with _open_text(file, encoding) as stream:
        read_fragment = partial(stream.readline, _MAX_LINE_LENGTH + 1)
        if first_fragment := read_fragment():
            yield _reject_leading_nul(first_fragment)
            yield from iter(read_fragment, "")


def check_line_lengths(file: File, fragments: Iterable[str]) -> Iterator[str]:
    """Yield the output of `read_line_fragments`, and raise at the first oversized line."""
    for line_number, line in enumerate(fragments, 1):
        if len(line) > _MAX_LINE_LENGTH:
            raise DocumentTooLongError(f"{file}, line {line_number}")
        yield line


def read_prefix(file: File, encoding: str, character_count: int) -> str:
    """Return the first `character_count` characters of a text file, or all if it has fewer.

    Raises:
        PrecisError: The file is corrupt or is not in `encoding`.
    """
    with _open_text(file, encoding) as stream:
        return _reject_leading_nul(stream.read(character_count))


def read_text(file: File, encoding: str, max_characters: int = MAX_DOCUMENT_CHARACTERS) -> str:
    """Return the text of a file that contains one document.

    Raises:
        PrecisError: The file is corrupt, is not in `encoding`, or exceeds `max_characters`.
    """
    text = read_prefix(file, encoding, max_characters + 1)
    if len(text) > max_characters:
        raise DocumentTooLongError(file, max_characters)
    return text


@contextmanager
def wrap_read_errors(location: object, *library_errors: type[Exception]) -> Iterator[None]:
    """Convert the errors that corrupt data causes into a `PrecisError` that names `location`.

    Args:
        location: The file being read.
        *library_errors: Exception types to convert besides the I/O and decompression errors.
    """
    error_types: tuple[type[Exception], ...] = (*_CORRUPTION_ERRORS, *library_errors)
    try:
        yield
    except error_types as error:
        reason = str(error).strip().partition("\n")[0]
        raise PrecisError(f"{location}: the file is truncated or corrupt ({reason})") from None


def check_expansion(file: File, compressed_bytes: int, expanded_bytes: int) -> None:
    """Raise `PrecisError` if these sizes indicate that `file` is a decompression bomb."""
    size_fraction = file.size_fraction if isinstance(file, ArchiveMember) else 1
    max_bytes = max(MAX_EXPANDED_BYTES * size_fraction, MAX_EXPANSION_RATIO * compressed_bytes)
    if expanded_bytes > max_bytes:
        raise PrecisError(
            f"{file} exceeds the decompression limit of {MAX_EXPANDED_BYTES >> 20} MB and "
            f"{MAX_EXPANSION_RATIO} times its size; if you trust it, extract it first"
        )


def _expand_suffix_alias(file: File) -> Path:
    name = Path(file.name)
    suffixes = _SUFFIX_ALIASES.get(name.suffix.lower())
    return Path(name.stem + suffixes) if suffixes else name


def _open_raw(file: File) -> IO[bytes]:
    if isinstance(file, ArchiveMember):
        return file.open()
    return open(0, "rb", closefd=False) if file == STANDARD_INPUT else file.open("rb")


@contextmanager
def _open_text(file: File, encoding: str) -> Iterator[TextIO]:
    with open_bytes(file) as binary_stream:
        try:
            codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
            stream = io.TextIOWrapper(binary_stream, codec)
        except (LookupError, ValueError):
            raise PrecisError(f"--encoding {encoding} is not a known text encoding") from None
        try:
            with stream, wrap_read_errors(file):
                yield stream
        except UnicodeError:
            raise PrecisError(
                f"{'standard input' if file == STANDARD_INPUT else file} is not "
                f"{encoding.upper()} text; convert it to {encoding.upper()}. --encoding "
                "(data.encoding in params.yaml) applies to every file, so set it only if all "
                "files have the same encoding"
            ) from None


def _reject_leading_nul(text: str) -> str:
    """Return `text`, unless it is BOM-less UTF-16, which decodes as UTF-8 without an error."""
    if "\0" in text[:2]:
        raise UnicodeError
    return text
