"""The beam search, against brute force and direct implementations of the thesis's equations."""

from itertools import pairwise, product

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
    search_articles,
)

from precis.decoding.logits_processors import build_repetition_penalty, build_token_ban
from precis.decoding.search import StoppingRule


def compute_log_prob(seed, tokens):
    return sum(
        generate_log_probs(seed, tuple(tokens[:position]))[token]
        for position, token in enumerate(tokens)
    )


def count_repetitions(token, prefix):
    """Return theta of eq. 3.17: earlier occurrences of the unigram plus those of the bigram."""
    bigram_count = list(pairwise(prefix)).count((prefix[-1], token)) if prefix else 0
    return prefix.count(token) + bigram_count


def select_group(hypotheses, group):
    return [hypothesis for hypothesis in hypotheses if hypothesis.group == group]


@given(SEEDS)
def test_beam_size_one_is_greedy_search(seed):
    tokens = []
    while len(tokens) < 6 and tokens[-1:] != [END_ID]:
        tokens.append(int(generate_log_probs(seed, tuple(tokens)).argmax()))
    assert list_tokens(search_article(seed, beam_size=1)) == [tokens]


@pytest.mark.parametrize("seed", range(5))
def test_exhaustive_beam_equals_brute_force(seed):
    sequences = [
        list(tokens)
        for length in (1, 2, 3)
        for tokens in product(range(VOCABULARY_SIZE), repeat=length)
        if END_ID not in tokens[:-1] and (tokens[-1] == END_ID or length == 3)
    ]
    sequences.sort(key=lambda tokens: -compute_log_prob(seed, tokens) / len(tokens))
    hypotheses = search_article(seed, beam_size=len(sequences), max_length=3)
    assert len(hypotheses) == len(sequences)
    assert list_tokens(hypotheses[:20]) == sequences[:20]


@given(SEEDS, st.sampled_from([(4, 1), (4, 2), (6, 6)]))
def test_hypotheses_are_sorted_and_keep_their_unpenalized_log_probs(seed, sizes):
    beam_size, group_count = sizes
    hypotheses = search_article(
        seed,
        beam_size=beam_size,
        group_count=group_count,
        diversity_penalty=0.7,
        logits_processors=[build_repetition_penalty(1.0)],
    )
    assert len(hypotheses) == beam_size
    scores = [hypothesis.score for hypothesis in hypotheses]
    assert scores == sorted(scores, reverse=True)
    for hypothesis in hypotheses:
        expected_log_prob = compute_log_prob(seed, hypothesis.tokens)
        assert hypothesis.log_prob == pytest.approx(expected_log_prob, abs=1e-4)
        assert END_ID not in hypothesis.tokens[:-1]


@given(st.lists(SEEDS, min_size=2, max_size=7), st.sampled_from([1, 2, 4]))
def test_hypotheses_do_not_depend_on_the_batch(seeds, group_count):
    options = {
        "max_length": 12,
        "beam_size": 4,
        "group_count": group_count,
        "diversity_penalty": 1.0,
        "logits_processors": [build_repetition_penalty(0.5)],
    }
    assert search_articles(seeds, **options) == [search_article(seed, **options) for seed in seeds]


@given(SEEDS)
def test_first_group_equals_standard_beam_search_of_the_group_size(seed):
    hypotheses = search_article(seed, beam_size=6, group_count=3, diversity_penalty=2.0)
    assert select_group(hypotheses, 0) == search_article(seed, beam_size=2)


@given(SEEDS)
def test_every_group_equals_standard_beam_search_without_a_diversity_penalty(seed):
    expected = list_tokens(search_article(seed, beam_size=2))
    hypotheses = search_article(seed, beam_size=6, group_count=3)
    assert [list_tokens(select_group(hypotheses, group)) for group in range(3)] == [expected] * 3


@given(SEEDS)
def test_large_diversity_penalty_makes_first_tokens_distinct(seed):
    hypotheses = search_article(seed, beam_size=5, group_count=5, diversity_penalty=1e4)
    assert len({hypothesis.tokens[0] for hypothesis in hypotheses}) == 5


@given(SEEDS)
def test_zero_penalties_equal_standard_beam_search(seed):
    options = {"diversity_penalty": 0.0, "logits_processors": [build_repetition_penalty(0.0)]}
    assert search_article(seed, beam_size=4, **options) == search_article(seed, beam_size=4)


@given(SEEDS)
def test_dbs_l_equals_direct_implementation_of_equations_3_15_and_3_16(seed):
    diversity_penalty, beta = 0.8, 1.5
    sequences, total_scores = [[] for _ in range(4)], [0.0] * 4
    for _ in range(8):
        step_tokens = []
        for group, tokens in enumerate(sequences):
            if tokens[-1:] != [END_ID]:
                scores = [
                    log_prob
                    - diversity_penalty * step_tokens.count(token)
                    - beta * count_repetitions(token, tokens)
                    for token, log_prob in enumerate(generate_log_probs(seed, tuple(tokens)))
                ]
                tokens.append(int(np.argmax(scores)))
                step_tokens.append(tokens[-1])
                total_scores[group] += max(scores)

    hypotheses = search_article(
        seed,
        max_length=8,
        beam_size=4,
        group_count=4,
        diversity_penalty=diversity_penalty,
        logits_processors=[build_repetition_penalty(beta)],
    )
    hypotheses.sort(key=lambda hypothesis: hypothesis.group)
    assert list_tokens(hypotheses) == sequences
    mean_scores = np.divide(total_scores, list(map(len, sequences)))
    assert [hypothesis.score for hypothesis in hypotheses] == pytest.approx(mean_scores, abs=1e-4)


def test_beam_larger_than_the_search_space_returns_only_allowed_sequences():
    allowed_ids = [END_ID, 7, 8]
    ban = build_token_ban([token for token in range(VOCABULARY_SIZE) if token not in allowed_ids])
    hypotheses = search_article(0, beam_size=8, max_length=1, logits_processors=[ban])
    assert sorted(list_tokens(hypotheses)) == [[token] for token in allowed_ids]


def test_articles_may_have_different_vocabulary_sizes():
    def get_increasing_log_probs(vocabulary_size, prefix):
        ids = np.arange(VOCABULARY_SIZE, dtype=np.float32)
        return np.where(ids < vocabulary_size, ids - VOCABULARY_SIZE, -np.inf)

    nbest_lists = search_articles(
        [7, 9], get_log_probs=get_increasing_log_probs, beam_size=2, max_length=2
    )
    assert [hypotheses[0].tokens for hypotheses in nbest_lists] == [[6, 6], [8, 8]]


@given(SEEDS, st.sampled_from([0.0, 0.6, 2.0]))
def test_score_is_log_prob_divided_by_a_power_of_the_length(seed, length_penalty):
    hypotheses = search_article(seed, beam_size=4, length_penalty=length_penalty)
    expected = [
        hypothesis.log_prob / len(hypothesis.tokens) ** length_penalty for hypothesis in hypotheses
    ]
    scores = [hypothesis.score for hypothesis in hypotheses]
    assert scores == pytest.approx(sorted(expected, reverse=True), abs=1e-4)


def get_peaked_log_probs(article, prefix):
    """Make the sequence 4, 6, 7, 8, END very likely, with END as every step's runner-up."""
    likely_token = (4, 6, 7, 8, END_ID)[min(len(prefix), 4)]
    probabilities = np.full(VOCABULARY_SIZE, 1e-3)
    probabilities[END_ID], probabilities[likely_token] = 0.02, 0.973
    return np.log(probabilities / probabilities.sum()).astype(np.float32)


def test_improbable_endings_stop_the_search_only_with_early_stopping():
    options = {"beam_size": 2, "get_log_probs": get_peaked_log_probs}
    assert list_tokens(search_article(0, **options)) == [[4, END_ID], [END_ID]]
    hypotheses = search_article(0, stopping_rule=StoppingRule.LATE, **options)
    assert (len(hypotheses), hypotheses[0].tokens) == (2, [4, 6, 7, 8, END_ID])


def test_truncated_hypothesis_beats_complete_ones_only_if_it_is_more_probable():
    options = {
        "beam_size": 2,
        "get_log_probs": get_peaked_log_probs,
        "stopping_rule": StoppingRule.LATE,
    }
    assert search_article(0, max_length=4, **options)[0].tokens == [4, 6, 7, 8]

    def get_run_on_log_probs(article, prefix):
        probabilities = np.full(VOCABULARY_SIZE, 1e-3)
        probabilities[4], probabilities[END_ID] = 0.7, 0.29
        return np.log(probabilities).astype(np.float32)

    options["get_log_probs"] = get_run_on_log_probs
    assert search_article(0, max_length=12, **options)[0].tokens[-1] == END_ID


@given(SEEDS, st.integers(2, 4), st.sampled_from([0.0, 0.6, 1.0, 2.0]))
def test_late_stopping_finds_the_winner_of_a_search_that_never_stops(seed, beam_size, exponent):
    def compute_score(tokens):
        return compute_log_prob(seed, tokens) / len(tokens) ** exponent

    live, finished = [[]], []
    for length in range(1, 7):
        candidates = [[*prefix, token] for prefix in live for token in range(VOCABULARY_SIZE)]
        candidates.sort(key=lambda tokens: -compute_log_prob(seed, tokens))
        live = []
        for tokens in candidates[: beam_size if length == 6 else None]:
            if len(live) < beam_size:
                (finished if tokens[-1] == END_ID else live).append(tokens)
    if len(finished) >= beam_size:
        threshold = max(compute_log_prob(seed, tokens) for tokens in finished)
        live = [tokens for tokens in live if compute_log_prob(seed, tokens) > threshold]
    expected = max(finished + live, key=compute_score)
    options = {
        "beam_size": beam_size,
        "length_penalty": exponent,
        "stopping_rule": StoppingRule.LATE,
    }
    hypotheses = search_articles([seed + 1, seed, seed + 2], **options)[1]
    assert (len(hypotheses), hypotheses[0].tokens) == (beam_size, expected)
    assert hypotheses == search_article(seed, **options)


@given(SEEDS)
def test_groups_of_one_are_greedy_under_both_stopping_rules(seed):
    options = {"beam_size": 3, "group_count": 3, "diversity_penalty": 1.0}
    assert search_article(seed, stopping_rule=StoppingRule.LATE, **options) == search_article(
        seed, **options
    )


@given(SEEDS)
def test_forced_tokens_are_exempt_from_processors_and_penalties(seed):
    hypotheses = search_article(
        seed,
        max_length=2,
        beam_size=3,
        group_count=3,
        diversity_penalty=5.0,
        logits_processors=[build_token_ban([7, END_ID])],
        forced_ids={1: 7, 2: END_ID},
    )
    assert list_tokens(hypotheses) == [[7, END_ID]] * 3
    assert [hypothesis.score for hypothesis in hypotheses] == [0, 0, 0]
