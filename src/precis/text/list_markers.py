"""Markers of numbered lists, such as `1.` and `b)`, each of which opens a sentence."""

import re
from bisect import bisect_left

from precis.text.tokens import TokenizedText

_BULLETS = "•⁃◦▪*-"
_MARKER_TOKENS = re.compile(rf"(?:[#({_BULLETS}] )?(?:\d{{1,3}}(?:\.\d+)* |[ivx]+ |[a-z])\.")
# A marker before a capitalized word.
_MARKER = re.compile(
    rf"(?<!\S)(?:[{_BULLETS}] ?)?(?P<label>\d{{1,2}}|[a-z])(?:\.\)?|\))(?= +[\"'“‘]?[A-Z])"
)
_FIRST_MARKER_HINT = re.compile(r"\.(?<=\b[19a]\.)[ )]|\)(?<=\b[1a]\)) ")
_SENTENCE_END = re.compile(r"""[.!?]["'”’)]*\s""")
_MAX_ITEM_LENGTH = 300  # characters


def is_list_marker(words: list[str]) -> bool:
    """Return whether the tokens `words` are a list marker that ends in a period."""
    return len(words) <= 3 and bool(_MARKER_TOKENS.fullmatch(" ".join(words)))


def find_list_boundaries(text: TokenizedText, paragraph_boundaries: list[int]) -> list[int]:
    """Return the token index of each list item that has no sentence end before it.

    That is a first item after a colon, and the successor of an item without final punctuation.
    """
    if not _FIRST_MARKER_HINT.search(text.text):
        return []
    boundaries = []
    paragraph_starts = set(paragraph_boundaries)
    previous_item = None
    for marker in _MARKER.finditer(text.text):
        index = bisect_left(text.spans(), (marker.start(),))
        is_first = index in paragraph_starts or (
            marker["label"] in ("1", "a") and text.words[index - 1] in ":.!?"
        )
        if is_first or (
            previous_item and _is_successor(previous_item, marker, text.words[index - 1])
        ):
            boundaries.append(index)
            previous_item = marker
    return boundaries


def _is_successor(item: re.Match[str], marker: re.Match[str], previous_word: str) -> bool:
    """Return whether `marker` opens the item after `item`, rather than being a sentence's end."""
    label = item["label"]
    if marker["label"] != (str(int(label) + 1) if label.isdigit() else chr(ord(label) + 1)):
        return False
    return previous_word in ".!?" or (
        previous_word not in ("and", "or", ",", ";")
        and marker.start() - item.end() < _MAX_ITEM_LENGTH
        and not _SENTENCE_END.search(marker.string, item.end(), marker.start())
    )
