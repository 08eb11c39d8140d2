"""The extra `seeds`: how much one model's results vary with its training seed."""

from math import nan
from typing import NamedTuple

import pandas as pd

from precis.config.names import ExtraName
from precis.config.tasks import HEADLINES
from precis.reporting import markdown as md
from precis.reporting.markdown import Markdown
from precis.reporting.system import LENGTH_LABELS, System, get_greedy_system, list_rouge_columns
from precis.reporting.views import ModelView, NotRunError
from precis.scoring.names import METRIC_LABELS


class SeedRuns(NamedTuple):
    """One system under each training seed. Both mappings start with the study's own run.

    Attributes:
        scores: Per-article scores, by run label.
        curves: Learning curves, by run label.
    """

    system: System
    scores: dict[str, pd.DataFrame]
    curves: dict[str, pd.DataFrame]

    def compute_range(self, column: str) -> float:
        """Return the highest mean of the score `column` minus the lowest."""
        means = [rows[column].mean() for rows in self.scores.values()]
        return float(max(means) - min(means))


def select_seed_runs(view: ModelView) -> SeedRuns:
    """Select the runs of the view's task.

    Raises:
        NotRunError: The extra has no run of that task, or the model has no scores in `view`.
    """
    extra, config = view.get_extra(ExtraName.SEEDS), view.config
    is_headlines = view.task == HEADLINES
    prefix = f"{HEADLINES.name} " if is_headlines else ""
    names = {
        name.removeprefix(prefix): name for name in extra.scores if name.startswith(f"{prefix}seed")
    }
    if not names:
        raise NotRunError(f"the extra seeds has no run for task={view.task.name}")
    model = extra.models[next(iter(names.values()))]
    system = get_greedy_system(model) if is_headlines else System(model, view.min_beam_size)
    if system not in view.scores:
        raise NotRunError(f"no scores for system={system.label!r}")
    study_label = f"seed {config.seed}, as elsewhere"
    return SeedRuns(
        system,
        {study_label: view.scores.get_scored_system(system).scores}
        | {label: extra.scores[name] for label, name in names.items()},
        {study_label: view.get_curve(system.model)}
        | {label: extra.curves[name] for label, name in names.items()},
    )


def compute_seed_range(view: ModelView, column: str) -> float:
    """Return the range of the mean of `column` over the seeds, or NaN if none were run."""
    try:
        return select_seed_runs(view).compute_range(column)
    except NotRunError:
        return nan


def format_seed_variation(view: ModelView) -> Markdown:
    """Tabulate ROUGE under each training seed, and its range."""
    try:
        runs = select_seed_runs(view)
    except NotRunError:
        return md.format_missing_extra(ExtraName.SEEDS)
    columns = [column for length in LENGTH_LABELS for column in list_rouge_columns(length)]
    rows = [
        [label, *(f"{scores[column].mean():.2f}" for column in columns)]
        for label, scores in runs.scores.items()
    ]
    rows.append(["Range", *(f"{runs.compute_range(column):.2f}" for column in columns)])
    labels = METRIC_LABELS.values()
    header = [runs.system.label, *labels, *(f"{label}, 75 bytes" for label in labels)]
    return md.join_blocks(
        "Each run has its own initial weights and batch order, and the same word vectors and "
        f"articles. The verdicts apply this range to every difference between models, although "
        f"{len(runs.scores)} seeds of one system estimate it only roughly.",
        md.format_table(header, rows),
    )
