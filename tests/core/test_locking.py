"""Exclusive access to a checkpoint directory."""

import errno
import os
import threading
import time

import pytest

from precis.core.locking import lock_directory


def test_second_holder_waits_and_receives_the_first_holders_files(tmp_path):
    directory, checkpoint_was_present = tmp_path / "run", []

    def inspect_directory():
        with lock_directory(directory):
            checkpoint_was_present.append((directory / "checkpoint").exists())

    waiter = threading.Thread(target=inspect_directory)
    with lock_directory(directory):
        waiter.start()
        while waiter.is_alive() and not (tmp_path / "run.awaited").exists():
            time.sleep(0.01)
        (directory / "checkpoint").touch()
    waiter.join()
    assert checkpoint_was_present == [True]
    assert not directory.exists()


def test_exception_keeps_the_directory_and_releases_the_lock(tmp_path):
    directory = tmp_path / "run"
    with pytest.raises(KeyboardInterrupt), lock_directory(directory):
        (directory / "checkpoint").touch()
        raise KeyboardInterrupt
    with lock_directory(directory):
        assert (directory / "checkpoint").exists()


def test_failure_to_remove_the_directory_is_ignored(tmp_path, monkeypatch):
    def raise_busy_error(*arguments, **options):
        raise OSError(errno.EBUSY, "Device or resource busy")

    with lock_directory(tmp_path / "run"):
        (tmp_path / "run/.nfs0001").touch()
        monkeypatch.setattr(os, "rmdir", raise_busy_error)
    assert (tmp_path / "run").exists()
