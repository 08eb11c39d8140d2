"""Blocks of the README and the docs that are generated from the published records.

A block lies between the lines `<!-- published: TYPE ARGUMENTS -->` and `<!-- /published -->`.
"""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from precis.config.names import PartName
from precis.config.sections import PUBLISHED_STUDY
from precis.core import paths
from precis.core.errors import PrecisError
from precis.reporting import markdown as md
from precis.reporting.artifacts import RunArtifacts, load_artifacts
from precis.reporting.headlines import claims as headline_claims
from precis.reporting.headlines.view import HeadlineView
from precis.reporting.pages import MARKDOWN_FILE
from precis.reporting.published import get_thesis_rouge
from precis.reporting.records.storage import list_record_directories
from precis.reporting.sweep.control import describe_main_control
from precis.reporting.system import (
    ALL_METRICS_LABEL,
    FULL_LENGTH,
    SYSTEM_KEY_COLUMNS,
    System,
    list_rouge_columns,
)
from precis.reporting.thesis import claims as thesis_claims
from precis.reporting.thesis.view import ThesisView
from precis.reporting.verdict_tables import format_claim_table, format_verdict_counts
from precis.reporting.views import NotRunError

DOCUMENT_PATTERNS = ("README.md", "docs/*.md")
NOT_PUBLISHED = "Not published yet."
_BLOCK = re.compile(r"^<!-- published: (.*?) -->\r?\n((?s:.*?))(^<!-- /published -->|\Z)", re.M)


def render_documents(root: Path) -> dict[Path, bytes]:
    """Return each document of the working directory that has a block, with its blocks rewritten.

    `root` is the directory with `reports/published/`.
    """
    report_directory = paths.get_report_directory(PUBLISHED_STUDY)

    @cache
    def load_published_artifacts() -> RunArtifacts:
        if not list_record_directories(root / report_directory):
            raise NotRunError(f"{report_directory} has no record")
        return load_artifacts(root, PUBLISHED_STUDY)

    documents = {}
    for path in sorted(path for pattern in DOCUMENT_PATTERNS for path in Path().glob(pattern)):
        # The bytes outside the blocks stay as they are, in any encoding and with any line ends.
        if _BLOCK.search(text := path.read_bytes().decode(errors="surrogateescape")):
            page = os.path.relpath(report_directory / MARKDOWN_FILE, path.parent)
            text = _rewrite_blocks(path, text, page, load_published_artifacts)
            documents[path] = text.encode(errors="surrogateescape")
    return documents


def format_finding(artifacts: RunArtifacts) -> str:
    """State the gain of the thesis's main method, and how much of it the shuffled control has."""
    return describe_main_control(_build_thesis_view(artifacts)) or NOT_PUBLISHED


def format_claims(artifacts: RunArtifacts) -> str:
    """Tabulate the thesis's claims and their verdicts."""
    return format_claim_table(thesis_claims.evaluate_claims(_build_thesis_view(artifacts)))


def format_verdicts(artifacts: RunArtifacts) -> str:
    """Count the verdicts on the thesis's claims."""
    results = thesis_claims.evaluate_claims(_build_thesis_view(artifacts))
    return f"Verdicts on the thesis's {len(results)} claims: {format_verdict_counts(results)}."


def format_headline_verdicts(artifacts: RunArtifacts) -> str:
    """Count the verdicts on the headline report's claims."""
    _require_part(artifacts, PartName.HEADLINES)
    results = headline_claims.evaluate_claims(HeadlineView(artifacts))
    return f"Verdicts on the report's {len(results)} claims: {format_verdict_counts(results)}."


def format_scores(artifacts: RunArtifacts, dataset: str, *names: str) -> str:
    """Tabulate ROUGE on the articles that the systems share.

    Each of `names` is `model,K,method,reranker`. The last two default to those of `System`.
    """
    systems = [
        System(model, int(size), *rest)
        for model, size, *rest in (name.split(",") for name in names)
    ]
    if dataset not in artifacts.datasets:
        raise NotRunError(f"no scores for {dataset=}")
    rows = artifacts.datasets[dataset].scores
    groups = dict(iter(rows[~rows["other_beta"]].groupby(SYSTEM_KEY_COLUMNS)))
    if missing_systems := [system for system in systems if system not in groups]:
        raise NotRunError(f"no scores for {missing_systems}")
    ids = set.intersection(*(set(groups[system]["id"]) for system in systems))
    table = [
        [f"On {len(ids):,} {artifacts.config.decode.split} articles", ALL_METRICS_LABEL, "Thesis"]
    ]
    for system in systems:
        means = groups[system].loc[groups[system]["id"].isin(ids), list_rouge_columns()].mean()
        published = get_thesis_rouge(system, FULL_LENGTH)
        table.append([system.label, md.format_scores(means), md.format_scores(published)])
    if all(row[-1] == md.MISSING for row in table[1:]):
        table = [row[:-1] for row in table]
    return md.format_table(table[0], table[1:])


FORMATTERS: dict[str, Callable[..., str]] = {
    "finding": format_finding,
    "claims": format_claims,
    "verdicts": format_verdicts,
    "headline-verdicts": format_headline_verdicts,
    "scores": format_scores,
}


def _rewrite_blocks(
    path: Path, text: str, page: str, get_artifacts: Callable[[], RunArtifacts]
) -> str:
    """Rewrite the blocks of the document `path`. Links to sections are redirected to `page`."""

    def rewrite_block(match: re.Match[str]) -> str:
        header, body, footer = match.groups()
        location = f"{path}:{text.count(chr(10), 0, match.start()) + 1}"
        block_type, *arguments = header.split(" ")
        if not footer or "<!-- published:" in body:
            raise PrecisError(f"{location}: the block has no line `<!-- /published -->`")
        if block_type not in FORMATTERS:
            raise PrecisError(
                f"{location}: unknown {block_type=}; choose from {', '.join(FORMATTERS)}"
            )
        try:
            content = FORMATTERS[block_type](get_artifacts(), *arguments).replace(
                "](#", f"]({page}#"
            )
        except NotRunError:
            content = NOT_PUBLISHED
        except (TypeError, ValueError) as error:
            raise PrecisError(f"{location}: invalid {arguments=} ({error})") from error
        return f"<!-- published: {header} -->\n{content}\n\n{footer}"

    return _BLOCK.sub(rewrite_block, text)


def _build_thesis_view(artifacts: RunArtifacts) -> ThesisView:
    _require_part(artifacts, PartName.THESIS)
    return ThesisView(artifacts)


def _require_part(artifacts: RunArtifacts, part: PartName) -> None:
    config = artifacts.config
    if part not in (config.get_part(search.model) for search in config.searches.values()):
        raise NotRunError(f"no record has a search of part={part}")
