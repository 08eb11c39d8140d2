"""Tables as LaTeX source that needs only the package booktabs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from precis.core.errors import escape_control_characters
from precis.reporting import markdown as md
from precis.reporting.latex_layout import fit_columns, paginate_rows
from precis.reporting.latex_text import (
    NO_BREAK_SPACE,
    THIN_SPACE,
    escape_text,
    estimate_width,
    replace_missing_glyphs,
)
from precis.reporting.markdown_parser import PARSER

# `\boldmath` also emboldens minus signs and Greek letters.
_EMPHASIS_COMMANDS = {
    "strong_open": r"\textbf{\boldmath ",
    "strong_close": "}",
    "em_open": r"\textit{",
    "em_close": "}",
}
_WIDTH_RATIOS = {"strong": 1.15, "em": 1.06}  # by the tag of an emphasis
# Text that stays on one line. A longer word, such as a hash or a URL, may break between its parts.
_UNBREAKABLE_TEXT = re.compile("[^ ]{1,24}")
_COMPOUND_HYPHEN = re.compile(r"(?<=\w)-(?=[a-z]{4})")  # TeX breaks after it.


class _Cell(NamedTuple):
    """A converted cell.

    Attributes:
        source: Its LaTeX source.
        breakable_source: The same, with line breaks allowed inside long words.
        text: Its plain text.
        width: Of the whole text.
        word_width: Of the widest part that cannot break.
    """

    source: str
    breakable_source: str
    text: str
    width: float
    word_width: float


def format_comment(text: str) -> str:
    """Format `text` as a comment of one line."""
    return f"% {escape_control_characters(text)}"


def format_table(header: Sequence[object], rows: Sequence[Sequence[object]]) -> str:
    r"""Format a `tabular` for `\input`. Cells are literal, except for the emphasis in `Markdown`.

    A table that is too wide for the line gets a smaller font and wraps. One that is too long for a
    page becomes several, each with the header.
    """
    cells = [list(map(_convert_cell, row)) for row in (header, *rows)]
    widths = np.array([[cell.width for cell in row] for row in cells])
    word_widths = np.array([[cell.word_width for cell in row] for row in cells])
    is_numeric = np.array(
        [md.is_numeric_column(cell.text for cell in body) for _, *body in zip(*cells, strict=True)]
    )
    size, column_widths = fit_columns(widths, word_widths, is_numeric)
    is_wrapped = widths > column_widths

    specification, prefixes = "", []
    for index, width in enumerate(column_widths):
        if is_wrapped[:, index].any():
            specification += rf"p{{{width / size.line_width:.3f}\linewidth}}"
            prefixes.append(r"\raggedleft " if is_numeric[index] else r"\raggedright ")
        else:
            specification += "r" if is_numeric[index] else "l"
            prefixes.append("")
    header_line, *lines = (_format_row(row, prefixes) for row in cells)
    row_separator = "\n\\addlinespace\n" if is_wrapped[1:].any() else "\n"
    source = "\n\\par\\medskip\n".join(
        f"\\noindent\\begin{{tabular}}{{@{{}}{specification}@{{}}}}\n\\toprule\n{header_line}\n"
        f"\\midrule\n{row_separator.join(lines[page])}\n\\bottomrule\n\\end{{tabular}}"
        for page in paginate_rows(widths[1:], column_widths, size)
    )
    return f"{{{size.commands}\n{source}}}" if size.commands else source


def _format_row(cells: Sequence[_Cell], prefixes: Sequence[str]) -> str:
    """Format a row. `prefixes` has the alignment command of each column that wraps, if any."""
    line = " & ".join(
        prefix + cell.breakable_source if prefix else cell.source
        for prefix, cell in zip(prefixes, cells, strict=True)
    )
    if line.startswith(("[", "*")):  # The preceding command would read it as an argument.
        line = "{}" + line
    return line + (r" \tabularnewline" if any(prefixes) else r" \\")  # `\raggedright` redefines \\.


def _convert_cell(cell: object) -> _Cell:
    tokens = PARSER.parseInline(md.escape(cell))[0].children or []
    texts = [replace_missing_glyphs(_join_numbers(token.content)) for token in tokens]
    source, breakable_source = (
        "".join(
            _EMPHASIS_COMMANDS.get(token.type) or escape(text)
            for token, text in zip(tokens, texts, strict=True)
        )
        for escape in (escape_text, _escape_breakable_text)
    )
    text = "".join(texts)
    ratio = max((_WIDTH_RATIOS.get(token.tag, 1) for token in tokens), default=1)
    words = _UNBREAKABLE_TEXT.findall(_COMPOUND_HYPHEN.sub("- ", text))
    word_width = max(map(estimate_width, words), default=0)
    plain_text = "".join(token.content for token in tokens)
    return _Cell(
        source, breakable_source, plain_text, ratio * estimate_width(text), ratio * word_width
    )


def _join_numbers(text: str) -> str:
    """Let numbers break only between an estimate and its interval."""
    if not md.NUMERIC_CELL.fullmatch(text):
        return text
    return re.sub(r" (?!\()", NO_BREAK_SPACE, text.replace(" / ", f"{THIN_SPACE}/{THIN_SPACE}"))


def _escape_breakable_text(text: str) -> str:
    words = (_UNBREAKABLE_TEXT.findall(word) for word in text.split(" "))
    return " ".join(r"\allowbreak{}".join(map(escape_text, parts)) for parts in words)
