import math
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.scoring.measures import (
    collect_unigrams_and_bigrams,
    compute_jaccard_index,
    compute_verbatim_share,
    diversity,
    list_ngrams,
    novelty,
    repetition,
)

TOKEN_LISTS = st.lists(st.sampled_from("abcd"), max_size=10)


@given(TOKEN_LISTS, st.integers(1, 4))
def test_ngrams_equal_sliding_windows(tokens, n):
    expected = [tuple(tokens[start : start + n]) for start in range(len(tokens) - n + 1)]
    assert list_ngrams(tokens, n) == expected


def test_ngram_size_below_one_raises_value_error():
    with pytest.raises(ValueError, match="n must be at least 1, got 0"):
        list_ngrams(["a"], 0)


def test_repetition_excludes_first_occurrence():
    assert repetition(list("ababa")) == 2 / 4
    assert repetition(list("ababa"), 1) == 3 / 5
    assert repetition(["a"]) == 0


def test_novelty_counts_every_occurrence():
    assert novelty(list("abxx"), list("abc"), 1) == 2 / 4
    assert novelty(list("abxx"), list("abc"), 2) == 2 / 3
    assert novelty([], list("abc"), 1) == 0


def test_verbatim_share_counts_only_entire_source_sentences():
    source_sentences = {("a", "b"), ("c",)}
    assert compute_verbatim_share([["a", "b"], ["a"]], source_sentences) == 1 / 2
    assert compute_verbatim_share([], source_sentences) == 0


def test_jaccard_index_of_unigram_and_bigram_sets():
    forward = collect_unigrams_and_bigrams(["a", "b"])
    backward = collect_unigrams_and_bigrams(["b", "a"])
    assert forward == {("a",), ("b",), ("a", "b")}
    assert compute_jaccard_index(forward, backward) == 2 / 4
    assert compute_jaccard_index(set(), {1}) == 0


def test_diversity_is_mean_pairwise_jaccard_distance():
    assert diversity([["a", "b"], ["b", "a"], ["c"]]) == pytest.approx((0.5 + 1 + 1) / 3)
    assert math.isnan(diversity([["a"]]))


@given(st.lists(TOKEN_LISTS, min_size=2, max_size=5))
def test_diversity_equals_its_definition_on_sets(candidates):
    pairs = combinations(map(collect_unigrams_and_bigrams, candidates), 2)
    assert diversity(candidates) == fmean(1 - compute_jaccard_index(*pair) for pair in pairs)


@given(TOKEN_LISTS)
def test_identical_texts_have_zero_diversity_and_novelty(tokens):
    assert diversity([tokens] * 3) == 0
    assert novelty(tokens, tokens, 2) == 0
