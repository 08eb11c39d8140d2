"""The per-article scores of a system and of its baseline, joined by article id."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class PairedScores(NamedTuple):
    """The scores of the articles that a system has in common with its baseline.

    Attributes:
        system: The display name.
        scores: [articles, columns].
        baseline_scores: [articles, columns], for the same articles.
        missing_count: The number of the baseline's ids that the system lacks.
        extra_count: The number of the system's ids that the baseline lacks.
    """

    system: str
    scores: np.ndarray
    baseline_scores: np.ndarray
    missing_count: int
    extra_count: int


class PairedInput(NamedTuple):
    """Everything that `precis compare` tests.

    Attributes:
        baseline: The display name.
        systems: The systems to test. There are none if the runs have equal scores.
        unchanged_count: The number of a run's systems that are omitted for their equal scores.
        signature: The scorer's settings.
        notes: Messages for standard error.
    """

    baseline: str
    systems: list[PairedScores]
    unchanged_count: int
    signature: str
    notes: list[str]


class SystemScores(NamedTuple):
    """A system's per-article scores.

    Attributes:
        ids: The distinct ids of the scored articles.
        scores: [articles, columns].
        article_count: The number of its articles, including those that needed no score.
    """

    ids: Sequence[str]
    scores: np.ndarray
    article_count: int


def pair_scores(name: str, system: SystemScores, baseline: SystemScores) -> PairedScores:
    """Join `system` with `baseline` in sorted order of ids, so that row order has no effect."""
    system_rows, baseline_rows = (
        dict(zip(side.ids, range(len(side.ids)), strict=True)) for side in (system, baseline)
    )
    common_ids = sorted(system_rows.keys() & baseline_rows.keys())
    return PairedScores(
        name,
        system.scores[[system_rows[article_id] for article_id in common_ids]],
        baseline.scores[[baseline_rows[article_id] for article_id in common_ids]],
        missing_count=baseline.article_count - len(common_ids),
        extra_count=system.article_count - len(common_ids),
    )
