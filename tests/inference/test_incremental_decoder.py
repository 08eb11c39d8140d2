"""Stepwise decoding of every model, against teacher forcing and across batches."""

import numpy as np
import pytest
from model_support import (
    DIVERSE_SEARCH,
    REPRESENTATIVE_MODELS,
    get_shared_model,
    parametrize_models,
)

from precis.config.generation import GenerationConfig
from precis.decoding.generation import generate_in_batches
from precis.features.featurizer import pad_batch
from precis.inference import incremental_decoder


@parametrize_models(
    default=["AttnSeq2Seq", *REPRESENTATIVE_MODELS], jax=["LSTM-3-importance-concat", "SpanPointer"]
)
def test_stepwise_log_probs_equal_teacher_forced_log_probs(name):
    compiled = get_shared_model(name)
    sources = compiled.dataset.sources
    hypotheses = [hypothesis for nbest in compiled.search(sources) for hypothesis in nbest]
    losses = compiled.compute_token_losses(
        np.repeat(pad_batch(sources, 32), DIVERSE_SEARCH.beam_size, axis=0),
        pad_batch([np.int32(hypothesis.tokens) for hypothesis in hypotheses], 8),
    )
    log_probs = [hypothesis.log_prob for hypothesis in hypotheses]
    assert log_probs == pytest.approx(-losses.sum(axis=1), abs=1e-4)


@parametrize_models()
def test_hypotheses_do_not_depend_on_the_batch(name):
    compiled = get_shared_model(name)
    sources = compiled.dataset.sources
    expected = compiled.search_tokens(sources)
    assert compiled.search_tokens(sources[::-1])[::-1] == expected
    assert [compiled.search_tokens([source])[0] for source in sources] == expected


@parametrize_models()
def test_select_articles_keeps_the_state_of_the_selected_articles(name):
    compiled = get_shared_model(name)
    indices = np.array([3, 0])
    parents, tokens = np.zeros((5, 1), np.int32), np.arange(4, 9, dtype=np.int32)[:, None]

    def run_first_step():
        decoder = compiled.create_decoder(compiled.dataset.sources)
        decoder.step(parents, tokens)
        return decoder

    expected = run_first_step().step(parents, tokens)[indices]
    decoder = run_first_step()
    decoder.select_articles(indices)
    assert decoder.step(parents[indices], tokens[indices]) == pytest.approx(expected, abs=1e-5)


@parametrize_models(default=["HierEnc+POS", "SpanPointer"], jax=["SpanPointer"])
def test_gpu_path_and_threads_give_the_hypotheses_of_one_cpu_thread(name, monkeypatch):
    compiled = get_shared_model(name)
    sources, config = compiled.dataset.sources, GenerationConfig(beam_size=2)
    monkeypatch.setattr(incremental_decoder, "MAX_BATCH_SIZE", 3)

    def search(thread_count):
        monkeypatch.setattr(compiled.encoder, "thread_count", thread_count)
        batches = generate_in_batches(compiled.encoder, sources, config, max_length=6)
        return [[tokens for tokens, *_ in nbest] for batch in batches for nbest in batch.hypotheses]

    expected = search(thread_count=1)
    assert search(thread_count=2) == expected
    monkeypatch.setattr(incremental_decoder, "USES_GPU", True)
    monkeypatch.setattr(incremental_decoder, "PADS_TO_MAX_LENGTH", True)
    decoder = compiled.encoder.encode_batch(sources[:2], 3, candidate_count=7)
    assert decoder.step(*np.zeros((2, 2, 2), np.int32)).token_ids.shape == (2, 2, 7)
    assert search(thread_count=1) == expected
