"""The section of the extra `faithfulness`, on the run of `known_run`."""

import numpy as np
import pytest
from reporting.enlarged_run import enlarge_run
from reporting.known_run import parse_rows, replace_dataset

from precis.reporting import faithfulness
from precis.reporting.thesis.view import ThesisView
from precis.scoring.bootstrap import Interval

RISE, FALL, UNCLEAR = Interval(2, 1, 3), Interval(-2, -3, -1), Interval(1, -1, 3)


def test_table_has_the_controls_and_states_the_agreement(artifacts):
    text = faithfulness.format_scores(ThesisView(artifacts), ["HierEnc"])
    header, *rows = parse_rows(text)
    assert "model-labelled" in header
    assert sorted(rows) == [
        "HierEnc, Default, K = 20 | 4 | 0 | 80.0 (79.0 to 81.0) | 17.0 | 25.0%",
        "Lead-3 | 4 | 0 | 98.0 (97.0 to 99.0) | 36.0 | 25.0%",
        "Reference | 4 | 0 | 60.0 (59.0 to 61.0) | – | –",
    ]
    assert "not measured" in text


def test_answer_is_paired_by_article(artifacts):
    assert faithfulness.format_dbs_l_answer(ThesisView(enlarge_run(artifacts))).split("\n")[1] == (
        "- Does DBS-L + Top5Sent buy its ROUGE with false statements? "
        "**Yes: it gains ROUGE and is less faithful.** Against the default search at K = 20, "
        "ROUGE-1 changes by +6.7 (+6.7 to +6.7), and model-labelled faithfulness by "
        "−10.0 (−10.0 to −10.0) on 20 articles (p = 0.001, in a family of 4)."
    )


def test_empty_summary_is_counted_and_omitted_from_the_test(artifacts):
    rows = artifacts.datasets["anonymized"].faithfulness.copy()
    rows.loc[(rows["method"] == "dbs-l") & (rows["id"] == "test-0"), "faithfulness"] = np.nan
    view = ThesisView(replace_dataset(artifacts, "anonymized", faithfulness=rows))
    assert "−10.0 (no interval) on 3 articles" in faithfulness.format_dbs_l_answer(view)
    assert "| AttnSeq2Seq, DBS-L, K = 20 | 4 | 1 |" in faithfulness.format_scores(
        view, [view.model]
    )


@pytest.mark.parametrize(
    ("rouge_gain", "faithfulness_change", "expected_start"),
    [
        (RISE, FALL, "Yes"),
        (UNCLEAR, FALL, "It is less faithful"),
        (FALL, FALL, "It is less faithful"),
        (RISE, RISE, "No"),
        (RISE, UNCLEAR, "Inconclusive"),
        (FALL, UNCLEAR, "It shows neither"),
    ],
)
def test_answer_follows_both_intervals(rouge_gain, faithfulness_change, expected_start):
    assert faithfulness.choose_answer(rouge_gain, faithfulness_change).startswith(expected_start)
