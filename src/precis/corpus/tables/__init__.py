"""Stream the rows of JSON, Parquet, CSV, TSV and Excel files, and look up their columns."""

from collections.abc import Iterator, Sequence

from precis.core.errors import PrecisError
from precis.corpus.io import DEFAULT_ENCODING, File, get_format
from precis.corpus.tables.cells import convert_cell_to_text
from precis.corpus.tables.columns import Row, find_column, match_column
from precis.corpus.tables.delimited import DELIMITERS_BY_SUFFIX, read_delimited_rows
from precis.corpus.tables.excel import read_excel_rows
from precis.corpus.tables.json_rows import read_json_rows
from precis.corpus.tables.parquet import read_parquet_rows

__all__ = [
    "JSON_SUFFIXES",
    "TABLE_SUFFIXES",
    "Row",
    "convert_cell_to_text",
    "find_column",
    "match_column",
    "read_located_rows",
    "read_rows",
]

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
TABLE_SUFFIXES = (*JSON_SUFFIXES, ".parquet", ".csv", ".tsv", ".xlsx")


def read_rows(
    file: File, encoding: str = DEFAULT_ENCODING, expected_columns: Sequence[str] = ()
) -> Iterator[Row]:
    """Yield the rows of a table without their locations. See `read_located_rows`."""
    return (row for _, row in read_located_rows(file, encoding, expected_columns))


def read_located_rows(
    file: File, encoding: str = DEFAULT_ENCODING, expected_columns: Sequence[str] = ()
) -> Iterator[tuple[str, Row]]:
    """Yield each row of a table after its location for error messages (`news.csv, line 7`).

    Args:
        file: A file in a format of `TABLE_SUFFIXES`. CSV, TSV and Excel cells are strings.
        encoding: The text encoding. Parquet and Excel ignore it.
        expected_columns: Names that distinguish a header from the title rows above it, and a
            workbook's data sheet from its other sheets.

    Raises:
        PrecisError: The format is unknown, or the file is malformed.
    """
    suffix = get_format(file)
    if suffix not in TABLE_SUFFIXES:
        raise PrecisError(f"{file} is not a table; expected one of {', '.join(TABLE_SUFFIXES)}")
    if suffix == ".parquet":
        return read_parquet_rows(file)
    if suffix == ".xlsx":
        return read_excel_rows(file, expected_columns)
    if suffix in DELIMITERS_BY_SUFFIX:
        return read_delimited_rows(file, encoding, expected_columns)
    return read_json_rows(file, encoding)
