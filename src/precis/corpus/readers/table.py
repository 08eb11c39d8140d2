"""Reader of tables with one document per row: JSON, Parquet, CSV, TSV and Excel."""

from collections.abc import Iterator
from contextlib import suppress

from precis.core.errors import PrecisError
from precis.corpus.document import Document, TableColumns
from precis.corpus.io import (
    MAX_DOCUMENT_CHARACTERS,
    DocumentTooLongError,
    File,
    get_format,
    get_uncompressed_name,
)
from precis.corpus.readers.cleaning import clean_summary, clean_text
from precis.corpus.readers.column_selection import (
    has_preferred_columns,
    list_expected_columns,
    select_columns,
)
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard
from precis.corpus.tables import (
    JSON_SUFFIXES,
    Row,
    convert_cell_to_text,
    match_column,
    read_located_rows,
    read_rows,
)


def read_table(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield one document per row. The default id is `<file stem>-<row number>`.

    The article and summary columns are selected once. A row that lacks one has an empty text.

    Raises:
        PrecisError: A required column is missing or ambiguous, or a row is malformed or too long.
    """
    stem = get_uncompressed_name(shard.file).stem
    rows = read_located_rows(shard.file, options.encoding, list_expected_columns(options))
    previous_keys, columns = None, TableColumns()
    for row_number, (location, row) in enumerate(rows, 1):
        if row_number == 1:
            columns = select_columns(_list_columns(shard.file, row, options), options, location)
            is_headline = match_column(
                [columns.summary or ""], options.task.preferred_summary_columns
            )
        if row.keys() != previous_keys:  # The objects of a JSON file may have different keys.
            previous_keys, columns = row.keys(), _add_optional_columns(columns, row)
            keys = [column and match_column(row, [column]) for column in columns]
        document_id, article, summary, split = (
            convert_cell_to_text(row[key], location) if key else "" for key in keys
        )
        if len(article) + len(summary) > MAX_DOCUMENT_CHARACTERS:
            raise DocumentTooLongError(location)
        summary = clean_summary(summary)
        yield Document(
            document_id.strip() or f"{stem}-{row_number}",
            clean_text(article),
            summary.replace("\n", " ") if is_headline else summary,
            split=split.strip() or None,
            columns=columns,
        )


def _list_columns(file: File, first_row: Row, options: ReadOptions) -> list[str]:
    """Return the table's column names. A JSON file is scanned until the preferred ones occur."""
    names = dict.fromkeys(first_row)
    if get_format(file) in JSON_SUFFIXES and not has_preferred_columns(names, options):
        with suppress(PrecisError):  # `read_table` raises it after the valid rows.
            for row in read_rows(file, options.encoding):
                if row.keys() - names.keys():
                    names |= dict.fromkeys(row)
                    if has_preferred_columns(names, options):
                        break
    return list(names)


def _add_optional_columns(columns: TableColumns, row: Row) -> TableColumns:
    """Return `columns` with an id or a split column that first occurs in `row`."""
    return columns._replace(
        id=columns.id or match_column(row, ["id"]),
        split=columns.split or match_column(row, ["split"]),
    )
