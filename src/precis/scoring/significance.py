"""A family of paired bootstrap tests, with Holm's correction for their number."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from precis.scoring.bootstrap import Interval, build_comparison, iterate_resample_counts

MIN_RESAMPLE_COUNT = 10_000
# A p-value is at least 2 / resample_count, so that an adjusted one can be as low as 0.01.
_RESAMPLES_PER_TEST = 200
# A matrix product sums in an order that depends on the thread count. Rounding restores exact ties.
_MEAN_DECIMALS = 10


class PairedResult(NamedTuple):
    """A mean difference, and its two-sided p-value before and after Holm's correction."""

    difference: Interval
    p_value: float
    adjusted_p_value: float


def adjust_holm(p_values: ArrayLike) -> np.ndarray:
    """Return the p-values [tests] adjusted by Holm's (1979) step-down method, in the given order.

    If the hypotheses with an adjusted value below alpha are rejected, the probability of any false
    rejection is at most alpha, whatever the dependence between the tests. A NaN stays NaN.
    """
    values = np.asarray(p_values, dtype=np.float64)
    order = np.argsort(values)
    adjusted = np.empty_like(values)
    adjusted[order] = np.maximum.accumulate(values[order] * np.arange(len(values), 0, -1))
    return np.minimum(adjusted, 1)


def compute_resample_count(test_count: int) -> int:
    """Return a resample count at which any of `test_count` tests can be significant."""
    return max(MIN_RESAMPLE_COUNT, _RESAMPLES_PER_TEST * test_count)


def compare_paired(
    samples: Sequence[tuple[ArrayLike, ArrayLike]], seed: int = 0, resample_count: int | None = None
) -> list[PairedResult]:
    """Apply `bootstrap.paired_test` to each `(a, b)` of `samples`, and correct the p-values.

    The bootstrap overstates the evidence of a few differences that happen to agree in sign. So if
    `a` and `b` differ on only k articles, the p-value is at least 2 / 2**k, the lowest that an
    exact permutation test can give.

    Args:
        samples: Each `a` and `b` is [articles], in the same order. The lengths may vary by test.
        seed: Tests of equal length share their resamples.
        resample_count: None selects `compute_resample_count(len(samples))`.
    """
    resample_count = resample_count or compute_resample_count(len(samples))
    differences = [np.subtract(a, b, dtype=np.float64) for a, b in samples]
    indices_by_size = defaultdict(list)
    for index, values in enumerate(differences):
        indices_by_size[len(values)].append(index)
    intervals, p_values = {}, np.empty(len(samples))
    for indices in indices_by_size.values():
        stacked = np.stack([differences[index] for index in indices])
        all_means = _resample_means(stacked, seed, resample_count)
        for index, values, means in zip(indices, stacked, all_means, strict=True):
            intervals[index], p_value = build_comparison(values.mean(), means)
            p_values[index] = np.clip(2 * 0.5 ** np.count_nonzero(values), p_value, 1)
    return [
        PairedResult(intervals[index], float(p_values[index]), float(adjusted))
        for index, adjusted in enumerate(adjust_holm(p_values))
    ]


def _resample_means(samples: np.ndarray, seed: int, resample_count: int) -> np.ndarray:
    """Return [tests, resample_count] for `samples` [tests, articles]."""
    test_count, article_count = samples.shape
    means, start = np.empty((test_count, resample_count)), 0
    for counts in iterate_resample_counts(article_count, seed, resample_count):
        np.matmul(samples / article_count, counts.T, out=means[:, start : start + len(counts)])
        start += len(counts)
    return means.round(_MEAN_DECIMALS, out=means)
