"""The opening section of a pre-trained model's page, and its summary for the main page."""

from functools import lru_cache

from precis.config.names import RerankerName
from precis.reporting import markdown as md
from precis.reporting.comparisons import RougeComparison, describe_outcome
from precis.reporting.faithfulness import describe_dbs_l, describe_tradeoffs
from precis.reporting.markdown import SIGNED, Markdown
from precis.reporting.other_systems import (
    compare_with_outside_systems,
    describe_outside_comparisons,
    describe_strongest_systems,
)
from precis.reporting.overview import format_further_findings, format_overview
from precis.reporting.pretrained.claims import evaluate_claims
from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.statistics import compute_mean_rouge
from precis.reporting.sweep.control import format_lead_finding, list_control_findings
from precis.reporting.sweep.findings import describe_diverse_search, describe_gain_sources
from precis.reporting.system import ALL_METRICS_LABEL
from precis.reporting.verdict_tables import format_verdict_counts


def describe_model(view: PretrainedView) -> Markdown:
    """State the checkpoint, its revision and the articles that it decoded."""
    casing, caveat = "cased", ""
    if view.dataset.counts["lower_cased"]:
        casing, caveat = "lower-cased", " A model trained on cased text may score lower on them."
    return Markdown(
        f"{md.escape(view.model)} is {md.format_bold(view.checkpoint.pretrained)} at revision "
        f"{md.escape(view.checkpoint.revision)}, without further training. It decoded "
        f"{view.scores.article_count:,} {casing} {view.config.decode.split} articles from "
        f"{md.format_italic(view.dataset.counts['source'])}.{caveat}"
    )


def format_verdicts(view: PretrainedView) -> Markdown:
    """Format the lead finding and the table of claims."""
    results = evaluate_claims(view)
    subject = f"The thesis's {len(results)} claims about decoding, on this model"
    return format_overview(results, subject, format_lead_finding(view))


def format_findings(view: PretrainedView) -> Markdown:
    """Format the findings beyond the claims."""
    tested = [*list_control_findings(view), *describe_dbs_l(view)]
    if best_margin := view.find_best_margin():
        system = best_margin.system
        tested.append(_describe_best_margin(view, best_margin))
        tested += describe_outside_comparisons(compare_best_systems(view), system)
        if system.reranker not in (RerankerName.NONE, RerankerName.TOP5SENT):
            tested += describe_tradeoffs(view, [system])
    descriptive = [*describe_diverse_search(view), *describe_gain_sources(view)]
    return md.join_blocks(
        format_further_findings(tested, descriptive), describe_strongest_systems()
    )


@lru_cache(maxsize=1)
def compare_best_systems(view: PretrainedView) -> list[RougeComparison]:
    """Test the model's own beam search, and its best margin, against the outside systems."""
    best_margin = view.find_best_margin()
    systems = filter(None, [view.base, best_margin and best_margin.system])
    return compare_with_outside_systems(view, list(systems))


def summarize_page(view: PretrainedView) -> str:
    """Return the text that follows the main page's link to this page."""
    counts = format_verdict_counts(evaluate_claims(view))
    return f"tests the claims about decoding on a pre-trained model ({counts})."


def _describe_best_margin(view: PretrainedView, margin: RougeComparison) -> str:
    base_means, baseline_means = (
        md.format_scores(compute_mean_rouge(view.scores, system))
        for system in (margin.base, view.baseline)
    )
    difference = md.format_interval(margin.results[0].difference, SIGNED)
    return (
        f"The model's beam search at K = {margin.base.beam_size} scores {base_means} in "
        f"{ALL_METRICS_LABEL}, and {view.baseline.label} {baseline_means}. The largest "
        "of [its candidates' margins](#margins-over-the-models-own-beam-search), apart from "
        f"oracles, is {md.format_bold(difference)} ROUGE-1, for "
        f"{md.escape(view.format_label(margin.system))}. That system is "
        f"{describe_outcome(margin.results)}."
    )
