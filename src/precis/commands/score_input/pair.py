"""The record that every reader of `precis score` returns."""

from typing import NamedTuple


class Pair(NamedTuple):
    """A prediction and its alternative references.

    Attributes:
        id: A table's id or row number, a line number, or a file name.
    """

    prediction: str
    references: list[str]
    id: str = ""
