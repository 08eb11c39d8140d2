"""Map character offsets in extracted text to offsets in the markup that it was extracted from.

The extraction libraries report no offsets. So both texts are reduced to the characters that
extraction preserves, and each line of the extracted text is searched for in the markup.
"""

import html
import re
from array import array
from bisect import bisect_left

# Excludes whitespace, and the characters that Markdown also uses as inline syntax.
_PRESERVED_RUN = r"""(?:[^\W_]|[.,;:?!"'“”‘’()%$£€…])+"""
_CHARACTER_REFERENCE = r"&#?\w{1,32};"
# A line that is not found is bisected down to this length, since an element may be omitted from it.
_MIN_SEARCH_LENGTH = 8


class OffsetMap:
    """Aligns `text` with the markup `raw`, ignoring the matches of `syntax_pattern` in `raw`."""

    def __init__(self, text: str, raw: str, syntax_pattern: str) -> None:
        self._raw_characters, self._raw_starts, self._raw_ends = _index_markup(raw, syntax_pattern)
        # For each aligned character: its offset in `text`, and its index in `_raw_characters`.
        self._text_offsets, self._raw_indices = array("i"), array("i")
        for line in re.finditer(".+", text):
            runs = list(re.compile(_PRESERVED_RUN).finditer(text, *line.span()))
            offsets = [offset for run in runs for offset in range(*run.span())]
            self._align("".join(run[0] for run in runs), offsets)

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Return the offsets in `raw` of `text[start:end]`. They are equal if it is not aligned."""
        first, stop = bisect_left(self._text_offsets, start), bisect_left(self._text_offsets, end)
        previous_end = self._raw_ends[self._raw_indices[stop - 1]] if stop else 0
        if first >= stop:
            return previous_end, previous_end
        raw_start = self._raw_starts[self._raw_indices[first]]
        return raw_start, max(raw_start, previous_end)

    def _align(self, characters: str, offsets: list[int]) -> None:
        """Record the next occurrence of `characters`, which are at `offsets` in `text`."""
        cursor = self._raw_indices[-1] + 1 if self._raw_indices else 0
        index = self._raw_characters.find(characters, cursor)
        if index < 0:
            index = self._raw_characters.rfind(characters)
        if index >= 0:
            self._text_offsets.extend(offsets)
            self._raw_indices.extend(range(index, index + len(characters)))
        elif (middle := len(characters) // 2) >= _MIN_SEARCH_LENGTH:
            self._align(characters[:middle], offsets[:middle])
            self._align(characters[middle:], offsets[middle:])


def _index_markup(raw: str, syntax_pattern: str) -> tuple[str, "array[int]", "array[int]"]:
    """Return the preserved characters of `raw`, and the start and end offset of each."""
    runs, starts, ends = [], array("i"), array("i")
    visible = re.sub(syntax_pattern, lambda match: " " * len(match[0]), raw)
    for match in re.finditer(f"({_CHARACTER_REFERENCE})|{_PRESERVED_RUN}", visible):
        start, end = match.span()
        if match[1]:
            runs.append(run := "".join(re.findall(_PRESERVED_RUN, html.unescape(match[1]))))
            starts.extend([start] * len(run))
            ends.extend([end] * len(run))
        else:
            runs.append(match[0])
            starts.extend(range(start, end))
            ends.extend(range(start + 1, end + 1))
    return "".join(runs), starts, ends
