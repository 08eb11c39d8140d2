"""Minimum Bayes risk (MBR) selection of the summary with the highest expected ROUGE-1 + ROUGE-2.

The utility of a summary is its expected unigram and bigram overlap with the reference, divided by
the sum of their lengths. Overlap is a sum over n-grams, so its expectation needs no pairwise
comparison of candidates: only the probability that the reference has each n-gram at least k times.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from precis.features.token_probabilities import TokenProbabilities

MAX_OCCURRENCES = 6  # Further occurrences of an n-gram have a match probability of 0.
DENSITY_SMOOTHING = 10  # in words
SUBSET_BEAM_SIZE = 8
MAX_SEARCH_STEPS = 6

# Sorted n-gram keys, and the first columns of their probabilities.
_Table = tuple[np.ndarray, np.ndarray]


class UtilityWeights(NamedTuple):
    """The parameters of the utility.

    Attributes:
        bigram: The weight of the selector's bigrams relative to its unigrams.
        length_ratio: The assumed reference length over its estimate. A ratio of 1 gives about the
            same ROUGE-1 with longer summaries.
    """

    bigram: float = 1.0
    length_ratio: float = 0.8


DEFAULT_WEIGHTS = UtilityWeights()
# On validation data, these trade 0.2 ROUGE-1 for 0.2 ROUGE-2.
ROUGE2_WEIGHTS = UtilityWeights(bigram=2.5, length_ratio=1.0)


class SubsetConstraints(NamedTuple):
    """Which subsets of n sentences are valid. A field that is None imposes nothing.

    Attributes:
        groups: [groups, n]. A subset is a union of these rows. By default, each is one sentence.
        conflicts: [n, n], symmetric. Marks the pairs that no subset may contain.
        required: [n]. Marks the sentences that every subset contains.
        accepts: Returns a false value for the sorted indices of an invalid subset. It is called
            only until the beam is full.
    """

    groups: np.ndarray | None = None
    conflicts: np.ndarray | None = None
    required: np.ndarray | None = None
    accepts: Callable[[list[int]], object] | None = None


class NgramExpectation:
    """An estimate of the n-gram counts and the length of an article's unknown reference summary.

    Args:
        candidates: Pseudo-references. The probability of an n-gram count is its relative frequency
            among them. Each has space-separated tokens. May be empty.
        token_probabilities: The selector's predictions, which replace those frequencies for the
            n-grams of the article.
        weights: The parameters of the utility.

    Attributes:
        reference_length: The assumed number of words in the reference. It is estimated from the
            candidates' mean length, or else from the selector's expected matches in the article.
    """

    def __init__(
        self,
        candidates: Sequence[str],
        token_probabilities: TokenProbabilities | None = None,
        weights: UtilityWeights = DEFAULT_WEIGHTS,
    ) -> None:
        self._word_ids: dict[str, int] = defaultdict(count(1).__next__)
        self.reference_length = 0.0
        self._tables: list[_Table] = []  # A later one takes precedence.
        if candidates:
            keys, counts, lengths = self._count_ngrams(candidates)
            self.reference_length = lengths.mean()
            frequencies = [(counts > k).mean(axis=0) for k in range(MAX_OCCURRENCES)]
            self._tables.append((keys, np.stack(frequencies, axis=1)))
        if token_probabilities:
            unigrams, (keys, values) = self._build_selector_tables(token_probabilities)
            self._tables += [unigrams, (keys, weights.bigram * values)]
            self.reference_length = self.reference_length or unigrams[1].sum()
        self.reference_length *= weights.length_ratio

    def rank(self, candidates: Sequence[str]) -> list[str]:
        """Sort `candidates` by decreasing utility. The sort is stable."""
        membership = np.eye(len(candidates), dtype=np.float32)
        utilities = self._build_scorer(candidates).compute_utilities(membership)
        return [candidates[index] for index in np.argsort(-utilities, kind="stable")]

    def compute_densities(self, texts: Sequence[str]) -> np.ndarray:
        """Return each text's approximate overlap per word, in time linear in their total length."""
        rows, keys, lengths = self._list_ngrams(texts)
        overlaps = np.bincount(rows, self._look_up_probabilities(keys)[:, 0], len(texts))
        return overlaps / (lengths + DENSITY_SMOOTHING)

    def search_subsets(
        self,
        sentences: Sequence[str],
        constraints: SubsetConstraints = SubsetConstraints(),  # noqa: B008
        max_words: int | None = None,
        word_counts: Sequence[int] | None = None,
    ) -> list[list[int]]:
        """Run a beam search over subsets. Each step adds one of `constraints.groups`.

        The search ends after the first step that lowers the best utility.

        Args:
            sentences: Each has space-separated tokens.
            constraints: Determine which subsets are valid.
            max_words: The maximum total length of a subset, or None for no limit.
            word_counts: The length of each sentence for `max_words`, if not its word tokens'.

        Returns:
            The subsets of every step by decreasing utility, each as sorted indices of `sentences`.
        """
        scorer, sentence_count = self._build_scorer(sentences), len(sentences)
        lengths = scorer.lengths if word_counts is None else np.array(word_counts, np.float32)
        groups = constraints.groups
        additions = np.eye(sentence_count, dtype=bool) if groups is None else groups
        beam = np.zeros((1, sentence_count), bool)
        if constraints.required is not None:
            beam |= constraints.required
        utility_by_subset: dict[bytes, float] = {}
        best_utility = 0.0
        for _ in range(MAX_SEARCH_STEPS):
            subsets = (beam[:, None] | additions).reshape(-1, sentence_count)
            membership = subsets.astype(np.float32)
            is_valid = membership @ lengths <= (max_words or np.inf)
            if constraints.conflicts is not None:
                is_valid &= ~((membership @ constraints.conflicts) * membership).any(axis=1)
            subsets, utilities = subsets[is_valid], scorer.compute_utilities(membership[is_valid])
            selected, accepts = [], constraints.accepts
            for index in np.argsort(-utilities, kind="stable").tolist():
                if (key := subsets[index].tobytes()) in utility_by_subset:
                    continue
                if accepts is None or accepts(np.flatnonzero(subsets[index]).tolist()):
                    utility_by_subset[key] = utilities[index]
                    selected.append(index)
                    if len(selected) == SUBSET_BEAM_SIZE:
                        break
            if not selected or utilities[selected[0]] < best_utility:
                break
            beam, best_utility = subsets[selected], utilities[selected[0]]
        ranked = sorted(utility_by_subset, key=utility_by_subset.__getitem__, reverse=True)
        return [[index for index, is_member in enumerate(key) if is_member] for key in ranked]

    def _build_selector_tables(self, token_probabilities: TokenProbabilities) -> Iterator[_Table]:
        """Average the selector's predictions over the positions of each unigram, then bigram."""
        tokens, values = token_probabilities
        positions = np.flatnonzero(list(map(_is_word, tokens)))
        ids = np.array(list(map(self._word_ids.__getitem__, tokens)), np.int64)[positions]
        # The selector's bigrams include punctuation, so one across it needs both of its halves.
        bigram_values = np.minimum(values[positions[:-1] + 1, :1], values[positions[1:], :1])
        for keys, rows in ((ids, values[positions, 1:]), (_pair_ids(ids), bigram_values)):
            keys, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
            means = [np.bincount(inverse, column) / counts for column in rows.T]
            yield keys, np.stack(means, axis=1)

    def _list_ngrams(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the text index and the key of each n-gram occurrence, and each text's length."""
        word_lists = list(map(list_words, texts))
        lengths = np.array(list(map(len, word_lists)), np.int64)
        ids = np.array(list(map(self._word_ids.__getitem__, chain(*word_lists))), np.int64)
        rows = np.repeat(np.arange(len(texts)), lengths)
        is_bigram = rows[1:] == rows[:-1]
        keys = np.concatenate([ids, _pair_ids(ids)[is_bigram]])
        return np.concatenate([rows, rows[1:][is_bigram]]), keys, lengths

    def _count_ngrams(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the sorted n-gram keys, their counts [texts, keys], and each text's length."""
        rows, keys, lengths = self._list_ngrams(texts)
        keys, columns = np.unique(keys, return_inverse=True)
        counts = np.bincount(rows * len(keys) + columns, minlength=len(texts) * len(keys))
        return keys, counts.reshape(len(texts), len(keys)), lengths

    def _look_up_probabilities(self, keys: np.ndarray) -> np.ndarray:
        """Return [keys, k]: the probability that the reference has the n-gram more than k times."""
        probabilities = np.zeros((len(keys), MAX_OCCURRENCES))
        for table_keys, values in self._tables:
            rows = np.searchsorted(table_keys, keys)
            is_in_table = np.append(table_keys, -1)[rows] == keys
            probabilities[is_in_table, : values.shape[1]] = values[rows[is_in_table]]
        return probabilities

    def _build_scorer(self, texts: Sequence[str]) -> "_SubsetScorer":
        keys, counts, lengths = self._count_ngrams(texts)
        probabilities = self._look_up_probabilities(keys)
        return _SubsetScorer(counts, lengths, probabilities, self.reference_length)


class _SubsetScorer:
    """Computes the utility of subsets of some texts.

    Args:
        counts: [texts, ngrams].
        lengths: [texts], in words.
        probabilities: [ngrams, k]. That the reference has the n-gram more than k times.
        reference_length: In words.
    """

    def __init__(
        self,
        counts: np.ndarray,
        lengths: np.ndarray,
        probabilities: np.ndarray,
        reference_length: float,
    ) -> None:
        self.lengths, self._reference_length = lengths.astype(np.float32), reference_length
        # [ngrams, k]: the expected overlap that k occurrences of the n-gram contribute
        overlaps = np.zeros((len(probabilities), MAX_OCCURRENCES + 1))
        np.cumsum(probabilities, axis=1, out=overlaps[:, 1:])
        # Most n-grams are in only one text, and add the same overlap to every subset with it.
        is_shared = np.count_nonzero(counts, axis=0) > 1
        unshared_counts = np.minimum(counts.sum(axis=0), MAX_OCCURRENCES) * ~is_shared
        self._unshared_overlaps = (counts > 0) @ overlaps[np.arange(len(overlaps)), unshared_counts]
        self._shared_counts = counts[:, is_shared].astype(np.float32)
        self._shared_overlaps = overlaps[is_shared]

    def compute_utilities(self, membership: np.ndarray) -> np.ndarray:
        """Return the utility of each row of the 0/1 matrix `membership` [subsets, texts]."""
        cells = np.minimum(membership @ self._shared_counts, MAX_OCCURRENCES).astype(np.intp)
        cells += np.arange(0, self._shared_overlaps.size, MAX_OCCURRENCES + 1)
        overlaps = (
            self._shared_overlaps.take(cells).sum(axis=1) + membership @ self._unshared_overlaps
        )
        total_lengths = np.maximum(membership @ self.lengths + float(self._reference_length), 1)
        # Rounding removes the effect of the order of summation, so that equal texts tie.
        return overlaps.round(9) / total_lengths


def list_words(text: str) -> list[str]:
    """List the whitespace-separated tokens of `text` except punctuation, which ROUGE ignores."""
    return list(filter(_is_word, text.split()))


@lru_cache(maxsize=1 << 16)
def _is_word(token: str) -> bool:
    return bool(re.search(r"\w", token))


def _pair_ids(word_ids: np.ndarray) -> np.ndarray:
    """Return a key for each bigram of `word_ids`. Ids are positive, so it equals no word's id."""
    return word_ids[:-1] << 32 | word_ids[1:]
