"""A record as a directory of JSON and Parquet files. Reading one runs no code from it."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from precis.config.base import format_validation_errors
from precis.config.names import PartName
from precis.config.study import StudyConfig
from precis.core.errors import PrecisError
from precis.core.paths import SHOWCASE_SPLIT
from precis.core.storage import read_json, write_atomically, write_json
from precis.reporting.pages import RECORDS_DIRECTORY
from precis.reporting.records.compatibility import list_conflicts
from precis.reporting.records.encoding import SCALES, decode_scores, encode_scores
from precis.reporting.records.schema import (
    FORMAT_VERSION,
    SCORE_TABLES,
    TABLES,
    TEXT_TABLES,
    Record,
    RecordMetadata,
    concatenate_rows,
)

METADATA_FILE, PARAMETERS_FILE, LOCK_FILE = "record.json", "params.json", "dvc-lock.yaml"
FAST_COMPRESSION, BEST_COMPRESSION = 1, 19  # zstd levels
_ROWS_PER_PAGE = 1 << 20  # zstd finds the ids that each system repeats only within a page.


def write_record(directory: Path, record: Record, compression: int = FAST_COMPRESSION) -> None:
    """Write `record` without the texts of the corpus, unless that is synthetic."""
    write_json(directory / METADATA_FILE, record.metadata.model_dump(mode="json"))
    write_json(directory / PARAMETERS_FILE, record.config.model_dump(mode="json"))
    if record.lock_file is not None:
        (directory / LOCK_FILE).write_text(record.lock_file, encoding="utf-8")
    for name, table in record.tables.items():
        if name in TEXT_TABLES:
            table = table[_is_public(record, table)]
        elif name in SCORE_TABLES:
            table = encode_scores(table, [key for key in SCORE_TABLES[name] if key not in SCALES])
        _write_table(directory / f"{name}.parquet", table, compression)


def write_quotes(directory: Path, record: Record) -> None:
    """Write the rows that `write_record` omits."""
    for name in TEXT_TABLES:
        table = record.tables[name]
        private_rows = table[~_is_public(record, table)]
        _write_table(directory / f"{name}.parquet", private_rows, FAST_COMPRESSION)


def read_record(directory: Path) -> Record:
    """Read a record. Raise `PrecisError` if it is damaged, or in an unknown format."""
    path = directory / METADATA_FILE
    try:
        values = read_json(path)
        if (version := dict(values).get("format")) != FORMAT_VERSION:
            raise ValueError(f"format={version!r}, expected {FORMAT_VERSION}; upgrade Precis")
        metadata = RecordMetadata.model_validate(values)
        config = StudyConfig.load(path := directory / PARAMETERS_FILE)
        tables = {}
        for name, columns in TABLES.items():
            table = pd.read_parquet(path := directory / f"{name}.parquet")
            if missing_columns := [column for column in columns if column not in table]:
                raise ValueError(f"missing columns {missing_columns}")
            tables[name] = decode_scores(table) if name in SCORE_TABLES else table
    except (OSError, ValueError, TypeError) as error:
        reason = format_validation_errors(error) if isinstance(error, ValidationError) else error
        raise PrecisError(f"cannot read the record's file {path}: {reason}") from None
    lock_path = directory / LOCK_FILE
    lock_file = lock_path.read_text(encoding="utf-8") if lock_path.exists() else None
    return Record(config, metadata, tables, lock_file)


def read_quotes(directory: Path, record: Record) -> Record:
    """Return `record` with the rows that `write_quotes` wrote."""
    tables = record.tables.copy()
    for name in TEXT_TABLES:
        quotes = pd.read_parquet(directory / f"{name}.parquet")
        tables[name] = concatenate_rows(name, [quotes, tables[name]])
    return replace(record, tables=tables)


def list_record_directories(report_directory: Path) -> list[Path]:
    """List the records of a published report."""
    return sorted((report_directory / RECORDS_DIRECTORY).glob("*/"))


def read_report_records(report_directory: Path) -> dict[str, Record]:
    """Read the records of a published report by name, in the order of their first parts.

    Raises:
        PrecisError: There is none, one cannot be read, or two must not be combined.
    """
    records = {path.name: read_record(path) for path in list_record_directories(report_directory)}
    if not records:
        raise PrecisError(
            f"{report_directory / RECORDS_DIRECTORY} has no record; `make publish` stores a run's"
        )
    for name, other_name in combinations(records, 2):
        if conflicts := list_conflicts(records[name], records[other_name]):
            raise PrecisError(
                f"the records {name} and {other_name} differ in: {'; '.join(conflicts)}"
            )
    return dict(sorted(records.items(), key=lambda item: list(PartName).index(item[1].parts[0])))


def _is_public(record: Record, table: pd.DataFrame) -> pd.Series:
    datasets = record.metadata.datasets
    synthetic_names = [name for name in datasets if datasets[name].counts["synthetic"]]
    return (table["split"] == SHOWCASE_SPLIT) | table["dataset"].isin(synthetic_names)


def _write_table(path: Path, table: pd.DataFrame, compression: int) -> None:
    score_columns = [column for column in table if column in SCALES]
    with write_atomically(path) as temporary_path:
        pq.write_table(
            pa.Table.from_pandas(table, preserve_index=False).replace_schema_metadata(),
            temporary_path,
            compression="zstd",
            compression_level=compression,
            use_dictionary=[column for column in table if column not in [*score_columns, "id"]],
            use_byte_stream_split=score_columns,
            data_page_size=64 * _ROWS_PER_PAGE,
            max_rows_per_page=_ROWS_PER_PAGE,
            write_statistics=False,
        )
