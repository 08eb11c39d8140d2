import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from precis.scoring.bootstrap import RESAMPLE_COUNT, paired_test
from precis.scoring.significance import adjust_holm, compare_paired, compute_resample_count


def sample_normal(shape, seed=0):
    return np.random.default_rng(seed).normal(30, 10, shape)


def test_holm_equals_statsmodels_on_unsorted_and_tied_values():
    p_values = [0.04, 0.001, 0.03, 0.6, 0.01, 0.01]
    assert adjust_holm(p_values) == pytest.approx([0.09, 0.006, 0.09, 0.6, 0.05, 0.05])


@given(st.lists(st.floats(0, 1), max_size=8), st.floats(0.001, 0.999))
def test_holm_rejects_what_the_sequential_procedure_rejects(p_values, alpha):
    remaining = sorted(p_values)
    while remaining and remaining[0] * len(remaining) < alpha:
        remaining.pop(0)
    is_rejected = adjust_holm(p_values) < alpha
    assert is_rejected.tolist() == [value not in remaining for value in p_values]


def test_holm_keeps_nan_from_spreading():
    assert adjust_holm([np.nan, 0.01]) == pytest.approx([np.nan, 0.02], nan_ok=True)


def test_p_values_and_intervals_agree_with_the_t_test_for_unequal_lengths():
    samples = [sample_normal((2, size), seed) for seed, size in enumerate([300, 500, 300, 400])]
    samples = [(a + 1, b) for a, b in samples]
    for (a, b), result in zip(samples, compare_paired(samples), strict=True):
        expected = stats.ttest_rel(a, b)
        assert result.p_value == pytest.approx(expected.pvalue, abs=0.02)
        assert result.difference[1:] == pytest.approx(expected.confidence_interval(), abs=0.1)


def test_single_test_equals_paired_test():
    a, b = sample_normal((2, 700))
    (result,) = compare_paired([(a, b)], seed=3, resample_count=RESAMPLE_COUNT)
    difference, p_value = paired_test(a, b, seed=3)
    assert result == (pytest.approx(difference), p_value, p_value)


def test_family_wise_error_rate_is_about_five_percent():
    families = sample_normal((200, 5, 2, 100))
    results = [compare_paired(family, seed, 1000) for seed, family in enumerate(families)]
    has_rejection = [min(test.adjusted_p_value for test in family) < 0.05 for family in results]
    assert 0.02 < np.mean(has_rejection) < 0.1


def test_one_difference_among_many_tests_can_be_significant():
    baseline = sample_normal(40)
    samples = [(baseline + 1, baseline), *[(baseline, baseline)] * 179]
    first, *others = compare_paired(samples)
    assert compute_resample_count(180) == 36_000
    assert first.adjusted_p_value == pytest.approx(0.01, rel=0.001)
    assert {result[1:] for result in others} == {(1, 1)}


@pytest.mark.parametrize("changed_count", [1, 2, 5, 8])
def test_few_differences_of_one_sign_have_the_exact_p_value(changed_count):
    differences = np.r_[np.arange(1, changed_count + 1), np.zeros(20)]
    (result,) = compare_paired([(differences, np.zeros_like(differences))])
    assert result.p_value == pytest.approx(stats.binomtest(changed_count, changed_count).pvalue)
