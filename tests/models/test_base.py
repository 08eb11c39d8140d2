"""The contract of `SummarizationModel`, for every model."""

import numpy as np
import pytest
from model_support import get_shared_model, parametrize_models

from precis.features.featurizer import pad_batch


@parametrize_models()
def test_padding_does_not_change_token_losses(name):
    compiled = get_shared_model(name)
    sources, targets = compiled.dataset.sources, compiled.dataset.targets
    padded_losses = compiled.compute_token_losses(pad_batch(sources, 64), pad_batch(targets, 16))
    for index in (0, 3):
        (losses,) = compiled.compute_token_losses(
            pad_batch([sources[index]]), pad_batch([targets[index]])
        )
        assert padded_losses[index, : len(losses)] == pytest.approx(losses, abs=1e-5)
        assert not padded_losses[index, len(losses) :].any()


@parametrize_models(
    [
        "AttnSeq2Seq",
        "HierEnc+POS",
        "SpanPointer",
        "LSTM-3-importance-add",
        "LSTM-3-importance-concat",
    ],
    jax=["LSTM-3-importance-concat", "SpanPointer"],
)
def test_all_gradients_are_finite_and_nonzero_with_a_padding_only_row(name):
    compiled = get_shared_model(name)
    source, target = compiled.get_batch()
    source[0], target[0] = 0, 0
    loss, gradients = compiled.compute_gradients(source, target)
    assert np.isfinite(loss)
    for gradient in gradients:
        assert np.isfinite(gradient).all()
        assert gradient.any()
