"""The record that every reader yields, and the names of the splits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

SPLITS = ("train", "validation", "test")

SplitSizes = Mapping[str, int | None]  # Document count by split. None selects all documents.


class AnonymizedTexts(NamedTuple):
    """A document's texts with the corpus's own `@entityN` placeholders instead of names."""

    article: str
    summary: str
    entities: dict[str, str]  # name by placeholder


class TableColumns(NamedTuple):
    """The column of each document field, or None if the table has none."""

    id: str | None = None
    article: str | None = None
    summary: str | None = None
    split: str | None = None


@dataclass(frozen=True)
class Document:
    """An article and its reference summary.

    Attributes:
        id: The identifier from the corpus, or one derived from the file name.
        article: The source text. Empty if it is missing.
        summary: The reference, with one sentence per line. Empty if it is missing.
        anonymized: Set if the corpus annotates its own entities.
        split: Set if the file's content specifies a split, in the file's spelling (`Dev`).
        columns: Set if the document is a row of a table.
    """

    id: str
    article: str
    summary: str
    anonymized: AnonymizedTexts | None = None
    split: str | None = None
    columns: TableColumns | None = field(default=None, compare=False)
