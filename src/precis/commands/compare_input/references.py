"""The references of prediction files by article id: from a corpus, or from the files themselves."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from precis.core.errors import PrecisError
from precis.corpus.discovery import read_corpus
from precis.corpus.io import get_format
from precis.corpus.prediction_columns import (
    NAMES_BY_ROLE,
    list_alternatives,
    parse_list_literal,
    select_reference_columns,
)
from precis.corpus.predictions import SystemOutput
from precis.corpus.readers import ReadOptions
from precis.corpus.tables import (
    TABLE_SUFFIXES,
    convert_cell_to_text,
    find_column,
    read_located_rows,
)

References = dict[str, list[str]]  # the non-empty alternatives, by article id


def merge_references(tables: Mapping[Path, Mapping[str, SystemOutput]]) -> References:
    """Return the references that any of `tables` has.

    Raises:
        PrecisError: Two tables have different references for an id, apart from whitespace.
    """
    references: References = {}
    first_paths: dict[str, Path] = {}
    for path, outputs in tables.items():
        for article_id, output in outputs.items():
            if not output.references:
                continue
            first_path = first_paths.setdefault(article_id, path)
            first_references = references.setdefault(article_id, output.references)
            if _list_words(first_references) != _list_words(output.references):
                raise PrecisError(
                    f"{first_path} and {path} have different references for id "
                    f"{article_id[:60]!r}; if the id denotes the same article in both, name the "
                    "file whose references to use with --references"
                )
    return references


def read_references(
    paths: Sequence[Path], encoding: str, id_column: str | None, reference_columns: Sequence[str]
) -> References:
    """Read tables with ids and references, or corpora in any format. Each adds alternatives.

    Raises:
        PrecisError: A path is missing, malformed or empty, or has different references for one id.
    """
    references: References = {}
    for path in paths:
        if path.is_file() and get_format(path) in TABLE_SUFFIXES:
            rows = _read_table(path, encoding, id_column, reference_columns)
        elif path.is_file() and get_format(path) in ("", ".txt"):
            raise PrecisError(f"{path} has no ids by which to join it with a table of predictions")
        else:
            summary_column = next(iter(reference_columns), None)
            options = ReadOptions(encoding, summary_column=summary_column, id_column=id_column)
            rows = ((document.id, [document.summary]) for document in read_corpus(path, options))
        texts_by_id: References = {}
        for article_id, texts in rows:
            if article_id and texts_by_id.setdefault(article_id, texts) != texts:
                raise PrecisError(
                    f"{path}: id {article_id[:60]!r} is repeated with a different reference"
                )
        if not any(text.strip() for texts in texts_by_id.values() for text in texts):
            raise PrecisError(f"{path} contains no id with a reference")
        for article_id, texts in texts_by_id.items():
            for text in filter(str.strip, texts):
                references.setdefault(article_id, []).append(text)
    return references


def _read_table(
    path: Path, encoding: str, id_column: str | None, reference_columns: Sequence[str]
) -> Iterator[tuple[str, list[str]]]:
    """Yield each row's id and references. Unlike a corpus, the table needs no articles."""
    expected_columns = [id_column or "id", *(reference_columns or NAMES_BY_ROLE["reference"])]
    rows = list(read_located_rows(path, encoding, expected_columns))
    if not rows:
        return
    names = list(dict.fromkeys(name for _, row in rows for name in row))
    id_column = find_column(names, [id_column or "id"], path, "rows are joined by article id")
    columns = [find_column(names, [name], path) for name in reference_columns]
    columns = columns or select_reference_columns(names, path)
    for location, row in rows:
        texts = [
            text
            for column in columns
            for text in list_alternatives(parse_list_literal(row.get(column)), column, location)
        ]
        yield convert_cell_to_text(row.get(id_column), location).strip(), texts


def _list_words(references: Sequence[str]) -> list[list[str]]:
    return sorted(reference.split() for reference in references)
