"""The thesis's claims about its four models. `sweep.claims` has those about decoding."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import nan

from precis.reporting.published import PUBLISHED, get_thesis_decoding_seconds
from precis.reporting.rouge_plans import plan_rouge_comparisons
from precis.reporting.sweep.claims import DECODING_CLAIMS, plan_beam_size_comparisons
from precis.reporting.system import (
    ATTN_SEQ2SEQ,
    FIRST_75_BYTES,
    FULL_LENGTH,
    HIER_ENC,
    HIER_ENC_POS,
    HIER_ENC_SW,
    System,
)
from precis.reporting.thesis import timings
from precis.reporting.thesis.view import ThesisView
from precis.reporting.verdicts import (
    NEGATIVE,
    POSITIVE,
    WITHIN_ONE_POINT,
    ClaimedRange,
    ClaimRegistry,
    ClaimResult,
    PlannedComparison,
    Unit,
    evaluate_plan,
)
from precis.scoring.names import METRICS
from precis.scoring.simultaneous import Quantity

MODEL_CLAIMS = ClaimRegistry[[ThesisView]]()


@lru_cache(maxsize=1)
def evaluate_claims(view: ThesisView) -> list[ClaimResult]:
    """Evaluate the claims about the models, then those about decoding with AttnSeq2Seq."""
    plan = MODEL_CLAIMS.plan(view) | DECODING_CLAIMS.plan(view, ATTN_SEQ2SEQ)
    return evaluate_plan(plan, view.scores.seed)


@MODEL_CLAIMS.register("HierEnc trains and decodes faster")
def _plan_speed(view: ThesisView) -> Iterator[PlannedComparison]:
    def select_training() -> Quantity:
        stages = timings.list_training_stages(models)
        return timings.select_time_changes(view, stages, *map(view.get_curve, models))

    def select_decoding(systems: list[System]) -> Quantity:
        stages = timings.list_decoding_stages(view, models)
        return timings.select_time_changes(view, stages, *map(view.select_timings, systems))

    models = HIER_ENC, ATTN_SEQ2SEQ
    description = f"Change in time, {HIER_ENC} against {ATTN_SEQ2SEQ}"
    plan = partial(PlannedComparison, description, NEGATIVE, unit=Unit.PERCENT)
    hours, base_hours = (PUBLISHED["training"][model]["hours"] for model in models)
    yield plan(select_training, 100 * (hours / base_hours - 1), condition="Training")
    for beam_size in view.beam_sizes:
        systems = [System(model, beam_size) for model in models]
        seconds, base_seconds = (get_thesis_decoding_seconds(system) or nan for system in systems)
        published, condition = 100 * (seconds / base_seconds - 1), f"Decoding, K = {beam_size}"
        yield plan(partial(select_decoding, systems), published, condition=condition)


@MODEL_CLAIMS.register("HierEnc matches on ROUGE-1 and L, loses on ROUGE-2")
def _plan_full_length_gap(view: ThesisView) -> Iterator[PlannedComparison]:
    claimed_ranges = WITHIN_ONE_POINT, NEGATIVE, WITHIN_ONE_POINT
    for metric, claimed_range in zip(METRICS, claimed_ranges, strict=True):
        yield from _plan_model_gap(
            view, HIER_ENC, ATTN_SEQ2SEQ, view.min_beam_size, claimed_range, metrics=[metric]
        )


@MODEL_CLAIMS.register("AttnSeq2Seq leads at 75 bytes")
def _plan_75_byte_gap(view: ThesisView) -> Iterator[PlannedComparison]:
    for beam_size in view.beam_sizes:
        yield from _plan_model_gap(
            view, ATTN_SEQ2SEQ, HIER_ENC, beam_size, POSITIVE, FIRST_75_BYTES
        )


@MODEL_CLAIMS.register("POS features help")
def _plan_pos_effect(view: ThesisView) -> Iterator[PlannedComparison]:
    metrics = "rouge1", "rougeL"  # Table 4.4 has a tie on ROUGE-2.
    return _plan_model_gap(
        view, HIER_ENC_POS, HIER_ENC, view.min_beam_size, POSITIVE, metrics=metrics
    )


@MODEL_CLAIMS.register("Removing stop words hurts")
def _plan_stop_word_effect(view: ThesisView) -> Iterator[PlannedComparison]:
    return _plan_model_gap(
        view, HIER_ENC_SW, HIER_ENC, view.min_beam_size, NEGATIVE, FIRST_75_BYTES
    )


@MODEL_CLAIMS.register("A wider beam helps AttnSeq2Seq, hurts the others")
def _plan_beam_size_effect(view: ThesisView) -> Iterator[PlannedComparison]:
    for model in (ATTN_SEQ2SEQ, HIER_ENC, HIER_ENC_POS, HIER_ENC_SW):
        claimed_range = POSITIVE if model == ATTN_SEQ2SEQ else NEGATIVE
        system = System(model, view.max_beam_size)
        yield from plan_beam_size_comparisons(view, model, system, claimed_range)


def _plan_model_gap(
    view: ThesisView,
    model: str,
    base_model: str,
    beam_size: int,
    claimed_range: ClaimedRange,
    length: str = FULL_LENGTH,
    metrics: Sequence[str] = METRICS,
) -> Iterator[PlannedComparison]:
    description, condition = f"{model} − {base_model}", f"K = {beam_size}"
    added, subtracted = [System(model, beam_size)], [System(base_model, beam_size)]
    return plan_rouge_comparisons(
        view, description, condition, added, subtracted, claimed_range, length, metrics
    )
