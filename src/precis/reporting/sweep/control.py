"""The shuffled-reference control of a model's decoding methods."""

from functools import lru_cache, partial

from precis.config.generation import DBS_L
from precis.config.names import RerankerName
from precis.reporting.control import (
    ShuffleControl,
    describe_control,
    estimate_controls,
    format_controls,
)
from precis.reporting.markdown import Markdown
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import System, get_greedy_system


@lru_cache(maxsize=1)
def estimate_method_controls(view: SweepView) -> list[ShuffleControl]:
    """Estimate each method's gain over the default search, or else over the baseline."""
    scores = view.scores
    base, *_ = scores.filter_systems([view.get_widest_system(), view.baseline])
    systems = [get_greedy_system(view.model), *view.list_compared_systems(), view.baseline]
    pairs = [
        (scores.get_scored_system(system), scores.get_scored_system(base))
        for system in scores.filter_systems(systems)
        if system != base
    ]
    return estimate_controls(pairs, scores.seed)


def format_method_controls(view: SweepView) -> Markdown:
    """Tabulate the control of every method and re-ranker, at the largest beam size."""
    return format_controls(estimate_method_controls(view), partial(_format_label, view))


def describe_main_control(view: SweepView) -> str:
    """State the control of DBS-L + Top5Sent, or nothing if it or the default was not run."""
    if (control := _find_main_control(view)) is None:
        return ""
    base_label = f"the default search at K = {control.base.beam_size}"
    return describe_control(control, control.system.decoding_label, base_label)


def format_lead_finding(view: SweepView) -> str:
    """Return `describe_main_control` if there is a shuffled gain, or else nothing."""
    control = _find_main_control(view)
    return describe_main_control(view) if control and control.has_shuffled_gain else ""


def list_control_findings(view: SweepView) -> list[str]:
    """List `describe_main_control`, unless it is empty or the lead finding."""
    control = _find_main_control(view)
    return [describe_main_control(view)] if control and not control.has_shuffled_gain else []


def _find_main_control(view: SweepView) -> ShuffleControl | None:
    pair = view.get_widest_system(DBS_L, RerankerName.TOP5SENT), view.get_widest_system()
    controls = estimate_method_controls(view)
    return next((control for control in controls if (control.system, control.base) == pair), None)


def _format_label(view: SweepView, system: System) -> str:
    return system.label if system == view.baseline else system.decoding_label
