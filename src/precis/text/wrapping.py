"""Hard-wrap detection: which line breaks only fill lines to a width, and which end a paragraph."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

MIN_WRAP_WIDTH, MAX_WRAP_WIDTH = 30, 132  # characters
# A line counts as full at this fraction of the width, for proportional fonts and manual wrapping.
_MIN_FILL_FRACTION = 0.8

_SENTENCE_END = re.compile(r"""[.!?:]["'’”)\]]*$""")
_OPEN_PHRASE_END = re.compile(r"(?:,|\b(?:the|an?|of|and|to|with|from))$", re.IGNORECASE)
_BULLET = re.compile(r"""\s*(?:[•⁃◦▪]|[*-] +["'“‘]?[A-Z])""")


def find_wrapped_breaks(lines: Sequence[str]) -> list[bool]:
    """Return for each break between adjacent `lines` whether it is hard wrapping."""
    width = _estimate_wrap_width(lines)
    line_pairs = list(pairwise(lines))
    wrapped_mask = [_is_wrapped(previous_line, line, width) for previous_line, line in line_pairs]
    # Short paragraphs also look like full lines, but none of them ends in mid-sentence.
    has_mid_sentence_break = any(
        _is_lower_case_continuation(previous_line, line)
        or _OPEN_PHRASE_END.search(previous_line, max(len(previous_line) - 5, 0))
        for previous_line, line in compress(line_pairs, wrapped_mask)
    )
    return (
        wrapped_mask if has_mid_sentence_break or all(wrapped_mask) else [False] * len(line_pairs)
    )


def _estimate_wrap_width(lines: Sequence[str]) -> int:
    """Return the length of the longest line, ignoring one-word lines (URLs), which may overflow."""
    return max((len(line) for line in lines if " " in line), default=0)


def _is_wrapped(previous_line: str, line: str, width: int) -> bool:
    """Return whether the break between two adjacent lines may come from wrapping at `width`."""
    if not previous_line or not line or _BULLET.match(line):
        return False
    return _is_lower_case_continuation(previous_line, line) or (
        _is_line_full(previous_line, line, _MIN_FILL_FRACTION * width)
        and MIN_WRAP_WIDTH <= width <= MAX_WRAP_WIDTH
    )


def unwrap(lines: Sequence[str]) -> list[str]:
    """Join hard-wrapped lines into one line per paragraph.

    Args:
        lines: Stripped lines. They are returned unchanged unless a full line ends in mid-sentence.
    """
    width = _estimate_wrap_width(lines)
    if not _is_hard_wrapped(lines, width):
        return list(lines)
    # Where empty lines separate the paragraphs, a line that is nearly full does not end one.
    has_empty_lines = not all(lines)
    paragraphs = [[lines[0]]]
    for previous_line, line in pairwise(lines):
        if _is_wrapped(previous_line, line, width) and (
            has_empty_lines
            or _is_line_full(previous_line, line, width)
            or _is_lower_case_continuation(previous_line, line)
        ):
            is_hyphenated = previous_line[-1] == "-" and previous_line[-2:-1].isalpha()
            paragraphs[-1].append(line if is_hyphenated else f" {line}")
        else:
            paragraphs.append([line])
    return list(map("".join, paragraphs))


def _is_hard_wrapped(lines: Sequence[str], width: int) -> bool:
    if not MIN_WRAP_WIDTH <= width <= MAX_WRAP_WIDTH:
        return False
    mid_sentence_break_count = sum(
        _is_lower_case_continuation(previous_line, line)
        and _is_line_full(previous_line, line, width)
        and not _SENTENCE_END.search(previous_line)
        for previous_line, line in pairwise(lines)
        if previous_line and line
    )
    if mid_sentence_break_count == 1:
        # Highlights often lack periods, and one may begin in lower case, as with "de Wit".
        return bool(_SENTENCE_END.search(lines[-1]))
    return mid_sentence_break_count > 1


def _is_lower_case_continuation(previous_line: str, line: str) -> bool:
    """Return whether `line` starts with a lower-case word although `previous_line` is cased."""
    return line.split(maxsplit=1)[0].islower() and previous_line != previous_line.lower()


def _is_line_full(line: str, next_line: str, width: float) -> bool:
    """Return whether appending the first word of `next_line` to `line` would exceed `width`."""
    return len(line) + 1 + len(next_line.split(maxsplit=1)[0]) > width
