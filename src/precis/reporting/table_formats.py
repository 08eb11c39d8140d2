"""A table as aligned text, CSV, Markdown or LaTeX. In every format, a string stays literal text."""

import csv
from collections.abc import Sequence
from io import StringIO

from precis.core.errors import escape_control_characters
from precis.reporting import markdown as md

# A spreadsheet evaluates a cell that starts with one of these, unless an apostrophe precedes it.
_FORMULA_PREFIXES = ("=", "+", "-", "@")


def format_table(
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    table_format: str,
    footer: Sequence[str] = (),
) -> str:
    """Format a table. Without `rows`, a format other than CSV has only the footer.

    Args:
        header: The column headings.
        rows: The cells. A float has two decimals, except in CSV, where it has all. In Markdown and
            LaTeX, a `Markdown` cell keeps its emphasis.
        table_format: `text`, `csv`, `markdown` or `latex`.
        footer: Lines of text below the table. LaTeX has them as comments, and CSV omits them.
    """
    if table_format == "csv":
        return _format_csv(header, rows)
    cells = [list(map(_format_cell, row)) for row in rows]
    footer = list(map(escape_control_characters, footer))
    if table_format == "latex":
        from precis.reporting import latex  # Only this format needs the Markdown parser.

        table = latex.format_table(header, cells) if cells else ""
        return "\n".join(filter(None, [table, *map(latex.format_comment, footer)]))
    if table_format == "markdown":
        table = md.format_table(header, cells) if cells else ""
        return md.join_blocks(table, md.format_list(map(md.escape, footer)))
    return md.join_blocks(_format_text(header, cells) if cells else "", "\n".join(footer))


def _format_cell(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}"
    return cell if isinstance(cell, md.Markdown) else escape_control_characters(cell)


def _format_text(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    from tabulate import tabulate

    columns = zip(*rows, strict=True)
    alignments = ["right" if md.is_numeric_column(cells) else "left" for cells in columns]
    return tabulate(
        rows, header, colalign=alignments, disable_numparse=True, preserve_whitespace=True
    )


def _format_csv(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    def escape_formula(cell: object) -> object:
        is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_PREFIXES)
        return f"'{cell}" if is_formula else cell

    def format_row(row: Sequence[object]) -> str:
        buffer = StringIO()
        csv.writer(buffer).writerow(map(escape_formula, row))
        return buffer.getvalue().removesuffix("\r\n")

    return "\n".join(map(format_row, [header, *rows]))
