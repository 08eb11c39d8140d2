"""Stream the rows of CSV and TSV files."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, product, tee

from precis.core.errors import PrecisError
from precis.corpus.io import (
    MAX_DOCUMENT_CHARACTERS,
    DocumentTooLongError,
    File,
    get_format,
    read_lines,
)
from precis.corpus.tables.columns import (
    HEADER_SEARCH_ROWS,
    Row,
    drop_blank_cells,
    parse_header,
    score_header,
)

DELIMITERS_BY_SUFFIX = {".csv": ",;\t", ".tsv": "\t,;"}  # in order of precedence

_OPENING_QUOTE = re.compile(r'(?:^|\t) *"')


def read_delimited_rows(
    file: File, encoding: str, expected_columns: Sequence[str]
) -> Iterator[tuple[str, Row]]:
    """Yield each non-blank row below the header, after its location."""
    csv.field_size_limit(MAX_DOCUMENT_CHARACTERS + 1)  # The default is less than a long article.
    lines = read_lines(file, encoding)
    first_lines = list(islice(lines, HEADER_SEARCH_ROWS))
    if not first_lines:
        return
    delimiters = DELIMITERS_BY_SUFFIX[get_format(file)]
    header_index, delimiter = _find_header(first_lines, delimiters, expected_columns)
    is_quoted = delimiter != "\t" or _is_quoted_tsv(
        islice(read_lines(file, encoding), header_index, None)
    )
    table_lines = chain(first_lines[header_index:], lines)
    records = _parse_records(file, table_lines, header_index, delimiter, is_quoted)
    location, header = next(records, ("", []))
    column_indices = parse_header(header, location)
    column_count = _count_columns(header)
    for location, cells in records:
        if not _has_column_count(cells, column_count):
            raise PrecisError(
                f"{location}: the header has {column_count} cells, but this row has {len(cells)}; "
                f"a cell that contains {delimiter!r} or a line break must be in double quotes"
                + ("" if is_quoted else ", as must every cell that contains a double quote")
            )
        yield location, {name: cells[index] for name, index in column_indices.items()}


def _parse_records(
    file: File, lines: Iterable[str], skipped_line_count: int, delimiter: str, is_quoted: bool
) -> Iterator[tuple[str, list[str]]]:
    """Yield the location of each non-blank record's first line, and the record's cells."""
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    while True:
        location = f"{file}, line {skipped_line_count + reader.line_num + 1}"
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                raise DocumentTooLongError(f"{location} (is a quote unclosed?)") from None
            raise PrecisError(
                f'{location}: unbalanced quotes ({error}); inside a quoted cell, write " as ""'
            ) from None
        if drop_blank_cells(cells):
            yield location, cells


def _is_quoted_tsv(lines: Iterator[str]) -> bool:
    """Return whether the double quotes in a TSV table delimit cells, as spreadsheets write them.

    Other programs join cells by tabs without quoting, so that a double quote is part of the text.
    The first record that only one of these two dialects produces determines the result.

    Args:
        lines: The table's lines, starting with its header.
    """
    header = next(lines)
    if _OPENING_QUOTE.search(header):
        return True
    column_count = _count_columns(header.split("\t"))
    has_unescaped_quotes = False
    for line in lines:
        if '"' not in line:
            continue
        if not _OPENING_QUOTE.search(line):
            has_unescaped_quotes = True
            continue
        parsed_lines, raw_lines = tee(chain([line], lines))
        reader = csv.reader(parsed_lines, delimiter="\t", skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            return False
        if not _has_column_count(cells, column_count):
            return False
        rows = [raw.split("\t") for raw in islice(raw_lines, reader.line_num) if raw.strip()]
        if not all(_has_column_count(row, column_count) for row in rows):
            return True  # A quoted cell contains a tab or a line break.
        if len(rows) > 1:  # Each line is a complete row, unless its tab indents a paragraph.
            return column_count == 1 or not any(row[0] for row in rows[1:])
        for raw_cell, cell in zip(rows[0], cells, strict=False):
            if '"' in cell and _OPENING_QUOTE.match(raw_cell):
                return True  # The quoted cell contains an escaped quote.
            has_unescaped_quotes |= '"' in cell
    return not has_unescaped_quotes


def _count_columns(header: Sequence[str]) -> int:
    """Return the number of cells up to the last named one."""
    return max((index for index, name in enumerate(header) if name.strip()), default=0) + 1


def _has_column_count(cells: Sequence[str], column_count: int) -> bool:
    return len(cells) >= column_count and not drop_blank_cells(cells[column_count:])


def _find_header(
    lines: Sequence[str], delimiters: str, expected_columns: Sequence[str]
) -> tuple[int, str]:
    """Return the header's line index and delimiter."""

    def score_candidate(candidate: tuple[int, str]) -> tuple[int, bool, int, int]:
        index, delimiter = candidate
        reader = csv.reader([lines[index]], delimiter=delimiter, skipinitialspace=True)
        cells = drop_blank_cells(next(reader))
        return *score_header(cells, expected_columns), -index, len(cells)

    return max(product(range(len(lines)), delimiters), key=score_candidate)
