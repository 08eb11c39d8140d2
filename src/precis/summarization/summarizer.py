"""The `Summarizer` API: text extraction, validation, batching and length limits for any model."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, Self

from threadpoolctl import ThreadpoolController

from precis.config.model import PretrainedModelConfig
from precis.core.errors import PrecisError
from precis.layout.markup import ExtractedArticle, extract_article
from precis.pretrained.checkpoint import CONFIG_FILE
from precis.summarization.abstractive import AbstractiveBackend
from precis.summarization.backend import Backend, Summary
from precis.summarization.options import SummaryOptions
from precis.summarization.shipped import ShippedBackend
from precis.summarization.trained import TrainedBackend
from precis.summarization.validation import validate_text

TEXT_BATCH_SIZE = 96
_HUB_NAME = re.compile(r"(?P<owner>\w[\w.-]*)/\w[\w.-]*")

SummaryResult = list[Summary] | PrecisError  # one text's summaries, best first, or its error


class Summarizer:
    """Summarizes English plain text, Markdown or HTML. Create one with `Summarizer.load`.

    Every method that summarizes takes the fields of `SummaryOptions` as keyword arguments:
    `method`, `beam`, `beta`, `reranker`, `max_words` and `n_best`.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend, self._thread_pools = backend, ThreadpoolController()

    @classmethod
    def load(cls, model: str | os.PathLike[str] | None = None) -> Self:
        """Load `model`, or by default the extractive model in the package.

        Args:
            model: A directory that the pipeline or Transformers wrote, or the `owner/name` of an
                encoder-decoder on the Hugging Face hub, which is downloaded on first use.

        Raises:
            PrecisError: `model` cannot be found or loaded.
        """
        if model is None:
            return cls(ShippedBackend())
        model = os.fspath(model)
        if is_trained_model(model):
            return cls(TrainedBackend(Path(model)))
        if record := _read_pretrained_record(model):
            return cls(AbstractiveBackend(record.pretrained, record.revision))
        _check_pretrained_model(model)
        return cls(AbstractiveBackend(model))

    def summarize(self, text: str, **options: Any) -> str:
        """Return the best summary of `text`, with one sentence per line.

        Raises:
            PrecisError: `text` cannot be summarized, or an option is invalid.
        """
        return format_summary(self.explain(text, **options)[0])

    def summarize_many(self, texts: Iterable[str], **options: Any) -> list[str | None]:
        """Return the best summary of each of `texts`, which are processed in batches.

        A text that cannot be summarized gives None, and a warning with its index and the reason.
        """
        summaries: list[str | None] = []
        for index, result in enumerate(self.stream(texts, **options)):
            if isinstance(result, PrecisError):
                warnings.warn(f"text {index}: {result}", stacklevel=2)
                summaries.append(None)
            else:
                summaries.append(format_summary(result[0]))
        return summaries

    def explain(self, text: str, **options: Any) -> list[Summary]:
        """Return up to `n_best` distinct summaries of `text`, best first.

        Each summary is a list of `Sentence`, whose `sources` are character offsets into `text`.

        Raises:
            PrecisError: `text` cannot be summarized, or an option is invalid.
        """
        (result,) = self.stream([text], **options)
        if isinstance(result, PrecisError):
            raise result
        return result

    def stream(self, texts: Iterable[str], **options: Any) -> Iterator[SummaryResult]:
        """Yield, for each of `texts`, what `explain` would return or the error that it would raise.

        `texts` is consumed lazily, in batches of `TEXT_BATCH_SIZE`. An invalid option raises.
        """
        if isinstance(texts, str):
            raise PrecisError("texts must be an iterable of strings; for one text, call summarize")
        summary_options, text_iterator = SummaryOptions(**options), iter(texts)
        batches = iter(lambda: list(islice(text_iterator, TEXT_BATCH_SIZE)), [])
        return (
            result for batch in batches for result in self._summarize_batch(batch, summary_options)
        )

    def _summarize_batch(self, texts: list[str], options: SummaryOptions) -> list[SummaryResult]:
        results: dict[int, SummaryResult] = {}
        articles: dict[int, ExtractedArticle] = {}
        for index, text in enumerate(texts):
            try:
                article = extract_article(text)
                validate_text(article.text)
                articles[index] = article
            except PrecisError as error:
                results[index] = error
        # Re-ranking multiplies many small matrices, for which BLAS threads only add overhead.
        with self._thread_pools.limit(limits=1, user_api="blas"):
            plain_texts = [article.text for article in articles.values()]
            rankings = self._backend.summarize(plain_texts, options)
            for (index, article), ranking in zip(articles.items(), rankings, strict=True):
                summaries = _select_distinct_summaries(ranking, options)
                results[index] = [
                    _locate_sources(summary, article) for summary in summaries
                ] or PrecisError("the model generated no words for the text")
        return [results[index] for index in range(len(texts))]


def is_trained_model(model: str) -> bool:
    """Return whether `model` is a directory that the pipeline wrote, which Keras runs."""
    return Path(model, "model.json").is_file() and not _read_pretrained_record(model)


def format_summary(summary: Summary) -> str:
    """Return the text of `summary`, with one sentence per line."""
    return "\n".join(sentence.text for sentence in summary)


def _read_pretrained_record(directory: str) -> PretrainedModelConfig | None:
    """Return the name and revision that a study recorded in `directory`, or None if it did not."""
    with suppress(OSError, ValueError):  # `TrainedBackend` reports an invalid file.
        return PretrainedModelConfig.model_validate_json(Path(directory, "model.json").read_bytes())
    return None


def _check_pretrained_model(model: str) -> None:
    """Raise `PrecisError` for a wrong path, so that it is not requested from the hub."""
    path, hub_name = Path(model).expanduser(), _HUB_NAME.fullmatch(model)
    if (path / CONFIG_FILE).is_file() or (hub_name and not Path(hub_name["owner"]).exists()):
        return
    raise PrecisError(
        f"{model} is not a model directory: it has no model.json or {CONFIG_FILE}"
        + ("" if path.exists() else ", as it does not exist; a hub model's name is OWNER/NAME")
    )


def _select_distinct_summaries(
    ranking: Iterable[Summary], options: SummaryOptions
) -> list[Summary]:
    """Truncate the summaries of `ranking` until `options.n_best` are distinct."""
    summary_by_text: dict[str, Summary] = {}
    for full_summary in ranking:
        if summary := _truncate_summary(full_summary, options.max_words):
            summary_by_text.setdefault(format_summary(summary), summary)
        if len(summary_by_text) == options.n_best:
            break
    return list(summary_by_text.values())


def _locate_sources(summary: Summary, article: ExtractedArticle) -> Summary:
    """Convert the `sources` of `summary` from offsets in `article.text` to offsets in the input."""
    return [
        sentence._replace(sources=[article.locate(*span) for span in sentence.sources])
        for sentence in summary
    ]


def _truncate_summary(summary: Summary, max_words: int | None) -> Summary:
    """Drop the sentences beyond `max_words`. Truncate an over-long first one with an ellipsis."""
    while max_words and len(format_summary(summary).split()) > max_words:
        if len(summary) == 1:
            text = " ".join(summary[0].text.split()[:max_words]).rstrip(",;:.")
            return [summary[0]._replace(text=text + "…")]
        summary = summary[:-1]
    return summary
