"""The font size, column widths and page breaks with which a LaTeX table fits the class `article`.

Widths are multiples of a digit's. They are estimated, since measuring them would need a package.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np


class FontSize(NamedTuple):
    """A size at which to set a table.

    Attributes:
        commands: They select the size and the spacing of columns.
        line_width: The width of the text block.
        column_gap: The space between two columns.
        page_line_count: The lines of a table's body that fit on a page.
    """

    commands: str
    line_width: float
    column_gap: float
    page_line_count: int

    def get_available_width(self, column_count: int) -> float:
        """Return the line's width without the gaps between `column_count` columns."""
        return self.line_width - self.column_gap * (column_count - 1)


_NORMAL_SIZE = FontSize("", 65, 2.4, 41)
_FOOTNOTE_SIZE = FontSize(r"\footnotesize\setlength{\tabcolsep}{4pt}", 77, 1.9, 50)
_SCRIPT_SIZE = FontSize(r"\scriptsize\setlength{\tabcolsep}{3pt}", 84, 1.5, 60)
_TINY_SIZE = FontSize(r"\tiny\setlength{\tabcolsep}{2pt}", 98, 1.2, 80)

_READABLE_TEXT_WIDTH = 16  # Intervals wrap before a column of text becomes narrower than this.
_WRAPPED_LINE_FILL = 0.85  # the fraction of a wrapped line that its words are assumed to fill
_WRAPPED_ROW_GAP = 0.5  # the lines of space that may follow a row


def fit_columns(
    widths: np.ndarray, word_widths: np.ndarray, is_numeric: np.ndarray
) -> tuple[FontSize, np.ndarray]:
    """Return a font size and the width of each column [columns].

    In order of preference, a table wraps nothing, its header, its text, and then its intervals.

    Args:
        widths: Of each cell on one line, [rows, columns]. The first row is the header.
        word_widths: Of each cell's widest unbreakable part, [rows, columns].
        is_numeric: Whether each column has only numbers, [columns].
    """
    full, narrowest = widths.max(axis=0), word_widths.max(axis=0)
    body = np.maximum(narrowest, widths[1:].max(axis=0, initial=0))
    readable = np.where(is_numeric, body, np.clip(_READABLE_TEXT_WIDTH, narrowest, body))
    stacked = np.where(is_numeric, narrowest, body)  # An interval is below its estimate.
    # Each has a size, and the lower and upper bounds of the columns' widths.
    layouts = [
        (_NORMAL_SIZE, full, full),
        (_FOOTNOTE_SIZE, body, full),
        *([(_SCRIPT_SIZE, body, full)] if is_numeric.any() else []),
        (_FOOTNOTE_SIZE, readable, body),
        (_SCRIPT_SIZE, readable, body),
        *((size, narrowest, stacked) for size in (_SCRIPT_SIZE, _TINY_SIZE)),
    ]
    size, lower, upper = next(
        (
            layout
            for layout in layouts
            if layout[1].sum() <= layout[0].get_available_width(len(full))
        ),
        layouts[-1],
    )
    # The widest columns are narrowed first: find the highest limit at which all fit.
    limits = np.unique([*lower, *upper])
    totals = [np.clip(limit, lower, upper).sum() for limit in limits]
    limit = np.interp(size.get_available_width(len(full)), totals, limits)
    return size, np.clip(limit, lower, upper)


def paginate_rows(widths: np.ndarray, column_widths: np.ndarray, size: FontSize) -> Iterator[slice]:
    """Yield the rows of each page, given the `widths` [rows, columns] of the body's cells."""
    is_wrapped = widths > column_widths
    wrapped_counts = np.ceil(widths / np.maximum(column_widths, 1) / _WRAPPED_LINE_FILL)
    line_counts = np.where(is_wrapped, wrapped_counts, 1).max(axis=1)
    start, total = 0, 0.0
    for index, line_count in enumerate(line_counts + _WRAPPED_ROW_GAP * is_wrapped.any()):
        total += line_count
        if total > size.page_line_count and index > start:
            yield slice(start, index)
            start, total = index, line_count
    yield slice(start, None)
