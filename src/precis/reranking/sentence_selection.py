"""Extractive summaries: subsets of an article's whole sentences, ranked by expected ROUGE."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, islice

import numpy as np

from precis.layout.page import PageSentence
from precis.reranking.context import antecedents, speech
from precis.reranking.context.body import BodySentence, list_body_sentences
from precis.reranking.context.claims import ClaimIndex
from precis.reranking.mbr import NgramExpectation, SubsetConstraints
from precis.text.tokens import TokenizedText

# The subset search considers this many sentences, so its time does not grow with the article.
SHORTLIST_SIZE, UNCONSTRAINED_SHORTLIST_SIZE = 12, 40
MAX_EXAMINED_SENTENCES = 100  # Finding a sentence's context can scan the whole article.
MAX_CONTEXT_SIZE = 6  # A sentence that needs more sentences than this is not selected.
# Two sentences are redundant if the overlap coefficient of their content words exceeds this.
REDUNDANCY_THRESHOLD = 0.5

WordCounter = Callable[[int], int]  # from a sentence's index to its length as printed


def select_sentences(
    sentences: Sequence[str], expectation: NgramExpectation, max_words: int | None = None
) -> list[list[int]]:
    """Rank subsets of the tokenized `sentences`, under no constraint except `max_words`.

    If every sentence exceeds `max_words`, the result is the best one, for the caller to truncate.
    """
    ranking = np.argsort(-expectation.compute_densities(sentences), kind="stable")
    shortlist = sorted(ranking[:UNCONSTRAINED_SHORTLIST_SIZE].tolist())
    subsets = expectation.search_subsets([sentences[i] for i in shortlist], max_words=max_words)
    return [[shortlist[index] for index in subset] for subset in subsets] or [[int(ranking[0])]]


class ContextGraph:
    """Which sentences of an article's `body` each one requires or excludes."""

    def __init__(self, body: Sequence[BodySentence]) -> None:
        self._body, self._quotations = body, speech.find_quotations(body)
        partial_quotations = {
            index for index, quotation in self._quotations.items() if not quotation.is_standalone
        }
        self._claims = ClaimIndex(body, partial_quotations)
        self._requirements: dict[int, set[int]] = {}

    def find_closure(self, index: int) -> set[int]:
        """Return `index` and all that it requires. The search stops past `MAX_CONTEXT_SIZE`."""
        closure, queue = {index}, [index]
        for member in queue:
            if len(closure) > MAX_CONTEXT_SIZE:
                break
            queue += sorted(new_members := self._find_requirements(member) - closure)
            closure |= new_members
        return closure

    def find_direct_context(self, index: int) -> set[int]:
        """Return `index` and what it directly requires, with whole quotations."""
        required = {index, *self._find_requirements(index)}
        quotations = filter(None, map(self._quotations.get, required))
        return required.union(*(quotation.sentences for quotation in quotations))

    def find_safest_sentence(self, ranking: Sequence[int]) -> int:
        """Return a sentence that requires nothing, or else the lead or the lead's correction."""
        standalone = (index for index in (0, *ranking) if len(self.find_closure(index)) == 1)
        return next(standalone, max(self._claims.find_context(0), default=0))

    def is_selectable(self, closure: set[int]) -> bool:
        """Return whether `closure` is complete, and leaves no quotation or parenthesis open."""
        word_lists = [self._body[index].words for index in closure]
        if sum(words.count("(") - words.count(")") for words in word_lists):
            return False
        quotations = filter(None, map(self._quotations.get, closure))
        return len(closure) <= MAX_CONTEXT_SIZE and all(quote.is_closed for quote in quotations)

    def find_conflicts(self, indices: Sequence[int]) -> np.ndarray:
        """Return a mask of the pairs that are redundant, or in which one misdirects a pronoun."""
        body = self._body
        conflicts = find_redundant_pairs([body[index] for index in indices])
        for row, index in enumerate(indices):
            if index and antecedents.refers_to_person(body[index]):
                antecedent = antecedents.find_person_antecedent(body, index)
                for column, other in enumerate(indices[:row]):
                    if other > antecedent and antecedents.changes_subject(
                        body[other], body[antecedent]
                    ):
                        conflicts[row, column] = conflicts[column, row] = True
        return conflicts

    def _find_requirements(self, index: int) -> set[int]:
        if index not in self._requirements:
            quotation = self._quotations.get(index)
            self._requirements[index] = {
                *antecedents.find_antecedents(self._body, index),
                *self._claims.find_context(index),
                *speech.find_dialogue_context(self._body, index),
                *(speech.find_quotation_context(quotation) if quotation else ()),
            }
        return self._requirements[index]


def select_sentences_in_context(
    sentences: Sequence[str],
    expectation: NgramExpectation,
    text: TokenizedText,
    page: Sequence[PageSentence],
    *,
    proposed: Collection[int | None] | None = None,
    max_words: int | None = None,
    count_words: WordCounter,
) -> list[list[int]]:
    """Rank the subsets of body sentences that have the lead, and the context of each sentence.

    Reference highlights appear below a headline, so a model trained on them often omits the main
    event. The lead is therefore required, unless it exceeds `max_words` or is a speaker's turn.

    Args:
        sentences: The article's sentences as `expectation` reads them.
        expectation: Scores the subsets.
        text: The tokenized article.
        page: The layout of each of `sentences` in `text`.
        proposed: If given, other sentences are selected only as the lead or as context.
        max_words: The length limit of a subset, or None.
        count_words: Measures a sentence for `max_words`.

    Returns:
        Sorted indices of `sentences`, best subset first. If no subset is within `max_words`, the
        result is one sentence, for the caller to truncate.
    """
    body_by_index = list_body_sentences(text, page)
    if not body_by_index:
        return [[0]]
    page_indices, body = list(body_by_index), list(body_by_index.values())
    graph = ContextGraph(body)

    def is_within_limit(closure: Iterable[int]) -> bool:
        return not max_words or sum(count_words(page_indices[i]) for i in closure) <= max_words

    densities = expectation.compute_densities([sentences[index] for index in page_indices])
    ranking = np.argsort(-densities, kind="stable").tolist()
    suspects = {index for index in range(1, len(body)) if page[page_indices[index]].may_be_caption}
    eligible = (
        index
        for index in ranking
        if index not in suspects
        and (proposed is None or page_indices[index] in proposed)
        and is_within_limit([index])
    )
    ranking = list(islice(eligible, MAX_EXAMINED_SENTENCES))
    closures = ((index, graph.find_closure(index)) for index in ranking)
    selectable = (
        (index, closure)
        for index, closure in closures
        if suspects.isdisjoint(closure)
        and graph.is_selectable(closure)
        and is_within_limit(closure)
    )
    closure_by_index = dict(islice(selectable, SHORTLIST_SIZE))
    lead = graph.find_closure(0)
    if len(lead) > MAX_CONTEXT_SIZE or not is_within_limit(lead):
        lead = graph.find_direct_context(0)
    has_lead = is_within_limit(lead) and (body[0].speaker is None or not closure_by_index)
    if has_lead:
        closure_by_index[0] = lead
    if not closure_by_index:
        return [[page_indices[graph.find_safest_sentence(ranking)]]]

    shortlist = sorted(set(chain.from_iterable(closure_by_index.values())))
    groups = np.array(
        [[other in closure for other in shortlist] for closure in closure_by_index.values()]
    )
    # The sentences of one closure belong together, however similar they are.
    conflicts = graph.find_conflicts(shortlist) & ~(groups.T @ groups)
    subsets = expectation.search_subsets(
        [sentences[page_indices[index]] for index in shortlist],
        SubsetConstraints(groups, conflicts, np.isin(shortlist, list(lead)) & has_lead),
        max_words,
        [count_words(page_indices[index]) for index in shortlist] if max_words else None,
    )
    return [[page_indices[shortlist[index]] for index in subset] for subset in subsets]


def find_redundant_pairs(
    sentences: Sequence[BodySentence], threshold: float = REDUNDANCY_THRESHOLD
) -> np.ndarray:
    """Return a mask [sentences, sentences] of the distinct pairs whose overlap exceeds `threshold`.

    ROUGE barely penalizes such redundancy.
    """
    stem_sets = [sentence.stems for sentence in sentences]
    overlaps = np.array([[len(first & second) for second in stem_sets] for first in stem_sets])
    overlaps = overlaps.reshape(len(sentences), len(sentences))
    sizes = overlaps.diagonal().copy()
    np.fill_diagonal(overlaps, 0)
    return overlaps > threshold * np.minimum.outer(sizes, sizes)
