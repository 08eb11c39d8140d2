from math import isnan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from precis.scoring.simultaneous import ALPHA, Quantity, compute_resample_count, estimate_family


def sample_normal(shape, mean=0, seed=0):
    return np.random.default_rng(seed).normal(mean, 10, shape)


def pad_family(quantity, family_size):
    return [quantity] + [Quantity([0.0], is_median=True)] * (family_size - 1)


def test_intervals_and_p_values_agree_with_the_bonferroni_t_test():
    samples = [sample_normal(size, 2, seed) for seed, size in enumerate([30, 200] * 6)]
    results = estimate_family(list(map(Quantity, samples)))
    for values, (interval, p_value) in zip(samples, results, strict=True):
        expected = stats.ttest_1samp(values, 0)
        bounds = expected.confidence_interval(1 - ALPHA / 12)
        assert interval.value == pytest.approx(values.mean())
        assert interval[1:] == pytest.approx(bounds, abs=0.3 * stats.sem(values))
        assert p_value == pytest.approx(min(1, 12 * expected.pvalue), rel=0.4, abs=0.02)


def test_family_wise_error_rate_is_about_five_percent_in_small_samples():
    families = sample_normal((300, 10, 20))
    results = [estimate_family(list(map(Quantity, family))) for family in families]
    assert 0.02 < np.mean([min(p for _, p in family) <= ALPHA for family in results]) < 0.085


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    values=st.lists(st.sampled_from([-2, -1, 0, 0, 0, 0.5, 1, 3]), min_size=1, max_size=30),
    offset=st.sampled_from([0, 0, 1.5, -3]),
    null_values=st.sampled_from([(0,), (-1, 1), (2,)]),
    family_size=st.integers(1, 8),
    statistic=st.sampled_from(["mean", "median", "ratio"]),
)
def test_p_value_is_significant_exactly_if_the_interval_excludes_the_null_values(
    values, offset, null_values, family_size, statistic
):
    values = np.add(values, offset)
    denominators = 1 + np.arange(len(values)) % 2 if statistic == "ratio" else None
    quantity = Quantity(values, denominators, statistic == "median", null_values)
    (_, low, high), p_value = estimate_family(pad_family(quantity, family_size))[0]
    assert (p_value <= ALPHA) == all(null < low or high < null for null in null_values)


def test_resample_count_grows_with_the_family():
    assert [compute_resample_count(size) for size in (1, 10, 64)] == [9_999, 9_999, 63_999]
    assert estimate_family(pad_family(Quantity(np.ones(40)), 64))[0] == ((1, 1, 1), 0.002)


def test_median_has_the_sign_tests_interval():
    values = sample_normal(40, 5)
    interval, p_value = estimate_family(pad_family(Quantity(values, is_median=True), 4))[0]
    expected = stats.quantile_test(values)
    assert interval == (np.median(values), *expected.confidence_interval(1 - ALPHA / 4))
    assert p_value == pytest.approx(4 * expected.pvalue)


@pytest.mark.parametrize("is_median", [False, True])
@pytest.mark.parametrize(("family_size", "min_size"), [(1, 6), (64, 12)])
def test_too_few_observations_give_no_interval(is_median, family_size, min_size):
    for size in (1, min_size - 1, min_size):
        quantity = Quantity(np.full(size, 2.0), is_median=is_median)
        interval, _ = estimate_family(pad_family(quantity, family_size))[0]
        assert (interval.value, isnan(interval.low)) == (2, size < min_size)


def test_few_differences_of_one_sign_have_the_exact_p_value():
    ((interval, p_value),) = estimate_family([Quantity(np.r_[np.ones(5), np.zeros(95)])])
    assert (interval.low, p_value) == (0, stats.binomtest(5, 5).pvalue)


def test_ratio_resamples_pairs_and_has_no_interval_if_undefined():
    denominators, zeros = np.arange(1.0, 21), np.zeros(20)
    ratio, undefined = estimate_family(
        [Quantity(3 * denominators, denominators), Quantity(zeros, zeros)]
    )
    assert ratio.difference == (3, 3, 3)
    assert np.isnan(undefined.difference).all()


def test_result_does_not_depend_on_the_shape_of_the_matrix_product():
    first, *others = map(Quantity, sample_normal((9, 300)))
    assert estimate_family([*others, first])[-1] == estimate_family(pad_family(first, 9))[0]
