"""The result of a benchmark case, and its timer."""

import time
from collections.abc import Callable
from typing import NamedTuple

from numpy._core._multiarray_umath import __cpu_features__

from precis.core.timing import describe_machine


class BenchmarkResult(NamedTuple):
    """The throughputs of one case, in `unit`. The `note` is printed but not stored."""

    case: str
    throughput: float
    baseline_throughput: float
    unit: str = "articles/s"
    note: str = ""

    @property
    def ratio(self) -> float:
        """The speedup of Precis over the baseline."""
        return self.throughput / self.baseline_throughput


def measure_throughput(item_count: int, process_items: Callable[[], object]) -> float:
    """Return the items per second of one call of `process_items`."""
    start_time = time.perf_counter()
    process_items()
    return item_count / (time.perf_counter() - start_time)


def describe_processor() -> str:
    """Return the machine's processor, with its widest vector extension."""
    extensions = [name for name in ("AVX512F", "AVX2", "NEON") if __cpu_features__.get(name)]
    return ", ".join([describe_machine(), *extensions[:1]])
