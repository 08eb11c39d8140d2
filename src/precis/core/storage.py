"""Atomic file writes, JSON and YAML files, and content hashes."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ruamel.yaml import YAML, YAMLError

from precis.core.errors import PrecisError

if TYPE_CHECKING:
    import pandas as pd


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which is renamed to `path` if the block succeeds.

    The temporary name contains the process id, because a stage can outlive a killed `dvc` and run
    concurrently with its successor.

    Raises:
        PrecisError: The block or the rename raised `OSError`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(f"partial-{os.getpid()}-{path.name}")
    try:
        yield temporary_path
        with temporary_path.open("r+b") as file:
            os.fsync(file)  # Otherwise a power failure could leave `path` truncated.
        temporary_path.replace(path)
    except OSError as error:
        # NumPy's and Arrow's errors omit the path, and NumPy's also omit the errno.
        hint = "" if error.errno else "; is the disk full?"
        raise PrecisError(f"cannot write {path} ({error}){hint}") from None
    finally:
        temporary_path.unlink(missing_ok=True)


def create_tracked_directory(directory: Path) -> None:
    """Create `directory` with a marker file. DVC rejects a missing one, and warns if empty."""
    directory.mkdir(parents=True, exist_ok=True)
    (directory / ".keep").touch()


def write_json(path: Path, value: Any) -> None:
    """Write `value` to `path` atomically, as indented UTF-8 JSON."""
    text = json.dumps(value, indent=1, ensure_ascii=False) + "\n"
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(text, encoding="utf-8")


def write_table(path: Path, table: "pd.DataFrame") -> None:
    """Write `table` without its index, atomically, as CSV or Parquet according to the suffix."""
    write = table.to_csv if path.suffix == ".csv" else table.to_parquet
    with write_atomically(path) as temporary_path:
        write(temporary_path, index=False)


def write_row_groups(path: Path, tables: Iterable["pd.DataFrame"]) -> None:
    """Stream one or more `tables` with equal columns into one Parquet file, atomically."""
    # Imported here to keep them out of the start-up time of every command.
    import pyarrow as pa
    import pyarrow.parquet as pq

    row_groups = (pa.Table.from_pandas(table, preserve_index=False) for table in tables)
    row_group = next(row_groups)
    with (
        write_atomically(path) as temporary_path,
        pq.ParquetWriter(temporary_path, row_group.schema) as writer,
    ):
        writer.write_table(row_group)
        for row_group in row_groups:
            writer.write_table(row_group)


def read_json(path: Path) -> Any:
    """Parse a UTF-8 JSON file."""
    return json.loads(path.read_text(encoding="utf-8"))


def read_yaml(path: Path, *, keep_comments: bool = False) -> Any:
    """Parse a file as YAML 1.2, as DVC does, so that `1e-5` is a number.

    With `keep_comments`, the result is ruamel's round-trip type, which can be edited and dumped.
    """
    try:
        return YAML(typ="rt" if keep_comments else "safe", pure=True).load(path)
    except YAMLError as error:
        raise PrecisError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None


def compute_hash(paths: Iterable[Path], *values: object) -> str:
    """Return 16 hexadecimal digits that depend on the files' contents and each value's `repr`."""
    combined_hash = hashlib.sha256(repr(values).encode())
    for path in paths:
        with path.open("rb") as file:
            combined_hash.update(hashlib.file_digest(file, "sha256").digest())
    return combined_hash.hexdigest()[:16]
