"""The backend of a pre-trained encoder-decoder, which writes abstractive summaries."""

import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain

from precis.postprocessing.detokenization import (
    Detokenizer,
    Sentence,
    capitalize_first_word,
    normalize_for_display,
)
from precis.pretrained.generator import PretrainedGenerator
from precis.reranking.context.body import compute_stem
from precis.reranking.raw_text import RawCandidates, tokenize_summary
from precis.reranking.shipped_selector import load_shipped_selector
from precis.summarization.backend import Summary
from precis.summarization.extractive import SourceArticle
from precis.summarization.options import PRETRAINED_RERANKER, SENTENCE_RERANKERS, SummaryOptions
from precis.text.tokens import tokenize

# Models learn this from CNN/Daily Mail, whose highlights end in " .".
_SPACE_BEFORE_FINAL_PERIOD = re.compile(r"(?<=[^.]) (?=\.$)")


class AbstractiveBackend:
    """Generates candidates with a Transformers model, and re-ranks them with the shipped selector.

    Args:
        model: A name on the Hugging Face hub, or a directory that `save_pretrained` wrote.
        revision: As in `PretrainedGenerator.load`.
    """

    def __init__(self, model: str, revision: str | None = None) -> None:
        self._generator = PretrainedGenerator.load(model, revision)

    def summarize(self, texts: list[str], options: SummaryOptions) -> list[Iterable[Summary]]:
        """See `Backend.summarize`."""
        articles = [SourceArticle(text) for text in texts]
        # A model with a minimum length would pad the summary of a short text with inventions.
        long_texts = {
            index: text
            for index, text in enumerate(texts)
            if not articles[index].is_short(options.max_words)
        }
        self._warn_if_truncated(long_texts.values(), len(texts))
        configs = options.resolve_pretrained_configs(self._generator.beam_size)
        results = self._generator.generate(list(long_texts.values()), configs)
        searches_by_index = dict(zip(long_texts, results, strict=True))
        return [
            _rerank_candidates(article, list(chain(*searches_by_index[index])), options)
            if index in searches_by_index
            else [article.format_body()]
            for index, article in enumerate(articles)
        ]

    def _warn_if_truncated(self, texts: Iterable[str], batch_size: int) -> None:
        if messages := list(filter(None, map(self._generator.describe_truncation, texts))):
            prefix = f"{len(messages)} of {batch_size} texts are truncated; for example, "
            warnings.warn(prefix + messages[0] if batch_size > 1 else messages[0], stacklevel=2)


def _rerank_candidates(
    article: SourceArticle, candidates: list[str], options: SummaryOptions
) -> Iterator[Summary]:
    text, reranker = article.prepared.source.text, options.reranker or PRETRAINED_RERANKER
    if reranker in SENTENCE_RERANKERS:
        probabilities = load_shipped_selector().predict(article.tokenized)
        tokenized = map(tokenize_summary, candidates)
        return article.select_summaries(reranker, probabilities, options.max_words, tokenized)
    raw = RawCandidates(candidates, text)
    return (
        [_build_sentence(line, raw.detokenizer, text) for line in summary.splitlines()]
        for summary in raw.rerank(reranker, max_words=options.max_words)
    )


def _build_sentence(line: str, detokenizer: Detokenizer, article: str) -> Sentence:
    """Return the generated `line`, with the spans of `article` that share its content words."""
    aligned = detokenizer.detokenize_sentence(tokenize(line).words)
    spans = aligned.sources if aligned else []
    sources = [(start, end) for start, end in spans if _has_content_word(article[start:end])]
    text = _SPACE_BEFORE_FINAL_PERIOD.sub("", normalize_for_display(line))
    return Sentence(capitalize_first_word(text), sources)


def _has_content_word(text: str) -> bool:
    return any(word[0].isdigit() or compute_stem(word) for word in tokenize(text).words)
