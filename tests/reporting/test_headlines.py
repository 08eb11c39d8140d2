"""The headline study's page, on the run of `known_run`."""

from dataclasses import replace

import numpy as np
import pytest
from reporting.enlarged_run import enlarge_run, remove_extra
from reporting.known_parts import replace_config, select_part
from reporting.known_run import build_scores, parse_rows, replace_dataset, select_searches

from precis.reporting.artifacts import combine_artifacts
from precis.reporting.headlines import figures, tables
from precis.reporting.headlines.claims import evaluate_claims
from precis.reporting.headlines.findings import format_findings
from precis.reporting.headlines.view import HeadlineView
from precis.reporting.verdict_tables import format_comparison_table


@pytest.fixture(scope="module")
def view(artifacts):
    return HeadlineView(artifacts)


def replace_extra_run(artifacts, extra, field, run, **columns):
    runs = getattr(artifacts.extras[extra], field)
    outputs = replace(artifacts.extras[extra], **{field: runs | {run: runs[run].assign(**columns)}})
    return replace(artifacts, extras=artifacts.extras | {extra: outputs})


def test_vocabulary_sizes_are_those_of_the_headline_record(record):
    thesis = replace_config(select_part(record, "thesis"), headlines={"vocabularies": [30, 40]})
    records = {"thesis": thesis, "headlines": select_part(record, "headlines")}
    combined = combine_artifacts(records, "published", {})
    assert HeadlineView(combined).vocabulary_sizes == [20, 90]


def test_verdicts_on_noisy_scores(artifacts):
    names = [name for name in artifacts.config.searches if name.startswith("LSTM")]
    scores = build_scores(select_searches(artifacts, *names).config, 200, 200, noise=3)
    scores = scores.query("dataset == 'headlines'")
    run = remove_extra(enlarge_run(artifacts), "seeds")
    view = HeadlineView(replace_dataset(run, "headlines", scores=scores))
    verdicts = [result.verdict for result in evaluate_claims(view)]
    assert verdicts == ["holds", "holds", "contradicted", "holds", "inconclusive"]


def test_unk_collapse_is_contradicted_below_half_of_the_tokens(artifacts):
    artifacts = replace_extra_run(artifacts, "vocabulary", "scores", "attention 20", unknown=2)
    assert evaluate_claims(HeadlineView(enlarge_run(artifacts)))[3].verdict == "contradicted"


def test_comparison_table(artifacts):
    view = HeadlineView(remove_extra(enlarge_run(artifacts), "seeds"))
    rows = [
        row.split(" | ", 2)[2] for row in parse_rows(format_comparison_table(evaluate_claims(view)))
    ]
    assert rows == [
        "Claimed | This run | p | Seeds' range | Verdict",
        *["above 0 | +5.00 (+5.00 to +5.00) | 0.002 | one seed | holds"] * 3,
        *["below 0 | −0.50 (−0.50 to −0.50) | 0.030 | one seed | holds"] * 2,
        *["above 0 | −5.00 (−5.00 to −5.00) | 0.002 | one seed | contradicted"] * 3,
        "above 50% | 90.0% (90.0 to 90.0) | 0.002 | – | holds",
        *["above 0 | +3.00 (+3.00 to +3.00) | 0.002 | one seed | holds"] * 3,
        *["above 0 | +0.00 (+0.00 to +0.00) | 1.000 | one seed | inconclusive"] * 3,
    ]


def test_seed_range_of_the_headline_model_applies_to_scores_and_losses(artifacts):
    run = enlarge_run(artifacts)
    curve = run.models["LSTM-3-bilinear"].curve
    curves = {
        name: curve.assign(validation_loss=curve["validation_loss"] + 0.6)
        for name in run.extras["seeds"].curves
    }
    run.extras["seeds"] = replace(run.extras["seeds"], curves=curves)
    quality, speed, *_ = evaluate_claims(HeadlineView(run))
    ranges = [item.comparison.seed_range for item in (quality.evidence[0], *speed.evidence)]
    assert ranges == pytest.approx([5, 0, 0.6])
    assert [item.verdict for item in speed.evidence] == ["holds", "inconclusive"]


def test_control_table(view):
    assert parse_rows(tables.format_shuffle_controls(view))[2].startswith(
        "LSTM-2 | 15.0 | 8.0 | −5.00"
    )


def test_findings(view):
    findings = format_findings(view)
    for expected in (
        "On 4 test pairs, a sentence's first words score 20.0 / 12.0 / 18.0",
        "cannot copy (LSTM-3-dot) scores **30.0 / 22.0 / 28.0**: +10.0 (+10.0 to +10.0), ",
        "(SpanPointer-headlines, Sampling + learned, K = 16) scores **40.0 / 32.0 / 38.0**",
        "default rate can explain the report's loss.** At Keras's 0.001, 2,000 pairs of training "
        "end at a loss of 6.50, against the report's 6.58, and 100% of the output is `<UNK>`.",
        # The entropy of frequencies 1, 1, 2, 1 and 1 is log(6) - log(2) / 3.
        "Word frequencies alone give 1.56. The other optimizers end at 4.00 or less.",
        "LSTM-3-bilinear writes `<UNK>` for 90% at 20 words, and 30% at 90 words.",
        "At 90 words, banning `<UNK>` changes ROUGE-1 by +2.0 (+2.0 to +2.0).",
        "At 90 words, copying changes ROUGE-1 by +6.0 (+6.0 to +6.0).",
        "After 150 epochs on 4 pairs, ROUGE-1 is 80.0 (79.0 to 81.0) on those pairs and "
        "18.0 (17.0 to 19.0) on held-out ones. At epoch 75, held-out ROUGE-1 was "
        "19.0 (18.0 to 20.0). The vocabulary lacks 20%",
        "(../README.md)",
    ):
        assert expected in findings


@pytest.mark.parametrize(("run", "loss"), [("Adadelta 0.001", 7.6), ("Adam 0.001", 5.6)])
def test_default_rate_explains_the_loss_only_if_close_and_unmatched(artifacts, run, loss):
    artifacts = replace_extra_run(artifacts, "optimizer", "curves", run, train_loss=loss)
    assert "default rate does not explain" in format_findings(HeadlineView(artifacts))


def test_data_and_scale_tables(view):
    markdown = tables.format_data_and_scale(view)
    assert markdown.startswith("Each pair is a story's first sentence and its headline")
    assert set(parse_rows(markdown)) >= {
        "train | 1,203 | 1,000 | 2 duplicate; 1 empty",
        "Training pairs | 1,000 | *100,000*",
        "Pairs seen in training | 3,000 | *1,000,000*",
        "Words | 600 | *5,000*",
        "Optimizer | Adam, rate 0.01 | *Adadelta, rate not given*",
    }


def test_rouge_table(view):
    markdown = tables.format_rouge_by_system(view)
    rows = parse_rows(markdown)
    assert rows[2] == (
        "LSTM-2 | 15.0 (14.0 to 16.0) | 7.0 (6.0 to 8.0) | 13.0 (12.0 to 14.0) | 10.0 | 100.0%"
    )
    assert rows[-1].startswith("First-words | 20.0 (19.0 to 21.0) |")
    assert "`<UNK>` is banned. First-words takes the first 10 words" in markdown


def test_best_epoch_table_and_curves_omit_the_pointers_training_loss(view):
    rows = parse_rows(tables.format_best_epochs(view))
    assert rows[2] == "LSTM-2 | 12,345 | 1.0 | 2.00 | 3.00"
    assert rows[-1] == "SpanPointer-headlines | 12,345 | 1.0 | – | 2.50"
    training_ax, validation_ax = figures.plot_learning_curves(view).figure.axes
    assert np.isnan(training_ax.lines[-1].get_ydata()).all()
    assert min(validation_ax.lines[-1].get_ydata()) == 2.5


def test_vocabulary_table(view):
    assert parse_rows(tables.format_vocabulary_sizes(view))[1:] == [
        "20 | 20.0 | 90.0 (90.0 to 90.0) | 20.0 / 12.0 / 18.0 | 22.0 / 14.0 / 20.0 | "
        "10.0 (10.0 to 10.0) | 20.0 / 12.0 / 18.0",
        "90 | 20.0 | 30.0 (30.0 to 30.0) | 20.0 / 12.0 / 18.0 | 22.0 / 14.0 / 20.0 | "
        "0.0 (0.0 to 0.0) | 26.0 / 18.0 / 24.0",
    ]


def test_optimizer_table(view):
    assert parse_rows(tables.format_optimizers(view))[1:] == [
        "Adadelta 0.001 | 10 | 6.50 | 6.75 | 100.0 | 22.0 / 14.0 / 20.0",
        "Adadelta 1.0 | 10 | 4.00 | 4.25 | 0.0 | 22.0 / 14.0 / 20.0",
        "Adam 0.001 | 10 | 3.00 | 3.25 | 0.0 | 22.0 / 14.0 / 20.0",
        "Adam 0.01, as above | 30 | 6.00 | 2.50 | – | 25.0 / 17.0 / 23.0",
        "*Report* | *–* | *6.58* | *–* | *100* | *–*",
    ]


def test_overfitting_table(view):
    assert parse_rows(tables.format_overfitting(view))[1:] == [
        "5 | 5.00 | 5.25 | 20.0 / 12.0 / 18.0 | 20.0 / 12.0 / 18.0",
        "75 | 4.00 | 6.25 | 50.0 / 42.0 / 48.0 | 19.0 / 11.0 / 17.0",
        "150 | 3.00 | 7.25 | 80.0 / 72.0 / 78.0 | 18.0 / 10.0 / 16.0",
    ]


def test_single_model_without_extras_gives_placeholders(artifacts):
    view = HeadlineView(select_searches(artifacts, "LSTM-2-greedy"))
    assert view.model == "LSTM-2"
    assert "README.md" not in format_findings(view)
    for extra, format_table, plot_figure in (
        ("vocabulary", tables.format_vocabulary_sizes, figures.plot_vocabulary_sizes),
        ("optimizer", tables.format_optimizers, figures.plot_optimizers),
        ("overfit", tables.format_overfitting, figures.plot_overfitting),
    ):
        assert format_table(view) == f"Not run. Add `{extra}` to `study.extras`."
        assert plot_figure(view) is None
    assert figures.plot_attention(view) is None
