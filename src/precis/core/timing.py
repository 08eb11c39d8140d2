"""Records of each stage's duration and environment. The report reads them; no stage's hash does."""

import os
import platform
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import NotRequired, TypedDict

import psutil

from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.process import count_cores
from precis.core.storage import read_json, write_json

# `precis run` sets these for a stage that has a share of the machine. joblib reads the first.
CORE_COUNT_VARIABLE = "LOKY_MAX_CPU_COUNT"
JOB_COUNT_VARIABLE = "PRECIS_JOB_COUNT"


class StageAttempt(TypedDict):
    """One execution of a stage. A stage that was interrupted and resumed has several."""

    seconds: float  # wall-clock time
    processor: float  # CPU seconds, including child processes
    finished: bool
    commit: str
    machine: str
    backend: NotRequired[str]  # only for stages that run a model
    # Times are comparable only if these are equal.
    cores: int  # the cores that the stage could use
    jobs: int  # the shares into which `precis run` divided the machine, or else 1


@contextmanager
def record_stage_time(stage: str, interval_seconds: float = 60) -> Iterator[StageAttempt]:
    """Time the block and, if it succeeds, write all attempts to `get_stage_times_path(stage)`.

    Until then, the attempts accumulate in `get_unfinished_times_path(stage)`. That file is
    rewritten every `interval_seconds`, which bounds the time that a kill leaves uncounted.

    Yields:
        The new attempt, in which the caller may set `backend`.
    """
    unfinished_path = paths.get_unfinished_times_path(stage)
    earlier_attempts = read_json(unfinished_path) if unfinished_path.exists() else []
    attempt = StageAttempt(
        seconds=0,
        processor=0,
        finished=False,
        commit=_get_commit(),
        machine=describe_machine(),
        cores=count_cores(),
        jobs=int(os.environ.get(JOB_COUNT_VARIABLE, 1)),
    )
    start_time, stop_event = time.monotonic(), Event()

    def save_attempts(path: Path) -> None:
        attempt["seconds"] = time.monotonic() - start_time
        attempt["processor"] = sum(os.times()[:4])
        write_json(path, [*earlier_attempts, attempt.copy()])

    def save_periodically() -> None:
        while not stop_event.wait(interval_seconds):
            with suppress(PrecisError):  # If the disk stays full, the final write reports it.
                save_attempts(unfinished_path)

    thread = Thread(target=save_periodically, daemon=True)
    thread.start()
    try:
        yield attempt
    finally:
        stop_event.set()
        thread.join()
        save_attempts(unfinished_path)
    attempt["finished"] = True
    save_attempts(paths.get_stage_times_path(stage))
    with suppress(OSError):  # Clean-up never fails a finished stage.
        unfinished_path.unlink()


def _get_commit() -> str:
    # `git describe --dirty` rewrites the index, so a kill or a full disk could leave its lock.
    commit = _run_git("rev-parse", "--short", "--verify", "--quiet", "HEAD")
    is_dirty = commit and (
        _run_git("status", "--porcelain", "--untracked-files=no") or _has_modified_parameters()
    )
    return f"{commit}-dirty" if is_dirty else commit


def _has_modified_parameters() -> bool:
    """Compare contents, because `git status` trusts a file's size and its time in seconds.

    `dvc exp run` can restore the file and set a value of the same length within one second.
    """
    committed_hash = _run_git("rev-parse", "--verify", "--quiet", f"HEAD:./{paths.PARAMS_FILE}")
    return _run_git("hash-object", str(paths.PARAMS_FILE)) != committed_hash


def _run_git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def describe_machine() -> str:
    """Return the system, core count, processor name and memory size."""
    cpu_info = Path("/proc/cpuinfo")
    match = cpu_info.exists() and re.search(r"model name\s*: (.+)", cpu_info.read_text())
    cpu_name = match[1] if match else platform.processor()
    memory_gb = psutil.virtual_memory().total / 1e9
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores ({cpu_name}), {memory_gb:.0f} GB"
