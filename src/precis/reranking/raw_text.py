"""Re-ranking of raw-text candidates, from a pre-trained model or from any system's output file.

Re-rankers read and return lower-cased tokens. This module tokenizes their input like an `Example`
of a plain dataset, and maps their output back to the candidates' or the article's own text.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from precis.core.errors import PrecisError
from precis.corpus.readers.cleaning import split_clean_lines
from precis.features.token_probabilities import TokenProbabilities
from precis.postprocessing.detokenization import Detokenizer
from precis.reranking.rerankers import RERANKERS_WITHOUT_SELECTOR, RerankingInput, get_reranker
from precis.reranking.shipped_selector import load_shipped_selector
from precis.text.breaks import insert_sentence_breaks
from precis.text.markers import decode_summary_markers
from precis.text.prepare import prepare
from precis.text.tokens import tokenize


class RawCandidates:
    """One article's candidates in the form that re-rankers read, and the mapping back to raw text.

    Args:
        candidates: Summaries as a system wrote them. See `tokenize_summary`.
        article: Running text. May be empty.

    Attributes:
        candidates: The tokenized candidates, including empty and repeated ones.
        article: The tokenized article.
    """

    def __init__(self, candidates: Sequence[str], article: str) -> None:
        self._prepared = prepare(article, "", anonymize=False)
        self.article = self._prepared.to_example("").article
        self.candidates: list[str] = []
        # Raw text by tokenized text, for candidates and for sentences. The first spelling is kept.
        self._raw_candidates: dict[str, list[str]] = {}
        self._raw_sentences: dict[str, str] = {}
        for candidate in candidates:
            sentences = _split_summary(candidate)
            self.candidates.append("\n".join(tokenized for tokenized, _ in sentences))
            self._raw_candidates.setdefault(self.candidates[-1], [raw for _, raw in sentences])
            self._raw_sentences = dict(sentences) | self._raw_sentences

    @cached_property
    def detokenizer(self) -> Detokenizer:
        """Aligns tokens with the article."""
        return Detokenizer(self._prepared)

    def rerank(
        self,
        reranker_name: str,
        *,
        reference: str = "",
        article_id: str = "",
        max_words: int | None = None,
    ) -> Iterator[str]:
        """Return a re-ranker's summaries as raw text, best first. See `rerank_texts`."""
        uses_selector = self.article and reranker_name not in RERANKERS_WITHOUT_SELECTOR
        case = RerankingInput(
            list(self.candidates),  # A custom re-ranker may sort it in place.
            self.article,
            reference=tokenize_summary(reference),
            token_probabilities=self._token_probabilities if uses_selector else None,
            max_words=max_words,
            id=article_id,
        )
        ranking = get_reranker(reranker_name)(case)
        is_list = isinstance(ranking, list | tuple)
        if not (is_list and ranking and all(isinstance(summary, str) for summary in ranking)):
            raise PrecisError(
                f"reranker={reranker_name} returned {ranking!r:.60}, "
                "expected a non-empty list of strings"
            )
        return map(self.restore_text, ranking)

    def restore_text(self, summary: str) -> str:
        """Return a re-ranker's tokenized `summary` as raw text, with one sentence per line.

        A candidate, or a sentence of one, gets the system's own text. Any other sentence gets the
        casing and spacing of the article.
        """
        sentences = self._raw_candidates.get(summary) or map(
            self._restore_sentence, summary.split("\n")
        )
        return "\n".join(filter(None, sentences))

    @cached_property
    def _token_probabilities(self) -> TokenProbabilities:
        return load_shipped_selector().predict(self.article)

    def _restore_sentence(self, sentence: str) -> str:
        if sentence in self._raw_sentences:
            return self._raw_sentences[sentence]
        detokenized = self.detokenizer.detokenize_sentence(sentence.split())
        return detokenized.text if detokenized else ""


def rerank_texts(
    candidates: Sequence[str],
    article: str,
    reranker_names: Iterable[str],
    *,
    reference: str = "",
    article_id: str = "",
    max_words: int | None = None,
) -> dict[str, list[str]]:
    """Run re-rankers on any system's candidates, with the shipped selector.

    Args:
        candidates: At least one summary of `article`, best first. See `tokenize_summary`.
        article: Running text.
        reranker_names: Built-in or custom re-rankers.
        reference: The reference summary, which only an oracle reads.
        article_id: The re-rankers' `case.id`.
        max_words: The length limit for the re-rankers that compose a summary.

    Returns:
        Each re-ranker's summaries, best first, as raw text with one sentence per line.

    Raises:
        PrecisError: A custom re-ranker returned no list of summaries.
    """
    raw = RawCandidates(candidates, article)
    return {
        name: list(
            raw.rerank(name, reference=reference, article_id=article_id, max_words=max_words)
        )
        for name in reranker_names
    }


def tokenize_summary(summary: str) -> str:
    """Return any system's `summary` in the form of a plain dataset's `Example.summary`.

    It may be cased or lower-cased, and raw or tokenized. Its line breaks and markers, such as
    `<n>`, are its sentence breaks. Without any, it is split into sentences.
    """
    return "\n".join(tokenized for tokenized, _ in _split_summary(summary))


def _split_summary(summary: str) -> list[tuple[str, str]]:
    """List the tokenized and the raw form of each sentence that has a token."""
    text = insert_sentence_breaks(decode_summary_markers("\n".join(split_clean_lines(summary))))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return [(" ".join(words), line) for line in lines if (words := tokenize(line).words)]
