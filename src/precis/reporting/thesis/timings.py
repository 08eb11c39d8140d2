"""The conditions under which models were timed, and paired changes in their times."""

from collections.abc import Iterable

import pandas as pd

from precis.config.generation import BEAM
from precis.reporting.thesis.view import ThesisView
from precis.reporting.verdicts import UnequalConditionsError
from precis.scoring.simultaneous import Quantity

CONDITION_FIELDS = ("machine", "backend", "cores", "jobs")  # of `StageAttempt`


def list_training_stages(models: Iterable[str]) -> list[str]:
    """List the stages that train `models`."""
    return [f"train@{model}" for model in models]


def list_decoding_stages(view: ThesisView, models: Iterable[str]) -> list[str]:
    """List the stages that decode `models` with standard beam search."""
    searches = {(model, BEAM) for model in models}
    return [
        f"decode@{name}"
        for name, search in view.config.searches.items()
        if (search.model, search.method) in searches
    ]


def has_equal_conditions(view: ThesisView, stages: Iterable[str]) -> bool:
    """Return whether all recorded attempts of `stages` agree in `CONDITION_FIELDS`."""
    conditions = {
        tuple(map(attempt.get, CONDITION_FIELDS))
        for stage in stages
        for attempt in view.artifacts.stage_attempts.get(stage, [])
    }
    return len(conditions) <= 1


def describe_unequal_conditions(view: ThesisView) -> str:
    """Warn of the times that the tables show and that cannot be compared between models."""
    models = [system.model for system in view.list_model_systems(view.min_beam_size)]
    stages_by_activity = {
        "training": list_training_stages(models),
        "decoding": list_decoding_stages(view, models),
    }
    activities = " and ".join(
        activity
        for activity, stages in stages_by_activity.items()
        if not has_equal_conditions(view, stages)
    )
    if not activities:
        return ""
    return f"**Do not compare these models' {activities} times:** their conditions were unequal."


def select_time_changes(
    view: ThesisView, stages: list[str], rows: pd.DataFrame, base_rows: pd.DataFrame
) -> Quantity:
    """Return the median change in `seconds` per article, in percent, between corresponding rows.

    The median is robust to compilation in the first row, and to temporary load on the machine.

    Raises:
        UnequalConditionsError: `stages`, which timed the rows, ran under different conditions.
    """
    if not has_equal_conditions(view, stages):
        raise UnequalConditionsError(f"{stages=} differ in one of {CONDITION_FIELDS}")
    seconds, base_seconds = (
        (table["seconds"] / table["articles"]).to_numpy() for table in (rows, base_rows)
    )
    ratios = seconds[: len(base_seconds)] / base_seconds[: len(seconds)]
    return Quantity(100 * (ratios - 1), is_median=True)
