"""A pre-trained model's page, on the run of `known_run`."""

from dataclasses import replace

import pytest
from reporting.enlarged_run import enlarge_run
from reporting.known_run import parse_rows, select_searches

from precis.config.sections import SearchConfig
from precis.reporting import pages
from precis.reporting.pretrained import findings, tables
from precis.reporting.pretrained.claims import evaluate_claims
from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.thesis import findings as thesis_findings
from precis.reporting.thesis.view import ThesisView


@pytest.fixture(scope="module")
def view(artifacts):
    return PretrainedView(enlarge_run(artifacts))


def test_decoding_claims_are_evaluated_on_the_pretrained_model(view):
    results = evaluate_claims(view)
    assert [(result.verdict, result.evidence[0].measured.value) for result in results] == [
        ("inconclusive", 0),  # Every beam size has the same scores.
        ("inconclusive", pytest.approx(10)),
        ("holds", pytest.approx(3)),
        ("contradicted", pytest.approx(-1)),
        ("holds", pytest.approx(100 * 11 / 33)),
        ("holds", pytest.approx(-20)),
        ("inconclusive", 0),
    ]


def test_claims_about_the_beam_size_are_not_run_with_one_beam_size(artifacts):
    config = artifacts.config.replace(decode=artifacts.config.decode.replace(beams=[20]))
    results = evaluate_claims(PretrainedView(replace(artifacts, config=config)))
    assert [index for index, item in enumerate(results) if item.verdict == "not run"] == [0, 1, 6]


def test_margins_are_paired_with_the_own_beam_search(view):
    text = tables.format_margins(view)
    assert "own beam size is 4, which `decode.beams` lacks, so K = 5 replaces it." in text
    rows = parse_rows(text)
    assert rows[1].startswith("Default, K = 5 | 33.0 / 25.0 / 31.0 | – |")
    assert rows[-2].startswith(
        "Pool (Default, Sampling) + composed, K = 36 | 40.0 / 32.0 / 38.0 | +7.00 (+7.00 to"
    )
    assert rows[-1].startswith("Lead-3 | 36.0 / 28.0 / 34.0 | +3.00 (+3.00 to +3.00) | 0.002")
    assert len(rows) == 17


def test_largest_margin_is_neither_an_oracle_nor_extractive(view):
    assert "**+7.0 (+7.0 to +7.0)** ROUGE-1, for Pool (Default" in findings.format_findings(view)


def test_system_with_the_largest_margin_is_tested_for_faithfulness(view):
    answer = "+ composed buy its ROUGE with false statements? **Yes"
    assert answer in findings.format_findings(view)


def test_margins_name_the_search_that_they_require(artifacts):
    view = PretrainedView(select_searches(artifacts, "T5-sample"))
    assert "`method: beam`" in tables.format_margins(view)


def test_own_beam_search_and_best_margin_are_tested_against_outside_systems(view):
    assert [row.split(" | ")[:4] for row in parse_rows(tables.format_paired_tests(view))[1:3]] == [
        ["T5, Default, K = 5", "Full", "20", "**lower on all three**"],
        ["T5, Pool (Default, Sampling) + composed, K = 36", "Full", "20", "**lower on all three**"],
    ]


def test_description_has_the_revision_and_warns_of_lower_cased_articles(view):
    assert "**owner/t5** at revision r1" in findings.describe_model(view)
    assert "trained on cased text" in findings.describe_model(view)


def test_main_page_links_to_the_other_pages(artifacts):
    text = thesis_findings.format_findings(ThesisView(artifacts))
    assert "[T5](pretrained/README.md) tests the claims" in text
    assert "(systems/README.md) covers Full, Partial." in text


def test_each_pretrained_model_has_a_page(artifacts):
    config = artifacts.config
    config = config.replace(
        models=config.models | {"BART": config.models["T5"]},
        searches=config.searches | {"BART-beam": SearchConfig(model="BART", method="beam")},
    )
    assert pages.list_pages(config)[3:] == ["pretrained", "pretrained-BART", "systems"]
    assert pages.get_page_source(config, "pretrained-BART") == ("pretrained", {"model": "BART"})
