"""A selector's predictions for an article's tokens, stored so that re-ranking needs no model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from sys import intern
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from precis.core.storage import write_atomically

_STORED_DTYPE = "<f4"


class TokenProbabilities(NamedTuple):
    """How likely the reference summary is to contain each of an article's tokens and bigrams.

    Attributes:
        tokens: The article's tokens as the model reads them.
        probabilities: [tokens, columns]. Column 0 is for the bigram that ends at the token, and
            column n for at least n occurrences of the token.
    """

    tokens: Sequence[str]
    probabilities: np.ndarray


def write_token_probabilities(path: Path, by_id: Mapping[str, TokenProbabilities]) -> None:
    """Write a Parquet file with one row per article id."""
    rows = [
        {
            "id": article_id,
            "tokens": " ".join(tokens),
            "probabilities": probabilities.astype(_STORED_DTYPE).tobytes(),
        }
        for article_id, (tokens, probabilities) in by_id.items()
    ]
    with write_atomically(path) as temporary_path:
        pq.write_table(pa.Table.from_pylist(rows), temporary_path)


def read_token_probabilities(path: Path) -> dict[str, TokenProbabilities]:
    """Read a file that `write_token_probabilities` wrote."""
    by_id = {}
    for row in pq.ParquetFile(path).read().to_pylist():
        tokens = list(map(intern, row["tokens"].split(" ")))
        probabilities = np.frombuffer(row["probabilities"], _STORED_DTYPE).reshape(len(tokens), -1)
        by_id[row["id"]] = TokenProbabilities(tokens, probabilities)
    return by_id
