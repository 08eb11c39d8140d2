"""Plain-text formatting of the blocks that HTML and Markdown have in common."""

import re
from collections.abc import Iterable

from precis.core.errors import PrecisError

MAX_HEADING_WORDS = 12

_SENTENCE_PUNCTUATION = re.compile(r"[.!?…](?!\w)")


def format_heading(heading: str) -> str:
    """Return `heading`, or an empty string if in plain text it would resemble a body sentence."""
    words = heading.split()
    is_ambiguous = len(words) > MAX_HEADING_WORDS or _SENTENCE_PUNCTUATION.search(heading)
    return "" if is_ambiguous else " ".join(words)


def join_blocks(blocks: Iterable[str], format_name: str) -> str:
    """Join the non-empty `blocks` with empty lines, and collapse the whitespace in each line.

    Raises:
        PrecisError: All blocks are empty. The message names `format_name`.
    """
    paragraphs = (
        "\n".join(" ".join(line.split()) for line in block.strip().split("\n")) for block in blocks
    )
    if text := "\n\n".join(filter(None, paragraphs)):
        return text
    raise PrecisError(f"the {format_name} contains no article text")
