"""Read a system's summaries by article id, from a table with `id` and `prediction` or `n_best`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from precis.core.errors import PrecisError
from precis.corpus.io import DEFAULT_ENCODING
from precis.corpus.prediction_columns import (
    NAMES_BY_ROLE,
    find_role_column,
    list_alternatives,
    match_reference_columns,
    match_role_column,
    parse_list_literal,
)
from precis.corpus.readers.cleaning import clean_text
from precis.corpus.readers.column_selection import ARTICLE_COLUMNS
from precis.corpus.tables import (
    Row,
    convert_cell_to_text,
    find_column,
    match_column,
    read_located_rows,
)
from precis.text.bylines import remove_byline

N_BEST_NAMES = ("n_best", "nbest", "n-best", "n best")


class SystemOutput(NamedTuple):
    """A system's output for one article. Its summaries are as they are stored.

    Attributes:
        candidates: At least one summary. The first is the system's prediction, and the others are
            the rest of its n-best list. They may be empty or repeated.
        references: The non-empty references in the row.
        article: The article in the row, cleaned like a corpus's, or an empty string.
    """

    candidates: list[str]
    references: list[str]
    article: str


class _Columns(NamedTuple):
    id: str
    prediction: str | None
    n_best: str | None
    references: list[str]
    article: str | None


def read_predictions(
    path: Path,
    encoding: str = DEFAULT_ENCODING,
    *,
    id_column: str | None = None,
    prediction_column: str | None = None,
    reference_columns: Sequence[str] = (),
    article_column: str | None = None,
) -> dict[str, SystemOutput]:
    """Return the output for each id of the table `path`, in file order.

    A row with a null prediction and no n-best list is omitted, so its id counts as missing. An
    empty string is a prediction. A column that no argument names is selected by its conventional
    names, except that `prediction_column` excludes `n_best`.

    Raises:
        PrecisError: `path` is not a table or has no prediction, a column is missing or ambiguous,
            or an id is empty or repeated.
    """
    if not path.exists():
        raise PrecisError(f"{path}: no such file")
    prediction_names = [*NAMES_BY_ROLE["prediction"], *N_BEST_NAMES]
    expected_columns = filter(None, [id_column or "id", prediction_column, *prediction_names])
    rows = list(read_located_rows(path, encoding, list(expected_columns)))
    if not rows:
        raise PrecisError(f"{path} contains no rows")
    names = list(dict.fromkeys(name for _, row in rows for name in row))
    columns = _select_columns(
        names, path, id_column, prediction_column, reference_columns, article_column
    )
    outputs: dict[str, SystemOutput] = {}
    for location, row in rows:
        article_id = convert_cell_to_text(row.get(columns.id), location).strip()
        if not article_id:
            raise PrecisError(f"{location}: the column {columns.id!r} is empty")
        if article_id in outputs:
            raise PrecisError(
                f"{location}: id {article_id[:60]!r} is repeated; expected one row per article, "
                "with its candidates as a list in the column 'n_best'"
            )
        outputs[article_id] = _read_row(row, columns, location)
    outputs = {article_id: output for article_id, output in outputs.items() if output.candidates}
    if not outputs:
        raise PrecisError(f"{path}: every prediction is null")
    return outputs


def pool_predictions(systems: Iterable[Mapping[str, SystemOutput]]) -> dict[str, SystemOutput]:
    """Concatenate the candidates of each id that any of `systems` has, in order of `systems`.

    The article and the references are those of the first system that has them.
    """
    pooled: dict[str, SystemOutput] = {}
    for outputs in systems:
        for article_id, output in outputs.items():
            earlier = pooled.get(article_id, SystemOutput([], [], ""))
            pooled[article_id] = SystemOutput(
                earlier.candidates + output.candidates,
                earlier.references or output.references,
                earlier.article or output.article,
            )
    return pooled


def _select_columns(
    names: Sequence[str],
    path: Path,
    id_column: str | None,
    prediction_column: str | None,
    reference_columns: Sequence[str],
    article_column: str | None,
) -> _Columns:
    id_column = find_column(names, [id_column or "id"], path, "rows are joined by article id")
    references = [find_column(names, [name], path) for name in reference_columns]
    article_column = article_column and find_column(names, [article_column], path)
    unused_names = [name for name in names if name not in (id_column, article_column, *references)]
    n_best_column = None if prediction_column else match_column(unused_names, N_BEST_NAMES)
    if prediction_column:
        prediction_column = find_column(names, [prediction_column], path)
    elif n_best_column:  # Beside `n_best`, a column named `summary` is the reference.
        other_names = [name for name in unused_names if not match_column([name], ["summary"])]
        prediction_column = match_role_column(other_names, "prediction", path)
    else:
        prediction_column = find_role_column(unused_names, "prediction", path)
    unused_names = [name for name in unused_names if name != prediction_column]
    return _Columns(
        id_column,
        prediction_column,
        n_best_column,
        references or match_reference_columns(unused_names, path),
        article_column or match_column(unused_names, ARTICLE_COLUMNS),
    )


def _read_row(row: Row, columns: _Columns, location: str) -> SystemOutput:
    def list_texts(column: str | None) -> list[str]:
        cell = parse_list_literal(row.get(column or ""))
        return [] if _is_null(cell) else list_alternatives(cell, column or "", location)

    predictions = list_texts(columns.prediction)
    n_best = _parse_n_best(row.get(columns.n_best or ""), location)
    if predictions and predictions[0] in n_best:
        n_best.remove(predictions[0])
    elif predictions == [""] and n_best:  # CSV stores a null as an empty cell.
        predictions = []
    references = [text for column in columns.references for text in list_texts(column)]
    return SystemOutput(
        predictions + n_best,
        list(filter(str.strip, references)),
        remove_byline(clean_text(convert_cell_to_text(row.get(columns.article or ""), location))),
    )


def _parse_n_best(cell: object, location: str) -> list[str]:
    cell = parse_list_literal(cell)
    if _is_null(cell) or cell == "":
        return []
    if not isinstance(cell, list):
        raise PrecisError(f"{location}: n_best is {cell!r:.60}, expected a list of summaries")
    return [convert_cell_to_text(item, location) for item in cell]


def _is_null(cell: object) -> bool:
    return cell is None or cell != cell or cell in ([], "[]")  # pandas writes a null as NaN.
