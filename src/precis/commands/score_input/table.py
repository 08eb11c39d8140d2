"""Read pairs from a table, selecting its columns by option or by conventional name."""

from collections.abc import Sequence
from pathlib import Path

from precis.commands.score_input.pair import Pair
from precis.core.errors import PrecisError
from precis.corpus.io import get_format
from precis.corpus.prediction_columns import (
    NAMES_BY_ROLE,
    find_role_column,
    list_alternatives,
    parse_list_literal,
    select_reference_columns,
)
from precis.corpus.tables import (
    TABLE_SUFFIXES,
    Row,
    convert_cell_to_text,
    find_column,
    match_column,
    read_located_rows,
)


def read_table_pairs(
    path: Path, encoding: str, prediction_column: str | None, reference_columns: Sequence[str]
) -> list[Pair]:
    """Return a pair per row. Its id is in the column `id`, or else is the row number.

    Raises:
        PrecisError: `path` is not a table, or a column is missing or ambiguous.
    """
    if get_format(path) not in TABLE_SUFFIXES:
        raise PrecisError(
            f"{path} is not a table ({', '.join(TABLE_SUFFIXES)}); "
            "if it has one prediction per line, name the file of references as the next argument"
        )
    expected_columns = [
        *([prediction_column] if prediction_column else NAMES_BY_ROLE["prediction"]),
        *(reference_columns or NAMES_BY_ROLE["reference"]),
    ]
    rows = list(read_located_rows(path, encoding, expected_columns))
    if not rows:
        return []
    columns = list(dict.fromkeys(column for _, row in rows for column in row))
    reference_columns = [find_column(columns, [name], path) for name in reference_columns]
    if prediction_column:
        prediction_column = find_column(columns, [prediction_column], path)
    else:
        unused_columns = [column for column in columns if column not in reference_columns]
        prediction_column = find_role_column(unused_columns, "prediction", path)
    if not reference_columns:
        unused_columns = [column for column in columns if column != prediction_column]
        reference_columns = select_reference_columns(unused_columns, path)
    id_column = match_column(columns, ["id"]) or ""
    pairs = []
    for row_number, (location, row) in enumerate(rows, 1):
        pair_id = _format_id(row.get(id_column), location) if id_column else str(row_number)
        pairs.append(
            Pair(*_read_texts(row, prediction_column, reference_columns, location), pair_id)
        )
    return pairs


def _format_id(cell: object, location: str) -> str:
    """Return an id as text. One of any type is accepted, because scoring does not depend on it."""
    is_scalar = isinstance(cell, str | int | float | None)
    return convert_cell_to_text(cell, location).strip() if is_scalar else str(cell)


def _read_texts(
    row: Row, prediction_column: str, reference_columns: Sequence[str], location: str
) -> tuple[str, list[str]]:
    cell = parse_list_literal(row[find_column(row, [prediction_column], location)])
    prediction = convert_cell_to_text(cell, location)
    if len(list_alternatives(cell, prediction_column, location)) > 1:
        raise PrecisError(
            f"{location}: {prediction_column!r} lists {len(cell)} predictions; expected one per "
            "row. If they are the sentences of one summary, name the column 'prediction'"
        )
    # Beside a one-word prediction, a list of words holds one-word answers rather than tokens.
    allows_tokens = len(prediction.split()) != 1
    references = [
        reference
        for column in reference_columns
        for reference in list_alternatives(
            parse_list_literal(row.get(column)), column, location, allows_tokens=allows_tokens
        )
    ]
    return prediction, references
