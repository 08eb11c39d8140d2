"""The thesis's figures: charts, and those that consist of sample texts."""

import numpy as np

from precis.core.paths import SHOWCASE_SPLIT
from precis.reporting import charts, samples
from precis.reporting import markdown as md
from precis.reporting.charts import Chart
from precis.reporting.markdown import Markdown
from precis.reporting.published import (
    THESIS_TEST_ARTICLE_COUNT,
    get_thesis_decoding_seconds,
    get_thesis_rouge,
)
from precis.reporting.records.schema import NBEST_METHODS
from precis.reporting.statistics import compute_decoding_seconds, estimate_mean
from precis.reporting.system import FIRST_75_BYTES, FULL_LENGTH, LENGTH_LABELS, System
from precis.reporting.thesis.view import ThesisView
from precis.scoring.names import METRIC_LABELS

BEAM_SIZE_FIGURE_NAMES = {FULL_LENGTH: "figure-4.3a", FIRST_75_BYTES: "figure-4.3b"}
NBEST_FIGURE_BEAM_SIZE = 5  # as in the thesis's Figure 4.5


def format_anonymization_example(view: ThesisView) -> Markdown:
    """Format Figure 4.1: the first showcase document before and after preprocessing."""
    document, example = view.dataset.showcase_document, view.dataset.examples[SHOWCASE_SPLIT][0]
    entities = "\n".join(f"{placeholder}: {name}" for placeholder, name in example.entities.items())
    return md.join_blocks(
        md.format_quotation("Original article", document["article"]),
        md.format_quotation("Original summary", document["summary"]),
        md.format_quotation("Article as the models read it", example.article),
        md.format_quotation("Summary as the models learn it", example.summary),
        md.format_quotation("Entities", entities),
    )


def plot_learning_curves(view: ThesisView) -> Chart:
    """Plot the losses of the main model and of the models that are comparable with it."""
    return charts.plot_losses(view.select_comparable_curves())


def format_model_samples(view: ThesisView) -> Markdown:
    """Format Figure 4.2: each model's summary at the smallest beam size."""
    systems = {system.model: system for system in view.list_model_systems(view.min_beam_size)}
    return samples.format_samples(view, systems, index=0)


def plot_rouge_by_beam_size(view: ThesisView, length: str) -> Chart:
    """Plot Figure 4.3a (`length` is `full`) or 4.3b (`75b`), with the thesis's panels below."""
    figure, axes = charts.create_subplots(2, 3, height=6)
    for metric_index, (metric, label) in enumerate(METRIC_LABELS.items()):
        measured_ax, published_ax = axes[metric_index], axes[3 + metric_index]
        for index, system in enumerate(view.list_model_systems(view.max_beam_size)):
            variants, style = view.list_beam_variants(system), charts.get_series_style(index)
            values, errors = charts.convert_to_error_bars(
                [estimate_mean(view.scores, variant, f"{metric}_{length}") for variant in variants]
            )
            # Offset each series horizontally, so that the error bars do not overlap.
            positions = np.array(view.beam_sizes) * 1.03 ** (index - 1.5)
            measured_ax.errorbar(positions, values, errors, label=system.model, capsize=2, **style)
            published = [get_thesis_rouge(variant, length) for variant in variants]
            published_values = [scores[metric_index] if scores else np.nan for scores in published]
            published_ax.plot(view.beam_sizes, published_values, **style)
        measured_ax.set_title(f"{label}, this run")
        published_ax.set_title(f"{label}, thesis")
    for ax in axes:
        charts.set_log_x_axis(ax, view.beam_sizes, "Beam size K")
    for ax in axes[::3]:
        ax.set_ylabel(LENGTH_LABELS[length])
    charts.add_legend(figure, axes[0])
    alt_text = f"{LENGTH_LABELS[length]} of each model by beam size"
    return Chart(figure, BEAM_SIZE_FIGURE_NAMES[length], alt_text)


def plot_decoding_times(view: ThesisView) -> Chart:
    """Plot Figure 4.4: each model's decoding time by beam size."""
    figure, (measured_ax, published_ax) = charts.create_subplots(1, 2, height=3.6)
    for index, system in enumerate(view.list_model_systems(view.max_beam_size)):
        variants, style = view.list_beam_variants(system), charts.get_series_style(index)
        measured = [
            compute_decoding_seconds(view.select_timings(variant), THESIS_TEST_ARTICLE_COUNT)
            for variant in variants
        ]
        measured_ax.plot(view.beam_sizes, measured, label=system.model, **style)
        published = [get_thesis_decoding_seconds(variant) or np.nan for variant in variants]
        published_ax.plot(view.beam_sizes, published, **style)
    for ax, title in ((measured_ax, "This run"), (published_ax, "Thesis")):
        ax.set(title=title, xlabel="Beam size K", xticks=view.beam_sizes)
        ax.set(ylabel=f"Seconds for {THESIS_TEST_ARTICLE_COUNT} articles", ylim=(0, None))
    charts.add_legend(figure, measured_ax)
    return Chart(figure, "figure-4.4", "Decoding time of each model by beam size")


def format_nbest_samples(view: ThesisView) -> Markdown:
    """Format Figure 4.5: the n-best lists of standard beam search and of DBS-L."""
    beam_size = min(view.beam_sizes, key=lambda size: abs(size - NBEST_FIGURE_BEAM_SIZE))
    systems = view.scores.filter_systems(
        System(view.model, beam_size, method) for method in NBEST_METHODS
    )
    tables = []
    for split in view.quotable_splits:
        example = samples.get_example(view, split, index=1)
        outputs = {
            f"{system.decoding_label}, beam {rank} of {beam_size}": text
            for system in systems
            for rank, text in enumerate(view.list_hypotheses(system, split, example.id), start=1)
        }
        tables.append(samples.format_outputs(view, split, example, outputs))
    return md.join_blocks(*tables)


def format_method_samples(view: ThesisView) -> Markdown:
    """Format the samples of Figure 4.6: each method's summary at the largest beam size."""
    systems = {system.decoding_label: system for system in view.list_widest_systems()}
    return samples.format_samples(view, systems, index=2)
