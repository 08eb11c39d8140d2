"""The thesis's claims about decoding, which apply to any model."""

from collections.abc import Iterator
from functools import partial
from math import inf

from precis.config.generation import BEAM, DBS_G, DBS_L
from precis.config.names import RerankerName
from precis.reporting.rouge_plans import get_thesis_score, plan_rouge_comparisons
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import FIRST_75_BYTES, FULL_LENGTH, System
from precis.reporting.verdicts import NEGATIVE, ClaimedRange, ClaimRegistry, PlannedComparison, Unit
from precis.scoring.names import METRIC_LABELS
from precis.scoring.simultaneous import Quantity

# A relative gain in percent: about half the smallest of the thesis's three.
FAR_ABOVE = ClaimedRange(20, inf, "above 20%")

DECODING_CLAIMS = ClaimRegistry[[SweepView, str]]()  # The string names the model.


def plan_beam_size_comparisons(
    view: SweepView,
    condition: str,
    system: System,
    claimed_range: ClaimedRange,
    length: str = FULL_LENGTH,
) -> Iterator[PlannedComparison]:
    """Plan the ROUGE of `system` at the largest beam size minus that at the smallest."""
    variants = view.list_beam_variants(system)
    description = f"{system.decoding_label}, {_describe_beam_change(view)}"
    return plan_rouge_comparisons(
        view, description, condition, variants[-1:], variants[:1], claimed_range, length
    )


@DECODING_CLAIMS.register("The oracle helps, and more as K grows")
def _plan_oracle_gain(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    defaults = view.list_beam_variants(System(model, view.max_beam_size))
    oracles = [system.with_reranker(RerankerName.ORACLE) for system in defaults]
    for oracle, default in zip(oracles, defaults, strict=True):
        if oracle.beam_size > 1:  # One candidate leaves the oracle no choice.
            yield from _plan_method_gain(view, oracle, default)
    added, subtracted = [oracles[-1], defaults[0]], [defaults[-1], oracles[0]]
    yield from plan_rouge_comparisons(
        view, "That gain", _describe_beam_change(view), added, subtracted
    )


@DECODING_CLAIMS.register("DBS-G + Top5Sent beats the default")
def _plan_dbs_g_gain(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    dbs_g = System(model, view.max_beam_size, DBS_G, RerankerName.TOP5SENT)
    return _plan_method_gain(view, dbs_g, System(model, view.max_beam_size))


@DECODING_CLAIMS.register("DBS-L beats DBS-G")
def _plan_dbs_l_gain(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    dbs_l = System(model, view.max_beam_size, DBS_L, RerankerName.TOP5SENT)
    return _plan_method_gain(view, dbs_l, dbs_l._replace(method=DBS_G))


@DECODING_CLAIMS.register("DBS-L + oracle is far above the default")
def _plan_relative_oracle_gain(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    def select_relative_gains(column: str) -> Quantity:
        values, default_values = (view.scores.get_values(system, column) for system in systems)
        return Quantity(100 * (values - default_values), default_values)

    beam_size = view.max_beam_size
    systems = System(model, beam_size, DBS_L, RerankerName.ORACLE), System(model, beam_size)
    for metric, label in METRIC_LABELS.items():
        published, published_default = (
            get_thesis_score(system, metric, FULL_LENGTH) for system in systems
        )
        yield PlannedComparison(
            "Relative gain of this upper bound",
            FAR_ABOVE,
            partial(select_relative_gains, f"{metric}_{FULL_LENGTH}"),
            100 * (published / published_default - 1),
            label,
            f"K = {beam_size}",
            Unit.PERCENT,
        )


@DECODING_CLAIMS.register("DBS-L reduces repetition")
def _plan_repetition_change(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    def select_differences() -> Quantity:
        fractions, default_fractions = (
            view.scores.get_values(System(model, view.max_beam_size, method), "repetition")
            for method in (DBS_L, BEAM)
        )
        return Quantity(100 * (fractions - default_fractions))

    yield PlannedComparison(
        f"Repeated bigrams, DBS-L − Default, K = {view.max_beam_size}",
        NEGATIVE,
        select_differences,
        condition="Share of bigrams",
        unit=Unit.PERCENT,
    )


@DECODING_CLAIMS.register("Under diverse search, 75-byte scores fall as K grows")
def _plan_75_byte_change(view: SweepView, model: str) -> Iterator[PlannedComparison]:
    system = System(model, view.max_beam_size, DBS_L, RerankerName.TOP5SENT)
    return plan_beam_size_comparisons(view, "DBS-L", system, NEGATIVE, FIRST_75_BYTES)


def _plan_method_gain(view: SweepView, system: System, base: System) -> Iterator[PlannedComparison]:
    description = f"{system.decoding_label} − {base.decoding_label}"
    return plan_rouge_comparisons(view, description, f"K = {system.beam_size}", [system], [base])


def _describe_beam_change(view: SweepView) -> str:
    return f"K = {view.max_beam_size} − K = {view.min_beam_size}"
