"""Seeded 95% percentile bootstrap intervals and paired tests, over one value per article.

A NaN among the values makes every result NaN.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

RESAMPLE_COUNT = 2000
_DRAWS_PER_BLOCK = 1 << 20  # Resampling in blocks of about this many draws bounds memory.


class Interval(NamedTuple):
    """A point estimate and the bounds of its confidence interval."""

    value: float
    low: float
    high: float


class Comparison(NamedTuple):
    """The result of `paired_test`: the mean difference and its two-sided p-value."""

    difference: Interval
    p_value: float


def mean_interval(values: ArrayLike, seed: int = 0) -> Interval:
    """Return the mean of `values` [articles] with its confidence interval."""
    (sample,) = _stack_samples(values)
    return _build_interval(sample.mean(), _resample_means(sample, seed))


def paired_test(a: ArrayLike, b: ArrayLike, seed: int = 0) -> Comparison:
    """Test whether the mean of `a - b` is zero. `a` and `b` are [articles], in the same order.

    The p-value is twice the smaller fraction of resampled means on one side of zero, so it agrees
    with the interval. The observed sample counts as one more resample, so the p-value is never 0.
    """
    sample_a, sample_b = _stack_samples(a, b)
    differences = sample_a - sample_b
    return build_comparison(differences.mean(), _resample_means(differences, seed))


def ratio_interval(a: ArrayLike, b: ArrayLike, seed: int = 0) -> Interval:
    """Return `sum(a) / sum(b)` with its confidence interval, resampling `a` and `b` as pairs.

    A zero denominator gives infinity or NaN.
    """
    numerators, denominators = _stack_samples(a, b)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = _resample_means(numerators, seed) / _resample_means(denominators, seed)
        return _build_interval(numerators.sum() / denominators.sum(), ratios)


def build_comparison(mean_difference: float, resampled_means: np.ndarray) -> Comparison:
    """Return the result of `paired_test`, given the mean difference of each resample."""
    tail_count = min(np.count_nonzero(resampled_means <= 0), np.count_nonzero(resampled_means >= 0))
    p_value = min(1, 2 * (tail_count + 1) / (len(resampled_means) + 1))
    return Comparison(
        _build_interval(mean_difference, resampled_means),
        float(np.nan if np.isnan(resampled_means).any() else p_value),
    )


def iterate_resample_counts(
    sample_size: int, seed: int, resample_count: int = RESAMPLE_COUNT
) -> Iterator[np.ndarray]:
    """Yield blocks [resamples, sample_size] of how often each resample draws each index."""
    block_size = max(1, _DRAWS_PER_BLOCK // sample_size)
    for start in range(0, resample_count, block_size):
        yield _draw_counts(sample_size, seed, start, min(start + block_size, resample_count))


def _stack_samples(*samples: ArrayLike) -> np.ndarray:
    """Return [samples, articles]. Raise `ValueError` unless all are 1-D, of one non-zero length."""
    stacked = np.stack([np.asarray(sample, dtype=np.float64) for sample in samples])
    if stacked.ndim != 2 or stacked.size == 0:
        raise ValueError(f"expected a non-empty 1-D array of values, got shape {stacked.shape[1:]}")
    return stacked


def _build_interval(estimate: float, resampled_estimates: np.ndarray) -> Interval:
    # Interpolating next to an infinite ratio would give NaN.
    low, high = np.quantile(resampled_estimates, [0.025, 0.975], method="nearest")
    return Interval(float(estimate), float(low), float(high))


def _resample_means(sample: np.ndarray, seed: int) -> np.ndarray:
    """Return [RESAMPLE_COUNT]. Samples of equal size and `seed` get identical resample indices."""
    # Unlike BLAS, einsum sums in an order that does not depend on the thread count.
    sums = [
        np.einsum("ri,i->r", counts, sample)
        for counts in iterate_resample_counts(len(sample), seed)
    ]
    return np.concatenate(sums) / len(sample)


@lru_cache(maxsize=32)
def _draw_counts(sample_size: int, seed: int, start: int, stop: int) -> np.ndarray:
    """Return [resamples, sample_size]: how often resamples `start` to `stop` draw each index.

    The result is cached because drawing costs more than summing, and a report repeats the same
    draws. `uint8` suffices: the probability that a count reaches 256 is below 1 / 256!.
    """
    generator = np.random.default_rng([seed, start])
    resamples = generator.integers(sample_size, size=(stop - start, sample_size))
    counts = [np.bincount(indices, minlength=sample_size) for indices in resamples]
    return np.array(counts, dtype=np.uint8)
