"""The conditions under which the records of two runs may appear in one report."""

from collections.abc import Iterator
from typing import Any

from precis.config.names import PartName
from precis.config.presets import flatten_keys
from precis.reporting.records.schema import Record

_NEWS_KEYS = ("seed", "data")
_EMBEDDING_KEYS = ("vocabulary.input", "word2vec", "network.word_dim")
# The keys or sections of `params.yaml` that decide each part's results.
SETTINGS_BY_PART = {
    PartName.THESIS: (*_NEWS_KEYS, "decode", "text", "vocabulary", "word2vec", "network", "train"),
    PartName.POINTER: (*_NEWS_KEYS, *_EMBEDDING_KEYS, "decode", "pointer"),
    PartName.HEADLINES: ("seed", "data.seed", "decode", "word2vec.window", "headlines"),
    PartName.PRETRAINED: (*_NEWS_KEYS, "decode"),
    PartName.SYSTEMS: (*_NEWS_KEYS, "decode.split"),
}
# Fingerprints are compared instead, because each machine may keep a corpus elsewhere.
_PATH_KEYS = {"data.source", "headlines.source"}
# `presets/parts/pretrained.yaml` sets these. A pre-trained model is too slow for the other parts'
# values, has its own scale of β, and shares no table of searches with them.
_PRETRAINED_PART_KEYS = {"decode.beams", "decode.articles", "decode.beta", "decode.betas"}


def list_conflicts(record: Record, other: Record) -> list[str]:
    """Describe each difference in code, data or settings that forbids combining the records."""
    values, other_values = (dict(_iterate_properties(item)) for item in (record, other))
    pairs = [(key, values[key], other_values[key]) for key in values if key in other_values]
    conflicts = [
        f"{key} ({value} against {other_value})"
        for key, value, other_value in pairs + _list_shared_settings(record, other)
        if value != other_value
    ]
    return conflicts + [
        f"the results of {name}" for name in record.entries if name in other.entries
    ]


def _iterate_properties(record: Record) -> Iterator[tuple[str, Any]]:
    """Yield what any other record that has the same property must agree on."""
    metadata = record.metadata
    yield "the hash of the code that decides results", metadata.code_hash
    if metadata.judge:
        yield "the judge", f"{metadata.judge.name}@{metadata.judge.revision}"
    for name, dataset in metadata.datasets.items():
        entry, fingerprint = record.config.datasets[name], dataset.fingerprint
        yield f"datasets.{name}", entry.model_dump()
        yield (
            f"the fingerprint of the {entry.corpus} corpus",
            fingerprint.hash or fingerprint.revision or fingerprint.kind,
        )
    for name, search in record.config.searches.items():
        yield f"searches.{name}.model", search.model


def _list_shared_settings(record: Record, other: Record) -> list[tuple[str, Any, Any]]:
    """List each key that decides a part of both records, with both values."""
    values, other_values = (
        dict(flatten_keys(item.config.model_dump())) for item in (record, other)
    )
    shared_keys = set()
    for part in record.parts:
        for other_part in other.parts:
            keys = _select_keys(values, part) & _select_keys(other_values, other_part)
            if (part == PartName.PRETRAINED) != (other_part == PartName.PRETRAINED):
                keys -= _PRETRAINED_PART_KEYS
            shared_keys |= keys
    return [(key, values[key], other_values[key]) for key in sorted(shared_keys - _PATH_KEYS)]


def _select_keys(values: dict[str, Any], part: PartName) -> set[str]:
    names = SETTINGS_BY_PART[part]
    return {key for key in values if key in names or key.partition(".")[0] in names}
