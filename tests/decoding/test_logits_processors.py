"""N-gram blocking, the minimum length, sampling and subwords. `test_search.py` covers the rest."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_decoder import (
    END_ID,
    SEEDS,
    VOCABULARY_SIZE,
    generate_log_probs,
    list_tokens,
    search_article,
)

from precis.decoding.logits_processors import (
    build_ngram_blocker,
    build_repetition_penalty,
    build_sampler,
    build_token_ban,
)
from precis.scoring.measures import list_ngrams, repetition


@given(SEEDS, st.integers(1, 3))
def test_hypotheses_repeat_no_ngram_and_exceed_the_minimum_length(seed, ngram_size):
    processors = [build_ngram_blocker(ngram_size), build_token_ban([END_ID], until_length=6)]
    for hypothesis in search_article(seed, max_length=8, beam_size=3, logits_processors=processors):
        assert repetition(hypothesis.tokens, ngram_size) == 0
        assert len(hypothesis.tokens) > 6


@given(SEEDS, st.integers(1, 3))
def test_blocker_forbids_exactly_the_tokens_that_repeat_an_ngram(seed, ngram_size):
    history = np.random.default_rng(seed).integers(0, 3, (1, 1, 7))
    scores = np.zeros((1, 1, 3))
    build_ngram_blocker(ngram_size)(scores, history)
    for token in range(3):
        *earlier_ngrams, last_ngram = list_ngrams([*history[0, 0], token], ngram_size)
        assert np.isinf(scores[0, 0, token]) == (last_ngram in earlier_ngrams)


@pytest.mark.parametrize("temperature", [0.5, 1.0])
def test_samples_follow_the_temperature_scaled_distribution(temperature):
    seed, sample_count = 3, 2000
    hypotheses = search_article(
        seed,
        max_length=2,
        beam_size=sample_count,
        group_count=sample_count,
        logits_processors=[build_sampler(temperature, seed=0)],
    )
    samples = list_tokens(hypotheses)

    def compute_probabilities(prefix):
        weights = np.exp(generate_log_probs(seed, prefix) / temperature)
        return weights / weights.sum()

    first_counts = np.bincount([tokens[0] for tokens in samples], minlength=VOCABULARY_SIZE)
    assert first_counts / sample_count == pytest.approx(compute_probabilities(()), abs=0.002)
    frequent_token = max(set(range(VOCABULARY_SIZE)) - {END_ID}, key=first_counts.__getitem__)
    second_tokens = [tokens[1] for tokens in samples if tokens[0] == frequent_token]
    frequencies = np.bincount(second_tokens, minlength=VOCABULARY_SIZE) / len(second_tokens)
    assert frequencies == pytest.approx(compute_probabilities((frequent_token,)), abs=0.06)


@given(SEEDS, st.integers(1, 4))
def test_top_k_samples_follow_the_renormalized_distribution(seed, top_k):
    log_probs, sample_count = generate_log_probs(seed, ()), 200
    scores = np.tile(log_probs, (1, sample_count, 1))
    build_sampler(1.0, seed, top_k)(scores, np.empty((1, sample_count, 0), int))
    weights = np.exp(log_probs) * (log_probs >= np.sort(log_probs)[-top_k])
    frequencies = np.isfinite(scores[0]).mean(axis=0)
    assert frequencies == pytest.approx(weights / weights.sum(), abs=2 / sample_count)
    assert not frequencies[weights == 0].any()


@given(st.lists(st.integers(0, 5), max_size=10))
def test_subword_penalty_equals_the_word_penalty_on_first_subwords(tokens):
    is_word_start, subwords = np.arange(6) < 3, [0, *tokens]
    words = [token for token in subwords if is_word_start[token]]
    scores, expected = np.zeros((2, 1, 1, 6))
    build_repetition_penalty(0.5, is_word_start)(scores, np.array([[subwords]]))
    build_repetition_penalty(0.5)(expected, np.array([[words]]))
    assert scores.tolist() == expected.tolist()
