"""The thesis's claims about decoding, evaluated on a pre-trained model."""

from collections.abc import Iterator
from functools import lru_cache

from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.sweep.claims import DECODING_CLAIMS, plan_beam_size_comparisons
from precis.reporting.verdicts import (
    POSITIVE,
    ClaimRegistry,
    ClaimResult,
    PlannedComparison,
    evaluate_plan,
)

# The thesis makes this claim for AttnSeq2Seq, the model of its decoding experiments.
BEAM_SIZE_CLAIMS = ClaimRegistry[[PretrainedView]]()


@lru_cache(maxsize=1)
def evaluate_claims(view: PretrainedView) -> list[ClaimResult]:
    """Evaluate the claim about the beam size, then `DECODING_CLAIMS`."""
    plan = BEAM_SIZE_CLAIMS.plan(view) | DECODING_CLAIMS.plan(view, view.model)
    return evaluate_plan(plan, view.scores.seed)


@BEAM_SIZE_CLAIMS.register("A wider beam helps")
def _plan_beam_size_effect(view: PretrainedView) -> Iterator[PlannedComparison]:
    return plan_beam_size_comparisons(view, view.model, view.get_widest_system(), POSITIVE)
