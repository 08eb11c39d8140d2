"""Removal of models from a record, and the union of the records of separate runs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import pandas as pd

from precis.reporting.records.compatibility import SETTINGS_BY_PART
from precis.reporting.records.fingerprints import uses_shipped_selector
from precis.reporting.records.schema import TABLES, Record, concatenate_rows

T = TypeVar("T")

_CONFIG_ENTRIES = ("datasets", "models", "searches", "systems")
_METADATA_ENTRIES = ("datasets", "models", "pretrained_models", "outside_systems")


def remove_entries(record: Record, names: Collection[str]) -> Record:
    """Return `record` without the models and systems `names`, and the data that only they use."""
    config, metadata = record.config, record.metadata
    searches = [key for key, search in config.searches.items() if search.model in names]
    config = config.replace(
        models=_omit_keys(config.models, names),
        systems=_omit_keys(config.systems, names),
        searches=_omit_keys(config.searches, searches),
    )
    datasets = metadata.datasets.keys() - set(config.list_scored_datasets())
    stages = [*(f"train@{name}" for name in names), *(f"decode@{name}" for name in searches)]
    changes: dict[str, Any] = {
        **{key: _omit_keys(getattr(metadata, key), names) for key in _METADATA_ENTRIES},
        "datasets": _omit_keys(metadata.datasets, datasets),
        "stage_attempts": _omit_keys(metadata.stage_attempts, stages),
    }
    if not uses_shipped_selector(config):
        changes["selector_weights_hash"] = None
    tables = {}
    for name, table in record.tables.items():
        for column, values in {"model": names, "dataset": datasets}.items():
            if column in table:
                table = table[~table[column].isin(values)]
        tables[name] = table
    return Record(config, metadata.model_copy(update=changes), tables, record.lock_file)


def merge_records(records: Sequence[Record], main_record: Record, part: str) -> Record:
    """Join `records`, which share no entry, under the settings of `main_record`, which is one.

    A section of `params.yaml` that decides no result of `main_record` comes from the earliest
    record whose results it decides, as do the preset's values for it.

    Several records may have a dataset's baseline and examples, or an extra's run. Those of
    `main_record` take precedence, and then those of the earliest record. The dataset's common
    articles, which `swept` marks, are that record's too.

    The stage attempts are those of the records that have an entry of `part`.
    """
    if len(records) == 1:
        return main_record
    by_precedence = [main_record, *(record for record in records if record is not main_record)]
    section_records = {
        key.partition(".")[0]: record
        for record in reversed(by_precedence)
        for record_part in record.parts
        for key in SETTINGS_BY_PART[record_part]
    }
    config = main_record.config.replace(
        **{name: getattr(record.config, name) for name, record in section_records.items()},
        **{
            key: _merge_mappings(getattr(item.config, key) for item in records)
            for key in _CONFIG_ENTRIES
        },
    )
    stage_attempts: dict[str, list[Any]] = defaultdict(list)
    for record in records:
        if part in record.parts:
            for stage, attempts in record.metadata.stage_attempts.items():
                stage_attempts[stage] += attempts
    changes: dict[str, Any] = {
        key: _merge_mappings(getattr(record.metadata, key) for record in records)
        for key in _METADATA_ENTRIES
    }
    changes["datasets"] |= main_record.metadata.datasets
    changes["preset"] = {
        name: values
        for record in by_precedence
        for name, values in record.metadata.preset.items()
        if section_records.get(name, main_record) is record
    }
    changes["stage_attempts"] = dict(stage_attempts)
    tables = {name: _merge_table(name, records, by_precedence) for name in TABLES}
    tables["scores"] = _mark_common_articles(tables["scores"], by_precedence)
    metadata = main_record.metadata.model_copy(update=changes)
    return replace(main_record, config=config, metadata=metadata, tables=tables)


def _merge_table(
    name: str, records: Sequence[Record], by_precedence: Sequence[Record]
) -> pd.DataFrame:
    """Concatenate the rows of models and systems in order, then each shared group once."""
    keys = ["extra", "run"] if "extra" in TABLES[name] else ["dataset"]
    entry_rows = [record.tables[name][~_is_shared(record, name)] for record in records]
    shared_rows: dict[Any, pd.DataFrame] = {}
    for record in by_precedence:
        if len(table := record.tables[name][_is_shared(record, name)]):
            for key, rows in table.groupby(keys, sort=False):
                shared_rows.setdefault(key, rows)
    return concatenate_rows(name, [*entry_rows, *shared_rows.values()])


def _is_shared(record: Record, name: str) -> pd.Series:
    """Mark the rows of the table `name` that another record may have too."""
    table = record.tables[name]
    if "model" not in table or "extra" in table:
        return pd.Series(True, table.index)
    return ~table["model"].isin(record.entries)


def _mark_common_articles(scores: pd.DataFrame, by_precedence: Sequence[Record]) -> pd.DataFrame:
    is_common = pd.Series(False, scores.index)
    for dataset in scores["dataset"].unique():
        rows = next(
            record.tables["scores"]
            for record in by_precedence
            if dataset in record.metadata.datasets
        )
        ids = rows.loc[rows["swept"] & (rows["dataset"] == dataset), "id"].unique()
        is_common |= (scores["dataset"] == dataset) & scores["id"].isin(ids)
    return scores.assign(swept=is_common)


def _omit_keys(mapping: Mapping[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}


def _merge_mappings(mappings: Iterable[Mapping[str, T]]) -> dict[str, T]:
    return {key: value for mapping in mappings for key, value in mapping.items()}
