"""The layout of the findings that open a page."""

from collections.abc import Iterable, Sequence

from precis.reporting import markdown as md
from precis.reporting.markdown import Markdown
from precis.reporting.verdict_tables import format_claim_table
from precis.reporting.verdicts import ClaimResult


def format_overview(results: Sequence[ClaimResult], subject: str, lead: str = "") -> Markdown:
    """Format the `lead` finding and the table of `results`, which `subject` introduces."""
    return md.join_blocks(
        lead,
        f"{subject}, with [corrected intervals](#every-comparison):",
        format_claim_table(results),
    )


def format_further_findings(tested: Iterable[str], descriptive: Iterable[str]) -> Markdown:
    """List the findings that have corrected intervals, then those that have uncorrected ones."""
    lists = {
        "With corrected intervals:": md.format_list(tested),
        "With uncorrected 95% intervals, which describe this run:": md.format_list(descriptive),
    }
    blocks = (md.join_blocks(title, items) for title, items in lists.items() if items)
    return md.join_blocks(*blocks) or md.NOT_RUN
