"""Pair each system's per-article scores across runs of a study."""

import argparse
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from precis.commands.compare_input.pairing import (
    PairedInput,
    PairedScores,
    SystemScores,
    pair_scores,
)
from precis.commands.compare_input.revisions import find_score_files
from precis.commands.scorer_options import list_score_columns
from precis.core.errors import PrecisError
from precis.evaluation.scorer import format_study_signature
from precis.reporting.system import SYSTEM_KEY_COLUMNS, System
from precis.scoring.compat import ROUGE155
from precis.scoring.names import F1
from precis.scoring.rouge import BYTE_LIMITS

_FILE_OPTIONS = (
    *("references", "id_column", "prediction_column", "reference_column"),
    *("separator", "no_split"),
)


class _Run(NamedTuple):
    """A run's scores by dataset and system, its `decode.split`, and its `decode.beta` if used."""

    systems: dict[tuple[str, System], SystemScores]
    split: str
    beta: float


def read_runs(names: Sequence[str], arguments: argparse.Namespace) -> PairedInput:
    """Pair each run's systems with those of the first run, and omit those with equal scores.

    Raises:
        PrecisError: A run cannot be found, or has nothing in common with the first, or an option
            needs more than the stored scores.
    """
    score_paths = find_score_files(names)
    columns = _list_stored_columns(arguments)
    baseline, *runs = (_read_run(path, columns) for path in score_paths)
    systems, notes = [], []
    for name, run in zip(names[1:], runs, strict=True):
        if run.split != baseline.split:
            raise PrecisError(
                f"decode.split is {baseline.split} in {names[0]} and {run.split} in {name}, "
                "so they have no article in common"
            )
        paired = _pair_systems(run, baseline)
        if not paired:
            raise PrecisError(f"{names[0]} and {name} have no system with an article in common")
        if run.beta != baseline.beta:
            notes.append(f"beta is {baseline.beta:g} in {names[0]} and {run.beta:g} in {name}")
        if unpaired_count := len(run.systems.keys() | baseline.systems.keys()) - len(paired):
            notes.append(
                f"systems without a counterpart between {names[0]} and {name}, which are not "
                f"compared: {unpaired_count:,}"
            )
        if count := sum(bool(system.missing_count or system.extra_count) for system in paired):
            notes.append(
                f"systems with different ids in {names[0]} and {name}, which are compared on those "
                f"in common: {count:,}"
            )
        prefix = f"{name}: " if len(runs) > 1 else ""
        systems += [system._replace(system=prefix + system.system) for system in paired]

    systems = _filter_systems(systems, arguments.system)
    changed = [
        system for system in systems if not np.array_equal(system.scores, system.baseline_scores)
    ]
    signature = f"{format_study_signature(arguments.bytes)}|data:{baseline.split}"
    return PairedInput(names[0], changed, len(systems) - len(changed), signature, notes)


def _list_stored_columns(arguments: argparse.Namespace) -> list[str]:
    """Return the columns of `ARTICLE_SCORES` that the options select."""
    for option in _FILE_OPTIONS:
        if getattr(arguments, option):
            raise PrecisError(f"--{option.replace('_', '-')} applies only to files, not to runs")
    lengths = {max_bytes: length for length, max_bytes in BYTE_LIMITS.items()}
    columns = list_score_columns(arguments)
    if (
        arguments.bytes not in lengths
        or arguments.compat not in (None, ROUGE155)
        or any(column.measure != F1 for column in columns)
    ):
        raise PrecisError(
            f"runs store only --measure {F1} under --compat {ROUGE155}, "
            "at full length and at --bytes 75"
        )
    return [f"{column.metric}_{lengths[arguments.bytes]}" for column in columns]


def _read_run(path: Path, columns: Sequence[str]) -> _Run:
    """Read `ARTICLE_SCORES`. A system's key omits `beta`, so that it pairs across values of it."""
    key_columns = ["dataset", *SYSTEM_KEY_COLUMNS]
    try:
        table = pd.read_parquet(
            path, columns=[*key_columns, *columns, "id", "split", "beta", "other_beta"]
        )
    except ValueError:  # Arrow's message lists the whole schema.
        raise PrecisError(f"{path} is not a table of per-article scores") from None
    table = table[~table["other_beta"]]  # The rows of the extra `beta` would repeat a key.
    systems = {
        (dataset, System(*key)): SystemScores(
            rows["id"].tolist(), rows[columns].to_numpy(), len(rows)
        )
        for (dataset, *key), rows in table.groupby(key_columns, sort=False)
    }
    return _Run(systems, table["split"].iloc[0], table["beta"].max())


def _pair_systems(run: _Run, baseline: _Run) -> list[PairedScores]:
    """Pair the systems that have an article in both runs. Labels name a dataset if they must."""
    label_counts = Counter(system.label for _, system in run.systems)
    paired = (
        pair_scores(
            system.label + (f" ({dataset})" if label_counts[system.label] > 1 else ""),
            scores,
            baseline.systems[dataset, system],
        )
        for (dataset, system), scores in run.systems.items()
        if (dataset, system) in baseline.systems
    )
    return [system for system in paired if len(system.scores)]


def _filter_systems(systems: list[PairedScores], patterns: Sequence[str]) -> list[PairedScores]:
    """Return the systems whose name matches any of the shell-style `patterns`, or all if none."""

    def is_match(system: PairedScores, pattern: str) -> bool:
        return fnmatchcase(system.system.casefold(), pattern.casefold())

    for pattern in patterns:
        if not any(is_match(system, pattern) for system in systems):
            raise PrecisError(
                f"--system {pattern!r} matches no system's whole name, such as "
                f"{systems[0].system!r}; use * for any text"
            )
    return [
        system
        for system in systems
        if not patterns or any(is_match(system, pattern) for pattern in patterns)
    ]
