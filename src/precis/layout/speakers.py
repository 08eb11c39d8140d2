"""Speaker labels in transcripts and interviews."""

import re
from collections import Counter
from typing import NamedTuple

from precis.layout.segments import DASHES, Block, Page, Role, assign_role

_MAX_LABEL_LENGTH = 14  # in tokens
# Without paragraphs, a turn's end is unknown, so only frequent labels indicate a transcript.
_MAX_MEAN_TURN_LENGTH = 8  # in sentences

# These match tokens in their original case. `name` excludes a job title and a timestamp.
_WORD = r"[^\W\d_a-z][\w.']*"
_NAME = rf"(?P<name>{_WORD}(?: (?:{_WORD}|\d\d?|-|de|van|von|al|bin)){{0,4}})"
_TIME = r"(?:[(\[] )?\d\d?:\d\d(?::\d\d)?(?: [)\]])?"
_CASED_LABEL = re.compile(
    rf"{_NAME}(?: , [^:,]{{1,40}}(?: , [^:,]{{1,30}})?)?(?: \( [^():]{{1,30}} \))?(?: {_TIME})? :"
    r"(?: |$)"
)
_UNCASED_LABEL = re.compile(r"(?P<name>[^\W\d_][\w.']*(?: [\w.']+){0,2}) :(?: |$)")
_QUESTION_OR_ANSWER = re.compile(r"(?P<name>[qa])(?:\.|\d* [.)]| --?) ", re.IGNORECASE)
_TIMESTAMPED_NAME = re.compile(rf"{_NAME} {_TIME}$")
_CLAUSE = re.compile(r"\b(?:said|says|added|wrote|told|asked|is|was|read|he|she)\b")


class _Label(NamedTuple):
    """A label's length in tokens, including its colon, and that of the name in it."""

    length: int
    name_length: int
    speaker_key: str  # the name's last word, which "PAUL DREYER" and "DREYER" share


def assign_speakers(page: Page, is_punctuated: bool) -> None:
    """If `page` has a dialogue, trim its labels and set the `speaker` of each turn's segments.

    Args:
        is_punctuated: Whether the page's sentences have terminators. If so, a labelled line without
            one is a caption or a header field.
    """
    labels = {
        index: label
        for index, block in enumerate(page.blocks)
        if (label := _find_label(page, block, is_punctuated))
    }
    if not any(label.speaker_key == "q" for label in labels.values()):
        labels = {index: label for index, label in labels.items() if label.speaker_key != "a"}
    if not _is_dialogue(page, labels):
        return
    last_index = max(labels)
    has_long_turns = last_index - min(labels) >= len(labels)
    speaker = None
    for index, block in enumerate(page.blocks):
        first = block[0]
        if label := labels.get(index):
            speaker = _format_name(page, first.start, label.name_length)
            if label.length == len(first.words):
                assign_role([first], Role.HEADING)
            first.trim(label.length)
        elif page.has_paragraphs and index > last_index and not has_long_turns:
            break  # Narration follows the last turn.
        elif not _is_complete(block, is_punctuated):
            continue  # A heading or a caption interrupts the turn.
        for segment in block:
            segment.speaker = speaker


def _find_label(page: Page, block: Block, is_punctuated: bool) -> _Label | None:
    first = block[0]
    may_have_label = ":" in first.normalized or _QUESTION_OR_ANSWER.match(first.normalized)
    if not (may_have_label and first.is_body):
        return None
    head = " ".join(page.list_cased_words(first, _MAX_LABEL_LENGTH))
    match = (
        (_CASED_LABEL if page.has_case else _UNCASED_LABEL).match(head)
        or _QUESTION_OR_ANSWER.match(head)
        or _TIMESTAMPED_NAME.match(head)
    )
    if not match or _CLAUSE.search(match[0].lower()):
        return None
    name = match["name"].lower().split()
    label = _Label(len(match[0].split()), len(name), name[-1])
    is_label_only = page.has_paragraphs and label.length == len(first.words)
    return label if is_label_only or _is_complete(block, is_punctuated) else None


def _is_complete(block: Block, is_punctuated: bool) -> bool:
    """Return whether `block` ends as speech does: in a terminator, or a dash if interrupted."""
    return bool(block[-1].terminator) or block[-1].words[-1] in DASHES or not is_punctuated


def _is_dialogue(page: Page, labels: dict[int, _Label]) -> bool:
    """Return whether `labels`, keyed by block index, alternate as the labels of speakers do."""
    turn_counts = Counter(label.speaker_key for label in labels.values())
    if len(turn_counts) < 2:
        return False
    if not page.has_paragraphs:
        # A match report or a fact box repeats its labels too, but only once, and not from the top.
        is_sustained = max(turn_counts.values()) > 2 or "q" in turn_counts or min(labels) < 2
        is_dense = len(page.blocks) <= _MAX_MEAN_TURN_LENGTH * len(labels)
        if not (is_sustained and is_dense):
            return False
    repeated_turn_count = sum(count for count in turn_counts.values() if count > 1)
    if "q" in turn_counts or (len(labels) > 2 and 2 * repeated_turn_count >= len(labels)):
        return True
    # In a short exchange no speaker has a second turn.
    body_block_count = sum(block[0].is_body for block in page.blocks)
    return page.has_paragraphs and 2 * len(labels) > body_block_count


def _format_name(page: Page, start: int, length: int) -> str:
    tokens = page.text.tokens[start : start + length]
    name = "".join(" " * (not token.has_no_leading_space) + token.original for token in tokens)
    return name.strip().removesuffix("." if len(tokens) == 1 else "")
