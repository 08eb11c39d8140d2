"""N-gram measures of tokenized summaries: repetition, novelty and diversity, each from 0 to 1."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence, Set
from itertools import combinations, count
from statistics import fmean

Ngram = tuple[str, ...]


def list_ngrams(tokens: Sequence[str], n: int) -> list[Ngram]:
    """List the n-grams of `tokens` in order, including duplicates."""
    if n < 1:
        raise ValueError(f"n must be at least 1, got {n}")
    return list(zip(*(tokens[start:] for start in range(n)), strict=False))


def repetition(tokens: Sequence[str], n: int = 2) -> float:
    """Return the fraction of n-grams that repeat an earlier one, or 0 if there are no n-grams."""
    ngrams = list_ngrams(tokens, n)
    return (len(ngrams) - len(set(ngrams))) / max(len(ngrams), 1)


def novelty(tokens: Sequence[str], source_tokens: Sequence[str], n: int) -> float:
    """Return the fraction of the n-grams of `tokens` that do not occur in `source_tokens`.

    Every occurrence counts. The result is 0 if `tokens` has no n-grams.
    """
    return compute_novel_share(list_ngrams(tokens, n), set(list_ngrams(source_tokens, n)))


def compute_novel_share(ngrams: Sequence[Ngram], source_ngrams: Set[Ngram]) -> float:
    """Return `novelty` from n-grams, so that many summaries can share one `source_ngrams`."""
    return sum(ngram not in source_ngrams for ngram in ngrams) / max(len(ngrams), 1)


def compute_verbatim_share(
    sentences: Sequence[Sequence[str]], source_sentences: Set[tuple[str, ...]]
) -> float:
    """Return the fraction of `sentences` that are in `source_sentences`, or 0 if there are none."""
    verbatim_count = sum(tuple(sentence) in source_sentences for sentence in sentences)
    return verbatim_count / max(len(sentences), 1)


def collect_unigrams_and_bigrams(tokens: Sequence[str]) -> set[Ngram]:
    """Return the distinct unigrams and bigrams of `tokens`, as tuples."""
    return {*list_ngrams(tokens, 1), *list_ngrams(tokens, 2)}


def compute_jaccard_index(first: Set[Hashable], second: Set[Hashable]) -> float:
    """Return the size of the intersection over that of the union, or 1 if both sets are empty."""
    intersection_size = len(first & second)
    union_size = len(first) + len(second) - intersection_size
    return intersection_size / union_size if union_size else 1.0


def diversity(candidates: Sequence[Sequence[str]]) -> float:
    """Return the mean pairwise Jaccard distance of the candidates' unigram and bigram sets.

    Each candidate is a token list. The result is NaN if there are fewer than two.
    """
    if len(candidates) < 2:
        return math.nan
    # Each set is a bit mask, because intersecting integers is much faster than intersecting sets.
    bit_indices: dict[Ngram, int] = defaultdict(count().__next__)
    masks = [
        sum(1 << bit_indices[ngram] for ngram in collect_unigrams_and_bigrams(tokens))
        for tokens in candidates
    ]
    return fmean(
        [
            1 - (first & second).bit_count() / union.bit_count() if (union := first | second) else 0
            for first, second in combinations(masks, 2)
        ]
    )
