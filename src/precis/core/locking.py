"""Exclusive access to checkpoint directories, which survive a killed process."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Create and lock `directory`, and remove it if the block succeeds.

    Close any files in it before the block ends. A failure to remove it is ignored.

    Killing only the `dvc` process leaves its stage running. The next run then blocks on the lock
    and creates a marker file, which tells the lock's holder to keep its completed checkpoint.
    """
    directory.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(directory.with_name(f"{directory.name}.lock"))
    waiter_marker = directory.with_name(f"{directory.name}.awaited")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another process to release {directory}", file=sys.stderr)
        waiter_marker.touch()
        lock.acquire()
    try:
        waiter_marker.unlink(missing_ok=True)
        directory.mkdir(exist_ok=True)
        yield
        if not waiter_marker.exists():
            shutil.rmtree(directory, ignore_errors=True)
    finally:
        lock.release()
