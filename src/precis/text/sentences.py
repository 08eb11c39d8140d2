"""Sentence splitting over tokens, for raw or pre-tokenized, cased or uncased text."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from precis.text.caption_ends import CaptionEndDetector
from precis.text.list_markers import find_list_boundaries, is_list_marker
from precis.text.quotes import NORMALIZED_QUOTES, is_closing_quote
from precis.text.sentence_ends import TERMINATORS, SentenceEndDetector
from precis.text.tokens import TokenizedText
from precis.text.wrapping import find_wrapped_breaks

_CLOSING_BRACKETS = frozenset(")]}")
_FINAL_CHARACTERS = TERMINATORS | NORMALIZED_QUOTES | {")"}
# [1], [2, 3], [a], [note 4], [citation needed], a superscript, or a superscript pasted as digits.
_CITATION_MARKERS = re.compile(
    r"(?: ?\[\d[\d, –-]{0,20}\]|\[[a-z][a-z\d ?]{0,30}\]|[⁰¹²³⁴-⁹]+)+"
    r"|(?<=[a-z]{3}\.)\d{1,3}(?= [A-Z])"
)


def split_sentences(text: TokenizedText) -> list[slice]:
    """Return the sentences of running text as non-empty token slices that cover all tokens."""
    words = text.words
    final_indices = [index for index, word in enumerate(words) if word[-1] in _FINAL_CHARACTERS]
    quote_indices = [index for index in final_indices if words[index] in NORMALIZED_QUOTES]
    paragraph_boundaries = find_paragraph_boundaries(text)
    boundaries = {*paragraph_boundaries, *find_list_boundaries(text, paragraph_boundaries)}
    fixed_boundaries = sorted(boundaries)
    sentence_detector, caption_detector = SentenceEndDetector(text), CaptionEndDetector(text)
    start = end = 0
    for index in final_indices:
        if index < end:
            continue
        rank = bisect_right(fixed_boundaries, index)
        start, stop = max(start, fixed_boundaries[rank - 1]), fixed_boundaries[rank]
        if words[index][-1] in TERMINATORS:
            end = _skip_closing_tokens(text, quote_indices, index + 1, stop)
            is_boundary = (
                end < stop
                and not is_list_marker(words[start : min(index + 1, start + 5)])
                and sentence_detector.ends_sentence(start, index, end)
            )
        else:
            end = index + 1
            is_boundary = end < stop and caption_detector.ends_sentence(start, end)
        if is_boundary:
            boundaries.add(start := end)
    return _build_slices(sorted(boundaries))


def split_lines(text: TokenizedText) -> list[slice]:
    """Return the non-empty lines as token slices, for text that has one sentence per line."""
    return _build_slices([*text.line_starts, len(text.words)])


def is_pretokenized(text: TokenizedText) -> bool:
    """Return whether whitespace precedes most periods and commas, as in a tokenized corpus."""
    is_attached = [token.has_no_leading_space for token in text.tokens if token.word in ".,"]
    return 2 * sum(is_attached) < len(is_attached)


def find_paragraph_boundaries(text: TokenizedText) -> list[int]:
    """Return the token indices that no sentence crosses: all line breaks except hard wrapping.

    The indices are sorted, include 0 and the token count, and may repeat.
    """
    # Pre-tokenized text is never wrapped. Its lines may be sentences without a capital or period.
    if len(text.line_starts) < 2 or is_pretokenized(text):
        return [*text.line_starts, len(text.words)]
    wrapped_mask = find_wrapped_breaks([line.rstrip() for line in text.text.splitlines()])
    paragraph_starts = [
        start
        for start, is_wrapped in zip(text.line_starts[1:], wrapped_mask, strict=True)
        if not is_wrapped
    ]
    return [0, *paragraph_starts, len(text.words)]


def _build_slices(boundaries: list[int]) -> list[slice]:
    return [slice(start, stop) for start, stop in pairwise(boundaries) if start < stop]


def _skip_closing_tokens(text: TokenizedText, quote_indices: list[int], end: int, stop: int) -> int:
    """Advance `end` past closing quotes, brackets and citation markers, but not beyond `stop`."""
    words = text.words
    while end < stop and (
        words[end] in _CLOSING_BRACKETS
        or (words[end] in NORMALIZED_QUOTES and is_closing_quote(text, quote_indices, end))
    ):
        end += 1
    if end < stop and (words[end] == "[" or words[end].isdigit()):
        spans = text.spans()
        if markers := _CITATION_MARKERS.match(text.text, spans[end - 1][1]):
            return bisect_left(spans, (markers.end(),), end, stop)
    return end
