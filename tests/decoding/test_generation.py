"""The search that a `GenerationConfig` describes, and its batching."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_decoder import (
    SEEDS,
    SPECIAL_IDS,
    ScriptedDecoder,
    ScriptedEncoder,
    generate_log_probs,
    list_tokens,
)

from precis.config.generation import GenerationConfig
from precis.decoding.generation import (
    build_word_model_settings,
    count_required_candidates,
    generate_hypotheses,
    generate_in_batches,
)


def generate_for_articles(
    seeds, config, max_length=10, get_log_probs=generate_log_probs, candidate_count=None
):
    decoder = ScriptedDecoder(seeds, get_log_probs, candidate_count)
    settings = build_word_model_settings(SPECIAL_IDS, max_length, config.ban_unk)
    return generate_hypotheses(decoder, len(seeds), config, settings)


@pytest.mark.parametrize("ban_unk", [True, False])
def test_banned_special_tokens_are_never_generated(ban_unk):
    placeholder_ids = [SPECIAL_IDS.padding, SPECIAL_IDS.start, SPECIAL_IDS.unknown]
    terminator_ids = [SPECIAL_IDS.sentence_end, SPECIAL_IDS.end]

    def get_biased_log_probs(seed, prefix):
        log_probs = generate_log_probs(seed, prefix) - 10
        log_probs[placeholder_ids], log_probs[terminator_ids] = -0.1, -1
        return log_probs

    config = GenerationConfig(beam_size=3, group_count=3, diversity_penalty=1.0, ban_unk=ban_unk)
    (hypotheses,) = generate_for_articles([0], config, 5, get_biased_log_probs)
    generated_ids = set().union(*list_tokens(hypotheses))
    assert generated_ids & set(placeholder_ids) == (set() if ban_unk else {SPECIAL_IDS.unknown})
    assert all(hypothesis.tokens[0] not in terminator_ids for hypothesis in hypotheses)


@given(
    st.lists(SEEDS, min_size=1, max_size=3),
    st.sampled_from([(1, 1), (6, 1), (6, 2), (6, 6)]),
    st.sampled_from([{}, {"beta": 50.0}, {"no_repeat_ngram_size": 1}, {"min_length": 5}]),
)
def test_required_candidates_give_the_result_of_the_whole_vocabulary(seeds, sizes, options):
    def get_log_probs(seed, prefix):
        """Rank the special tokens first and the others alike at each step: the worst case."""
        noise = np.random.default_rng([seed, *prefix]).normal(0, 0.3, 40)
        return np.float32(noise - np.arange(40) / 2 - 2 * (np.arange(40) == SPECIAL_IDS.end))

    config = GenerationConfig(
        beam_size=sizes[0], group_count=sizes[1], diversity_penalty=50.0, **options
    )
    candidate_count = count_required_candidates(config, max_length=8)
    expected = generate_for_articles(seeds, config, 8, get_log_probs)
    assert candidate_count < 20
    assert generate_for_articles(seeds, config, 8, get_log_probs, candidate_count) == expected


@pytest.mark.parametrize("options", [{"temperature": 0.7}, {"beta": 1, "custom_penalty": "mine"}])
def test_sampling_and_custom_penalties_receive_the_whole_vocabulary(options):
    config = GenerationConfig(beam_size=2).model_copy(update=options)
    assert count_required_candidates(config, max_length=8) is None


@given(st.lists(SEEDS, min_size=2, max_size=5))
def test_samples_do_not_depend_on_the_batch(seeds):
    config = GenerationConfig(beam_size=5, group_count=5, temperature=0.8, seed=1)
    nbest_lists = generate_for_articles(seeds, config)
    assert nbest_lists == [generate_for_articles([seed], config)[0] for seed in seeds]
    for hypotheses in nbest_lists:
        assert all(SPECIAL_IDS.unknown not in tokens for tokens in list_tokens(hypotheses))


@pytest.mark.parametrize(
    ("options", "expected_indices"),
    [
        ({}, [[3, 1], [4, 0], [2]]),
        ({"warm_up": True, "skipped_count": 2}, [[4, 0], [2]]),
        ({"skipped_count": 1}, [[1, 4], [0, 2]]),
        ({"warm_up": True, "skipped_count": 5}, []),
    ],
)
def test_batches_are_ordered_by_source_length_and_can_be_skipped(options, expected_indices):
    sources = [np.full(length, seed) for seed, length in enumerate([4, 2, 5, 1, 3])]
    config = GenerationConfig(beam_size=2)
    batches = list(generate_in_batches(ScriptedEncoder(), sources, config, 10, **options))
    assert [batch.indices.tolist() for batch in batches] == expected_indices
    for batch in batches:
        assert batch.hypotheses == generate_for_articles(batch.indices.tolist(), config)
