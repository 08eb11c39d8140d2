"""The backend of a model directory that the pipeline wrote."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from precis.core.process import configure_tensorflow, suppress_native_stderr
from precis.features.token_probabilities import TokenProbabilities
from precis.postprocessing.detokenization import Detokenizer
from precis.reranking.rerankers import RerankingInput, get_reranker
from precis.summarization.backend import Summary
from precis.summarization.extractive import SourceArticle
from precis.summarization.options import SENTENCE_RERANKERS, SummaryOptions
from precis.text.examples import Example, parse_sentences
from precis.text.first_sentence import find_first_sentence

# A text of at most this many words per token of the model's `max_output` is returned unchanged.
SHORT_TEXT_RATIO = 0.6


class TrainedBackend:
    """Runs the Keras model in `directory`: preprocessing, decoding, re-ranking, detokenization."""

    def __init__(self, directory: Path) -> None:
        configure_tensorflow()
        with suppress_native_stderr():
            from precis.inference.predictor import Predictor
            from precis.models.serialization import load_dataset_config, load_model
        self._predictor = Predictor(load_model(directory))
        self._featurizer, dataset = self._predictor.featurizer, load_dataset_config(directory)
        self._anonymize, self._task = dataset.anonymize, dataset.task

    def summarize(self, texts: list[str], options: SummaryOptions) -> list[Iterable[Summary]]:
        """See `Backend.summarize`."""
        reranker = options.resolve_reranker(self._featurizer.model_config, self._task)
        articles = list(map(self._preprocess_text, texts))
        threshold = SHORT_TEXT_RATIO * self._featurizer.lengths.max_output
        examples = {
            index: article.prepared.to_example(str(index))
            for index, article in enumerate(articles)
            if not article.is_short(options.max_words, threshold)
        }
        predictions = self._predict(list(examples.values()), options, reranker)
        rankings = {
            index: self._rerank(articles[index], *prediction, reranker, options.max_words)
            for index, prediction in zip(examples, predictions, strict=True)
        }
        return [
            rankings.get(index) or [article.format_body()] for index, article in enumerate(articles)
        ]

    def _preprocess_text(self, text: str) -> SourceArticle:
        """Preprocess `text` like the model's training text."""
        if self._task.reads_first_sentence_only:
            text = text[: find_first_sentence(text).stop]
        return SourceArticle(text, self._anonymize, self._featurizer.tagged_sentence_count)

    def _predict(
        self, examples: list[Example], options: SummaryOptions, reranker: str
    ) -> Iterable[tuple[list[str], TokenProbabilities | None]]:
        """Return each example's candidates, if `reranker` needs any, and the selector's output."""
        model_config = self._featurizer.model_config
        if limit := next(filter(None, map(self._featurizer.describe_truncation, examples)), None):
            warnings.warn(f"this model reads only the first {limit} of a text", stacklevel=2)
        needs_only_selector = reranker in SENTENCE_RERANKERS and not options.requires_search
        if needs_only_selector and model_config.has_selector:
            probabilities = self._predictor.predict_token_probabilities(examples)
            return [([], probabilities[index]) for index in range(len(examples))]
        config = options.resolve_generation_config(model_config, self._task)
        return self._predictor.predict(examples, config)

    def _rerank(
        self,
        article: SourceArticle,
        candidates: list[str],
        probabilities: TokenProbabilities | None,
        reranker: str,
        max_words: int | None,
    ) -> Iterator[Summary]:
        if reranker in SENTENCE_RERANKERS:
            yield from article.select_summaries(reranker, probabilities, max_words, candidates)
            return
        case = RerankingInput(
            candidates, article.tokenized, token_probabilities=probabilities, max_words=max_words
        )
        detokenizer = Detokenizer(article.prepared, self._task.sentence_terminator)
        for summary in get_reranker(reranker)(case):
            yield list(filter(None, map(detokenizer.detokenize_sentence, parse_sentences(summary))))
