"""The shuffled-reference control, on the enlarged run."""

import pytest
from reporting.enlarged_run import enlarge_run, shift_scores
from reporting.known_run import parse_rows, select_searches

from precis.reporting.control import ShuffleControl, describe_control
from precis.reporting.sweep.control import format_method_controls, list_control_findings
from precis.reporting.thesis.control import describe_source_dependence, format_model_controls
from precis.reporting.thesis.findings import format_verdicts
from precis.reporting.thesis.view import ThesisView
from precis.scoring.bootstrap import Interval

RISE, FALL, UNCLEAR = Interval(2, 1, 3), Interval(-2, -3, -1), Interval(1, -1, 3)


@pytest.fixture(scope="module")
def run(artifacts):
    names = "AttnSeq2Seq-beam", "AttnSeq2Seq-dbs-l", "AttnSeq2Seq-greedy", "HierEnc-beam"
    return enlarge_run(select_searches(artifacts, *names))


def shift_dbs_l(run, offset):
    return ThesisView(shift_scores(run, "anonymized", "method == 'dbs-l'", rouge1_shuffled=offset))


def test_table_has_every_method_and_splits_its_gain(run):
    text = format_method_controls(shift_dbs_l(run, -1.34))
    rows = {row.partition(" | ")[0]: row for row in parse_rows(text)[1:]}
    assert len(rows) == 8
    assert "The family is the 32 intervals" in text
    assert rows["DBS-L + Top5Sent"].endswith(
        "28.9 | 20.6 | +6.70 (+6.70 to +6.70) | +5.36 (+5.36 to +5.36) | +1.34 (+1.34 to +1.34) | "
        "80 (80 to 80)"
    )
    assert rows["Greedy"].endswith("+0.00 (+0.00 to +0.00) | –")  # It loses 0.2.


def test_page_leads_with_the_control_only_if_it_has_a_shuffled_gain(run):
    view = shift_dbs_l(run, -1.34)
    assert format_verdicts(view).startswith("**Most of the ROUGE-1 gain of DBS-L + Top5Sent")
    assert list_control_findings(view) == []
    view = shift_dbs_l(run, -7)
    assert format_verdicts(view).startswith("The thesis's 12 claims")
    assert list_control_findings(view)[0].startswith("**It is not shown that any of")


@pytest.mark.parametrize(
    ("gain", "shuffled_gain", "percent", "expected_start"),
    [
        (RISE, RISE, Interval(120, 105, 140), "**All of"),
        (RISE, RISE, Interval(110, 60, 140), "**Most of"),
        (RISE, RISE, Interval(60, 45, 75), "**Part of"),
        (RISE, UNCLEAR, UNCLEAR, "**It is not shown that any of"),
        (UNCLEAR, RISE, UNCLEAR, "**No ROUGE-1 gain of A over B is shown."),
        (FALL, RISE, UNCLEAR, "**A has a lower ROUGE-1 than B."),
    ],
)
def test_conclusion_follows_the_intervals(gain, shuffled_gain, percent, expected_start):
    control = ShuffleControl(None, None, 0, 0, gain, shuffled_gain, UNCLEAR, percent)
    assert describe_control(control, "A", "B").startswith(expected_start)


def test_model_that_ignores_its_source_is_named(run):
    view = ThesisView(run)
    expected = "HierEnc | 100.0% | 21.8 | 16.8 | +5.00 (+5.00 to +5.00)"
    assert parse_rows(format_model_controls(view))[2] == expected
    assert next(describe_source_dependence(view)).startswith("Every model's output depends")
    view = ThesisView(shift_scores(run, "anonymized", "model == 'HierEnc'", rouge1_shuffled=5))
    assert "not shown that these read the article: HierEnc." in next(
        describe_source_dependence(view)
    )
