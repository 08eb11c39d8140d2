"""Evaluation of a paper's claims: from planned comparisons to verdicts."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from math import inf, isfinite, isnan, nan
from typing import Generic, NamedTuple, ParamSpec

from precis.reporting.views import NotRunError
from precis.scoring.bootstrap import Interval
from precis.scoring.simultaneous import Quantity, estimate_family

P = ParamSpec("P")


class Verdict(StrEnum):
    """The outcome of one comparison, or of a claim."""

    HOLDS = "holds"
    CONTRADICTED = "contradicted"
    INCONCLUSIVE = "inconclusive"
    NOT_RUN = "not run"


# A claim has the first of these that any of its comparisons has.
VERDICT_PRECEDENCE = (Verdict.CONTRADICTED, Verdict.NOT_RUN, Verdict.INCONCLUSIVE, Verdict.HOLDS)


class Unit(StrEnum):
    """The unit of a comparison, as the label of an axis."""

    POINTS = "Difference in F1 points"
    PERCENT = "Percent"
    NATS = "Difference in loss, nats"


class UnequalConditionsError(NotRunError):
    """Two times were measured under different conditions, so they are not compared."""


class ClaimedRange(NamedTuple):
    """The open range in which a claim says that a quantity lies."""

    low: float
    high: float
    label: str

    @property
    def bounds(self) -> tuple[float, ...]:
        """The finite ones of `low` and `high`."""
        return tuple(filter(isfinite, (self.low, self.high)))

    def compute_margin(self, value: float) -> float:
        """Return the distance from `value` to the nearest bound, negative outside the range."""
        return min(value - self.low, self.high - value)

    def classify_interval(self, interval: Interval) -> Verdict:
        """Return whether `interval` lies inside the range, outside it, or neither (also if NaN)."""
        if self.low < interval.low and interval.high < self.high:
            return Verdict.HOLDS
        if interval.high < self.low or interval.low > self.high:
            return Verdict.CONTRADICTED
        return Verdict.INCONCLUSIVE


POSITIVE = ClaimedRange(0, inf, "above 0")
NEGATIVE = ClaimedRange(-inf, 0, "below 0")
WITHIN_ONE_POINT = ClaimedRange(-1, 1, "within ±1")


class PlannedComparison(NamedTuple):
    """One comparison on which a claim depends.

    Attributes:
        description: What is measured, without `metric` and `condition`.
        claimed_range: Where the claim says that the quantity lies.
        select_data: Returns the observations. It raises `NotRunError` if the run lacks them.
        published: The quantity in the paper, or NaN if it reports none.
        metric: The label of a ROUGE metric, if the quantity has one.
        condition: Such as `K = 2`. With `metric`, it distinguishes a claim's comparisons.
        seed_range: For a difference between trained models, the range of the quantity over
            training seeds, or NaN if none were run. None if both sides have the same weights.
    """

    description: str
    claimed_range: ClaimedRange
    select_data: Callable[[], Quantity]
    published: float = nan
    metric: str = ""
    condition: str = ""
    unit: Unit = Unit.POINTS
    seed_range: float | None = None

    @property
    def label(self) -> str:
        """The metric and the condition."""
        return ", ".join(filter(None, (self.metric, self.condition)))


class Evidence(NamedTuple):
    """The result of a planned comparison.

    Attributes:
        measured: The simultaneous interval, or None if the comparison was not made.
        p_value: Adjusted, against the bounds of the claimed range.
        has_unequal_conditions: Whether `UnequalConditionsError` prevented it.
    """

    comparison: PlannedComparison
    measured: Interval | None = None
    p_value: float = nan
    has_unequal_conditions: bool = False

    @property
    def is_within_seed_range(self) -> bool:
        """Whether another training seed could move the estimate across a claimed bound."""
        if self.measured is None or self.comparison.seed_range is None:
            return False
        margin = self.comparison.claimed_range.compute_margin(self.measured.value)
        return abs(margin) <= self.comparison.seed_range

    @property
    def has_one_seed(self) -> bool:
        """Whether it compares trained models without a measured range over seeds."""
        seed_range = self.comparison.seed_range
        return self.measured is not None and seed_range is not None and isnan(seed_range)

    @property
    def verdict(self) -> Verdict:
        """The verdict of this comparison alone."""
        if self.has_unequal_conditions or self.is_within_seed_range:
            return Verdict.INCONCLUSIVE
        if self.measured is None:
            return Verdict.NOT_RUN
        return self.comparison.claimed_range.classify_interval(self.measured)


class ClaimResult(NamedTuple):
    """A claim and the results of its comparisons."""

    statement: str
    evidence: list[Evidence]

    @property
    def verdict(self) -> Verdict:
        """The combined verdict of the comparisons."""
        return combine_verdicts(evidence.verdict for evidence in self.evidence)


ClaimFunction = Callable[P, Iterator[PlannedComparison]]


class ClaimRegistry(Generic[P]):
    """An ordered set of claims. Each is a function with parameters `P` that yields comparisons."""

    def __init__(self) -> None:
        self._functions: dict[str, ClaimFunction[P]] = {}

    def register(self, statement: str) -> Callable[[ClaimFunction[P]], ClaimFunction[P]]:
        """Return a decorator that registers a function as the test of the claim `statement`."""
        return lambda function: self._functions.setdefault(statement, function)

    def plan(self, *args: P.args, **kwargs: P.kwargs) -> dict[str, list[PlannedComparison]]:
        """Return the comparisons by statement, less those that the paper's own value fails."""
        return {
            statement: [
                comparison
                for comparison in function(*args, **kwargs)
                if isnan(comparison.published)
                or comparison.claimed_range.compute_margin(comparison.published) > 0
            ]
            for statement, function in self._functions.items()
        }


def evaluate_plan(plan: Mapping[str, Sequence[PlannedComparison]], seed: int) -> list[ClaimResult]:
    """Evaluate the claims of one page. The comparisons that were run are corrected as a family."""
    comparisons = [comparison for group in plan.values() for comparison in group]
    evidence, quantities = list(map(Evidence, comparisons)), {}
    for index, comparison in enumerate(comparisons):
        try:
            quantity = comparison.select_data()
        except NotRunError as error:
            is_unequal = isinstance(error, UnequalConditionsError)
            evidence[index] = Evidence(comparison, has_unequal_conditions=is_unequal)
        else:
            quantities[index] = quantity._replace(null_values=comparison.claimed_range.bounds)
    estimates = estimate_family(list(quantities.values()), seed)
    for index, (interval, p_value) in zip(quantities, estimates, strict=True):
        evidence[index] = Evidence(comparisons[index], interval, p_value)
    remaining = iter(evidence)
    return [
        ClaimResult(statement, [next(remaining) for _ in group])
        for statement, group in plan.items()
    ]


def combine_verdicts(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the one of `verdicts` that is first in `VERDICT_PRECEDENCE`, or `NOT_RUN` if empty."""
    return min(verdicts, key=VERDICT_PRECEDENCE.index, default=Verdict.NOT_RUN)
