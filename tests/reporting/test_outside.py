"""The outside systems' page, on the run of `known_run`."""

import pytest
from reporting.enlarged_run import enlarge_run, shift_scores
from reporting.known_run import parse_rows, replace_dataset

from precis.reporting.outside import figures, tables
from precis.reporting.outside.view import OutsideView


@pytest.fixture(scope="module")
def view(artifacts):
    return OutsideView(artifacts, quote_corpus=True)


def test_coverage_counts_missing_and_unknown_ids(view):
    assert parse_rows(tables.format_coverage(view))[1:] == [
        "Full | 6 | 0 | 4 | plain | data/full.jsonl | h1",
        "Partial | 2 | 4 | 0 | plain | data/partial.csv | h1",
    ]


def test_each_system_is_scored_on_its_own_articles(view):
    rows = [row.partition(" (")[0] for row in parse_rows(tables.format_scores(view))[1:]]
    assert rows == [
        "Full | 6 | 44.00",
        "Full + consensus | 6 | 46.00",
        "Partial | 2 | 40.00",
        "Lead-3 | 6 | 36.00",
    ]


def test_tests_are_paired_on_the_common_articles(view):
    pointer, t5 = "SpanPointer, Sampling + extractive, K = 16", "T5, Sampling + extractive, K = 16"
    expected = [
        ("Full", "Lead-3", 6, "+8.00"),
        ("Full + consensus", "Lead-3", 6, "+10.00"),
        ("Partial", "Lead-3", 2, "+4.00"),
        ("Full + consensus", "Full", 6, "+2.00"),
        ("Full", "Partial", 2, "+4.00"),
        ("Full", pointer, 6, "+2.00"),
        ("Full", t5, 4, "−1.00"),
        ("Partial", pointer, 2, "−2.00"),
        ("Partial", t5, 2, "−5.00"),
    ]
    assert parse_rows(tables.format_verdicts(view))[1:] == [
        f"{system} | {base} | {count} | **inconclusive on all three**"
        for system, base, count, _ in expected
    ]
    rows = [row.partition(" (")[0] for row in parse_rows(tables.format_paired_tests(view))[1:]]
    assert rows == [f"{system} | {base} | {gain}" for system, base, _, gain in expected]


def test_systems_without_common_articles_get_no_test(artifacts):
    scores = artifacts.datasets["plain"].scores
    scores = scores[(scores["model"] != "Full") | ~scores["swept"]]
    view = OutsideView(replace_dataset(artifacts, "plain", scores=scores))
    assert "Full | Partial | 0 | **not run**" in parse_rows(tables.format_verdicts(view))
    assert "Full | Partial" + " | –" * 6 in parse_rows(tables.format_paired_tests(view))


def test_control_covers_the_articles_of_each_file(artifacts):
    run = shift_scores(enlarge_run(artifacts), "plain", "model == 'Partial'", rouge1_shuffled=-3)
    assert parse_rows(tables.format_shuffle_controls(OutsideView(run)))[-1] == (
        "Partial | 40.0 | 30.0 | +4.00 (+4.00 to +4.00) | +1.00 (+1.00 to +1.00) | "
        "+3.00 (+3.00 to +3.00) | 25 (25 to 25)"
    )


def test_figure_has_a_row_per_system(view):
    labels = figures.plot_baseline_differences(view).figure.axes[0].get_yticklabels()
    assert [label.get_text() for label in labels] == ["Full", "Full + consensus", "Partial"]


def test_sample_is_an_article_that_every_system_has(view):
    labels = [row.split(" | ")[0] for row in parse_rows(tables.format_sample(view))]
    assert labels[3:] == ["Full", "Full + consensus", "Partial"]
