"""The tables of a pre-trained model's page."""

from precis.reporting import markdown as md
from precis.reporting import samples
from precis.reporting.comparisons import (
    DIFFERENCE_HEADINGS,
    describe_correction,
    format_differences,
)
from precis.reporting.markdown import MISSING, Markdown
from precis.reporting.other_systems import format_outside_comparisons
from precis.reporting.pretrained.findings import compare_best_systems
from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.statistics import compute_mean_rouge
from precis.reporting.system import ALL_METRICS_LABEL, System


def format_paired_tests(view: PretrainedView) -> Markdown:
    """Tabulate the tests against the outside systems."""
    return format_outside_comparisons(compare_best_systems(view))


def format_margins(view: PretrainedView) -> Markdown:
    """Tabulate each system's ROUGE, and its difference from the model's own beam search."""
    if view.base is None:
        return Markdown("Not run. Add a search with `method: beam` and the re-ranker `none`.")

    def format_row(system: System, differences: list[str]) -> list[str]:
        means = md.format_scores(compute_mean_rouge(view.scores, system))
        return [view.format_label(system), means, *differences]

    rows = [
        format_row(view.base, [MISSING] * len(DIFFERENCE_HEADINGS)),
        *(format_row(margin.system, format_differences(margin)) for margin in view.margins),
    ]
    title = f"{view.scores.article_count:,} {view.config.decode.split} articles"
    beam_size_note = f"The checkpoint's own beam size is {view.checkpoint_beam_size}"
    if view.base.beam_size != view.checkpoint_beam_size:
        beam_size_note += f", which `decode.beams` lacks, so K = {view.base.beam_size} replaces it"
    return md.join_blocks(
        f"{beam_size_note}.",
        md.format_table([title, ALL_METRICS_LABEL, *DIFFERENCE_HEADINGS], rows),
        describe_correction(view.margins),
    )


def format_samples(view: PretrainedView) -> Markdown:
    """Tabulate the summaries of the systems with which the viewer opens."""
    systems = {view.format_label(system): system for system in view.list_initial_viewer_systems()}
    return samples.format_samples(view, systems, index=0)
