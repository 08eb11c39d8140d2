"""The full and the sampled softmax."""

import numpy as np
import pytest
from model_support import get_shared_model

from precis.models.backend import compile_function
from precis.training.class_sampler import ClassSampler


def test_sampled_softmax_estimates_the_full_normalizer_only_with_its_correction():
    softmax = get_shared_model("AttnSeq2Seq").model.output_layer
    class_count, state_size = softmax.kernel.shape
    states = np.random.default_rng(0).normal(size=(1, 3, state_size)).astype(np.float32) / 4
    targets = np.int32([[0, 7, 17]])
    # The exponential of a loss is the normalizer, divided by the target's unnormalized score.
    expected = np.exp(-np.asarray(softmax.compute_log_probs(states))[0, np.arange(3), targets])

    exhaustive_sample = np.arange(class_count, dtype=np.int32), np.zeros(class_count, np.float32)
    for sample in ((), exhaustive_sample):
        losses = softmax.compute_losses(states, targets, *sample)
        assert np.exp(losses) == pytest.approx(expected, rel=1e-4)

    compute_losses = compile_function(softmax, softmax.compute_losses)
    sampler = ClassSampler(class_count, 6)
    samples = [sampler.draw(0, step) for step in range(400)]

    def estimate_normalizer(correction_weight):
        losses = [
            compute_losses(states, targets, classes, log_inclusion * correction_weight)
            for classes, log_inclusion in samples
        ]
        return np.exp(losses).mean(axis=0)

    assert estimate_normalizer(correction_weight=1) == pytest.approx(expected, rel=0.05)
    assert estimate_normalizer(correction_weight=0) != pytest.approx(expected, rel=0.2)
