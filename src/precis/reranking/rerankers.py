"""Re-rankers (thesis §3.3.3), and their lookup by name.

A re-ranker takes one article's `RerankingInput` and returns summaries, best first. Every text has
one sentence per line and space-separated tokens.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from precis.config.additions import CUSTOM_RERANKERS
from precis.config.names import RerankerName
from precis.features.token_probabilities import TokenProbabilities
from precis.layout.page import PageSentence, parse_page
from precis.postprocessing.alignment import ArticleIndex
from precis.reranking.coherence import CoherenceRules
from precis.reranking.composition import (
    compose_coherently,
    compose_freely,
    sort_by_source_position,
)
from precis.reranking.mbr import ROUGE2_WEIGHTS, NgramExpectation, list_words
from precis.reranking.sentence_selection import (
    WordCounter,
    select_sentences,
    select_sentences_in_context,
)
from precis.scoring.measures import collect_unigrams_and_bigrams, compute_jaccard_index
from precis.text.examples import list_content_tokens, parse_sentences
from precis.text.tokens import Token, TokenizedText

LEAD_SENTENCE_COUNT = 5  # for `top5sent`
# Any other re-ranker, also a custom one, may read `RerankingInput.token_probabilities`.
RERANKERS_WITHOUT_SELECTOR = frozenset(
    [RerankerName.NONE, RerankerName.TOP5SENT, RerankerName.ORACLE, RerankerName.CONSENSUS]
)


@dataclass
class RerankingInput:
    """One article's candidates, and cached values that several re-rankers share.

    Attributes:
        candidates: The search's n-best list, best first.
        article: The preprocessed article.
        reference: The reference summary. A re-ranker that reads it is an oracle.
        token_probabilities: The selector's predictions, or None if the model has no selector.
        max_words: The length limit for the re-rankers that compose a summary, or None.
        id: The article's id in its corpus, or "" if it has none.
    """

    candidates: Sequence[str]
    article: str
    reference: str = ""
    token_probabilities: TokenProbabilities | None = None
    max_words: int | None = None
    id: str = ""

    @cached_property
    def ngram_expectation(self) -> NgramExpectation:
        """The estimate of the reference from `candidates` and `token_probabilities`."""
        return NgramExpectation(self.candidates, self.token_probabilities)

    @cached_property
    def article_index(self) -> ArticleIndex:
        """The index with which sentences are aligned with `article`."""
        return ArticleIndex(parse_sentences(self.article))

    @cached_property
    def generated_sentences(self) -> list[str]:
        """The distinct sentences of `candidates` that contain a word, by first occurrence."""
        sentences = dict.fromkeys(line for text in self.candidates for line in text.split("\n"))
        return [sentence for sentence in sentences if list_words(sentence)]

    def select_sentences(self) -> list[list[int]]:
        """Rank subsets of the article's sentence indices. A selector replaces the candidates."""
        candidates = () if self.token_probabilities else self.candidates
        expectation = NgramExpectation(candidates, self.token_probabilities, ROUGE2_WEIGHTS)
        return select_sentences(self.article.split("\n"), expectation, self.max_words)

    def select_sentences_in_context(
        self, text: TokenizedText, page: Sequence[PageSentence], count_words: WordCounter
    ) -> list[list[int]]:
        """Call the function of this name. Any candidates propose the sentences that they copy."""
        proposed = {
            self.article_index.find_source_sentence(sentence.split())
            for sentence in self.generated_sentences
        }
        return select_sentences_in_context(
            self.article.split("\n"),
            self.ngram_expectation,
            text,
            page,
            proposed=proposed - {None} or None,
            max_words=self.max_words,
            count_words=count_words,
        )


Reranker = Callable[[RerankingInput], list[str]]


def keep_search_order(case: RerankingInput) -> list[str]:
    """Return `case.candidates` in their original order."""
    return list(case.candidates)


def rank_by_lead_similarity(case: RerankingInput) -> list[str]:
    """Rank `case.candidates` by similarity to the article's first five sentences (Top5Sent)."""
    lead = " ".join(case.article.split("\n")[:LEAD_SENTENCE_COUNT])
    return _rank_by_similarity(case.candidates, lead)


def rank_by_reference_similarity(case: RerankingInput) -> list[str]:
    """Rank `case.candidates` by similarity to `case.reference`. This oracle is an upper bound."""
    return _rank_by_similarity(case.candidates, case.reference)


def rank_by_consensus(case: RerankingInput) -> list[str]:
    """Rank `case.candidates` by expected ROUGE, with the candidates as pseudo-references."""
    return NgramExpectation(case.candidates).rank(case.candidates)


def rank_by_selector(case: RerankingInput) -> list[str]:
    """Rank `case.candidates` by expected ROUGE under the selector's n-gram probabilities."""
    return case.ngram_expectation.rank(case.candidates)


def compose_generated_sentences(case: RerankingInput) -> list[str]:
    """Rank subsets of the candidates' sentences by expected ROUGE. Each is in article order."""
    sentences = sort_by_source_position(case.generated_sentences, case.article_index)
    if not sentences:  # The model generated no usable sentence, so use the article's first.
        return case.article.split("\n")[:1]
    subsets = compose_freely(sentences, case.ngram_expectation, case.max_words)
    return _join_subsets(sentences, subsets)


def compose_coherent_sentences(case: RerankingInput) -> list[str]:
    """Rank the sequences of the candidates' sentences that `CoherenceRules` accepts.

    If there is none, rank the whole candidates.
    """
    sentences = sort_by_source_position(case.generated_sentences, case.article_index)
    if not sentences:
        return rank_by_selector(case)
    rules = CoherenceRules(sentences, case.candidates, case.article)
    sequences = compose_coherently(sentences, case.ngram_expectation, rules, case.max_words)
    return _join_subsets(sentences, sequences) or rank_by_selector(case)


def compose_source_sentences(case: RerankingInput) -> list[str]:
    """Rank subsets of the article's sentences by expected ROUGE, without any constraint."""
    return _join_subsets(case.article.split("\n"), case.select_sentences())


def compose_source_sentences_in_context(case: RerankingInput) -> list[str]:
    """Rank subsets of the article's body that have its lead, and each sentence's context."""
    ranges, words = case.article_index.sentence_ranges, case.article_index.tokens
    if not words:
        return [""]
    # The article is not tokenized again, which would split its placeholders.
    tokens = [Token(word, word, word, has_no_leading_space=False) for word in words]
    line_starts = [positions.start for positions in ranges]
    # The capitals of `<DIGIT>` would make the layout rules treat the text as cased.
    text = TokenizedText(case.article.lower(), tokens, words, line_starts, frozenset())
    page = parse_page(text, [slice(positions.start, positions.stop) for positions in ranges])
    sentences = [
        " ".join([*([entry.speaker, ":"] if entry.speaker else []), *words[entry.content]])
        for entry in page
    ]
    subsets = case.select_sentences_in_context(
        text, page, count_words=lambda index: len(list_words(sentences[index]))
    )
    return _join_subsets(sentences, subsets)


def _join_subsets(sentences: Sequence[str], subsets: Sequence[Sequence[int]]) -> list[str]:
    summaries = ("\n".join(sentences[index] for index in subset) for subset in subsets)
    return list(dict.fromkeys(summaries))


def _rank_by_similarity(candidates: Sequence[str], target: str) -> list[str]:
    """Sort stably by the Jaccard index of unigrams and bigrams with `target` (eq. 3.18)."""
    target_ngrams = collect_unigrams_and_bigrams(list_content_tokens(target))

    def compute_similarity(candidate: str) -> float:
        ngrams = collect_unigrams_and_bigrams(list_content_tokens(candidate))
        return compute_jaccard_index(ngrams, target_ngrams)

    return sorted(candidates, key=compute_similarity, reverse=True)


BUILTIN_RERANKERS: dict[str, Reranker] = {
    RerankerName.NONE: keep_search_order,
    RerankerName.TOP5SENT: rank_by_lead_similarity,
    RerankerName.ORACLE: rank_by_reference_similarity,
    RerankerName.CONSENSUS: rank_by_consensus,
    RerankerName.LEARNED: rank_by_selector,
    RerankerName.COMPOSED: compose_generated_sentences,
    RerankerName.COHERENT: compose_coherent_sentences,
    RerankerName.EXTRACTIVE: compose_source_sentences,
    RerankerName.FAITHFUL: compose_source_sentences_in_context,
}


def get_reranker(name: str) -> Reranker:
    """Return the built-in re-ranker `name`, or else import the custom one."""
    return BUILTIN_RERANKERS.get(name) or CUSTOM_RERANKERS.load(name)
