"""The tables of the headline study's page."""

import pandas as pd

from precis.config.model import POINTER_DECODER
from precis.config.names import ExtraName
from precis.experiments.definitions import UNK_BANNED
from precis.reporting import markdown as md
from precis.reporting.control import estimate_controls, format_controls
from precis.reporting.headlines.view import HeadlineView, format_system_label
from precis.reporting.markdown import MISSING, Markdown
from precis.reporting.provenance import format_dropped_counts
from precis.reporting.published import HEADLINE_REPORT
from precis.reporting.statistics import (
    compute_mean,
    compute_mean_rouge,
    compute_target_unk_percent,
    estimate_mean,
    estimate_output_unk_percent,
)
from precis.reporting.system import ALL_METRICS_LABEL, get_greedy_system, list_rouge_columns
from precis.reporting.views import NotRunError
from precis.scoring.names import METRIC_LABELS


def format_data_and_scale(view: HeadlineView) -> Markdown:
    """Describe the corpus, and compare the main model's sizes and training with the report's."""
    section, splits = view.config.headlines, view.dataset.counts["splits"]
    source = md.format_italic(view.dataset.counts["source"])
    origin = (
        f"Each pair is a story's first sentence and its headline, from {source}."
        if section.source
        else f"**These are not real headlines.** `headlines.source` names no corpus, so each pair "
        f"is derived from the news corpus, {source}: a first sentence and the first highlight."
    )
    split_rows = [
        [name, f"{split['read']:,}", f"{split['used']:,}", format_dropped_counts(split)]
        for name, split in splits.items()
    ]
    sizes = {
        "Training pairs": splits["train"]["used"],
        "Pairs seen in training": view.get_curve(view.model)["articles"].sum(),
        "Words": view.artifacts.models[view.model].output_size,
        "Word dimension": section.word_dim,
        "Hidden size": section.hidden,
    }
    optimizer = f"{section.optimizer.capitalize()}, rate {section.learning_rate:g}"
    scale_rows = [
        *(
            [label, f"{size:,}", md.format_italic(f"{HEADLINE_REPORT['scale'][label]:,}")]
            for label, size in sizes.items()
        ),
        ["Vectors", section.vectors or "word2vec on the training pairs", md.format_italic("GloVe")],
        ["Optimizer", optimizer, md.format_italic("Adadelta, rate not given")],
    ]
    return md.join_blocks(
        f"{origin} The report used Gigaword. Pairs that share a first sentence are duplicates.",
        md.format_table(["Split", "Read", "Used", "Dropped"], split_rows),
        md.format_table([view.model, "This run", "Report"], scale_rows),
    )


def format_shuffle_controls(view: HeadlineView) -> Markdown:
    """Tabulate the shuffled-reference control of each system's gain over the baseline."""
    base = view.scores.get_scored_system(view.baseline)
    pairs = [
        (view.scores.get_scored_system(system), base) for system in view.list_non_oracle_systems()
    ]
    return format_controls(estimate_controls(pairs, view.scores.seed), format_system_label)


def format_rouge_by_system(view: HeadlineView) -> Markdown:
    """Tabulate each system's ROUGE, length and fraction of distinct outputs."""
    scores, decode = view.scores, view.config.decode
    rows = [
        [
            format_system_label(system),
            *(
                md.format_interval(estimate_mean(scores, system, column))
                for column in list_rouge_columns()
            ),
            f"{compute_mean(scores, system, 'tokens'):.1f}",
            md.format_percent(compute_mean(scores, system, "distinct")),
        ]
        for system in [*view.list_non_oracle_systems(), view.baseline]
    ]
    title = f"{scores.article_count:,} {decode.split} pairs"
    header = [title, *METRIC_LABELS.values(), "Tokens", "Distinct outputs"]
    word_count = scores.get_values(view.baseline, "tokens").max()
    return md.join_blocks(
        md.format_table(header, rows),
        f"Decoding is greedy unless named, and `<UNK>` is "
        f"{'banned' if decode.ban_unk else 'allowed'}. {view.baseline.model} takes the first "
        f"{word_count} words, the number that scored best on the validation split.",
    )


def format_best_epochs(view: HeadlineView) -> Markdown:
    """Tabulate each model's size, and its losses at the lowest validation loss."""
    rows = []
    for model in view.models:
        curve = view.get_curve(model)
        best_record = curve.loc[curve["validation_loss"].idxmin()]
        is_pointer = view.config.trained_models[model].is_pointer
        rows.append(
            [
                model,
                f"{view.artifacts.models[model].parameter_count:,}",
                f"{best_record['epoch']:.1f}",
                MISSING if is_pointer else f"{best_record['train_loss']:.2f}",
                f"{best_record['validation_loss']:.2f}",
            ]
        )
    header = ["Model", "Weights", "Best epoch, which is kept", "Training loss", "Validation loss"]
    return md.format_table(header, rows)


def format_vocabulary_sizes(view: HeadlineView) -> Markdown:
    """Tabulate UNK percentages and ROUGE at each size of the extra `vocabulary`."""
    if ExtraName.VOCABULARY not in view.artifacts.extras:
        return md.format_missing_extra(ExtraName.VOCABULARY)

    def format_run(run: pd.DataFrame) -> list[str]:
        unk_percent = estimate_output_unk_percent(run, view.scores.seed)
        return [md.format_interval(unk_percent), _format_mean_rouge(run)]

    rows = []
    for size in view.vocabulary_sizes:
        run = view.select_vocabulary_run(size)
        try:
            pointer_cells = format_run(view.select_vocabulary_run(size, POINTER_DECODER))
        except NotRunError:
            pointer_cells = [MISSING, MISSING]
        rows.append(
            [
                f"{size:,}",
                f"{compute_target_unk_percent(run):.1f}",
                *format_run(run),
                _format_mean_rouge(view.select_vocabulary_run(size, search=UNK_BANNED)),
                *pointer_cells,
            ]
        )
    header = [
        "Words",
        "<UNK> in headlines, %",
        "<UNK> in outputs, %",
        ALL_METRICS_LABEL,
        "With <UNK> banned",
        "Copying: <UNK> in outputs, %",
        f"Copying: {ALL_METRICS_LABEL}",
    ]
    return md.format_table(header, rows)


def format_optimizers(view: HeadlineView) -> Markdown:
    """Tabulate the runs of the extra `optimizer`, the main model, and the report's result."""
    if ExtraName.OPTIMIZER not in view.artifacts.extras:
        return md.format_missing_extra(ExtraName.OPTIMIZER)
    rows, greedy = [], get_greedy_system(view.model)
    for name, curve in view.select_optimizer_curves().items():
        unk_cell = rouge_cell = MISSING
        if name in view.get_extra(ExtraName.OPTIMIZER).scores:
            run = view.select_optimizer_run(name)
            unk_cell = f"{estimate_output_unk_percent(run, view.scores.seed).value:.1f}"
            rouge_cell = _format_mean_rouge(view.select_optimizer_run(name, UNK_BANNED))
        elif view.config.decode.ban_unk and greedy in view.scores:
            rouge_cell = md.format_scores(compute_mean_rouge(view.scores, greedy))
        last_record = curve.iloc[-1]
        rows.append(
            [
                name,
                f"{last_record['step']:,.0f}",
                f"{last_record['train_loss']:.2f}",
                f"{curve['validation_loss'].min():.2f}",
                unk_cell,
                rouge_cell,
            ]
        )
    published = ["Report", MISSING, f"{HEADLINE_REPORT['last_loss']:.2f}", MISSING, "100", MISSING]
    header = [
        "Optimizer and rate",
        "Updates",
        "Last training loss",
        "Best validation loss",
        "<UNK> in outputs, %",
        f"{ALL_METRICS_LABEL}, <UNK> banned",
    ]
    return md.format_table(header, [*rows, list(map(md.format_italic, published))])


def format_overfitting(view: HeadlineView) -> Markdown:
    """Tabulate the extra `overfit` at its first and last validations and at the report's stop."""
    if ExtraName.OVERFIT not in view.artifacts.extras:
        return md.format_missing_extra(ExtraName.OVERFIT)
    curve, splits, rows = view.get_overfit_curve(), view.select_overfit_scores(), []
    epochs = curve["epoch"].iloc[0], view.find_published_stop_epoch(), curve["epoch"].iloc[-1]
    for epoch in dict.fromkeys(epochs):
        record = curve[curve["epoch"] == epoch].iloc[0]
        rows.append(
            [
                f"{epoch:.0f}",
                f"{record['train_loss']:.2f}",
                f"{record['validation_loss']:.2f}",
                *(_format_mean_rouge(scores[scores["epoch"] == epoch]) for scores in splits),
            ]
        )
    rouge_headings = [f"Training {ALL_METRICS_LABEL}", f"Held-out {ALL_METRICS_LABEL}"]
    return md.format_table(["Epoch", "Training loss", "Validation loss", *rouge_headings], rows)


def _format_mean_rouge(rows: pd.DataFrame) -> str:
    return md.format_scores(rows[list_rouge_columns()].mean())
