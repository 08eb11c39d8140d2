"""The comparison of decoding methods, on AttnSeq2Seq in the run of `known_run`."""

import pytest
from reporting.known_run import parse_rows, replace_dataset, select_searches

from precis.reporting.sweep import figures, findings, tables
from precis.reporting.sweep.view import SweepView


@pytest.fixture(scope="module")
def view(artifacts):
    return SweepView(artifacts, "AttnSeq2Seq")


def test_method_table(view):
    markdown = tables.format_rouge_by_method(view)
    rows = parse_rows(markdown)
    index = rows.index(
        "DBS-L + Top5Sent | 25.0 / 6.7 / 22.4 | 27.4 / 7.3 / 24.4 | 28.2 / 7.4 / 25.1 | "
        "28.9 / 7.5 / 25.6"
    )
    assert rows[index - 1] == "DBS-L" + " | 23.0 / 15.0 / 21.0" * 4  # It has no published row.
    assert rows[index + 1].startswith("*↳ thesis* | *25.0 / 6.7 / 22.4* |")
    assert markdown.count("Each 95% interval lies within ±1.0;") == 2
    assert markdown.endswith(
        "Greedy search scores 22.0 / 14.0 / 20.0 at full length and 21.0 / 13.0 / 19.0 at 75 bytes."
    )


def test_text_measure_table(view):
    assert set(parse_rows(tables.format_text_measures(view))) >= {
        "Default | 22.2 (21.2 to 23.2) | 10.0 | 30.0% | 50.0% | 5.0% | 25.0% | 75.0%",
        "DBS-L + Top5Sent | 28.9 (27.9 to 29.9) | 12.0 | 10.0% | 50.0% | 5.0% | 25.0% | 75.0%",
        "Lead-3 | 36.0 (35.0 to 37.0) | 10.0 | 30.0% | – | 5.0% | 25.0% | 75.0%",
    }


def test_gain_table_separates_search_reranking_and_length(view):
    rows = parse_rows(tables.format_gain_sources(view))
    assert rows[1].startswith("Default | – | +0.8 (+0.8 to +0.8) |")
    # Of their first three tokens, three and two match a reference of six: F1 is 6/9 and 4/9.
    assert rows[3] == (
        "DBS-L | +0.8 (+0.8 to +0.8) | +5.9 (+5.9 to +5.9) | +6.7 (+6.7 to +6.7) | "
        "+22.2 (+22.2 to +22.2) | −15.5 (−15.5 to −15.5) | 10 → 12"
    )
    (finding,) = findings.describe_gain_sources(view)
    assert "accounts for −15.5 (−15.5 to −15.5)" in finding


def test_beta_table_and_figure(view):
    rows = parse_rows(tables.format_beta_sweep(view))
    assert rows[1] == (
        "DBS-L | 0 | 21.0 (20.0 to 22.0) | 13.0 (12.0 to 14.0) | 19.0 (18.0 to 20.0) | 30.0% | 10.0"
    )
    assert [row.partition(" (")[0] for row in rows[2:]] == [
        "DBS-L | 1 | 23.0",
        "DBS-L | 2 | 26.0",
        "DBS-L + Top5Sent | 0 | 26.9",
        "DBS-L + Top5Sent | 1 | 28.9",
        "DBS-L + Top5Sent | 2 | 31.9",
    ]
    rouge1_ax, _, repetition_ax = figures.plot_beta_sweep(view).figure.axes
    assert list(rouge1_ax.lines[0].get_ydata()) == pytest.approx([21, 23, 26])
    assert list(repetition_ax.lines[0].get_ydata()) == pytest.approx([30, 10, 10])


def test_single_beta_has_table_rows_and_no_figure(artifacts):
    scores = artifacts.datasets["anonymized"].scores.query("method != 'dbs-l' or beta == 1")
    view = SweepView(replace_dataset(artifacts, "anonymized", scores=scores), "AttnSeq2Seq")
    rows = parse_rows(tables.format_beta_sweep(view))
    assert [row.partition(" (")[0] for row in rows[1:]] == [
        "DBS-L | 1 | 23.0",
        "DBS-L + Top5Sent | 1 | 28.9",
    ]
    assert figures.plot_beta_sweep(view) is None


def test_method_figure_has_a_bar_per_system(view):
    ax = figures.plot_rouge_by_method(view).figure.axes[0]
    labels = [label.get_text() for label in ax.get_yticklabels()]
    widths = dict(zip(labels, (bar.get_width() for bar in ax.patches), strict=True))
    assert (widths["DBS-G + Top5Sent"], widths["Lead-3"]) == pytest.approx((25.6, 36))


def test_missing_searches_and_extra_give_placeholders(artifacts):
    view = SweepView(select_searches(artifacts, "AttnSeq2Seq-dbs-l"), "AttnSeq2Seq")
    assert tables.format_gain_sources(view) == "Not run."
    assert tables.format_beta_sweep(view) == "Not run. Add `beta` to `study.extras`."
    assert figures.plot_beta_sweep(view) is None
    assert [*findings.describe_gain_sources(view), *findings.describe_diverse_search(view)] == []
