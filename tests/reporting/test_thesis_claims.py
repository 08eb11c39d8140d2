"""The verdicts of the main page, on the enlarged run, whose means are the thesis's."""

from dataclasses import replace

import pytest
from reporting.enlarged_run import enlarge_run, remove_extra, shift_scores
from reporting.known_run import parse_rows, select_searches

from precis.reporting.thesis import tables
from precis.reporting.thesis.claims import evaluate_claims
from precis.reporting.thesis.view import ThesisView
from precis.reporting.verdict_figure import plot_claims
from precis.reporting.verdict_tables import format_claim_table, format_comparison_table

SPEED, POS, DBS_L = "HierEnc trains and decodes faster", "POS features help", "DBS-L beats DBS-G"


@pytest.fixture(scope="module")
def seeded_run(artifacts):
    return enlarge_run(artifacts)


@pytest.fixture(scope="module")
def run(seeded_run):
    return remove_extra(seeded_run, "seeds")


@pytest.fixture(scope="module")
def results(run):
    return evaluate_claims(ThesisView(run))


def evaluate_by_statement(artifacts):
    return {result.statement: result for result in evaluate_claims(ThesisView(artifacts))}


def test_published_means_support_every_claim(results):
    assert [result.verdict for result in results] == ["holds"] * 12
    assert [len(result.evidence) for result in results] == [5, 3, 12, 2, 3, 11, 15, 3, 3, 3, 1, 3]
    for result in results:
        for evidence in result.evidence:
            # The thesis does not measure repetition.
            expected = -20 if "repetition" in result.statement else evidence.comparison.published
            assert evidence.measured == pytest.approx([expected] * 3, rel=0.2)
            assert evidence.measured.value == pytest.approx(expected, abs=1e-4)
    assert [round(item.comparison.published) for item in results[9].evidence] == [39, 81, 40]


def test_tables_mark_comparisons_of_models_with_one_seed(results):
    claim_table, comparison_table = format_claim_table(results), format_comparison_table(results)
    assert set(parse_rows(claim_table)) >= {
        f"{SPEED} | **holds** | 5/5 | Training | −53.8% (−53.8 to −53.8) | *−53.8%*",
        f"{POS} | **holds** | 2/2 ‡ | ROUGE-L, K = 2 | +1.50 (+1.50 to +1.50) | *+1.5*",
        f"{DBS_L} | **holds** | 3/3 | ROUGE-2, K = 20 | +0.60 (+0.60 to +0.60) | *+0.6*",
    }
    assert "‡ Each model was trained once" in claim_table
    assert "The family is the 64 comparisons" in comparison_table
    assert (
        f"{POS} | HierEnc+POS − HierEnc: ROUGE-1, K = 2 | above 0 | +1.70 (+1.70 to +1.70) | "
        "0.002 | one seed | holds | *+1.7*"
    ) in parse_rows(comparison_table)


def test_seed_range_applies_only_between_models(seeded_run):
    results = evaluate_by_statement(seeded_run)
    assert (results[POS].verdict, results[DBS_L].verdict) == ("inconclusive", "holds")
    assert results[POS].evidence[0].comparison.seed_range == pytest.approx(2)
    table = format_claim_table([results[POS]])
    assert "| 0/2 † | ROUGE-L, K = 2 | +1.50 (+1.50 to +1.50) |" in table
    assert table.endswith("† The weakest comparison is within the range of training seeds.")


def test_one_metric_or_beam_size_contradicts_a_claim(run):
    run = shift_scores(run, "anonymized", "method == 'dbs-l'", rouge2_full=-1.4)
    search = run.searches["HierEnc", "beam"]
    seconds = search.timings["seconds"].mask(search.timings["beam"] == 20, 11.88)
    search = replace(search, timings=search.timings.assign(seconds=seconds))
    run = replace(run, searches=run.searches | {("HierEnc", "beam"): search})
    results = evaluate_by_statement(run)
    assert parse_rows(format_claim_table([results[DBS_L], results[SPEED]]))[1:] == [
        f"{DBS_L} | **contradicted** | 2/3 | ROUGE-2, K = 20 | −0.80 (−0.80 to −0.80) | *+0.6*",
        f"{SPEED} | **inconclusive** | 4/5 | Decoding, K = 20 | 0.0% (0.0 to 0.0) | *−77.5%*",
    ]


def test_claim_without_its_systems_is_not_run(run):
    results = evaluate_by_statement(select_searches(run, "HierEnc-beam", "HierEnc+POS-beam"))
    rows = parse_rows(format_claim_table(list(results.values())))
    assert results.pop(POS).verdict == "holds"
    assert {result.verdict for result in results.values()} == {"not run"}
    assert f"{DBS_L} | **not run** | – | – | – | –" in rows
    assert "hurts the others | **not run** | 6/11 | ROUGE-1, AttnSeq2Seq | – |" in rows[6]
    assert plot_claims([results[DBS_L]]) is None


@pytest.mark.parametrize("field", ["machine", "backend", "cores", "jobs"])
@pytest.mark.parametrize(
    ("stage", "activity", "undecided_count"),
    [("train@HierEnc", "training", 1), ("decode@AttnSeq2Seq-beam", "decoding", 4)],
)
def test_times_under_unequal_conditions_are_not_compared(
    run, field, stage, activity, undecided_count
):
    run = select_searches(run, "HierEnc-beam", "AttnSeq2Seq-beam")
    attempt = {"machine": "m1", "backend": "b1", "cores": 1, "jobs": 2}
    stages = ("train@{}", "decode@{}-beam")
    attempts = {name.format(model): [attempt] for name in stages for model in run.models}
    attempts[stage] = [attempt | {field: 3}, attempt]
    view = ThesisView(replace(run, stage_attempts=attempts))
    speed = evaluate_claims(view)[0]
    assert speed.verdict == "inconclusive"
    assert sum(evidence.measured is None for evidence in speed.evidence) == undecided_count
    assert "timed under unequal conditions" in format_claim_table([speed])
    assert f"Do not compare these models' {activity} times" in tables.format_training_costs(view)


def test_figure_plots_each_interval_beside_the_thesis(results):
    rouge1_ax, rouge2_ax, _, percent_ax = plot_claims(results).figure.axes
    assert [len(ax.get_yticks()) for ax in (rouge1_ax, percent_ax)] == [19, 9]
    _, interval, estimate, published, *_ = (line.get_xdata() for line in rouge2_ax.lines)
    assert [*interval, *estimate, *published] == pytest.approx([-1.8] * 4)
