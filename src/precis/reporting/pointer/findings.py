"""The opening section of the span pointer's page, and its summary for the main page."""

from collections.abc import Iterator
from functools import lru_cache

from precis.config.names import RerankerName
from precis.reporting import markdown as md
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.comparisons import RougeComparison
from precis.reporting.faithfulness import describe_dbs_l
from precis.reporting.markdown import SIGNED, Markdown
from precis.reporting.other_systems import (
    compare_with_outside_systems,
    describe_outside_comparisons,
    describe_strongest_systems,
)
from precis.reporting.overview import format_further_findings, format_overview
from precis.reporting.pointer.claims import evaluate_claims
from precis.reporting.pointer.view import PointerView, SamplingView, select_sampling
from precis.reporting.statistics import compute_mean, compute_mean_rouge, estimate_gain
from precis.reporting.sweep.control import format_lead_finding, list_control_findings
from precis.reporting.sweep.findings import describe_diverse_search
from precis.reporting.system import ALL_METRICS_LABEL, LEAD_3, list_rouge_columns

REPORTED_RERANKERS = (RerankerName.COMPOSED, RerankerName.EXTRACTIVE, RerankerName.FAITHFUL)


def format_verdicts(view: PointerView) -> Markdown:
    """Format the lead finding and the table of claims."""
    results = evaluate_claims(view)
    subject = f"The thesis's {len(results)} claims about decoding, on this model"
    return format_overview(results, subject, format_lead_finding(view))


def format_findings(view: PointerView) -> Markdown:
    """Format the findings beyond the claims."""
    split, comparisons, tested = view.config.decode.split, compare_rerankers(view), list[str]()
    for system in dict.fromkeys(comparison.system for comparison in comparisons):
        tested += describe_outside_comparisons(comparisons, system)
    descriptive = [
        *_compare_with_lead_3(view.plain_sampling, split, "plain text"),
        *_compare_with_lead_3(view.anonymized_sampling, split, "anonymized text, numbers restored"),
        *describe_diverse_search(view),
    ]
    tested += [*list_control_findings(view), *describe_dbs_l(view)]
    findings = format_further_findings(tested, descriptive)
    return md.join_blocks(findings, describe_strongest_systems())


@lru_cache(maxsize=1)
def compare_rerankers(view: PointerView) -> list[RougeComparison]:
    """Test sampling with each of `REPORTED_RERANKERS` against the outside systems."""
    systems = view.scores.list_sampling_systems(view.model)
    reported_systems = [system for system in systems if system.reranker in REPORTED_RERANKERS]
    return compare_with_outside_systems(view, reported_systems)


def summarize_page(artifacts: RunArtifacts) -> str:
    """Return the text that follows the main page's link to this page."""
    summary = "is our own model."
    if sampling := select_sampling(artifacts, anonymized=False):
        scores = sampling.scores
        for system in sampling.systems:
            if system.reranker == RerankerName.FAITHFUL:
                gain = md.format_interval(estimate_gain(scores, system, LEAD_3), SIGNED)
                summary += (
                    " With sampling and the default re-ranker of `precis summarize`, it scores "
                    f"{compute_mean(scores, system):.1f} in ROUGE-1 on {scores.article_count:,} "
                    f"plain articles: {gain} against Lead-3."
                )
    return summary


def _compare_with_lead_3(
    sampling: SamplingView | None, split: str, dataset_label: str
) -> Iterator[str]:
    if sampling is None:
        return
    scores, systems, length = sampling
    items = []
    for system in systems:
        if system.reranker in REPORTED_RERANKERS:
            means = md.format_scores(compute_mean_rouge(scores, system, length))
            gains = ", ".join(
                md.format_interval(estimate_gain(scores, system, LEAD_3, column), SIGNED)
                for column in list_rouge_columns(length)
            )
            items.append(
                f"{md.escape(system.decoding_label)} scores {md.format_bold(means)}: "
                f"{gains} against Lead-3."
            )
    if items:
        baseline_means = md.format_scores(compute_mean_rouge(scores, LEAD_3, length))
        yield md.format_nested_item(
            f"On {scores.article_count:,} {split} articles ({dataset_label}), the first three "
            f"sentences score {baseline_means} in {ALL_METRICS_LABEL}.",
            items,
        )
