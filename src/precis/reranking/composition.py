"""Summaries composed of several candidates' sentences, ranked by expected ROUGE.

Every text has space-separated tokens. Each function that composes returns sequences of indices of
`sentences`, best first.
"""

from collections.abc import Iterable, Sequence
from statistics import median_low

from precis.postprocessing.alignment import ArticleIndex
from precis.reranking.coherence import CoherenceRules
from precis.reranking.mbr import NgramExpectation, SubsetConstraints


def sort_by_source_position(sentences: Iterable[str], article: ArticleIndex) -> list[str]:
    """Sort generated `sentences` stably by the median position of their tokens in `article`."""

    def compute_median_position(sentence: str) -> int:
        positions = article.align(sentence.split())
        return median_low([position for position in positions if position is not None] or [0])

    return sorted(sentences, key=compute_median_position)


def compose_freely(
    sentences: Sequence[str], expectation: NgramExpectation, max_words: int | None
) -> list[list[int]]:
    """Rank subsets of `sentences`, under no constraint except `max_words`.

    If every sentence exceeds `max_words`, they are ranked singly, for the caller to truncate.
    """
    return expectation.search_subsets(sentences, max_words=max_words) or [
        [sentences.index(sentence)] for sentence in expectation.rank(sentences)
    ]


def compose_coherently(
    sentences: Sequence[str],
    expectation: NgramExpectation,
    rules: CoherenceRules,
    max_words: int | None,
) -> list[Sequence[int]]:
    """Rank the sequences of `sentences` that `rules` accept. There may be none.

    If none is within `max_words`, the limit is left to the caller. Every prefix is accepted too.
    """
    constraints = SubsetConstraints(conflicts=rules.find_conflicts(), accepts=rules.find_order)
    subsets = expectation.search_subsets(sentences, constraints, max_words)
    if max_words and not subsets:
        subsets = expectation.search_subsets(sentences, constraints)
    return list(filter(None, map(rules.find_order, subsets)))
