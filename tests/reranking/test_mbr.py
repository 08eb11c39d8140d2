from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.reranking.mbr import DEFAULT_WEIGHTS, NgramExpectation
from precis.reranking.rerankers import RerankingInput, get_reranker

SENTENCES = st.lists(st.sampled_from("abcde"), min_size=1, max_size=5).map(" ".join)


def count_ngrams(texts):
    return Counter(ngram for text in texts for ngram in [*text.split(), *pairwise(text.split())])


def compute_utility(sentences, references):
    """Compute the MBR utility directly, by comparison with each reference."""
    ngram_counts = count_ngrams(sentences)
    overlap = np.mean([(ngram_counts & count_ngrams([text])).total() for text in references])
    reference_length = DEFAULT_WEIGHTS.length_ratio * np.mean(
        [len(text.split()) for text in references]
    )
    return overlap / (len(" ".join(sentences).split()) + reference_length)


@given(st.lists(SENTENCES, min_size=1, max_size=8))
def test_consensus_sorts_candidates_by_utility(candidates):
    ranking = get_reranker("consensus")(RerankingInput(candidates, "a b c ."))
    utilities = [compute_utility([candidate], candidates) for candidate in ranking]
    assert sorted(ranking) == sorted(candidates)
    assert utilities == pytest.approx(sorted(utilities, reverse=True))


@given(st.lists(SENTENCES, min_size=1, max_size=4, unique=True), st.lists(SENTENCES, min_size=1))
def test_subset_search_equals_brute_force_for_few_sentences(sentences, references):
    best_indices, *_ = NgramExpectation(references).search_subsets(sentences)
    subsets = [subset for size in range(1, 5) for subset in combinations(sentences, size)]
    expected = max(compute_utility(subset, references) for subset in subsets)
    actual = compute_utility([sentences[index] for index in best_indices], references)
    assert actual == pytest.approx(expected)
