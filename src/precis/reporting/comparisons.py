"""Paired ROUGE comparisons on the articles that two systems share, corrected as one family."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import pandas as pd

from precis.reporting import charts
from precis.reporting import markdown as md
from precis.reporting.charts import Chart
from precis.reporting.markdown import MISSING, TESTED, Markdown
from precis.reporting.system import SYSTEM_KEY_COLUMNS, System, list_rouge_columns
from precis.reporting.verdict_tables import describe_family
from precis.reporting.verdicts import Verdict
from precis.reporting.views import ScoredSystem
from precis.scoring.bootstrap import Comparison
from precis.scoring.names import METRIC_LABELS, METRICS
from precis.scoring.simultaneous import Quantity, estimate_family

MIN_COMMON_ARTICLES = 2
DIFFERENCE_HEADINGS = [
    heading for label in METRIC_LABELS.values() for heading in (f"Δ {label}", "p")
]


class RougeComparison(NamedTuple):
    """Full-length ROUGE of `system` minus that of `base`.

    Attributes:
        results: One per metric. Empty if `article_count` is below `MIN_COMMON_ARTICLES`.
    """

    system: System
    base: System
    article_count: int
    results: list[Comparison]


def select_scored_system(scores: pd.DataFrame, system: System) -> ScoredSystem:
    """Select `system` from a dataset's per-article `scores`, on all of the articles that it has."""
    is_selected = (scores[SYSTEM_KEY_COLUMNS] == list(system)).all(axis=1) & ~scores["other_beta"]
    return ScoredSystem(system, scores[is_selected].set_index("id").sort_index())


def compare_systems(
    pairs: Sequence[tuple[ScoredSystem, ScoredSystem]], seed: int
) -> list[RougeComparison]:
    """Test each `(system, base)`. The family is all pairs and metrics."""
    aligned = [first.scores.align(second.scores, "inner", axis=0) for first, second in pairs]
    groups = [
        [Quantity(scores[column] - base_scores[column]) for column in list_rouge_columns()]
        if len(scores) >= MIN_COMMON_ARTICLES
        else []
        for scores, base_scores in aligned
    ]
    results = iter(estimate_family([quantity for group in groups for quantity in group], seed))
    return [
        RougeComparison(first.system, second.system, len(scores), list(islice(results, len(group))))
        for (first, second), (scores, _), group in zip(pairs, aligned, groups, strict=True)
    ]


def format_differences(comparison: RougeComparison) -> list[str]:
    """Format the cells under `DIFFERENCE_HEADINGS`: each interval and its adjusted p-value."""
    cells = [
        cell
        for difference, p_value in comparison.results
        for cell in (md.format_interval(difference, TESTED), md.format_p_value(p_value))
    ]
    return cells or [MISSING] * len(DIFFERENCE_HEADINGS)


def describe_outcome(
    results: Sequence[Comparison], seed_ranges: Sequence[float] = (0, 0, 0)
) -> str:
    """Name the metrics on which a system is higher or lower, as in `higher on ROUGE-2`.

    Both arguments have an item per metric. A difference within `seed_ranges` is inconclusive.
    """
    if not results:
        return Verdict.NOT_RUN
    suffixes_by_outcome = defaultdict(list)
    for metric, (difference, _), seed_range in zip(METRICS, results, seed_ranges, strict=True):
        outcome: str = Verdict.INCONCLUSIVE
        if (difference.low > 0 or difference.high < 0) and abs(difference.value) > seed_range:
            outcome = "higher" if difference.value > 0 else "lower"
        suffixes_by_outcome[outcome].append(metric.removeprefix("rouge"))
    if len(suffixes_by_outcome) == 1:
        return f"{outcome} on all three"
    return "; ".join(
        f"{outcome} on ROUGE-{' and '.join(suffixes)}"
        for outcome, suffixes in suffixes_by_outcome.items()
    )


def describe_correction(comparisons: Sequence[RougeComparison]) -> str:
    """State the family of `comparisons`, or nothing if none was tested."""
    family_size = sum(len(comparison.results) for comparison in comparisons)
    return describe_family(family_size, "differences of this table") if family_size else ""


def format_outcomes(comparisons: Sequence[RougeComparison]) -> Markdown:
    """Tabulate each outcome, with the number of articles that both systems have."""
    rows = [
        [system.label, base.label, f"{article_count:,}", md.format_bold(describe_outcome(results))]
        for system, base, article_count, results in comparisons
    ]
    return md.format_table(["System", "Against", "Shared articles", "Verdict"], rows)


def format_comparisons(comparisons: Sequence[RougeComparison]) -> Markdown:
    """Tabulate each difference and its p-value, and state their correction."""
    rows = [
        [comparison.system.label, comparison.base.label, *format_differences(comparison)]
        for comparison in comparisons
    ]
    table = md.format_table(["System", "Against", *DIFFERENCE_HEADINGS], rows)
    return md.join_blocks(table, describe_correction(comparisons))


def plot_differences(
    comparisons: Mapping[str, RougeComparison], name: str, base_label: str
) -> Chart | None:
    """Plot the interval of each metric, a row per label. Return None if nothing was tested."""
    tested = {label: comparison for label, comparison in comparisons.items() if comparison.results}
    if not tested:
        return None
    figure, axes = charts.create_subplots(1, 3, height=1.2 + 0.28 * len(tested), sharey=True)
    for index, (ax, metric_label) in enumerate(zip(axes, METRIC_LABELS.values(), strict=True)):
        ax.axvline(0, color="black", linewidth=0.8)
        for position, comparison in enumerate(tested.values()):
            values, errors = charts.convert_to_error_bars([comparison.results[index].difference])
            color = charts.COLORS[0]
            fill = "white" if comparison.system.is_oracle else color
            ax.errorbar(values, position, xerr=errors, fmt="o", color=color, markerfacecolor=fill)
        ax.set_title(metric_label)
    axes[1].set_xlabel(f"Difference from {base_label}")
    axes[0].set_yticks(range(len(tested)), list(tested))
    axes[0].set_ylim(len(tested) - 0.5, -0.5)
    return Chart(figure, name, f"Difference in ROUGE of each system from {base_label}")
