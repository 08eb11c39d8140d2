"""Markdown for evaluated claims."""

from collections import Counter
from collections.abc import Sequence
from math import isnan

from precis.reporting import markdown as md
from precis.reporting.markdown import MISSING, SIGNED, TESTED, Markdown
from precis.reporting.verdicts import ClaimResult, Evidence, Unit, Verdict
from precis.scoring.simultaneous import ALPHA, compute_resample_count

ONE_SEED_NOTE = "one seed"
_FOOTNOTES = {
    "†": "The weakest comparison is within the range of training seeds.",
    "‡": "Each model was trained once, so another seed could change the verdict.",
}


def format_verdict_counts(results: Sequence[ClaimResult]) -> str:
    """Count the claims by verdict, as in `holds: 3, inconclusive: 1`."""
    counts = Counter(result.verdict for result in results)
    return ", ".join(f"{verdict}: {counts[verdict]}" for verdict in Verdict if counts[verdict])


def format_claim_table(results: Sequence[ClaimResult]) -> Markdown:
    """Tabulate each claim's verdict and the comparison that supports it least, with footnotes."""
    rows = []
    for result in results:
        cells = [MISSING] * 4
        if weakest := _find_weakest_evidence(result):
            holding_count = sum(evidence.verdict == Verdict.HOLDS for evidence in result.evidence)
            mark = "†" * weakest.is_within_seed_range + "‡" * weakest.has_one_seed
            support = f"{holding_count}/{len(result.evidence)} {mark}"
            measured = _format_measured(weakest)
            cells = [support, weakest.comparison.label, measured, _format_published(weakest)]
        rows.append([result.statement, md.format_bold(result.verdict), *cells])
    header = ["Claim", "Verdict", "Holds in", "Weakest comparison", "This run", "Thesis"]
    table = _format_table(header, rows)
    footnotes = (f"{mark} {note}" for mark, note in _FOOTNOTES.items() if mark in table)
    return md.join_blocks(table, " ".join(footnotes))


def format_comparison_table(results: Sequence[ClaimResult]) -> Markdown:
    """State how verdicts are decided, and tabulate every comparison."""
    rows = [
        [
            "" if index else result.statement,
            f"{evidence.comparison.description}: {evidence.comparison.label}",
            evidence.comparison.claimed_range.label,
            _format_measured(evidence),
            md.format_p_value(evidence.p_value),
            _format_seed_range(evidence),
            evidence.verdict,
            _format_published(evidence),
        ]
        for result in results
        for index, evidence in enumerate(result.evidence)
    ]
    header = [
        "Claim",
        "Comparison",
        "Claimed",
        "This run",
        "p",
        "Seeds' range",
        "Verdict",
        "Thesis",
    ]
    all_evidence = [evidence for result in results for evidence in result.evidence]
    family_size = sum(evidence.measured is not None for evidence in all_evidence)
    return md.join_blocks(
        "A comparison *holds* if its interval lies inside the claimed range, is *contradicted* if "
        "the interval lies outside, and is otherwise *inconclusive*. It is *not run* if the study "
        "lacks its systems. A claim holds if all of its comparisons do, and is contradicted if one "
        "is. Otherwise it is not run if one is not run, and else inconclusive.",
        f"{describe_family(family_size, 'comparisons that were run')} A p-value tests the bounds "
        f"of the claimed range, and is at most {ALPHA} exactly if the interval excludes them. "
        "Too few observations for this level give no interval."
        if family_size
        else "",
        _describe_seed_rule(all_evidence),
        _format_table(header, rows),
    )


def describe_family(family_size: int, members: str) -> str:
    """State the correction of a family of `family_size` quantities, which `members` names."""
    return (
        f"The family is the {family_size} {members}. With Bonferroni's correction, each interval "
        f"has a level of {1 - ALPHA / family_size:.2%}, so that together they have a level of "
        f"{1 - ALPHA:.0%}. The paired bootstrap over articles has "
        f"{compute_resample_count(family_size):,} resamples."
    )


def _describe_seed_rule(all_evidence: Sequence[Evidence]) -> str:
    if any(evidence.has_one_seed for evidence in all_evidence):
        return (
            f"**A comparison marked *{ONE_SEED_NOTE}* describes these trained weights, not the "
            "architectures.** Its interval omits the variation between training seeds, which was "
            "not measured. The extra `seeds` measures it."
        )
    if any(_format_seed_range(evidence) != MISSING for evidence in all_evidence):
        return (
            "Intervals omit the variation between training seeds. So a difference between models "
            "is also inconclusive, whatever its p-value, if it is no further from a claimed bound "
            "than [the seeds' range](#the-training-seed)."
        )
    return ""


def _find_weakest_evidence(result: ClaimResult) -> Evidence | None:
    """Return the comparison with the claim's verdict whose interval reaches the least far inside.

    Return None if no comparison was run.
    """

    def compute_margin(evidence: Evidence) -> float:
        if evidence.measured is None or isnan(evidence.measured.low):
            return 0
        return min(map(evidence.comparison.claimed_range.compute_margin, evidence.measured))

    if all(evidence.verdict == Verdict.NOT_RUN for evidence in result.evidence):
        return None
    candidates = [evidence for evidence in result.evidence if evidence.verdict == result.verdict]
    return min(candidates, key=compute_margin)


def _format_measured(evidence: Evidence) -> str:
    if evidence.measured is None:
        return "timed under unequal conditions" if evidence.has_unequal_conditions else MISSING
    if evidence.comparison.unit == Unit.PERCENT:
        return md.format_interval(evidence.measured, unit="%")
    return md.format_interval(evidence.measured, TESTED)


def _format_published(evidence: Evidence) -> str:
    if isnan(published := evidence.comparison.published):
        return MISSING
    if evidence.comparison.unit == Unit.PERCENT:
        return md.format_italic(f"{md.format_number(published)}%")
    return md.format_italic(md.format_number(published, SIGNED))


def _format_seed_range(evidence: Evidence) -> str:
    if evidence.measured is None or evidence.comparison.seed_range is None:
        return MISSING
    return ONE_SEED_NOTE if evidence.has_one_seed else f"{evidence.comparison.seed_range:.2f}"


def _format_table(header: list[str], rows: list[list[str]]) -> Markdown:
    """Format a table without the columns in which every cell is `MISSING`."""
    columns = [column for column in zip(header, *rows, strict=True) if {*column[1:]} != {MISSING}]
    kept_header, *kept_rows = zip(*columns, strict=True)
    return md.format_table(kept_header, kept_rows)
