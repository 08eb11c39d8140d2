"""The forest plot of a page's claims: each effect and its interval, beside the thesis's."""

from collections import defaultdict
from collections.abc import Sequence
from math import isnan
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import blended_transform_factory

from precis.reporting import charts
from precis.reporting.charts import Chart
from precis.reporting.verdicts import ClaimResult, Evidence, Unit, Verdict
from precis.scoring.names import METRIC_LABELS

VERDICT_STYLES: dict[Verdict, dict[str, Any]] = {
    Verdict.HOLDS: {"color": charts.COLORS[0], "marker": "o", "markersize": 4.5},
    Verdict.CONTRADICTED: {"color": charts.COLORS[1], "marker": "X", "markersize": 6.5},
    Verdict.INCONCLUSIVE: {"color": "#6e7781", "marker": "s", "markersize": 4},
}
PUBLISHED_STYLE: dict[str, Any] = {
    **{"color": "black", "marker": "D", "markersize": 5},
    **{"markerfacecolor": "none", "markeredgewidth": 0.8, "linestyle": ""},
}
SEPARATOR_STYLE: dict[str, Any] = {"color": "#d1d9e0", "linewidth": 0.6, "zorder": 1}
CLAIMED_RANGE_COLOR = "#e4f1f8"
FONT_SIZE = 8.5

# The layout, in inches. It is explicit because the claims are a text column outside the axes.
WIDTH, LABEL_WIDTH, RIGHT_MARGIN, PANEL_GAP = 10, 4.75, 0.1, 0.14
ROW_HEIGHT, LEGEND_HEIGHT, TITLE_HEIGHT, AXIS_HEIGHT = 0.19, 0.3, 0.22, 0.45

# The comparisons of a row, by the row's claim and label.
Rows = dict[tuple[str, str], list[Evidence]]


def plot_claims(results: Sequence[ClaimResult]) -> Chart | None:
    """Plot a block per unit, with a panel per ROUGE metric. Return None if nothing was run."""
    if not (blocks := _group_rows(results)):
        return None
    heights = [ROW_HEIGHT * len(rows) for rows in blocks.values()]
    height = LEGEND_HEIGHT + TITLE_HEIGHT + sum(heights) + AXIS_HEIGHT * len(blocks)
    figure, top = Figure(figsize=(WIDTH, height)), height - LEGEND_HEIGHT - TITLE_HEIGHT
    for (unit, rows), block_height in zip(blocks.items(), heights, strict=True):
        metrics = list(METRIC_LABELS.values()) if unit == Unit.POINTS else [""]
        pitch = (WIDTH - LABEL_WIDTH - RIGHT_MARGIN + PANEL_GAP) / len(metrics)
        axes = []
        for index, metric in enumerate(metrics):
            left, bottom = (LABEL_WIDTH + index * pitch) / WIDTH, (top - block_height) / height
            ax = figure.add_axes((left, bottom, (pitch - PANEL_GAP) / WIDTH, block_height / height))
            _plot_panel(ax, rows, metric)
            axes.append(ax)
        axes[len(axes) // 2].set_xlabel(unit, fontsize=FONT_SIZE, labelpad=2)
        _label_rows(figure, axes[0], rows)
        top -= block_height + AXIS_HEIGHT
    _add_legend(figure, results)
    return Chart(figure, "claims", "Effect size and corrected interval of each comparison")


def _group_rows(results: Sequence[ClaimResult]) -> dict[Unit, Rows]:
    """Group the comparisons that were run. In F1 points, a row has those of all metrics."""
    blocks: dict[Unit, Rows] = {unit: defaultdict(list) for unit in Unit}
    for result in results:
        for evidence in result.evidence:
            comparison = evidence.comparison
            label = comparison.condition if comparison.unit == Unit.POINTS else comparison.label
            if evidence.measured is not None:
                blocks[comparison.unit][result.statement, label].append(evidence)
    return {unit: rows for unit, rows in blocks.items() if rows}


def _plot_panel(ax: Axes, rows: Rows, metric: str) -> None:
    """Plot the comparisons of `metric`, or all of them if it is empty."""
    points = [
        (position, evidence, evidence.measured)
        for position, row in enumerate(rows.values())
        for evidence in row
        if evidence.measured is not None and metric in ("", evidence.comparison.metric)
    ]
    ax.axvline(0, color="black", linewidth=0.6)
    for position, evidence, measured in points:
        style = VERDICT_STYLES[evidence.verdict]
        ax.plot(measured[1:], [position] * 2, color=style["color"], linewidth=1.5)
        ax.plot(measured.value, position, **style)
        ax.plot(evidence.comparison.published, position, **PUBLISHED_STYLE)
        ax.update_datalim([(bound, position) for bound in evidence.comparison.claimed_range.bounds])
    ax.margins(x=0.06)
    limits = ax.get_xlim()
    for position, evidence, _ in points:
        low, high = np.clip(evidence.comparison.claimed_range[:2], *limits)
        ax.barh(position, high - low, 1, low, color=CLAIMED_RANGE_COLOR, zorder=0)
    ax.set(xlim=limits, ylim=(len(rows) - 0.5, -0.5), yticks=[])
    for position, _ in _list_claim_starts(rows):
        ax.axhline(position - 0.5, **SEPARATOR_STYLE)
    ax.set_title(metric, fontsize=FONT_SIZE + 1, pad=4)
    ax.xaxis.set_major_locator(MaxNLocator(5 if metric else 9, steps=[1, 2, 5, 10]))
    ax.tick_params(labelsize=FONT_SIZE, pad=2)
    ax.spines[["top", "right", "left"]].set_visible(False)


def _label_rows(figure: Figure, ax: Axes, rows: Rows) -> None:
    """Write each claim at the figure's left edge, and each row's label next to `ax`."""
    ax.set_yticks(range(len(rows)), [label for _, label in rows], color="#59636e")
    ax.tick_params(axis="y", length=0)
    transform = blended_transform_factory(figure.transFigure, ax.transData)
    for position, statement in _list_claim_starts(rows):
        figure.text(0.005, position, statement, transform=transform, va="center", size=FONT_SIZE)
        ends = [0.005, LABEL_WIDTH / WIDTH], [position - 0.5] * 2
        figure.add_artist(Line2D(*ends, transform=transform, **SEPARATOR_STYLE))


def _list_claim_starts(rows: Rows) -> list[tuple[int, str]]:
    statements = [statement for statement, _ in rows]
    return [(statements.index(statement), statement) for statement in dict.fromkeys(statements)]


def _add_legend(figure: Figure, results: Sequence[ClaimResult]) -> None:
    handles: list[Line2D | Patch] = [
        Line2D([], [], label=f"This run: {verdict}", **style)
        for verdict, style in VERDICT_STYLES.items()
    ]
    published = [item.comparison.published for result in results for item in result.evidence]
    if not all(map(isnan, published)):
        handles.append(Line2D([], [], label="Thesis", **PUBLISHED_STYLE))
    handles.append(Patch(color=CLAIMED_RANGE_COLOR, label="Claimed range"))
    figure.legend(
        handles=handles, loc="upper right", ncols=len(handles), frameon=False, fontsize=FONT_SIZE
    )
