"""The main page's opening section: the verdicts, other results, and links to the other pages."""

from collections.abc import Iterator

from precis.reporting import markdown as md
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.faithfulness import describe_dbs_l
from precis.reporting.headlines import findings as headline_findings
from precis.reporting.headlines.view import HeadlineView
from precis.reporting.markdown import SIGNED, Markdown
from precis.reporting.other_systems import describe_strongest_systems
from precis.reporting.overview import format_further_findings, format_overview
from precis.reporting.pages import (
    HEADLINES_PAGE,
    MARKDOWN_FILE,
    POINTER_PAGE,
    PRETRAINED_PAGE,
    SYSTEMS_PAGE,
    list_pages,
    map_pretrained_pages,
)
from precis.reporting.pointer import findings as pointer_findings
from precis.reporting.pretrained import findings as pretrained_findings
from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.statistics import compute_mean, estimate_gain, find_best_system
from precis.reporting.sweep.control import format_lead_finding, list_control_findings
from precis.reporting.sweep.findings import describe_gain_sources
from precis.reporting.system import LEAD_3
from precis.reporting.thesis.claims import evaluate_claims
from precis.reporting.thesis.control import describe_source_dependence
from precis.reporting.thesis.view import ThesisView

PAGE_TITLES = {
    POINTER_PAGE: "The span pointer",
    HEADLINES_PAGE: "The headline study",
    PRETRAINED_PAGE: "A pre-trained model",
    SYSTEMS_PAGE: "The comparison with outside systems",
}


def format_verdicts(view: ThesisView) -> Markdown:
    """Format the lead finding and the table of claims."""
    results = evaluate_claims(view)
    subject = f"The thesis's {len(results)} claims, [at this run's scale](#scale)"
    return format_overview(results, subject, format_lead_finding(view))


def format_findings(view: ThesisView) -> Markdown:
    """Format the findings beyond the claims, and the links to the other pages."""
    tested = [
        *list_control_findings(view),
        *describe_source_dependence(view),
        *describe_dbs_l(view),
    ]
    descriptive = [*_describe_baseline(view), *describe_gain_sources(view)]
    return md.join_blocks(
        format_further_findings(tested, descriptive),
        describe_strongest_systems(),
        *_describe_other_pages(view),
        *_describe_other_runs(view.artifacts),
    )


def _describe_other_pages(view: ThesisView) -> Iterator[str]:
    artifacts, pages = view.artifacts, list_pages(view.config)
    if POINTER_PAGE in pages:
        yield f"{_format_page_link(POINTER_PAGE)} {pointer_findings.summarize_page(artifacts)}"
    if HEADLINES_PAGE in pages:
        summary = headline_findings.summarize_page(HeadlineView(artifacts))
        yield f"{_format_page_link(HEADLINES_PAGE)} {summary}"
    for page, model in map_pretrained_pages(view.config).items():
        summary = pretrained_findings.summarize_page(PretrainedView(artifacts, model))
        yield f"[{md.escape(model)}]({page}/{MARKDOWN_FILE}) {summary}"
    if SYSTEMS_PAGE in pages:
        names = md.escape(", ".join(view.config.systems))
        yield f"{_format_page_link(SYSTEMS_PAGE)} covers {names}."


def _format_page_link(page: str) -> str:
    return f"[{PAGE_TITLES[page]}]({page}/{MARKDOWN_FILE})"


def _describe_baseline(view: ThesisView) -> Iterator[str]:
    scores, models = view.scores, view.select_comparable_curves().keys()
    systems = [
        system for system in scores.systems if system.model in models and not system.is_oracle
    ]
    if systems:
        best_system = find_best_system(scores, systems)
        gain = md.format_interval(estimate_gain(scores, best_system, LEAD_3), SIGNED)
        yield (
            f"The first three sentences (Lead-3) score {compute_mean(scores, LEAD_3):.1f} in "
            f"ROUGE-1. Without an oracle, the best that these models reach is "
            f"{compute_mean(scores, best_system):.1f} ({md.escape(best_system.label)}): "
            f"{gain} against it."
        )


def _describe_other_runs(artifacts: RunArtifacts) -> Iterator[str]:
    """Link to the nested reports."""
    for name, preset in artifacts.nested_report_presets.items():
        yield (
            f"[The {md.escape(name)} study]({name}/{MARKDOWN_FILE}) is another run, "
            f"from the {md.format_bold(preset)} preset."
        )
