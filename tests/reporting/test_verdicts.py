from math import nan

import numpy as np
import pytest

from precis.reporting.verdict_tables import format_comparison_table
from precis.reporting.verdicts import (
    POSITIVE,
    WITHIN_ONE_POINT,
    ClaimRegistry,
    Evidence,
    PlannedComparison,
    combine_verdicts,
    evaluate_plan,
)
from precis.reporting.views import NotRunError
from precis.scoring.bootstrap import Interval
from precis.scoring.simultaneous import Quantity


@pytest.mark.parametrize(
    ("claimed_range", "low", "high", "expected"),
    [
        (POSITIVE, 0.1, 2, "holds"),
        (POSITIVE, 0, 0, "inconclusive"),
        (POSITIVE, -2, -0.1, "contradicted"),
        (POSITIVE, nan, nan, "inconclusive"),
        (WITHIN_ONE_POINT, -0.9, 0.9, "holds"),
        (WITHIN_ONE_POINT, 0.5, 1.5, "inconclusive"),
        (WITHIN_ONE_POINT, 1.1, 3, "contradicted"),
    ],
)
def test_interval_is_classified_against_the_claimed_range(claimed_range, low, high, expected):
    assert claimed_range.classify_interval(Interval((low + high) / 2, low, high)) == expected


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        (["holds", "holds"], "holds"),
        (["holds", "inconclusive"], "inconclusive"),
        (["holds", "inconclusive", "contradicted"], "contradicted"),
        (["holds", "inconclusive", "not run"], "not run"),
        (["not run", "contradicted"], "contradicted"),
        ([], "not run"),
    ],
)
def test_claim_holds_only_if_all_comparisons_hold(verdicts, expected):
    assert combine_verdicts(verdicts) == expected


def plan_comparison(values=None, claimed_range=POSITIVE, **fields):
    def select_data():
        if values is None:
            raise NotRunError
        return Quantity(values)

    return PlannedComparison("A − B", claimed_range, select_data, **fields)


@pytest.mark.parametrize(
    ("claimed_range", "value", "seed_range", "expected"),
    [
        (POSITIVE, 0.5, None, "holds"),
        (POSITIVE, 0.5, nan, "holds"),
        (POSITIVE, 0.5, 0.4, "holds"),
        (POSITIVE, 0.5, 0.5, "inconclusive"),
        (POSITIVE, -0.5, 0.7, "inconclusive"),
        (POSITIVE, -0.8, 0.7, "contradicted"),
        (WITHIN_ONE_POINT, 0.1, 0.7, "holds"),
        (WITHIN_ONE_POINT, 0.5, 0.7, "inconclusive"),
        (WITHIN_ONE_POINT, -1.5, 0.7, "inconclusive"),
    ],
)
def test_estimate_within_the_seed_range_of_a_bound_is_inconclusive(
    claimed_range, value, seed_range, expected
):
    comparison = plan_comparison(claimed_range=claimed_range, seed_range=seed_range)
    assert Evidence(comparison, Interval(value, value - 0.01, value + 0.01)).verdict == expected


def test_family_is_the_comparisons_that_were_run():
    noise = np.resize([1.0, -1.0], 100)  # Its standard error is 0.1.
    marginal = {"claim": [plan_comparison(noise + 0.24)]}
    alone = evaluate_plan(marginal | {"other": [plan_comparison()] * 19}, seed=0)
    corrected = evaluate_plan(marginal | {"other": [plan_comparison(noise)] * 19}, seed=0)
    assert [result.verdict for result in alone] == ["holds", "not run"]
    assert [result.verdict for result in corrected] == ["inconclusive"] * 2
    assert alone[0].evidence[0].p_value <= 0.05 < corrected[0].evidence[0].p_value
    text = format_comparison_table(corrected)
    assert all(part in text for part in ("the 20 comparisons", "99.75%", "19,999 resamples"))


def test_p_value_tests_the_bounds_of_the_claimed_range():
    comparison = plan_comparison(np.resize([1.0, -1.0], 100), WITHIN_ONE_POINT)
    (result,) = evaluate_plan({"matches": [comparison]}, seed=0)
    assert (result.verdict, result.evidence[0].p_value) == ("holds", 0.0002)


def test_comparison_that_the_papers_own_value_fails_is_not_planned():
    registry = ClaimRegistry()
    registry.register("claim")(lambda: (plan_comparison(published=x) for x in (2, 0, -1, nan)))
    published = [comparison.published for comparison in registry.plan()["claim"]]
    assert published == pytest.approx([2, nan], nan_ok=True)
