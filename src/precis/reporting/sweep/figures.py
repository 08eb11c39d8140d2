"""Figures that compare a model's decoding methods."""

from typing import Any

import numpy as np

from precis.config.names import RerankerName
from precis.reporting import charts
from precis.reporting.charts import Chart
from precis.reporting.published import get_thesis_rouge
from precis.reporting.statistics import estimate_mean
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import FULL_LENGTH, LENGTH_LABELS, ROUGE1, System
from precis.scoring.bootstrap import mean_interval
from precis.scoring.names import METRIC_LABELS

RERANKED_COLOR, BASELINE_COLOR = "#3182bd", "#bbbbbb"
COLORS_BY_RERANKER: dict[str, str] = {RerankerName.NONE: "#9ecae1", RerankerName.ORACLE: "white"}
# By axis label: the score column, and the factor that converts it to the axis's unit.
BETA_PANELS = {
    "ROUGE-1": (ROUGE1, 1),
    "ROUGE-2": ("rouge2_full", 1),
    "Repeated bigrams, %": ("repetition", 100),
}


def plot_rouge_by_method(view: SweepView) -> Chart:
    """Plot the chart of Figure 4.6: a bar per method and re-ranker, with the thesis's values."""
    model_systems = view.list_compared_systems()
    systems = [*model_systems, view.baseline]
    figure, axes = charts.create_subplots(1, 3, height=1.4 + 0.3 * len(systems), sharey=True)
    positions = np.arange(len(systems))
    bar_style: dict[str, Any] = {
        "color": [*map(_get_bar_color, model_systems), BASELINE_COLOR],
        "hatch": ["////" if system.is_oracle else "" for system in systems],
        "edgecolor": RERANKED_COLOR,
    }
    marker_style: dict[str, Any] = {
        "color": charts.COLORS[1],
        "markeredgecolor": "white",
        "label": "Thesis",
    }
    published = [get_thesis_rouge(system, FULL_LENGTH) for system in systems]
    for index, (ax, (metric, label)) in enumerate(zip(axes, METRIC_LABELS.items(), strict=True)):
        means = [
            estimate_mean(view.scores, system, f"{metric}_{FULL_LENGTH}") for system in systems
        ]
        values, errors = charts.convert_to_error_bars(means)
        ax.barh(positions, values, xerr=errors, **bar_style)
        published_values = [scores[index] if scores else np.nan for scores in published]
        ax.plot(published_values, positions, "D", **marker_style)
        ax.set(title=label, xlabel=LENGTH_LABELS[FULL_LENGTH])
        ax.grid(axis="y", visible=False)
    axes[0].set_yticks(
        positions, [*(system.decoding_label for system in model_systems), view.baseline.label]
    )
    axes[0].invert_yaxis()
    if any(published):
        charts.add_legend(figure, axes[0])
    return Chart(figure, "figure-4.6", f"ROUGE of each decoding method at K = {view.max_beam_size}")


def plot_beta_sweep(view: SweepView) -> Chart | None:
    """Plot the ROUGE and repetition of DBS-L by beta. Return None unless several betas ran."""
    scores_by_system = view.select_beta_scores()
    if all(len(scores_by_beta) < 2 for scores_by_beta in scores_by_system.values()):
        return None
    figure, axes = charts.create_subplots(1, len(BETA_PANELS), height=3.4)
    for ax, (label, (column, factor)) in zip(axes, BETA_PANELS.items(), strict=True):
        for index, (system, scores_by_beta) in enumerate(scores_by_system.items()):
            means = [
                mean_interval(factor * scores[column], view.scores.seed)
                for scores in scores_by_beta.values()
            ]
            style = {"label": system.decoding_label, "capsize": 2, **charts.get_series_style(index)}
            ax.errorbar(list(scores_by_beta), *charts.convert_to_error_bars(means), **style)
        ax.set(xlabel="Repetition penalty β", ylabel=label)
    charts.add_legend(figure, axes[0])
    return Chart(figure, "beta", "ROUGE and repetition of DBS-L against beta")


def _get_bar_color(system: System) -> str:
    return COLORS_BY_RERANKER.get(system.reranker, RERANKED_COLOR)
