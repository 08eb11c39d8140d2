"""Our systems beside the strongest others: published scores, and tests on outside systems."""

from collections.abc import Iterator, Sequence

from precis.evaluation.candidates import FILE_METHOD
from precis.reporting import markdown as md
from precis.reporting.comparisons import (
    RougeComparison,
    compare_systems,
    describe_outcome,
    format_comparisons,
    format_outcomes,
    select_scored_system,
)
from precis.reporting.markdown import Markdown
from precis.reporting.published import STRONGEST_SYSTEMS, format_as_published
from precis.reporting.system import System
from precis.reporting.views import DatasetView
from precis.scoring.names import METRIC_LABELS


def compare_with_outside_systems(
    view: DatasetView, systems: Sequence[System]
) -> list[RougeComparison]:
    """Test each of `systems` against each outside system of the view's dataset, as one family."""
    outside_systems = [
        System(name, 0, FILE_METHOD, entry.rerankers[0])
        for name, entry in view.config.systems.items()
        if entry.dataset == view.dataset_name
    ]
    scores = view.dataset.scores
    pairs = [
        (select_scored_system(scores, system), select_scored_system(scores, outside_system))
        for outside_system in outside_systems
        for system in systems
    ]
    return compare_systems(pairs, view.config.seed)


def format_outside_comparisons(comparisons: Sequence[RougeComparison]) -> Markdown:
    """Tabulate the result of `compare_with_outside_systems`, or say how to obtain one."""
    if not comparisons:
        return Markdown("Not run. Name a file of another system's summaries under `systems`.")
    return md.join_blocks(format_outcomes(comparisons), format_comparisons(comparisons))


def describe_outside_comparisons(
    comparisons: Sequence[RougeComparison], system: System
) -> Iterator[str]:
    """Yield one list item with the tested comparisons of `system`, if it has any."""
    items = [
        f"Against {md.escape(comparison.base.label)}, on {comparison.article_count:,} shared "
        f"articles, it is {describe_outcome(comparison.results)}."
        for comparison in comparisons
        if comparison.system == system and comparison.results
    ]
    if items:
        link = "[paired by article](#paired-tests-against-outside-systems)"
        yield md.format_nested_item(f"{md.escape(system.label)}, {link}:", items)


def describe_strongest_systems() -> str:
    """State the published scores of the strongest systems."""
    scores = "; ".join(
        f"{label}, {md.format_italic(' / '.join(format_as_published(published)))}"
        for label, published in STRONGEST_SYSTEMS.items()
    )
    return f"Published scores on the whole test split of plain CNN/Daily Mail: {scores}."


def format_strongest_systems() -> Markdown:
    """Tabulate the published scores of the strongest systems."""
    rows = [
        [md.format_italic(cell) for cell in (label, *format_as_published(published))]
        for label, published in STRONGEST_SYSTEMS.items()
    ]
    title = "Published, on the whole test split of plain CNN/Daily Mail"
    return md.format_table([title, *METRIC_LABELS.values()], rows)
