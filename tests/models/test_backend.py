"""The code paths for GPUs give the results of the CPU paths. All run on the CPU here."""

import numpy as np
import pytest
import support
from model_support import CompiledModel, get_shared_model, parametrize_models

from precis.models import backend

TRAINED_MODELS = ["SpanPointer", "LSTM-2", "LSTM-3-importance-concat"]


def compute_flat_gradient(compiled):
    loss, gradients = compiled.compute_gradients(*compiled.get_batch())
    return loss, np.concatenate([gradient.ravel() for gradient in gradients])


@parametrize_models(TRAINED_MODELS, default=["LSTM-3-importance-concat"])
def test_mixed_precision_gradient_approximates_float32(name):
    shared = get_shared_model(name)
    expected_loss, expected_gradient = compute_flat_gradient(shared)
    loss, gradient = compute_flat_gradient(CompiledModel(shared.model, precision="mixed"))
    assert loss != expected_loss
    assert expected_loss == pytest.approx(loss, rel=0.01)
    assert np.linalg.norm(gradient - expected_gradient) < 0.05 * np.linalg.norm(expected_gradient)


@parametrize_models(TRAINED_MODELS, default=["LSTM-3-importance-concat"])
def test_cudnn_layer_gradient_equals_scan_gradient(name, monkeypatch):
    expected_loss, expected_gradient = compute_flat_gradient(get_shared_model(name))
    monkeypatch.setattr(backend, "USES_CUDNN", True)
    loss, gradient = compute_flat_gradient(CompiledModel(support.build_model(name)))
    assert loss == pytest.approx(expected_loss, abs=1e-4)
    assert gradient == pytest.approx(expected_gradient, abs=1e-4)


@parametrize_models(["AttnSeq2Seq", "HierEnc", "SpanPointer"], default=["SpanPointer"])
def test_jax_gpu_padding_and_unrolling_do_not_change_hypotheses(name, monkeypatch):
    shared = get_shared_model(name)
    expected = shared.search_tokens(shared.dataset.sources)
    monkeypatch.setattr("precis.inference.incremental_decoder.DECODING_LENGTH_MULTIPLE", 400)
    monkeypatch.setattr("precis.models.scan.SCAN_UNROLL", 8)
    # JAX compiles again for the new length, and then reads SCAN_UNROLL. TensorFlow never unrolls.
    assert shared.search_tokens(shared.dataset.sources) == expected
