"""Roles that follow from the shape of a line: bylines, headings, unpunctuated lines, fragments."""

from itertools import pairwise

from precis.layout.affixes import measure_label
from precis.layout.datelines import is_timestamp
from precis.layout.pictures import MAX_CAPTION_SENTENCE_COUNT
from precis.layout.segments import (
    DASHES,
    MIN_CLAUSE_LENGTH,
    Page,
    Role,
    Segment,
    assign_role,
    count_tokens,
)
from precis.layout.tense import is_reported
from precis.text.bylines import find_byline
from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.tokens import tokenize
from precis.text.word_lists import build_word_set

_MAX_HEADING_LENGTH, _MAX_FLATTENED_HEADING_LENGTH = 14, 8  # in tokens
_MAX_BYLINE_LENGTH = 30  # in tokens
_MAX_NOTE_LENGTH = 2  # in sentences
_MIN_ARTICLE_LENGTH = 4  # in sentences, which any amount of navigation may surround
_MIN_PUNCTUATED_FRACTION = 0.3

_QUESTION_WORDS = build_word_set("what why how who when where which")
_MINOR_WORDS = build_word_set("""
    a an the of to in on at by for with from into and or but as 's n't vs. over after about
""")
# A sentence that ends in one of these was cut by a line break.
_CONTINUING_WORDS = build_word_set("an the and or but their its whose mr. mrs. ms.")


def has_punctuation(page: Page) -> bool:
    """Return whether the sentences of `page` have terminators, unlike notes or bullet points."""
    clauses = [segment for segment in page.iter_body() if len(segment.words) >= MIN_CLAUSE_LENGTH]
    terminated = [segment for segment in clauses if segment.terminator]
    if len(terminated) >= (2 if page.is_flattened else _MIN_ARTICLE_LENGTH):
        return True
    return count_tokens(terminated) > _MIN_PUNCTUATED_FRACTION * count_tokens(clauses)


def mark_bylines(page: Page) -> None:
    """Mark the lines that name the authors or give the time of publication."""
    text = page.text.text
    if byline := find_byline(text):
        start, stop = (len(tokenize(text[:offset]).words) for offset in (byline.start, byline.stop))
        for segment in page.segments:
            if start <= segment.start and segment.stop <= stop:
                segment.role = Role.BYLINE
            elif start <= segment.start < stop:
                segment.trim(stop - segment.start)
    for block in page.blocks:
        first = block[0]
        if len(first.words) <= _MAX_BYLINE_LENGTH and _is_byline(page, first):
            assign_role([first], Role.BYLINE)


def mark_headings(page: Page, is_punctuated: bool) -> None:
    """Mark headings, and the captions and table rows that a missing terminator reveals."""
    has_lead = False
    for index, block in enumerate(page.blocks):
        last = block[-1]
        ends_short_note = last is page.segments[-1] and len(page.segments) <= _MAX_NOTE_LENGTH
        if last.is_body and last.speaker is None and not ends_short_note:
            if last.terminator:
                if len(block) == 1 and _is_punctuated_heading(page, index):
                    last.role = Role.HEADING
            elif last.is_list_item and not page.is_flattened:
                if is_punctuated and len(last.words) < MIN_CLAUSE_LENGTH:
                    last.role = Role.HEADING
            elif is_punctuated:
                _mark_unterminated_block(page, index, has_lead)
            elif len(block) == 1 and _is_note_heading(page, index):
                last.role = Role.HEADING
        for segment in block[:-1]:
            if is_punctuated and not segment.terminator:
                assign_role([segment], Role.CAPTION)
        has_lead = has_lead or any(segment.is_body for segment in block)


def mark_fragments(page: Page) -> None:
    """Mark the parts of a sentence that has a detached period at a line wrap: "It was . cold."."""
    breaks = [
        (previous, segment, previous.normalized.removesuffix(" .").rpartition(" ")[2])
        for previous, segment in pairwise(page.segments)
        if (previous.has_detached_period or (page.is_pretokenized and previous.words[-1] == "."))
        and previous.role is not Role.BYLINE
    ]
    wrap_mask = [
        last_word in _CONTINUING_WORDS
        or (page.has_case and page.text.tokens[segment.start].cased.islower())
        for _, segment, last_word in breaks
    ]
    # A caption may end in a preposition, so that counts only if other lines are wrapped.
    has_wraps = sum(wrap_mask) > 1
    for (previous, segment, last_word), is_wrap in zip(breaks, wrap_mask, strict=True):
        if is_wrap or (has_wraps and last_word in _MINOR_WORDS):
            previous.role = segment.role = Role.BOILERPLATE


def _is_byline(page: Page, segment: Segment) -> bool:
    if segment.words[0] != "by":
        return is_timestamp(segment.words)
    if not segment.terminator:
        return True
    line = " ".join(page.list_cased_words(segment, len(segment.words)))
    return page.has_paragraphs and find_byline(f"{line}\nText") is not None


def _mark_unterminated_block(page: Page, index: int, has_lead: bool) -> None:
    block = page.blocks[index]
    last = block[-1]
    if len(block) == 1:
        is_title = page.has_paragraphs and index == 0
        max_length = _MAX_FLATTENED_HEADING_LENGTH if page.is_flattened else _MAX_HEADING_LENGTH
        is_short = len(last.words) <= max_length
        last.role = Role.HEADING if is_title or is_short else Role.CAPTION
        return
    # Otherwise the block is a paragraph whose end was cut off, or that ends in "(Smith 2020)".
    is_caption = (
        len(block) <= MAX_CAPTION_SENTENCE_COUNT
        and index + 1 < len(page.blocks)
        and last.words[0] not in "(["
        and (has_lead or measure_label(block[0].words) or not is_reported(block[0]))
    )
    assign_role(block if is_caption else [last], Role.CAPTION if is_caption else Role.BOILERPLATE)


def _is_punctuated_heading(page: Page, index: int) -> bool:
    (segment,) = page.blocks[index]
    words = segment.words
    if segment.terminator == ":":
        return len(words) <= MIN_CLAUSE_LENGTH
    if words[0][0].isdigit() and index and _is_statistic(page, segment):
        return True
    if (
        not page.has_paragraphs
        or words[0] in NORMALIZED_QUOTES
        or len(words) > _MAX_HEADING_LENGTH + 1
    ):
        return False
    if segment.terminator == "?":
        # A question that expects "yes" or "no" stays in the body, because its answer needs it.
        return index == 0 or words[0] in _QUESTION_WORDS
    return (index == 0 and segment.terminator == "!") or _is_title_case(page, segment)


def _is_statistic(page: Page, segment: Segment) -> bool:
    """Return whether `segment` is an entry of a fact box, such as "14 - Goals this season."."""
    tokens = page.text.tokens[segment.start + 1 : min(segment.start + 3, segment.stop)]
    return (
        len(tokens) == 2
        and tokens[0].word in DASHES
        and not tokens[0].has_no_leading_space
        and tokens[1].cased.istitle()
    )


def _is_note_heading(page: Page, index: int) -> bool:
    """Return whether block `index` is a heading, on a page whose sentences have no terminators."""
    (segment,) = page.blocks[index]
    next_blocks = page.blocks[index + 1 : index + 2]
    introduces_list = any(block[0].is_list_item for block in next_blocks)
    return (
        len(segment.words) < MIN_CLAUSE_LENGTH - 1
        or (introduces_list and len(segment.words) <= _MAX_HEADING_LENGTH)
        or _is_title_case(page, segment)
    )


def _is_title_case(page: Page, segment: Segment) -> bool:
    """Return whether each word of `segment`, apart from minor words, has a capital letter."""
    words = [
        word
        for word in page.list_cased_words(segment, len(segment.words))
        if word[0].isalpha() and word not in _MINOR_WORDS
    ]
    return page.has_case and len(words) > 1 and not any(map(str.islower, words))
