"""Recognize a table's header, and look up its columns by name."""

from collections.abc import Iterable, Sequence
from typing import Any

from precis.core.errors import PrecisError
from precis.corpus.io import File

Row = dict[str, Any]  # cell by column name

HEADER_SEARCH_ROWS = 20


def match_column(columns: Iterable[str], names: Sequence[str]) -> str | None:
    """Return the column that matches the earliest of `names`, ignoring case, or None."""
    columns_by_key = {_normalize_name(column): column for column in columns}
    keys = map(_normalize_name, names)
    return next((columns_by_key[key] for key in keys if key in columns_by_key), None)


def find_column(
    columns: Iterable[str], names: Sequence[str], location: File | str, hint: str = ""
) -> str:
    """Return the column that matches the earliest of `names`, ignoring case.

    Raises:
        PrecisError: No column matches. The message starts with `location` and ends with `hint`.
    """
    columns = list(columns)
    column = match_column(columns, names)
    if column is None:
        available = ", ".join(repr(column[:40]) for column in columns) or "none"
        message = f"{location}: no column named {' or '.join(names)}; found {available}"
        raise PrecisError(f"{message}; {hint}" if hint else message)
    return column


def score_header(cells: Iterable[str], expected_columns: Sequence[str]) -> tuple[int, bool]:
    """Return how many `expected_columns` are in `cells`, and whether several cells are non-blank.

    Among a table's first `HEADER_SEARCH_ROWS` rows, the earliest with the top score is the header.
    """
    names = list(map(_normalize_name, drop_blank_cells(cells)))
    return len(set(map(_normalize_name, expected_columns)).intersection(names)), len(names) > 1


def parse_header(cells: Sequence[str], location: str) -> dict[str, int]:
    """Return the index of each named column.

    Raises:
        PrecisError: Two names in the header at `location` are equal, ignoring case.
    """
    column_indices = {name.strip(): index for index, name in enumerate(cells) if name.strip()}
    if len(set(map(_normalize_name, column_indices))) < len(drop_blank_cells(cells)):
        raise PrecisError(f"{location}: two columns have the same name")
    return column_indices


def drop_blank_cells(cells: Iterable[str]) -> list[str]:
    """Return the cells that contain more than whitespace."""
    return [cell for cell in cells if cell.strip()]


def _normalize_name(name: str) -> str:
    return name.strip().casefold()
