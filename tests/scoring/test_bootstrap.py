import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.scoring.bootstrap import RESAMPLE_COUNT, mean_interval, paired_test, ratio_interval

SCORE_LISTS = st.lists(st.integers(0, 100), min_size=1, max_size=20)


def sample_normal(shape, seed=0):
    return np.random.default_rng(seed).normal(30, 10, shape)


@pytest.mark.parametrize("size", [200, 3000])  # one block of resamples, and several blocks
def test_mean_interval_matches_normal_approximation(size):
    values = sample_normal(size)
    margin = 1.96 * values.std() / np.sqrt(size)
    mean, low, high = mean_interval(values)
    assert mean == values.mean()
    assert (mean - low, high - mean) == pytest.approx((margin, margin), rel=0.1)


def test_mean_interval_is_determined_by_seed():
    values = sample_normal(50)
    assert mean_interval(values, seed=1) == mean_interval(values, seed=1) != mean_interval(values)


@given(SCORE_LISTS)
def test_mean_interval_contains_mean_and_lies_within_value_range(values):
    mean, low, high = mean_interval(values)
    assert min(values) <= low <= mean <= high <= max(values)


@given(SCORE_LISTS)
def test_identical_samples_have_zero_difference_and_p_value_one(values):
    assert paired_test(values, values) == ((0, 0, 0), 1)


def test_paired_test_detects_small_consistent_difference():
    baseline = sample_normal(100)
    improved = baseline + sample_normal(100, seed=1) / 100
    difference, p_value = paired_test(improved, baseline)
    assert 0.25 < difference.low < difference.value < difference.high < 0.35
    assert p_value == 2 / (RESAMPLE_COUNT + 1) == paired_test(baseline, improved).p_value


def test_false_positive_rate_is_five_percent_for_p_value_and_interval():
    comparisons = [paired_test(*samples) for samples in sample_normal((600, 2, 200))]
    is_significant = np.array([p_value < 0.05 for _, p_value in comparisons])
    excludes_zero = np.array([not low <= 0 <= high for (_, low, high), _ in comparisons])
    assert 0.025 < is_significant.mean() < 0.08
    assert np.mean(is_significant == excludes_zero) > 0.99


def test_ratio_interval_divides_sums_and_resamples_pairs():
    values = sample_normal(100)
    assert ratio_interval(2 * values, values) == (2, 2, 2)
    assert ratio_interval([1, 9], [1, 3]) == (2.5, 1, 3)


@pytest.mark.filterwarnings("error")
def test_zero_denominator_in_resamples_gives_infinite_bound():
    assert ratio_interval([1, 1], [0, 1]) == (2, 1, np.inf)


def test_nan_propagates_to_interval_and_p_value():
    difference, p_value = paired_test([1, np.nan, 3], [0, 0, 0])
    assert np.isnan([*difference, p_value]).all()


@pytest.mark.parametrize("samples", [([], []), ([1, 2], [1]), ([[1, 2]], [[1, 2]])])
def test_invalid_shapes_raise_value_error(samples):
    with pytest.raises(ValueError, match="shape"):
        paired_test(*samples)


def test_peak_memory_is_bounded():
    values = sample_normal(40_000)  # The indices of all resamples would take 640 MB.
    tracemalloc.start()
    mean_interval(values)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 64e6
