"""The shuffled-reference control of each model: whether its output depends on the article."""

from collections.abc import Iterator
from functools import lru_cache

from precis.reporting import markdown as md
from precis.reporting.markdown import SIGNED, TESTED, Markdown
from precis.reporting.statistics import compute_mean
from precis.reporting.system import LEAD_3, ROUGE1_SHUFFLED, System
from precis.reporting.thesis.view import ThesisView
from precis.reporting.verdict_tables import describe_family
from precis.scoring.bootstrap import Interval
from precis.scoring.simultaneous import Quantity, estimate_family


@lru_cache(maxsize=1)
def estimate_specific_scores(view: ThesisView) -> dict[System, Interval]:
    """Estimate each model's and Lead-3's ROUGE-1 minus its shuffled ROUGE-1, as one family."""
    scores, systems = view.scores, [*view.list_model_systems(view.min_beam_size), LEAD_3]
    quantities = [
        Quantity(scores.get_values(system) - scores.get_values(system, ROUGE1_SHUFFLED))
        for system in systems
    ]
    estimates = estimate_family(quantities, scores.seed)
    return {system: interval for system, (interval, _) in zip(systems, estimates, strict=True)}


def format_model_controls(view: ThesisView) -> Markdown:
    """Tabulate each model's ROUGE-1 against its own references and against shuffled ones."""
    rows = [
        [
            system.model,
            md.format_percent(compute_mean(view.scores, system, "distinct")),
            f"{compute_mean(view.scores, system):.1f}",
            f"{compute_mean(view.scores, system, ROUGE1_SHUFFLED):.1f}",
            md.format_interval(difference, TESTED),
        ]
        for system, difference in estimate_specific_scores(view).items()
    ]
    header = [f"K = {view.min_beam_size}", "Distinct outputs", "ROUGE-1", "Shuffled", "Difference"]
    return md.join_blocks(
        md.format_table(header, rows), describe_family(len(rows), "differences of this table")
    )


def describe_source_dependence(view: ThesisView) -> Iterator[str]:
    """State which models are shown to read the article, if any has a beam search."""
    differences = {
        system.model: difference
        for system, difference in estimate_specific_scores(view).items()
        if system != LEAD_3
    }
    if not differences:
        return
    undecided_models = [model for model, interval in differences.items() if not interval.low > 0]
    conclusion = (
        f"It is not shown that these read the article: {md.escape(', '.join(undecided_models))}."
        if undecided_models
        else "Every model's output depends on the article."
    )
    model = min(differences, key=lambda name: differences[name].value)
    yield (
        f"{conclusion} The smallest difference between a model's ROUGE-1 and its shuffled ROUGE-1 "
        f"is {md.format_interval(differences[model], SIGNED)}, for {md.escape(model)}."
    )
