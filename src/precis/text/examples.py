"""Preprocessed documents and their Parquet files."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from precis.core.storage import write_atomically

ROW_BATCH_SIZE = 1000


class Example(NamedTuple):
    """A preprocessed document. Its texts have one sentence per line and a space between tokens.

    Attributes:
        id: The document's id in its corpus.
        article: The article's lower-cased tokens.
        summary: The reference summary's lower-cased tokens.
        tags: A POS tag for each token of the first sentences of `article`. Empty if untagged.
        entities: Maps each entity placeholder to its name.
        numbers: The number that each `DIGIT` token replaced, separated by spaces: the article's
            in order, then the summary's.
    """

    id: str
    article: str
    summary: str
    tags: str
    entities: dict[str, str]
    numbers: str = ""


def join_sentences(sentences: Iterable[Iterable[str]]) -> str:
    """Join tokens with spaces and sentences with line breaks, as `Example` stores them."""
    return "\n".join(map(" ".join, sentences))


def parse_sentences(text: str) -> list[list[str]]:
    """Split a text of an `Example` into sentences of tokens, skipping empty lines."""
    return [line.split(" ") for line in text.split("\n") if line]


def list_content_tokens(text: str) -> list[str]:
    """Return the tokens of `text` except periods, which models emit as sentence breaks."""
    return [token for token in text.split() if token != "."]


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    """Stream `examples` to the Parquet file `path`, and replace it atomically."""
    schema = pa.schema([(name, pa.string()) for name in Example._fields])
    rows = ({**example._asdict(), "entities": json.dumps(example.entities)} for example in examples)
    with (
        write_atomically(path) as temporary_path,
        pq.ParquetWriter(temporary_path, schema) as writer,
    ):
        while batch := list(islice(rows, ROW_BATCH_SIZE)):
            writer.write_table(pa.Table.from_pylist(batch, schema))


def read_examples(path: Path, limit: int | None = None) -> Iterator[Example]:
    """Yield the first `limit` examples of the Parquet file `path`, or all if `limit` is None.

    Ingestion shuffles each split, so a prefix is a random sample.
    """
    batches = pq.ParquetFile(path, pre_buffer=False).iter_batches(ROW_BATCH_SIZE)
    for row in islice((row for batch in batches for row in batch.to_pylist()), limit):
        yield Example(**{**row, "entities": json.loads(row["entities"])})


def read_examples_by_id(path: Path, limit: int | None = None) -> dict[str, Example]:
    """Return the first `limit` examples of `path` (all if None), keyed by id, in file order."""
    return {example.id: example for example in read_examples(path, limit)}
