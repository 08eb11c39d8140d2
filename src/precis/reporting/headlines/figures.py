"""The figures of the headline study's page. Those of an extra are None if it did not run."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from precis.config.model import ATTENTION_DECODER, POINTER_DECODER
from precis.config.names import AttentionName, ExtraName
from precis.experiments.definitions import UNK_ALLOWED, UNK_BANNED
from precis.reporting import charts, samples
from precis.reporting import markdown as md
from precis.reporting.charts import Chart
from precis.reporting.headlines.view import HeadlineView, format_system_label
from precis.reporting.markdown import Markdown
from precis.reporting.published import HEADLINE_REPORT
from precis.reporting.statistics import (
    compute_target_unk_percent,
    estimate_output_unk_percent,
    get_unigram_loss,
)
from precis.reporting.system import ROUGE1
from precis.reporting.views import NotRunError
from precis.scoring.bootstrap import mean_interval

REFERENCE_LINE_STYLE: dict[str, Any] = {"color": "#555555", "linewidth": 1}
SOURCE_SCORE_KEYS = ("importance", "selected")  # a probe's optional scores per source token
SAMPLE_COUNT = 3


def plot_learning_curves(view: HeadlineView) -> Chart:
    """Plot each model's losses, except a span pointer's training loss."""
    curves = {model: view.get_curve(model) for model in view.models}
    for model, curve in curves.items():
        if view.config.trained_models[model].is_pointer:
            # It includes the selector's loss, so its scale is not comparable.
            curves[model] = curve.assign(train_loss=np.nan)
    return charts.plot_losses(curves)


def plot_attention(view: HeadlineView) -> Chart | None:
    """Plot each model's attention on one example, below any scores that it gives source tokens.

    Return None if no model has attention.
    """
    probes = {
        model: view.artifacts.models[model].attention[view.quotable_splits[0]]
        for model in view.models
        if view.config.trained_models[model].attention != AttentionName.NONE
    }
    if not probes:
        return None
    heights = [len(probe["summary"]) + 4 for probe in probes.values()]
    figure = Figure(figsize=(10, 1.2 + 0.17 * sum(heights)), layout="constrained")
    axes = figure.subplots(len(probes), squeeze=False, sharex=True, height_ratios=heights)[:, 0]
    text_style = {"fontsize": 9, "parse_math": False}
    for ax, (model, probe) in zip(axes, probes.items(), strict=True):
        heatmap = ax.imshow(probe["weights"], cmap="Blues", vmin=0, vmax=1, aspect="auto")
        tick_labels = dict(enumerate(probe["summary"]))
        for key in probe.keys() & SOURCE_SCORE_KEYS:
            # The y-axis is inverted, so negative heights draw the bars above the heatmap.
            bar_heights = -2 * np.array(probe[key])
            ax.bar(range(len(bar_heights)), bar_heights, bottom=-0.6, color=charts.COLORS[1])
            ax.set_ylim(len(tick_labels) - 0.5, -2.6)
            tick_labels[-2] = f"{key}, 0 to 1"
        ax.set_yticks(list(tick_labels), list(tick_labels.values()), **text_style)
        ax.set_title(model, loc="left", fontsize=10)
    source_tokens = next(iter(probes.values()))["article"]
    axes[-1].set_xticks(range(len(source_tokens)), source_tokens, rotation=90, **text_style)
    figure.colorbar(heatmap, ax=axes, label="Attention", shrink=0.3)
    return Chart(figure, "attention", "Each model's attention over one sentence")


def plot_vocabulary_sizes(view: HeadlineView) -> Chart | None:
    """Plot the UNK percentage and ROUGE-1 at each size of the extra `vocabulary`."""
    if ExtraName.VOCABULARY not in view.artifacts.extras:
        return None
    sizes, seed = view.vocabulary_sizes, view.scores.seed
    figure, (unk_ax, rouge_ax) = charts.create_subplots(1, 2, height=3.6)
    series = {
        view.model: (ATTENTION_DECODER, UNK_ALLOWED),
        "With <UNK> banned": (ATTENTION_DECODER, UNK_BANNED),
        "Copying": (POINTER_DECODER, UNK_ALLOWED),
    }
    for index, (label, (decoder, search)) in enumerate(series.items()):
        try:
            runs = [view.select_vocabulary_run(size, decoder, search) for size in sizes]
        except NotRunError:
            continue
        style = {"label": label, "capsize": 2, **charts.get_series_style(index)}
        unk_percentages = [estimate_output_unk_percent(run, seed) for run in runs]
        unk_ax.errorbar(sizes, *charts.convert_to_error_bars(unk_percentages), **style)
        means = [mean_interval(run[ROUGE1], seed) for run in runs]
        rouge_ax.errorbar(sizes, *charts.convert_to_error_bars(means), **style)
    target_percentages = [
        compute_target_unk_percent(view.select_vocabulary_run(size)) for size in sizes
    ]
    unk_ax.plot(sizes, target_percentages, "--", label="The real headlines", **REFERENCE_LINE_STYLE)
    for ax, label in ((unk_ax, "<UNK>, % of tokens"), (rouge_ax, "ROUGE-1")):
        charts.set_log_x_axis(ax, sizes, "Vocabulary size")
        ax.set(ylabel=label, ylim=(-2, None))
    charts.add_legend(figure, unk_ax)
    return Chart(figure, "vocabulary", "Unknown words and ROUGE-1 by vocabulary size")


def plot_optimizers(view: HeadlineView) -> Chart | None:
    """Plot the training losses of the extra `optimizer`, with the report's and the unigram loss."""
    if ExtraName.OPTIMIZER not in view.artifacts.extras:
        return None
    figure, (ax,) = charts.create_subplots(1, 1, height=3.8)
    for index, (label, curve) in enumerate(view.select_optimizer_curves().items()):
        style = charts.get_series_style(index)
        ax.plot(curve["step"], curve["train_loss"], label=label, markevery=2, **style)
    for loss, line_style, label in (
        (HEADLINE_REPORT["last_loss"], "--", "The report's last loss"),
        (get_unigram_loss(view), ":", "Word frequencies alone"),
    ):
        ax.axhline(loss, linestyle=line_style, label=label, **REFERENCE_LINE_STYLE)
    ax.set(xlabel="Updates", ylabel="Training cross-entropy", ylim=(0, None))
    charts.add_legend(figure, ax)
    return Chart(figure, "optimizer", "Training loss under each optimizer")


def plot_overfitting(view: HeadlineView) -> Chart | None:
    """Plot the loss and ROUGE-1 of the extra `overfit` by epoch, on training and held-out pairs."""
    if ExtraName.OVERFIT not in view.artifacts.extras:
        return None
    curve, (train_rows, held_out_rows) = view.get_overfit_curve(), view.select_overfit_scores()
    figure, (loss_ax, rouge_ax) = charts.create_subplots(1, 2, height=3.6)
    series = {
        "Training pairs": ("train_loss", train_rows),
        "Held-out pairs": ("validation_loss", held_out_rows),
    }
    for index, (label, (loss_column, rows)) in enumerate(series.items()):
        style = charts.get_series_style(index)
        loss_ax.plot(curve["epoch"], curve[loss_column], label=label, **style)
        means = [
            mean_interval(values, view.scores.seed) for _, values in rows.groupby("epoch")[ROUGE1]
        ]
        rouge_ax.errorbar(curve["epoch"], *charts.convert_to_error_bars(means), **style)
    stop_epoch = HEADLINE_REPORT["overfit_stopped"]
    for ax, label in ((loss_ax, "Cross-entropy for each token"), (rouge_ax, "ROUGE-1")):
        ax.axvline(stop_epoch, linestyle="--", label="The report stopped", **REFERENCE_LINE_STYLE)
        ax.set(xlabel="Epoch", ylabel=label, ylim=(0, None))
    charts.add_legend(figure, loss_ax)
    return Chart(figure, "overfit", "Loss and ROUGE-1 while overfitting")


def format_system_samples(view: HeadlineView) -> Markdown:
    """Tabulate each system's headline for the first examples, from the corpus if it is quotable."""
    systems = {
        format_system_label(system): system
        for system in [*view.list_non_oracle_systems(), view.baseline]
    }
    split = view.quotable_splits[-1]
    return md.join_blocks(
        *(samples.format_sample(view, systems, split, index) for index in range(SAMPLE_COUNT))
    )
