"""Worker pools."""

import multiprocessing
import os

import pytest

from precis.core.process import create_worker_pool


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="requires CPU affinity")
def test_worker_count_respects_cpu_affinity():
    original_cpus, original_children = os.sched_getaffinity(0), multiprocessing.active_children()
    os.sched_setaffinity(0, {min(original_cpus)})
    try:
        with create_worker_pool():
            assert len(multiprocessing.active_children()) == len(original_children) + 1
    finally:
        os.sched_setaffinity(0, original_cpus)
