"""Summaries that consist of an article's own sentences."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from precis.config.names import RerankerName
from precis.features.token_probabilities import TokenProbabilities
from precis.layout.page import Role, parse_page
from precis.layout.run_ons import split_page_sentences
from precis.postprocessing.detokenization import (
    Detokenizer,
    Sentence,
    capitalize_first_word,
    normalize_for_display,
)
from precis.reranking.rerankers import RerankingInput
from precis.summarization.backend import Summary
from precis.text.examples import join_sentences
from precis.text.prepare import prepare
from precis.text.sentences import is_pretokenized

MAX_SHORT_TEXT_WORDS = 60  # A text of at most this many words is its own summary.


class SourceArticle:
    """A preprocessed article, whose sentences can be selected and printed as they are written.

    Args:
        text: The article as plain text.
        anonymize: As for `prepare`.
        tagged_sentences: As for `prepare`.

    Attributes:
        prepared: The preprocessed article.
        tokenized: It, in the form of `Example.article`.
    """

    def __init__(self, text: str, anonymize: bool = False, tagged_sentences: int = 0) -> None:
        prepared = prepare(
            text,
            "",
            anonymize=anonymize,
            tagged_sentences=tagged_sentences,
            split_article=split_page_sentences,
        )
        self.prepared, self.tokenized = prepared, join_sentences(prepared.article)
        self._page = parse_page(prepared.source, prepared.sentences)

    def is_short(self, max_words: int | None, threshold: float = MAX_SHORT_TEXT_WORDS) -> bool:
        """Return whether the text has at most `threshold` and at most `max_words` words."""
        limit = int(min(threshold, max_words or threshold))
        return len(self.prepared.source.text.split(maxsplit=limit)) <= limit

    def format_body(self) -> Summary:
        """Return all the body sentences, which are a short text's summary."""
        body = [index for index, entry in enumerate(self._page) if entry.role == Role.BODY]
        return list(map(self._format_sentence, body))

    def select_summaries(
        self,
        reranker: str,
        token_probabilities: TokenProbabilities | None,
        max_words: int | None,
        candidates: Iterable[str] = (),
    ) -> Iterator[Summary]:
        """Run the re-ranker `faithful` or `extractive`. Its summaries are formatted lazily."""
        case = RerankingInput(
            list(candidates),
            self.tokenized,
            token_probabilities=token_probabilities,
            max_words=max_words,
        )
        if reranker == RerankerName.EXTRACTIVE:
            subsets = case.select_sentences()
        else:
            subsets = case.select_sentences_in_context(
                self.prepared.source,
                self._page,
                count_words=lambda index: len(self._format_sentence(index).text.split()),
            )
        return (
            [self._capitalize(self._format_sentence(index)) for index in subset]
            for subset in subsets
        )

    @cached_property
    def _detokenizer(self) -> Detokenizer | None:
        """Removes the spaces around the punctuation of pre-tokenized text. None for raw text."""
        source = self.prepared.source
        if not is_pretokenized(source):
            return None
        return Detokenizer(prepare(source.text, "", anonymize=False))

    def _format_sentence(self, index: int) -> Sentence:
        content, speaker = self._page[index].content, self._page[index].speaker
        spans = self.prepared.source.spans()
        start, end = spans[content.start][0], spans[content.stop - 1][1]
        if self._detokenizer:
            text = self._detokenizer.detokenize_positions(range(content.start, content.stop))
        else:
            text = self.prepared.source.text[start:end]
        text = f"{speaker.rstrip(':')}: {text}" if speaker else text
        return Sentence(normalize_for_display(text), [(start, end)])

    def _capitalize(self, sentence: Sentence) -> Sentence:
        if self.prepared.source.is_cased:
            return sentence
        return sentence._replace(text=capitalize_first_word(sentence.text))
