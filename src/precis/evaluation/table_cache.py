"""A disk cache of each search's tables, so that a stage recomputes only the searches that changed.

A DVC stage per search would do the same, but DVC rewrites all of `dvc.lock` after each stage, which
takes longer than re-ranking and scoring a small search.
"""

import hashlib
from collections.abc import Callable

import pandas as pd

from precis.core import paths
from precis.core.storage import compute_hash, write_table


class TableCache:
    """The tables that `stage` has computed with the code whose hash is `code_hash`."""

    def __init__(self, stage: str, code_hash: str) -> None:
        self._stage, self._code_hash = stage, code_hash

    def load_or_compute(self, key: object, compute: Callable[[], pd.DataFrame]) -> pd.DataFrame:
        """Return the table stored under `key`, or else store and return `compute()`.

        `repr(key)` must identify every input of `compute`.
        """
        path = paths.get_cached_table_path(self._stage, compute_hash([], key, self._code_hash))
        if not path.exists():
            write_table(path, compute())
        return pd.read_parquet(path)


def compute_table_hash(table: pd.DataFrame) -> str:
    """Hash the rows of `table` in order, without its index."""
    row_hashes = pd.util.hash_pandas_object(table, index=False, categorize=False)
    return hashlib.sha256(row_hashes.to_numpy().tobytes()).hexdigest()
