"""The division of the machine's cores and GPUs among concurrent stages."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from itertools import takewhile
from typing import Self

import psutil

from precis.core.process import count_cores
from precis.core.timing import CORE_COUNT_VARIABLE, JOB_COUNT_VARIABLE

GPU_VARIABLE = "CUDA_VISIBLE_DEVICES"
MEMORY_BYTES_PER_JOB = 3e9  # The largest stages peak at 2 to 3 GB on CNN/Daily Mail.
# `core.process.configure_tensorflow` derives TensorFlow's threads from the first.
_THREAD_VARIABLES = (
    CORE_COUNT_VARIABLE,
    "MKL_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
)


@dataclass(frozen=True)
class Resources:
    """The whole machine, or the share of one job.

    Attributes:
        core_count: The number of threads to run. A CPU quota makes it less than `len(cpu_ids)`.
        cpu_ids: The CPU affinity. Empty on a system that has none, such as macOS.
        gpu_ids: The entries of `CUDA_VISIBLE_DEVICES`.
        job_count: The number of shares into which the machine is divided.
        job_index: The index of this share.
    """

    core_count: int
    cpu_ids: tuple[int, ...] = ()
    gpu_ids: tuple[str, ...] = ()
    job_count: int = 1
    job_index: int = 0

    def divide_into_shares(self, job_count: int) -> list[Self]:
        """Return `job_count` equal shares. They overlap only if there are too few devices."""
        return [
            type(self)(
                max(1, self.core_count // job_count),
                _select_share(self.cpu_ids, index, job_count),
                _select_share(self.gpu_ids, index, job_count),
                job_count,
                index,
            )
            for index in range(job_count)
        ]

    def build_environment(self) -> dict[str, str]:
        """Return the variables that limit a process to this share. The whole machine needs none."""
        if self.job_count == 1:
            return {}
        environment = dict.fromkeys(_THREAD_VARIABLES, str(self.core_count))
        environment[JOB_COUNT_VARIABLE] = str(self.job_count)
        if self.gpu_ids:
            environment[GPU_VARIABLE] = ",".join(self.gpu_ids)
        return environment


def detect_resources() -> Resources:
    """Return the cores and GPUs that this process may use."""
    cpu_ids = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    return Resources(count_cores(), tuple(cpu_ids), _list_gpu_ids())


def choose_job_count(machine: Resources, model_count: int) -> int:
    """Return one job per GPU, or else per core, but no more than the models or the memory allow."""
    memory_limit = int(psutil.virtual_memory().total // MEMORY_BYTES_PER_JOB)
    return max(1, min(len(machine.gpu_ids) or machine.core_count, model_count, memory_limit))


def _select_share(device_ids: tuple, index: int, job_count: int) -> tuple:
    size = max(1, len(device_ids) // job_count)
    start = index * size % len(device_ids) if device_ids else 0
    return device_ids[start : start + size]


def _list_gpu_ids() -> tuple[str, ...]:
    if (visible_ids := os.environ.get(GPU_VARIABLE)) is not None:
        # CUDA ignores the entries from the first invalid one on, so "" and "-1" hide all GPUs.
        entries = map(str.strip, visible_ids.split(","))
        return tuple(takewhile(lambda entry: entry and not entry.startswith("-"), entries))
    if not shutil.which("nvidia-smi"):
        return ()
    command = ["nvidia-smi", "--query-gpu=index", "--format=csv,noheader"]
    result = subprocess.run(command, capture_output=True, text=True)
    return () if result.returncode else tuple(result.stdout.split())
