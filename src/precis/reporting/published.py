"""Published results, read from `published.yaml`."""

from collections.abc import Sequence
from pathlib import Path

from precis.core.storage import read_yaml
from precis.reporting import markdown as md
from precis.reporting.markdown import Markdown
from precis.reporting.system import FULL_LENGTH, System

PUBLISHED = read_yaml(Path(__file__).with_name("published.yaml"))
HEADLINE_REPORT = PUBLISHED["headlines"]
STRONGEST_SYSTEMS = PUBLISHED["strongest"]
THESIS_TEST_ARTICLE_COUNT = PUBLISHED["corpus"]["test"]["used"]


def get_thesis_rouge(system: System, length: str) -> list[float] | None:
    """Return the thesis's ROUGE-1, ROUGE-2 and ROUGE-L, or None if it did not run `system`."""
    table = PUBLISHED["rouge"].get(f"{system.model} {system.method} {system.reranker}")
    if table is None or system.beam_size not in PUBLISHED["beams"]:
        return None
    beam_index = PUBLISHED["beams"].index(system.beam_size)
    return [row[beam_index] for row in table[length]]


def get_thesis_decoding_seconds(system: System) -> float | None:
    """Return the thesis's time to decode its test articles, or None if it reports none."""
    seconds = PUBLISHED["decoding_seconds"].get(system.model, [])
    return dict(zip(PUBLISHED["beams"], seconds, strict=False)).get(system.beam_size)


def label_strongest_systems(note: str) -> dict[str, list[float]]:
    """Return `STRONGEST_SYSTEMS` with `note` after each name, for a table of several papers."""
    return {f"{name}, {note}": scores for name, scores in STRONGEST_SYSTEMS.items()}


def get_anonymized_comparisons(length: str) -> dict[str, list[float]]:
    """Return other papers' scores at `length`. The strongest systems have none on this text."""
    strongest = label_strongest_systems("pre-trained, on plain text")
    return PUBLISHED["others"][length] | (strongest if length == FULL_LENGTH else {})


def format_as_published(scores: Sequence[float]) -> list[str]:
    """Format each of another paper's `scores` with the one or two decimals that it reports."""
    decimal_count = 1 if all(score == round(score, 1) for score in scores) else 2
    return [f"{score:.{decimal_count}f}" for score in scores]


def format_references() -> Markdown:
    """List the two papers that the study reproduces."""
    return md.format_list(PUBLISHED["references"])
