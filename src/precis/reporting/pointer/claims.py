"""The thesis's claims about decoding, evaluated on the span pointer."""

from functools import lru_cache

from precis.reporting.pointer.view import PointerView
from precis.reporting.sweep.claims import DECODING_CLAIMS
from precis.reporting.verdicts import ClaimResult, evaluate_plan


@lru_cache(maxsize=1)
def evaluate_claims(view: PointerView) -> list[ClaimResult]:
    """Evaluate `DECODING_CLAIMS` on the span pointer of plain news."""
    return evaluate_plan(DECODING_CLAIMS.plan(view, view.model), view.scores.seed)
