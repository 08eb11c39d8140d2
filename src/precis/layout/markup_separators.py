"""Separator tokens, such as `[SEP]` and `NEWLINE_CHAR`, which corpora store for line breaks."""

import re
from collections import Counter

from precis.text.markers import PADDING_TOKEN, SENTENCE_TAG, SUMMARY_SEPARATOR, iter_markers

# An unknown marker counts as a separator only if it recurs.
MIN_UNKNOWN_MARKER_COUNT = 3

# These never occur in prose. Each pattern starts with a literal, which `re` finds fast.
_UNAMBIGUOUS_SEPARATORS = tuple(
    map(
        re.compile,
        ("NEWLINE_CHAR", "newline_char", "story_separator_special_tag", r"\|\|\|+"),
    )
)
_ESCAPED_NEWLINE = re.compile(r"\\r\\n|\\n")
_KNOWN_MARKER = re.compile(
    f"{SENTENCE_TAG.pattern}|{PADDING_TOKEN.pattern}|{SUMMARY_SEPARATOR.pattern}", re.VERBOSE
)
# A link's text, a speaker's label or an inline HTML tag.
_CONTENT_MARKER = re.compile(r"\[|</?(?:[abiu]|em|strong|span|sup|code)>", re.IGNORECASE)
_BOUNDARY_CHARACTERS = '.!?"”\n>]'
_CONTEXT_LENGTH = 8  # characters


def find_separators(text: str) -> list[str]:
    """Return the distinct separator tokens of `text`, longest first.

    A marker is a separator if at least half of its occurrences are between sentences. That
    excludes a stock ticker such as `<S>`, and the marker in "the [CLS] token".
    """
    separators = {token for pattern in _UNAMBIGUOUS_SEPARATORS for token in pattern.findall(text)}
    matches = list(iter_markers(text))
    if "\\" in text and "\n" not in text.strip():
        matches += _ESCAPED_NEWLINE.finditer(text)
    counts = Counter(match[0] for match in matches)
    boundary_counts = Counter(match[0] for match in matches if _is_between_sentences(match))
    for marker, boundary_count in boundary_counts.items():
        is_known = _KNOWN_MARKER.fullmatch(marker) or _ESCAPED_NEWLINE.fullmatch(marker)
        is_recurring = boundary_count >= MIN_UNKNOWN_MARKER_COUNT and not _CONTENT_MARKER.match(
            marker
        )
        if (is_known or is_recurring) and 2 * boundary_count >= counts[marker]:
            separators.add(marker)
    return sorted(separators, key=len, reverse=True)


def replace_separators(text: str, separators: list[str]) -> str:
    """Replace each of `separators` in `text`, and the spaces around it, by a line break."""
    if not separators:
        return text
    parts = re.split("|".join(map(re.escape, separators)), text)
    return "\n".join(part.strip(" \t") for part in parts).strip()


def _is_between_sentences(match: re.Match[str]) -> bool:
    """Return whether `match` follows a sentence's end, or adjoins a marker or a line's end."""
    text, (start, end) = match.string, match.span()
    before = text[max(start - _CONTEXT_LENGTH, 0) : start].rstrip(" '’")
    after = text[end : end + _CONTEXT_LENGTH].lstrip(" ")
    return before[-1:] in _BOUNDARY_CHARACTERS or after[:1] in "\r\n<[\\"
