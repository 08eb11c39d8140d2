"""The record of a stage's attempts."""

import os
import subprocess
from contextlib import suppress

import support

from precis.core import paths
from precis.core.storage import read_json
from precis.core.timing import _get_commit, record_stage_time

# Waits for the first periodic save, then exits without running any `finally` block.
KILLED_STAGE = """
import os, sys, time
from precis.core import paths
from precis.core.timing import _get_commit, record_stage_time

os.chdir(sys.argv[1])
with record_stage_time("train", interval_seconds=0.01):
    while not paths.get_unfinished_times_path("train").exists():
        time.sleep(0.01)
    os._exit(0)
"""


def list_finished_flags(path):
    return [attempt["finished"] for attempt in read_json(path)]


def test_killed_and_failed_attempts_accumulate_until_a_finished_stage_reruns(tmp_path, monkeypatch):
    support.run_python(KILLED_STAGE, tmp_path)
    monkeypatch.chdir(tmp_path)
    path, output_path = (
        paths.get_unfinished_times_path("train"),
        paths.get_stage_times_path("train"),
    )
    assert list_finished_flags(path) == [False]
    assert read_json(path)[0]["seconds"] > 0

    with suppress(SystemExit), record_stage_time("train"):
        raise SystemExit(1)
    assert list_finished_flags(path) == [False, False]
    assert not output_path.exists()

    for expected_flags in ([False, False, True], [True]):
        with record_stage_time("train"):
            pass
        assert list_finished_flags(output_path) == expected_flags
        assert not path.exists()


def test_commit_is_read_without_writing_the_git_index(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_text("1")
    for command in ("init -q", "add a", "-c user.name=a -c user.email=a commit -qm a"):
        subprocess.run(["git", *command.split()], check=True)
    os.utime(tmp_path / "a", (1, 1))
    index = (tmp_path / ".git/index").read_bytes()
    commit = _get_commit()
    assert commit.isalnum() and (tmp_path / ".git/index").read_bytes() == index
    (tmp_path / "a").write_text("2")
    assert _get_commit() == f"{commit}-dirty"


def test_parameters_rewritten_with_the_indexed_size_and_time_are_dirty(tmp_path, monkeypatch):
    def write_parameters(text):
        paths.PARAMS_FILE.write_text(text)
        os.utime(paths.PARAMS_FILE, (1, 1))

    monkeypatch.chdir(tmp_path)
    write_parameters("beta: 1")
    commands = ("init -q", "config core.trustctime false", "add params.yaml")
    for command in (*commands, "-c user.name=a -c user.email=a commit -qm a"):
        subprocess.run(["git", *command.split()], check=True)
    commit = _get_commit()
    write_parameters("beta: 2")
    assert commit.isalnum() and _get_commit() == f"{commit}-dirty"
