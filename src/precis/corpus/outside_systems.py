"""Import of the files that `systems` in `params.yaml` names."""

import sys
from collections.abc import Mapping

import pyarrow as pa
import pyarrow.parquet as pq

from precis.config.sections import OutsideSystemConfig
from precis.config.sources import OutsideSystemIndex, OutsideSystemRecord
from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.storage import compute_hash, write_atomically
from precis.corpus.predictions import read_predictions


def import_outside_systems(systems: Mapping[str, OutsideSystemConfig]) -> None:
    """Store each system's candidates as rows of `id`, `rank` and raw `text`, and write the index.

    If a system's file no longer exists, its stored candidates are kept. Those of any system that
    is not in `systems` are deleted.

    Raises:
        PrecisError: A file cannot be read. The message starts with the system's key.
    """
    index_path = paths.OUTSIDE_SYSTEM_INDEX
    stored = OutsideSystemIndex.load(index_path).by_name if index_path.exists() else {}
    records = {
        name: _reuse_record(name, system, stored.get(name)) or _import_system(name, system)
        for name, system in systems.items()
    }
    OutsideSystemIndex(by_name=records).save(index_path)
    for name in stored.keys() - records.keys():
        paths.get_outside_candidates_path(name).unlink(missing_ok=True)


def _reuse_record(
    name: str, system: OutsideSystemConfig, record: OutsideSystemRecord | None
) -> OutsideSystemRecord | None:
    """Return the stored `record` if the file is missing and would be read in the same way."""
    if record is None or paths.resolve_user_path(system.path).exists():
        return None
    if record.system.replace(dataset=system.dataset, rerankers=system.rerankers) != system:
        return None
    print(f"systems.{name}: {system.path!r} does not exist; using its stored copy", file=sys.stderr)
    return record.replace(system=system)


def _import_system(name: str, system: OutsideSystemConfig) -> OutsideSystemRecord:
    path = paths.resolve_user_path(system.path)
    try:
        outputs = read_predictions(
            path,
            system.encoding,
            id_column=system.id_column,
            prediction_column=system.prediction_column,
        )
    except PrecisError as error:
        raise PrecisError(f"systems.{name}: {error}") from None
    rows = [
        {"id": article_id, "rank": rank, "text": text}
        for article_id, output in outputs.items()
        for rank, text in enumerate(output.candidates)
    ]
    with write_atomically(paths.get_outside_candidates_path(name)) as temporary_path:
        pq.write_table(pa.Table.from_pylist(rows), temporary_path)
    return OutsideSystemRecord(system=system, id_count=len(outputs), hash=compute_hash([path]))
