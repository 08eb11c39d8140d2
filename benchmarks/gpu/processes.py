"""Pools that give each call a new process. This module does not import Keras."""

import os
from concurrent.futures import Executor, ProcessPoolExecutor

from precis.core.process import import_keras


def create_executor(worker_count: int, **environment: str) -> Executor:
    """Return a pool whose processes set `environment` before they import Keras."""
    return ProcessPoolExecutor(
        worker_count, initializer=_initialize_worker, initargs=(environment,), max_tasks_per_child=1
    )


def _initialize_worker(environment: dict[str, str]) -> None:
    os.environ.update(environment, TQDM_DISABLE="1")
    import_keras()
