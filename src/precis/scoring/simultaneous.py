"""Intervals and p-values for a family of quantities, with Bonferroni's correction for its size.

With probability 1 - `ALPHA`, all intervals of a family cover their quantities, whatever the
dependence between them. An interval and its p-value are read from one sorted sample, so the
p-value is at most `ALPHA` exactly if the interval excludes the null values. Holm's method, in
`significance`, has no such intervals.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from math import isfinite, nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import bdtr, ndtri, stdtrit

from precis.scoring.bootstrap import Comparison, Interval, iterate_resample_counts

ALPHA = 0.05
_RESAMPLES_PER_QUANTITY = 1000  # The 25th resample from each end is then a bound.
_MIN_BUDGETED_FAMILY_SIZE = 10
# Sums of multiples of 2**-24 are exact below 2**29, so they do not depend on the BLAS library.
_FIXED_POINT_SCALE = 2.0**24
_P_VALUE_DECIMALS = 12  # Rounding restores an exact tie with ALPHA.


class Quantity(NamedTuple):
    """The data for one estimate.

    Attributes:
        values: [observations], such as paired differences. The quantity is their mean.
        denominators: [observations]. If given, it is `sum(values) / sum(denominators)` instead.
        is_median: If true, it is the median of `values` instead, with the sign test's interval.
        null_values: The p-value is the largest of the two-sided tests against each of these.
    """

    values: ArrayLike
    denominators: ArrayLike | None = None
    is_median: bool = False
    null_values: tuple[float, ...] = (0,)


def compute_resample_count(family_size: int) -> int:
    """Return the number of bootstrap resamples for a family of `family_size` quantities."""
    return _RESAMPLES_PER_QUANTITY * max(family_size, _MIN_BUDGETED_FAMILY_SIZE) - 1


def estimate_family(quantities: Sequence[Quantity], seed: int = 0) -> list[Comparison]:
    """Return each quantity's simultaneous interval and adjusted p-value.

    The bounds are NaN if there are too few observations for the corrected level, or if a
    resampled ratio is 0 / 0.
    """
    family_size = len(quantities)
    results, indices_by_size = {}, defaultdict(list)
    for index, quantity in enumerate(quantities):
        if quantity.is_median:
            results[index] = _estimate_median(quantity, family_size)
        else:
            indices_by_size[np.size(quantity.values)].append(index)
    for indices in indices_by_size.values():
        group = [quantities[index] for index in indices]
        with np.errstate(divide="ignore", invalid="ignore"):
            all_estimates = _resample_estimates(group, seed, compute_resample_count(family_size))
            for index, estimates in zip(indices, all_estimates, strict=True):
                results[index] = _summarize_resamples(quantities[index], estimates, family_size)
    return [results[index] for index in range(family_size)]


def _estimate_median(quantity: Quantity, family_size: int) -> Comparison:
    values = np.sort(np.asarray(quantity.values, dtype=np.float64))
    tail_probabilities = bdtr(np.arange(len(values) + 1), len(values), 0.5)
    p_values = _adjust_tail_probabilities(tail_probabilities, family_size)
    return _invert_test(float(np.median(values)), values, p_values, quantity.null_values)


def _resample_estimates(quantities: list[Quantity], seed: int, resample_count: int) -> np.ndarray:
    """Return [quantities, 1 + resample_count]: the observed estimate, then the resampled ones."""
    is_ratio = np.array([quantity.denominators is not None for quantity in quantities])
    samples = _convert_to_fixed_point(
        [quantity.values for quantity in quantities]
        + [quantity.denominators for quantity in quantities if quantity.denominators is not None]
    )
    size = samples.shape[1]
    blocks = chain([np.ones((1, size))], iterate_resample_counts(size, seed, resample_count))
    sums = np.concatenate([samples @ counts.T.astype(np.float64) for counts in blocks], axis=1)
    estimates = sums[: len(quantities)]
    estimates[is_ratio] /= sums[len(quantities) :]
    estimates[~is_ratio] /= size * _FIXED_POINT_SCALE
    return estimates


def _summarize_resamples(quantity: Quantity, estimates: np.ndarray, family_size: int) -> Comparison:
    """Return the expanded percentile interval (Hesterberg 2015) and its p-value.

    The percentile interval is too narrow in a small sample, by the ratio of Student's quantile to
    the normal one. The bootstrap also overstates the evidence of a few non-zero values that agree
    in sign. So no tail probability is below that of an exact sign-flip test.
    """
    estimate, size = float(estimates[0]), np.size(quantity.values)
    if size < 2 or not isfinite(estimate):
        return Comparison(Interval(estimate, nan, nan), nan)
    level = ALPHA / (2 * family_size)
    expansion = sqrt(size / (size - 1)) * stdtrit(size - 1, level) / ndtri(level)
    resamples = np.sort(estimate + expansion * (estimates[1:] - estimate))
    tail_probabilities = np.maximum(np.arange(1, len(estimates) + 1) / len(estimates), 0.5**size)
    p_values = _adjust_tail_probabilities(tail_probabilities, family_size)
    (_, low, high), p_value = _invert_test(estimate, resamples, p_values, quantity.null_values)
    nonzero_count = np.count_nonzero(_convert_to_fixed_point(quantity.values))
    min_p_value = float(_adjust_tail_probabilities(0.5**nonzero_count, family_size))
    if 0 in quantity.null_values:
        p_value = max(p_value, min_p_value)
        if min_p_value > ALPHA:
            low, high = min(low, 0.0), max(high, 0.0)
    return Comparison(Interval(estimate, low, high), p_value)


def _invert_test(
    estimate: float, sorted_values: np.ndarray, p_values: np.ndarray, null_values: Sequence[float]
) -> Comparison:
    """Return the interval of the values that a test does not reject, and its largest p-value.

    `p_values[count]` is that of a null value with `count` of `sorted_values` at or beyond it.
    """
    if np.isnan(sorted_values).any():
        return Comparison(Interval(estimate, nan, nan), nan)
    tail_count = max(
        min(np.count_nonzero(sorted_values <= null), np.count_nonzero(sorted_values >= null))
        for null in null_values
    )
    rank = np.count_nonzero(p_values <= ALPHA)
    low, high = sorted_values[[rank - 1, -rank]] if rank else (nan, nan)
    return Comparison(Interval(estimate, float(low), float(high)), float(p_values[tail_count]))


def _adjust_tail_probabilities(probabilities: ArrayLike, family_size: int) -> np.ndarray:
    return np.minimum(np.multiply(probabilities, 2 * family_size), 1).round(_P_VALUE_DECIMALS)


def _convert_to_fixed_point(values: object) -> np.ndarray:
    return np.rint(np.asarray(values, dtype=np.float64) * _FIXED_POINT_SCALE)
