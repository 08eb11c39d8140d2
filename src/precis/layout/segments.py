"""The working state of layout analysis: a page's sentences, grouped into blocks."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.sentences import find_paragraph_boundaries, is_pretokenized
from precis.text.tokens import TokenizedText

MIN_CLAUSE_LENGTH = 5  # in tokens
DASHES = frozenset(["-", "--"])

_CLOSING_PUNCTUATION = NORMALIZED_QUOTES | frozenset(")]*_")


class Role(StrEnum):
    """The function of a sentence on its page. Only `BODY` belongs in a summary."""

    BODY = "body"
    CAPTION = "caption"
    CREDIT = "credit"
    BYLINE = "byline"
    HEADING = "heading"
    BOILERPLATE = "boilerplate"


@dataclass(slots=True)
class Segment:
    """A sentence, whose content the layout rules trim and whose role they assign.

    Attributes:
        start: The index of its first token in the text.
        words: Its lower-cased tokens. Never empty.
        paragraph_index: The index of its paragraph.
        has_detached_period: Whether its final period stands for a line break, as in "A title .".
        is_list_item: Whether its block starts with a list marker.
        may_be_caption: See `PageSentence`.
        follows_lost_break: Whether a line without a terminator precedes it, in text on one line.
        word_set: The distinct `words`.
        normalized: The `words`, joined by spaces.
    """

    start: int
    words: list[str]
    paragraph_index: int
    has_detached_period: bool = False
    is_list_item: bool = False
    role: Role = Role.BODY
    speaker: str | None = None
    may_be_caption: bool = False
    follows_lost_break: bool = False
    word_set: frozenset[str] = field(init=False)
    normalized: str = field(init=False)

    def __post_init__(self) -> None:
        self.word_set, self.normalized = frozenset(self.words), " ".join(self.words)

    @property
    def stop(self) -> int:
        """The index after its last token in the text."""
        return self.start + len(self.words)

    @property
    def is_body(self) -> bool:
        """Whether no rule has assigned another role."""
        return self.role is Role.BODY

    @property
    def terminator(self) -> str:
        """Its final ".", "!", "?" or ":" before any closing punctuation, or "" if it has none."""
        if not self.has_detached_period:
            for word in reversed(self.words):
                if word not in _CLOSING_PUNCTUATION:
                    return word[-1] if word[-1] in ".!?:" else ""
        return ""

    def trim(self, prefix_length: int, suffix_length: int = 0) -> None:
        """Drop tokens from the start and the end, unless none would remain."""
        if 0 < prefix_length + suffix_length < len(self.words):
            self.start += prefix_length
            self.words = self.words[prefix_length : len(self.words) - suffix_length]
            self.__post_init__()


Block = list[Segment]


@dataclass(frozen=True)
class Page:
    """A text and its segments.

    Attributes:
        blocks: The paragraphs if `has_paragraphs`. Otherwise each sentence is a block, because a
            line may have started at any of them.
        has_paragraphs: Whether the text has several paragraphs, delimited by line breaks.
        has_case: Whether capital letters are informative: the text is not in a single case.
        is_pretokenized: Whether whitespace precedes all punctuation, as in a tokenized corpus.
        is_flattened: Whether a detached period ends each line that had no terminator, as in
            CNN/Daily Mail 3.0.0.
    """

    text: TokenizedText
    segments: list[Segment]
    blocks: list[Block]
    has_paragraphs: bool
    has_case: bool
    is_pretokenized: bool
    is_flattened: bool

    @cached_property
    def has_empty_lines(self) -> bool:
        """Whether empty lines separate most paragraphs."""
        line_starts = self.text.line_starts
        return 3 * (len(line_starts) - len(set(line_starts))) > len(self.blocks)

    def iter_body(self) -> Iterator[Segment]:
        """Yield the body segments. The first is the lead."""
        return (segment for segment in self.segments if segment.role is Role.BODY)

    def list_cased_words(self, segment: Segment, limit: int) -> list[str]:
        """Return the first `limit` tokens of `segment`, in their original case."""
        stop = min(segment.stop, segment.start + limit)
        return [token.cased for token in self.text.tokens[segment.start : stop]]


def build_page(text: TokenizedText, sentences: list[slice]) -> Page:
    """Group `sentences`, which are non-empty token slices of `text`, into a page of body text."""
    paragraph_starts = sorted({0, *find_paragraph_boundaries(text)} - {len(text.words)})
    segments = [
        Segment(
            sentence.start,
            text.words[sentence],
            paragraph_index=bisect_right(paragraph_starts, sentence.start) - 1,
        )
        for sentence in sentences
    ]
    detached = [segment for segment in segments if _ends_in_detached_period(text, segment)]
    # In a picture story, the captions' detached periods may outnumber the attached punctuation.
    has_attached_periods = sum(segment.words[-1] == "." for segment in segments) > len(detached)
    detached_comma_count = text.text.count(" ,")
    has_detached_commas = 2 * detached_comma_count > text.text.count(", ")
    pretokenized = (has_detached_commas or not has_attached_periods) and is_pretokenized(text)
    # Among paragraphs, a space before a period may be left over from a link, as before a comma.
    max_stray_count = 1 + 2 * detached_comma_count if len(paragraph_starts) > 1 else 0
    is_flattened = not pretokenized and len(detached) > max_stray_count
    for segment in detached if is_flattened else ():
        segment.has_detached_period = True
    has_paragraphs = len(paragraph_starts) > 1 and not (is_flattened or pretokenized)
    if has_paragraphs:
        blocks = [list(block) for _, block in groupby(segments, attrgetter("paragraph_index"))]
    else:
        blocks = [[segment] for segment in segments]
    has_case = text.is_cased and not text.text.isupper()
    return Page(text, segments, blocks, has_paragraphs, has_case, pretokenized, is_flattened)


def assign_role(segments: list[Segment], role: Role) -> None:
    """Assign `role` to those of `segments` that are still body text."""
    for segment in segments:
        if segment.role is Role.BODY:
            segment.role = role


def count_tokens(segments: list[Segment]) -> int:
    """Return the total length of `segments`."""
    return sum(len(segment.words) for segment in segments)


def _ends_in_detached_period(text: TokenizedText, segment: Segment) -> bool:
    index = segment.stop - 1
    if text.words[index] == ".":
        return not text.tokens[index].has_no_leading_space
    return index in text.merged_period_indices
