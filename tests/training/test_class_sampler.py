"""Class samples for the sampled softmax."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.training.class_sampler import ClassSampler


@given(st.integers(1, 600), st.none() | st.integers(0, 5000))
def test_unset_or_exhaustive_sample_size_selects_the_full_softmax(class_count, excess):
    sample_size = None if excess is None else class_count + excess
    assert ClassSampler(class_count, sample_size).draw(seed=0, step=0) == ()


@given(st.integers(1, 5000), st.integers(1, 600), st.integers(0, 99))
def test_classes_are_distinct_and_inclusion_probabilities_sum_to_the_sample_size(
    unsampled_count, sample_size, step
):
    class_count = sample_size + unsampled_count
    sampler = ClassSampler(class_count, sample_size)
    classes, log_inclusion = sampler.draw(0, step)
    assert len(set(classes)) == sample_size == pytest.approx(sampler.inclusion_probabilities.sum())
    assert classes.max() < class_count
    assert (log_inclusion <= 0).all()


def test_class_frequencies_match_the_inclusion_probabilities():
    sampler, step_count = ClassSampler(40, 10), 3000
    classes = np.concatenate([sampler.draw(0, step)[0] for step in range(step_count)])
    frequencies = np.bincount(classes) / step_count
    assert frequencies == pytest.approx(sampler.inclusion_probabilities, abs=0.03)
