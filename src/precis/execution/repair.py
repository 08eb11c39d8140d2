"""Repair of the two files that DVC rewrites in place, which a kill or a full disk can truncate."""

import json
import re
import shutil
import sys
from pathlib import Path

from dvc.dvcfile import Lockfile
from dvc.exceptions import DvcException
from dvc.utils.serialize import parse_yaml

from precis.core.errors import PrecisError
from precis.core.storage import write_atomically

_HEADER = b"schema: '2.0'\nstages:\n"
_CONFLICT_MARKER = re.compile(rb"^(<{7}|={7}|>{7})", re.MULTILINE)
_ENTRY_START = re.compile(rb"^  \S", re.MULTILINE)


def repair_rwlock(path: Path) -> None:
    """Remove the `rwlock` at `path` if it is not JSON. It lists only the paths in use."""
    try:
        json.loads(path.read_bytes())
    except FileNotFoundError:
        pass
    except ValueError:
        path.unlink()
        print(f"Removed {path}, which was truncated.", file=sys.stderr)


def repair_lockfile(path: Path, backup_path: Path) -> bool:
    """Remove the incomplete last entry of a truncated `dvc.lock`, and return whether it had one.

    The original file is copied to `backup_path`. DVC's run cache restores the missing entries.

    Raises:
        PrecisError: The file is invalid for a reason other than truncation. It is left unchanged.
    """
    if not path.exists() or _is_valid(content := path.read_bytes()):
        return False
    if _CONFLICT_MARKER.search(content):
        raise PrecisError(f"{path} has merge conflict markers; resolve them, or delete the file")
    written_part = content.rstrip(b"\0 ")  # A power failure can leave NUL bytes at the end.
    entry_offsets = [match.start() for match in _ENTRY_START.finditer(written_part)]
    complete_part = written_part[: max(entry_offsets, default=None)]
    if _HEADER.startswith(complete_part):
        complete_part = _HEADER.rstrip() + b" {}\n"
    if not _is_valid(complete_part):
        raise PrecisError(f"{path} is invalid before its last entry; correct it, or delete it")
    shutil.copyfile(path, backup_path)
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(complete_part)
    print(f"Repaired {path}, which was truncated. The original is {backup_path}.", file=sys.stderr)
    return True


def _is_valid(content: bytes) -> bool:
    try:
        Lockfile.validate(parse_yaml(content.decode(), "dvc.lock"))
    except (DvcException, UnicodeDecodeError):
        return False
    return True
