"""The interface between `Summarizer` and each kind of model."""

from collections.abc import Iterable
from typing import Protocol

from precis.postprocessing.detokenization import Sentence
from precis.summarization.options import SummaryOptions

Summary = list[Sentence]


class Backend(Protocol):
    """Summarizes plain texts that have been validated."""

    def summarize(self, texts: list[str], options: SummaryOptions) -> list[Iterable[Summary]]:
        """Return each text's summaries, best first. Raise `PrecisError` for unsupported options.

        The caller drops empty and repeated summaries, and enforces `max_words` and `n_best`.
        """
