"""Text cleaning that the readers share, so that a document is the same however it was saved."""

import re
import unicodedata

from precis.text.characters import ANSI_ESCAPE
from precis.text.markers import SENTENCE_TAG, replace_sentence_markers
from precis.text.wrapping import unwrap

_NON_BREAKING_SPACE = re.compile("[\u00a0\u2007\u202f]")


def split_clean_lines(text: str) -> list[str]:
    """Return the stripped lines of `text` in NFC, without ANSI escapes or non-breaking spaces."""
    if not text.isascii():
        text = _NON_BREAKING_SPACE.sub(" ", unicodedata.normalize("NFC", text))
    if "\x1b" in text:
        text = ANSI_ESCAPE.sub("", text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return [line.strip() for line in text.split("\n")] if "\n" in text else [text.strip()]


def clean_text(text: str) -> str:
    """Return `text` with normalized characters and whitespace, and hard-wrapped lines joined."""
    lines = split_clean_lines(text.strip())
    return "\n".join(unwrap(lines)).strip() if len(lines) > 1 else lines[0]


def clean_summary(summary: str) -> str:
    """Return the cleaned `summary`, with sentence tags such as `<s>` converted to line breaks."""
    return replace_sentence_markers(clean_text(summary), SENTENCE_TAG)


def drop_empty_lines(text: str) -> str:
    """Return `text` without its zero-length lines."""
    return "\n".join(filter(None, text.split("\n")))
