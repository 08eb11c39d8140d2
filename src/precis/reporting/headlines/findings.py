"""The opening section of the headline study's page, and its summary for the main page."""

from contextlib import suppress

import pandas as pd

from precis.config.model import ATTENTION_DECODER, POINTER_DECODER
from precis.config.names import ExtraName
from precis.experiments.definitions import (
    DEFAULT_ADADELTA_RUN,
    KERAS_DEFAULT_LEARNING_RATE,
    UNK_ALLOWED,
    UNK_BANNED,
)
from precis.reporting import markdown as md
from precis.reporting.headlines.claims import evaluate_claims
from precis.reporting.headlines.view import HeadlineView, format_system_label
from precis.reporting.markdown import SIGNED, Markdown
from precis.reporting.overview import format_further_findings, format_overview
from precis.reporting.pages import MARKDOWN_FILE, THESIS_PAGE, list_pages
from precis.reporting.published import HEADLINE_REPORT
from precis.reporting.statistics import (
    compute_mean_rouge,
    compute_target_unk_percent,
    estimate_gain,
    estimate_output_unk_percent,
    find_best_system,
    get_unigram_loss,
)
from precis.reporting.system import ALL_METRICS_LABEL, ROUGE1, list_rouge_columns
from precis.reporting.verdict_tables import format_verdict_counts
from precis.reporting.views import NotRunError
from precis.scoring.bootstrap import mean_interval, paired_test

LOSS_TOLERANCE = 1.0  # in nats: the difference from the report's loss that another corpus explains
DECODER_LABELS = {ATTENTION_DECODER: "model that cannot copy", POINTER_DECODER: "span pointer"}
# Ways to avoid UNK, each as the decoder and the search of a run of the extra `vocabulary`.
UNK_MITIGATIONS = {
    "banning `<UNK>`": (ATTENTION_DECODER, UNK_BANNED),
    "copying": (POINTER_DECODER, UNK_ALLOWED),
}


def format_verdicts(view: HeadlineView) -> Markdown:
    """Format the table of claims."""
    results = evaluate_claims(view)
    scale_link = "[at this run's scale](#data-and-scale)"
    return format_overview(
        results, f"The report's {len(results)} claims and conjectures, {scale_link}"
    )


def format_findings(view: HeadlineView) -> Markdown:
    """Format the findings beyond the claims."""
    items = [_compare_with_baseline(view)]
    for describe_extra in (_describe_optimizer, _describe_vocabulary, _describe_overfitting):
        with suppress(NotRunError):
            items.append(describe_extra(view))
    thesis_link = f"[The thesis's report](../{MARKDOWN_FILE}) has the models of whole articles."
    return md.join_blocks(
        format_further_findings([], items),
        thesis_link if THESIS_PAGE in list_pages(view.config) else "",
    )


def summarize_page(view: HeadlineView) -> str:
    """Return the text that follows the main page's link to this page."""
    return f"finishes a second paper ({format_verdict_counts(evaluate_claims(view))})."


def _compare_with_baseline(view: HeadlineView) -> str:
    scores, items = view.scores, []
    for decoder, decoder_label in DECODER_LABELS.items():
        systems = [
            system
            for system in view.list_non_oracle_systems()
            if view.config.trained_models[system.model].decoder == decoder
        ]
        if systems:
            best_system = find_best_system(scores, systems)
            means = md.format_scores(compute_mean_rouge(scores, best_system))
            gains = ", ".join(
                md.format_interval(
                    estimate_gain(scores, best_system, view.baseline, column), SIGNED
                )
                for column in list_rouge_columns()
            )
            items.append(
                f"The best {decoder_label} ({md.escape(format_system_label(best_system))}) scores "
                f"{md.format_bold(means)}: {gains} against them."
            )
    baseline_means = md.format_scores(compute_mean_rouge(scores, view.baseline))
    return md.format_nested_item(
        f"On {scores.article_count:,} {view.config.decode.split} pairs, a sentence's first words "
        f"score {baseline_means} in {ALL_METRICS_LABEL}.",
        items,
    )


def _describe_optimizer(view: HeadlineView) -> str:
    curves, published_loss = (
        view.get_extra(ExtraName.OPTIMIZER).curves,
        HEADLINE_REPORT["last_loss"],
    )
    final_losses = {name: curve["train_loss"].iloc[-1] for name, curve in curves.items()}
    loss = final_losses.pop(DEFAULT_ADADELTA_RUN)
    max_other_loss = max(final_losses.values())
    is_explained = (
        abs(loss - published_loss) < LOSS_TOLERANCE and max_other_loss < loss - LOSS_TOLERANCE
    )
    pair_count = curves[DEFAULT_ADADELTA_RUN]["articles"].sum()
    unk_percent = _format_unk_percent(view, view.select_optimizer_run(DEFAULT_ADADELTA_RUN))
    return (
        f"**Adadelta's default rate {'can' if is_explained else 'does not'} explain the report's "
        f"loss.** At Keras's {KERAS_DEFAULT_LEARNING_RATE}, {pair_count:,} pairs of training end "
        f"at a loss of {loss:.2f}, against the report's {published_loss:.2f}, and {unk_percent} of "
        f"the output is `<UNK>`. Word frequencies alone give {get_unigram_loss(view):.2f}. "
        f"The other optimizers end at {max_other_loss:.2f} or less."
    )


def _describe_vocabulary(view: HeadlineView) -> str:
    published_size = HEADLINE_REPORT["scale"]["Words"]
    sizes = view.config.headlines.vocabularies
    nearest_size = min(sizes, key=lambda size: abs(size - published_size))
    unk_percentages = ", and ".join(
        f"{_format_unk_percent(view, view.select_vocabulary_run(size))} at {size:,} words"
        for size in dict.fromkeys([min(sizes), nearest_size])
    )
    base_values, items = view.select_vocabulary_run(nearest_size)[ROUGE1], []
    for mitigation, (decoder, search) in UNK_MITIGATIONS.items():
        with suppress(NotRunError):
            values = view.select_vocabulary_run(nearest_size, decoder, search)[ROUGE1]
            change = paired_test(values, base_values, view.scores.seed).difference
            items.append(
                f"At {nearest_size:,} words, {mitigation} changes ROUGE-1 by "
                f"{md.format_interval(change, SIGNED)}."
            )
    return md.format_nested_item(
        f"Trained as the others are, {md.escape(view.model)} writes `<UNK>` for {unk_percentages}.",
        items,
    )


def _describe_overfitting(view: HeadlineView) -> str:
    def format_rouge1(rows: pd.DataFrame, epoch: float) -> str:
        values = rows.loc[rows["epoch"] == epoch, ROUGE1]
        return md.format_interval(mean_interval(values, view.scores.seed))

    train_rows, held_out_rows = view.select_overfit_scores()
    stop_epoch, last_epoch = view.find_published_stop_epoch(), view.config.headlines.overfit_epochs
    final_train_rows = train_rows[train_rows["epoch"] == last_epoch]
    return (
        f"After {last_epoch:,} epochs on {len(final_train_rows):,} pairs, ROUGE-1 is "
        f"{format_rouge1(train_rows, last_epoch)} on those pairs and "
        f"{format_rouge1(held_out_rows, last_epoch)} on held-out ones. At epoch {stop_epoch:.0f}, "
        f"held-out ROUGE-1 was {format_rouge1(held_out_rows, stop_epoch)}. The vocabulary lacks "
        f"{compute_target_unk_percent(final_train_rows):.0f}% of the training headlines' tokens, "
        "which caps their score."
    )


def _format_unk_percent(view: HeadlineView, rows: pd.DataFrame) -> str:
    return f"{estimate_output_unk_percent(rows, view.scores.seed).value:.0f}%"
