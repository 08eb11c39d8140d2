"""Checks of the published reports in the working directory against their records."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from precis.config.sections import PUBLISHED_STUDY
from precis.core import paths
from precis.reporting.excerpts import render_documents
from precis.reporting.published_report import (
    PUBLISHED_DIRECTORY,
    list_generated_paths,
    list_published_reports,
    render_published_report,
)
from precis.reporting.records.fingerprints import SHIPPED_MODEL, compute_shipped_weights_hash
from precis.reporting.records.storage import read_report_records

_QUOTED_LENGTH, _CONTEXT_LENGTH = 80, 40  # in characters, of a line that differs


def find_discrepancies() -> Iterator[str]:
    """Recompute the published reports and the documents' excerpts, and describe each difference.

    Raises:
        PrecisError: There is no published record, or `read_report_records` rejects them.
    """
    for report_name in list_published_reports(Path()):
        directory = paths.get_report_directory(report_name)
        if report_name == PUBLISHED_STUDY:
            yield from check_shipped_model()
        yield from _check_report_files(report_name, directory)
    for path, content in render_documents(Path()).items():
        yield from compare_file(path, content)


def compare_file(path: Path, expected: bytes) -> Iterator[str]:
    """Describe the first line of the file `path` that differs from `expected`, if any does."""
    if not path.is_file():
        yield f"{path}: the file is missing"
        return
    line_pairs = zip_longest(
        path.read_bytes().splitlines(True), expected.splitlines(True), fillvalue=b""
    )
    for number, pair in enumerate(line_pairs, start=1):
        if pair[0] != pair[1]:
            lines = [line.decode(errors="replace") for line in pair]
            column = next((i for i, (a, b) in enumerate(zip_longest(*lines)) if a != b), 0)
            start = max(0, column - _CONTEXT_LENGTH)
            actual_text, expected_text = (line[start : start + _QUOTED_LENGTH] for line in lines)
            yield f"{path}:{number}: has {actual_text!r}, but the records give {expected_text!r}"
            return


def _check_report_files(report_name: str, directory: Path) -> Iterator[str]:
    with TemporaryDirectory() as name:
        expected_directory = Path(name)
        render_published_report(Path(), report_name, expected_directory, draw_figures=False)
        expected_paths = _list_files(expected_directory)
        for path in expected_paths:
            yield from compare_file(directory / path, (expected_directory / path).read_bytes())
    for path in _list_files(directory):
        if path not in expected_paths:
            yield f"{directory / path}: the records do not produce this file"


def _list_files(report_directory: Path) -> list[Path]:
    """List the generated files, relative to `report_directory`, without hidden ones."""
    return [
        path.relative_to(report_directory)
        for generated_path in list_generated_paths(report_directory)
        for path in (generated_path, *sorted(generated_path.rglob("*")))
        if path.is_file() and not path.name.startswith(".")
    ]


def check_shipped_model() -> Iterator[str]:
    """Check that the published span pointer is shipped, and is the selector that records used."""
    records = read_report_records(PUBLISHED_DIRECTORY)
    shipped_hash = compute_shipped_weights_hash(Path())
    prefix = f"{SHIPPED_MODEL}: its weights have the hash {shipped_hash}"
    for record in records.values():
        config, metadata = record.config, record.metadata
        if model := config.find_pointer_model(anonymized=False):
            is_synthetic = metadata.datasets[config.models[model].dataset].counts["synthetic"]
            weights_hash = metadata.models[model].weights_hash
            if weights_hash != shipped_hash and not is_synthetic:
                yield (
                    f"{prefix}, but the published {model} has {weights_hash}; "
                    "run `make ship` where that model was trained"
                )
            break
    for name, record in records.items():
        if (selector_hash := record.metadata.selector_weights_hash) not in (None, shipped_hash):
            yield (
                f"{prefix}, but the record {name} re-ranked with {selector_hash}; "
                "run and publish that part again"
            )
