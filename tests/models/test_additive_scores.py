"""The fused additive scores and their gradients, against v · tanh(k + q)."""

import numpy as np
import pytest
from keras import ops
from model_support import compute_value_and_gradients

from precis.models.additive_scores import compute_additive_scores, prepare_keys

pytestmark = pytest.mark.jax


def compute_fused_scores(keys, queries, weights):
    scores = compute_additive_scores(*prepare_keys(keys), queries, weights)
    return scores[..., : keys.shape[1]]


def compute_plain_scores(keys, queries, weights):
    return ops.sum(ops.tanh(keys[:, None] + queries[:, :, None]) * weights, axis=-1)


@pytest.mark.parametrize("scale", [0.01, 1, 12])
def test_scores_and_gradients_equal_the_plain_formula(scale):
    rng = np.random.default_rng(0)
    arguments = scale * rng.normal(size=(2, 5, 8)), scale * rng.normal(size=(2, 3, 8))
    arguments = *arguments, rng.normal(size=8)
    actual = compute_value_and_gradients(compute_fused_scores, *arguments)
    expected = compute_value_and_gradients(compute_plain_scores, *arguments)
    assert actual == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize(("key", "query"), [(1e4, 3), (-1e4, 3), (1e4, 1e4), (-2, -1e4)])
def test_saturated_inputs_do_not_overflow(key, query):
    arguments = np.full((2, 5, 8), key), np.full((2, 3, 8), query), np.arange(8)
    actual = compute_value_and_gradients(compute_fused_scores, *arguments)
    expected = compute_value_and_gradients(compute_plain_scores, *arguments)
    assert actual == pytest.approx(expected, abs=1e-4)
