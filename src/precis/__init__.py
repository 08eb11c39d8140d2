"""Precis: a reproducible study of abstractive news summarization, and a summarizer."""

from typing import TYPE_CHECKING, Any

from precis.core.errors import PrecisError

if TYPE_CHECKING:
    from precis.summarization.summarizer import Summarizer

__all__ = ["PrecisError", "Summarizer"]


def __getattr__(name: str) -> Any:
    if name != "Summarizer":
        raise AttributeError(f"module 'precis' has no attribute {name!r}")
    # Imported on first use: it is slow to import, and no pipeline stage needs it.
    from precis.summarization.summarizer import Summarizer

    return Summarizer
