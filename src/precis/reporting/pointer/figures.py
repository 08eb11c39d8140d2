"""The figures of the span pointer's page."""

import numpy as np
from matplotlib.figure import Figure

from precis.reporting import charts, samples
from precis.reporting.charts import Chart
from precis.reporting.markdown import Markdown
from precis.reporting.pointer.view import PointerView

MAX_SOURCE_TOKENS, MAX_TARGET_TOKENS = 70, 45  # columns and rows of the attention map


def plot_learning_curves(view: PointerView) -> Chart:
    """Plot the validation loss of each span pointer of news."""
    figure, (ax,) = charts.create_subplots(1, 1, height=3.2)
    for index, (model, curve) in enumerate(view.select_comparable_curves().items()):
        style = charts.get_series_style(index)
        ax.plot(curve["epoch"], curve["validation_loss"], label=model, **style)
    ax.set(xlabel="Epoch", ylabel="Validation cross-entropy")
    charts.add_legend(figure, ax)
    return Chart(figure, "curves", "Validation loss of each span pointer")


def plot_attention(view: PointerView) -> Chart:
    """Plot attention on one example, with the selector's and the generation probabilities."""
    probe = view.artifacts.models[view.model].attention[view.quotable_splits[0]]
    weights = np.array(probe["weights"])[:MAX_TARGET_TOKENS]  # [target, source]
    # Keep the most attended source tokens. Smoothing keeps their neighbors too, as context.
    saliency = np.convolve(weights.max(axis=0), [0.3, 1, 0.3])[1:-1]
    saliency = saliency.round(6)  # Rounding errors would break ties differently by machine.
    source_positions = np.sort(np.argsort(-saliency, kind="stable")[:MAX_SOURCE_TOKENS])
    source_tokens = [probe["article"][position] for position in source_positions]
    row_count, column_count = len(weights), len(source_positions)

    figure = Figure(figsize=(11, 2.6 + 0.16 * row_count), layout="constrained")
    grid_ratios = {"width_ratios": [12, 1], "height_ratios": [4, row_count]}
    (selector_ax, unused_ax), (attention_ax, generation_ax) = figure.subplots(
        2, 2, sharex="col", sharey="row", gridspec_kw=grid_ratios
    )
    unused_ax.remove()
    heatmap = attention_ax.imshow(
        weights[:, source_positions], cmap="Blues", vmin=0, vmax=1, aspect="auto"
    )
    text_style = {"fontsize": 8, "parse_math": False}
    attention_ax.set_xticks(range(column_count), source_tokens, rotation=90, **text_style)
    attention_ax.set_yticks(range(row_count), probe["summary"][:row_count], **text_style)
    for column in np.flatnonzero(np.diff(source_positions) > 1):
        attention_ax.axvline(column + 0.5, color="#999999", linewidth=0.6, linestyle=":")
    selector_probabilities = np.array(probe["selected"])[source_positions]
    selector_ax.bar(range(column_count), selector_probabilities, color=charts.COLORS[2])
    selector_ax.set(ylim=(0, 1), ylabel="Selected")
    generation_ax.barh(range(row_count), probe["generating"][:row_count], color=charts.COLORS[1])
    generation_ax.set(xlim=(0, 1), xlabel="Generated")
    figure.colorbar(heatmap, ax=generation_ax, label="Attention", aspect=40, fraction=0.3)
    return Chart(figure, "attention", "Attention of the span pointer over one article")


def format_reranker_samples(view: PointerView) -> Markdown:
    """Tabulate the summaries of standard beam search, and of sampling with each re-ranker."""
    systems = [
        *view.scores.filter_systems([view.get_widest_system()]),
        *view.scores.list_sampling_systems(view.model),
    ]
    systems_by_label = {system.decoding_label: system for system in systems}
    return samples.format_samples(view, systems_by_label, index=2)
