"""A disk-backed list, so that memory use does not grow with the corpus."""

import tempfile
import weakref
from array import array
from contextlib import suppress
from pathlib import Path
from typing import IO


class Spool:
    """An append-only list of byte strings in an anonymous temporary file in `directory`.

    All appends must precede the first read. The file is deleted by `close` or on garbage
    collection.
    """

    def __init__(self, directory: Path) -> None:
        self._file = tempfile.TemporaryFile(dir=directory)  # noqa: SIM115
        self._finalizer = weakref.finalize(self, _discard_file, self._file)
        self._offsets = array("q", [0])

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __getitem__(self, index: int) -> bytes:
        start, end = self._offsets[index], self._offsets[index + 1]
        self._file.seek(start)
        return self._file.read(end - start)

    def append(self, content: bytes) -> int:
        """Store `content` and return its index."""
        self._offsets.append(self._offsets[-1] + self._file.write(content))
        return len(self) - 1

    def close(self) -> None:
        """Close and delete the temporary file."""
        self._finalizer()


def _discard_file(file: IO[bytes]) -> None:
    with suppress(OSError):  # On a full disk, `close` retries the buffered write and fails again.
        file.close()
