"""Planned comparisons of ROUGE between systems, with the thesis's value for each."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import nan

import numpy as np

from precis.reporting.published import PUBLISHED, get_thesis_rouge
from precis.reporting.seeds import compute_seed_range
from precis.reporting.system import ATTN_SEQ2SEQ, FIRST_75_BYTES, FULL_LENGTH, System
from precis.reporting.verdicts import POSITIVE, ClaimedRange, PlannedComparison
from precis.reporting.views import ModelView, NotRunError
from precis.scoring.names import METRIC_LABELS, METRICS
from precis.scoring.simultaneous import Quantity


def plan_rouge_comparisons(
    view: ModelView,
    description: str,
    condition: str,
    added: Sequence[System],
    subtracted: Sequence[System],
    claimed_range: ClaimedRange = POSITIVE,
    length: str = FULL_LENGTH,
    metrics: Sequence[str] = METRICS,
) -> Iterator[PlannedComparison]:
    """Plan, per metric, the summed ROUGE of the `added` systems minus that of the `subtracted`.

    The difference is paired by article.
    """

    def select_differences(column: str) -> Quantity:
        if has_equal_sides:
            raise NotRunError(f"decode.beams={view.beam_sizes} has only one beam size")
        added_values, subtracted_values = (
            np.sum([view.scores.get_values(system, column) for system in systems], axis=0)
            for systems in (added, subtracted)
        )
        return Quantity(added_values - subtracted_values)

    has_equal_sides = sorted(added) == sorted(subtracted)
    compares_models = len({system.model for system in (*added, *subtracted)}) > 1
    for metric in metrics:
        column = f"{metric}_{length}"
        published_added, published_subtracted = (
            sum(get_thesis_score(system, metric, length) for system in systems)
            for systems in (added, subtracted)
        )
        yield PlannedComparison(
            description,
            claimed_range,
            partial(select_differences, column),
            nan if has_equal_sides else round(published_added - published_subtracted, 1),
            METRIC_LABELS[metric],
            condition + (", 75 bytes" if length == FIRST_75_BYTES else ""),
            seed_range=compute_seed_range(view, column) if compares_models else None,
        )


def get_thesis_score(system: System, metric: str, length: str) -> float:
    """Return the thesis's score, or NaN. For a model that it lacks, return AttnSeq2Seq's."""
    if system.model not in PUBLISHED["training"]:
        system = system._replace(model=ATTN_SEQ2SEQ)
    scores = get_thesis_rouge(system, length)
    return nan if scores is None else scores[METRICS.index(metric)]
