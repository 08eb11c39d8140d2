"""Stream the rows of an Excel workbook (`.xlsx`), with each cell as a string."""

import os
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime, time
from itertools import chain, islice
from typing import Any, NamedTuple

from precis.core.errors import PrecisError
from precis.corpus.io import File, check_expansion, open_bytes, wrap_read_errors
from precis.corpus.splits import parse_split_name
from precis.corpus.tables.columns import (
    HEADER_SEARCH_ROWS,
    Row,
    drop_blank_cells,
    match_column,
    parse_header,
    score_header,
)

# What openpyxl raises on a malformed workbook. `SyntaxError` is the base of XML parsers' errors.
_WORKBOOK_ERRORS = (
    *(ArithmeticError, AttributeError, LookupError, RuntimeError),
    *(SyntaxError, TypeError, ValueError),
)
_MAX_SHEET_ROWS = 1 << 20  # the format's limit
_MIN_DATA_SHEET_MATCHES = 2

_Record = tuple[str, list[str]]  # a row's location and cells


class _Sheet(NamedTuple):
    """A non-empty worksheet.

    Attributes:
        name: The name on the sheet's tab.
        header_score: The result of `score_header`, with at most `_MIN_DATA_SHEET_MATCHES` matches.
        records: The header, and then the non-blank rows below it.
    """

    name: str
    header_score: tuple[int, bool]
    records: Iterator[_Record]


def read_excel_rows(file: File, expected_columns: Sequence[str]) -> Iterator[tuple[str, Row]]:
    """Yield each non-blank row of the workbook's data sheet, after its location.

    The data sheet is the visible sheet whose header has `expected_columns`. There may be several
    if each is named after a split. The sheet's name is then the default of a `split` column.

    Raises:
        PrecisError: The workbook is corrupt, exceeds the decompression limit, or is ambiguous.
    """
    import openpyxl  # Slow to import.

    with open_bytes(file) as stream, wrap_read_errors(file, *_WORKBOOK_ERRORS):
        file_size = stream.seek(0, os.SEEK_END)
        if not zipfile.is_zipfile(stream):
            raise PrecisError(
                f"{file} is truncated, password-protected or not an Excel workbook; "
                "save it again as .xlsx, without a password"
            )
        members = zipfile.ZipFile(stream).infolist()
        check_expansion(file, file_size, sum(member.file_size for member in members))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            workbook = openpyxl.load_workbook(
                stream, read_only=True, data_only=True, keep_links=False
            )
        with closing(workbook):
            sheets = _select_sheets(file, workbook.worksheets, expected_columns)
            character_count = 0
            for sheet in sheets:
                for location, row in _iter_rows(sheet, has_split_name=len(sheets) > 1):
                    # Any number of cells can refer to one stored string.
                    character_count += sum(map(len, row.values()))
                    check_expansion(file, file_size, character_count)
                    yield location, row


def _select_sheets(
    file: File, worksheets: Sequence[Any], expected_columns: Sequence[str]
) -> list[_Sheet]:
    sheets = []
    for worksheet in worksheets:
        records = _iter_records(file, worksheet)
        if worksheet.sheet_state == "visible" and (
            first_records := list(islice(records, HEADER_SEARCH_ROWS))
        ):
            scores = [score_header(cells, expected_columns) for _, cells in first_records]
            match_count, has_several_cells = max(scores)
            header_score = min(match_count, _MIN_DATA_SHEET_MATCHES), has_several_cells
            table_records = chain(first_records[scores.index(max(scores)) :], records)
            sheets.append(_Sheet(worksheet.title, header_score, table_records))
    top_score = max((sheet.header_score for sheet in sheets), default=None)
    sheets = [sheet for sheet in sheets if sheet.header_score == top_score]
    if len(sheets) > 1 and not all(parse_split_name(sheet.name) for sheet in sheets):
        names = ", ".join(repr(sheet.name) for sheet in sheets)
        raise PrecisError(
            f"{file} has several sheets that could be the table ({names}); "
            "hide all but one, or save each as its own file"
        )
    return sheets


def _iter_rows(sheet: _Sheet, *, has_split_name: bool) -> Iterator[tuple[str, Row]]:
    location, header = next(sheet.records)
    column_indices = parse_header(header, location)
    needs_split = has_split_name and not match_column(column_indices, ["split"])
    for location, cells in sheet.records:
        cells += [""] * (len(header) - len(cells))  # Trailing empty cells are not stored.
        row = {name: cells[index] for name, index in column_indices.items()}
        if drop_blank_cells(row.values()):
            yield location, row | {"split": sheet.name} if needs_split else row


def _iter_records(file: File, worksheet: Any) -> Iterator[_Record]:
    """Yield the non-blank rows of `worksheet`."""
    worksheet.reset_dimensions()  # Some writers store a range that omits rows.
    rows = worksheet.iter_rows()
    for row_number in range(1, _MAX_SHEET_ROWS + 2):
        with warnings.catch_warnings(action="ignore"):
            row = next(rows, None)
        if row is None:
            return
        if drop_blank_cells(cells := list(map(_format_cell, row))):
            yield f"{file}, sheet {worksheet.title}, row {row_number}", cells
    raise PrecisError(f"{file}, sheet {worksheet.title}: exceeds {_MAX_SHEET_ROWS:,} rows")


def _format_cell(cell: Any) -> str:
    """Return the text of `cell`. An error value, such as `#N/A`, is a missing value."""
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, str):
        from openpyxl.utils.escape import unescape  # Excel stores a carriage return as _x000D_.

        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    is_zero_padded = isinstance(value, int) and not cell.number_format.strip("0")
    return str(value).zfill(len(cell.number_format) if is_zero_padded else 0)
