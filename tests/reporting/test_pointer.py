"""The span pointer's page, on the run of `known_run`."""

import pytest
from reporting.enlarged_run import enlarge_run, shift_scores
from reporting.known_run import parse_rows, replace_dataset, select_searches

from precis.reporting.pointer import figures, tables
from precis.reporting.pointer.claims import evaluate_claims
from precis.reporting.pointer.findings import format_findings
from precis.reporting.pointer.view import PointerView


@pytest.fixture(scope="module")
def view(artifacts):
    return PointerView(artifacts)


def test_decoding_claims_are_evaluated_on_the_pointer(artifacts):
    results = evaluate_claims(PointerView(enlarge_run(artifacts)))
    assert [(result.verdict, result.evidence[0].measured.value) for result in results] == [
        ("inconclusive", pytest.approx(10)),  # The oracle helps, but equally at every K.
        ("holds", pytest.approx(3)),
        ("contradicted", pytest.approx(-1)),
        ("holds", pytest.approx(100 * 11 / 30)),
        ("holds", pytest.approx(-20)),
        ("inconclusive", 0),
    ]
    assert results[2].evidence[0].comparison.published == 3.3  # that of AttnSeq2Seq


def test_outside_systems_are_paired_on_the_shared_articles(artifacts):
    run = shift_scores(enlarge_run(artifacts), "plain", "model == 'Full'", rouge2_full=-5)
    rows = parse_rows(tables.format_paired_tests(PointerView(run)))
    system = "SpanPointer, Sampling + composed, K = 16"
    assert len(rows) == 2 * (1 + 6)
    assert rows[1] == f"{system} | Full | 30 | **lower on ROUGE-1 and L; higher on ROUGE-2**"
    assert rows[4] == f"{system} | Partial | 10 | **higher on all three**"
    assert rows[8].startswith(f"{system} | Full | −3.00 (−3.00 to −3.00) | 0.002 | +2.00 (")
    assert rows[11].startswith(f"{system} | Partial | +1.00 (+1.00 to +1.00) | 0.036")


def test_findings(view):
    tested, descriptive = format_findings(view).split("which describe this run:\n\n")
    assert "Against Partial, on 2 shared articles, it is inconclusive on all three" in tested
    lines = descriptive.split("\n")
    assert lines[0] == (
        "- On 6 test articles (plain text), the first three sentences score 36.0 / 28.0 / 34.0 "
        "in ROUGE-1 / 2 / L."
    )
    assert "Sampling + composed scores **41.0 / 33.0 / 39.0**: +5.0 (+5.0 to +5.0), " in lines[1]
    assert "Sampling + extractive scores **42.0 / 34.0 / 40.0**" in lines[2]
    assert "numbers restored), the first three sentences score 35.5 / 27.5 / 33.5" in lines[4]
    assert "Sampling + extractive scores **39.5 / 31.5 / 37.5**: +4.0 (+4.0 to +4.0)" in lines[6]
    assert lines[7:9] == [
        "- In ROUGE-1 against the default search at K = 20, on 4 articles:",
        "  - DBS-G gives +2.0 (+2.0 to +2.0) alone, and +3.0 (+3.0 to +3.0) with Top5Sent.",
    ]


def test_comparison_tables_cover_the_full_split_and_omit_the_oracle(view):
    plain_rows = parse_rows(tables.format_plain_comparison(view))
    assert plain_rows[0].startswith("6 test articles |")
    # On six articles, the bounds are two thirds of the spread from the mean.
    assert plain_rows[7] == (
        "SpanPointer, Sampling + faithful, K = 16 | 39.00 (38.35 to 39.65) | "
        "31.00 (30.35 to 31.65) | 37.00 (36.35 to 37.65) | 12 | 75.0%"
    )
    assert plain_rows[8].startswith("Lead-3 | 36.00 (")
    assert plain_rows[9] == "*Lead-3 (See et al. 2017)* | *40.34* | *17.70* | *36.57* | – | –"
    assert plain_rows[6].startswith("SpanPointer, Sampling + extractive, K = 16 | 42.00 (")
    assert plain_rows[13].startswith("*MatchSum (Zhong et al. 2020)")
    assert plain_rows[-1] == "*BRIO, pre-trained* | *47.78* | *23.55* | *44.57* | – | –"
    anonymized_rows = parse_rows(tables.format_anonymized_comparison(view))
    assert anonymized_rows[1].startswith("SpanPointer-anon, Sampling + composed, K = 16 | 38.50 (")
    assert "*Lead-3, from NLP-progress* | *39.2* | *15.7* | *35.5* | – | –" in anonymized_rows


def test_comparison_table_uses_the_common_subset_if_sampling_decoded_no_more(artifacts):
    scores = artifacts.datasets["plain"].scores.query("swept or method == 'lead'")
    view = PointerView(replace_dataset(artifacts, "plain", scores=scores))
    assert parse_rows(tables.format_plain_comparison(view))[0].startswith("4 test articles |")


def test_training_cost_table(view):
    assert parse_rows(tables.format_training_costs(view))[1:] == [
        "SpanPointer | 12,345 | 3,000 | 1.5",
        "SpanPointer-anon | 12,345 | 3,000 | 1.5",
    ]


def test_oracle_gain_recovery_table(view):
    rows = parse_rows(tables.format_oracle_gain_recovery(view))
    assert rows[1].startswith(
        "AttnSeq2Seq, Default, K = 20 | +2.6 (+2.6 to +2.6) | 31 (31 to 31) | – | – |"
    )
    assert rows[-1].startswith(
        "SpanPointer, Sampling, K = 16 | +10.0 (+10.0 to +10.0) | 10 (10 to 10) | 20 (20 to 20) | "
        "30 (30 to 30) | 60 (60 to 60) | 70 (70 to 70) | 40 (40 to 40)"
    )


def test_repetition_table(view):
    assert parse_rows(tables.format_repetition_methods(view))[3:] == [
        "AttnSeq2Seq, Blocked, K = 20 | 26.0 / 18.0 / 24.0 | 30.0% | 10.0",
        "SpanPointer, Default, K = 20 | 30.0 / 22.0 / 28.0 | 30.0% | 10.0",
        "SpanPointer, Local-only, K = 20 | 33.0 / 25.0 / 31.0 | 10.0% | 10.0",
        "SpanPointer, Blocked, K = 20 | 34.0 / 26.0 / 32.0 | 30.0% | 10.0",
    ]


@pytest.mark.parametrize(
    ("seed_change", "expected_verdict"),
    [(0, "lower on all three"), (3.5, "inconclusive on ROUGE-1; lower on ROUGE-2 and L")],
)
def test_ablation_table(artifacts, seed_change, expected_verdict):
    run = enlarge_run(artifacts)
    run.extras["ablation"].scores["another seed"]["rouge1_full"] += seed_change
    markdown = tables.format_ablation(PointerView(run))
    rows = parse_rows(markdown)
    assert "trains once on 1,280 articles, and is scored on 20 validation articles" in markdown
    assert rows[1] == "whole | 5.250 | 20.0 / 12.0 / 18.0 | – | – | – | –"
    changes = " | −3.00 (−3.00 to −3.00)" * 3
    assert rows[-1] == f"without cues | 5.250 | 17.0 / 9.0 / 15.0{changes} | {expected_verdict}"


def test_attention_figure_plots_the_probe(view):
    selector_ax, attention_ax, generation_ax, _ = figures.plot_attention(view).figure.axes
    assert attention_ax.images[0].get_array().tolist() == [[0.1, 0.8, 0.1], [0.2, 0.2, 0.6]]
    assert [bar.get_height() for bar in selector_ax.patches] == [0.1, 0.9, 0.5]
    assert [bar.get_width() for bar in generation_ax.patches] == [0, 1]


def test_missing_searches_and_extra_give_placeholders(artifacts):
    view = PointerView(select_searches(artifacts, "SpanPointer-greedy"))
    assert view.sweeps == [view]
    assert tables.format_anonymized_comparison(view) == "Not run."
    assert format_findings(view).startswith("Not run.")
    assert tables.format_paired_tests(view).startswith("Not run.")
    assert tables.format_ablation(view) == "Not run. Add `ablation` to `study.extras`."
