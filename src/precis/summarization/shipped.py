"""The backend of the model in the package."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from precis.config.names import RerankerName
from precis.reranking.shipped_selector import SHIPPED_MODEL_DIRECTORY, load_shipped_selector
from precis.summarization.backend import Summary
from precis.summarization.extractive import SourceArticle
from precis.summarization.options import SummaryOptions
from precis.summarization.trained import TrainedBackend

SELECTOR_THREAD_COUNT = 2  # More would wait for the Python code that consumes their results.


class ShippedBackend:
    """Runs only the ONNX selector. An option that asks for a search loads the Keras model."""

    def __init__(self) -> None:
        self._selector = load_shipped_selector()

    def summarize(self, texts: list[str], options: SummaryOptions) -> list[Iterable[Summary]]:
        """See `Backend.summarize`."""
        if options.requires_search:
            return self._keras_backend.summarize(texts, options)
        reranker, max_words = options.reranker or RerankerName.FAITHFUL, options.max_words
        articles = (SourceArticle(text) for text in texts)
        # ONNX Runtime releases the GIL, so the selector runs while other articles are processed.
        with ThreadPoolExecutor(SELECTOR_THREAD_COUNT) as executor:
            jobs = [
                (article, executor.submit(self._selector.predict, article.tokenized))
                for article in articles
            ]
            return [
                [article.format_body()]
                if article.is_short(max_words)
                else article.select_summaries(reranker, job.result(), max_words)
                for article, job in jobs
            ]

    @cached_property
    def _keras_backend(self) -> TrainedBackend:
        return TrainedBackend(SHIPPED_MODEL_DIRECTORY)
