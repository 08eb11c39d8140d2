"""The claims and conjectures of Jobson and Gutiérrez's report."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import inf, nan

import numpy as np
import pandas as pd

from precis.reporting.headlines.view import HeadlineView
from precis.reporting.rouge_plans import plan_rouge_comparisons
from precis.reporting.seeds import select_seed_runs
from precis.reporting.system import get_greedy_system
from precis.reporting.verdicts import (
    NEGATIVE,
    ClaimedRange,
    ClaimRegistry,
    ClaimResult,
    PlannedComparison,
    Unit,
    evaluate_plan,
)
from precis.reporting.views import NotRunError
from precis.scoring.simultaneous import Quantity

# Keys under `models` in `params.yaml`.
UNIDIRECTIONAL_MODEL, BIDIRECTIONAL_MODEL = "LSTM-1", "LSTM-2"
DOT_MODEL, BILINEAR_MODEL = "LSTM-3-dot", "LSTM-3-bilinear"
IMPORTANCE_MODELS = ("LSTM-3-importance-add", "LSTM-3-importance-concat")

MAJORITY = ClaimedRange(50, inf, "above 50%")
LOSS_LABELS = {"train_loss": "Training loss", "validation_loss": "Validation loss"}

HEADLINE_CLAIMS = ClaimRegistry[[HeadlineView]]()


@lru_cache(maxsize=1)
def evaluate_claims(view: HeadlineView) -> list[ClaimResult]:
    """Evaluate every claim of the report."""
    return evaluate_plan(HEADLINE_CLAIMS.plan(view), view.scores.seed)


@HEADLINE_CLAIMS.register("Pre-trained vectors and a bidirectional encoder help")
def _plan_bidirectional_gain(view: HeadlineView) -> Iterator[PlannedComparison]:
    return _plan_model_gain(view, BIDIRECTIONAL_MODEL, UNIDIRECTIONAL_MODEL)


@HEADLINE_CLAIMS.register("Attention speeds learning")
def _plan_loss_differences(view: HeadlineView) -> Iterator[PlannedComparison]:
    def select_differences(column: str) -> Quantity:
        differences = _subtract_base_losses(view, view.get_curve(BILINEAR_MODEL), column)
        return Quantity(differences, is_median=True)

    for column, label in LOSS_LABELS.items():
        yield PlannedComparison(
            f"{BILINEAR_MODEL} − {BIDIRECTIONAL_MODEL}, after equal updates",
            NEGATIVE,
            partial(select_differences, column),
            condition=label,
            unit=Unit.NATS,
            seed_range=_compute_loss_seed_range(view, column),
        )


@HEADLINE_CLAIMS.register("Bilinear attention beats dot")
def _plan_bilinear_gain(view: HeadlineView) -> Iterator[PlannedComparison]:
    return _plan_model_gain(view, BILINEAR_MODEL, DOT_MODEL)


@HEADLINE_CLAIMS.register("A small vocabulary collapses into <UNK>")
def _plan_unk_percent(view: HeadlineView) -> Iterator[PlannedComparison]:
    def select_counts() -> Quantity:
        rows = view.select_vocabulary_run(size)
        return Quantity(100 * rows["unknown"], rows["tokens"])

    size = view.vocabulary_sizes[0]
    yield PlannedComparison(
        "Share of <UNK> in output tokens",
        MAJORITY,
        select_counts,
        condition=f"{size:,} words",
        unit=Unit.PERCENT,
    )


@HEADLINE_CLAIMS.register("Importance scores help")
def _plan_importance_gain(view: HeadlineView) -> Iterator[PlannedComparison]:
    for model in IMPORTANCE_MODELS:
        yield from _plan_model_gain(view, model, BILINEAR_MODEL)


def _plan_model_gain(view: HeadlineView, model: str, base: str) -> Iterator[PlannedComparison]:
    added, subtracted = [get_greedy_system(model)], [get_greedy_system(base)]
    return plan_rouge_comparisons(view, f"Gain over {base}", model, added, subtracted)


def _subtract_base_losses(view: HeadlineView, curve: pd.DataFrame, column: str) -> np.ndarray:
    """Return `column` of `curve` minus that of the bidirectional model, at equal steps."""
    losses = curve.merge(view.get_curve(BIDIRECTIONAL_MODEL), on="step", suffixes=("", "_base"))
    if losses.empty:
        raise NotRunError(f"no validation has the same step as one of {BIDIRECTIONAL_MODEL}")
    # After its best validation the base model overfits, which is no evidence about speed.
    losses = losses.iloc[: losses["validation_loss_base"].argmin() + 1]
    return (losses[column] - losses[f"{column}_base"]).to_numpy()


def _compute_loss_seed_range(view: HeadlineView, column: str) -> float:
    """Return the range of the median difference in loss over the seeds, or NaN if none were run."""
    try:
        curves = select_seed_runs(view).curves.values()
        medians = [np.median(_subtract_base_losses(view, curve, column)) for curve in curves]
    except NotRunError:
        return nan
    return float(np.ptp(medians))
