"""Publishing the run in the working directory: its record joins those that git tracks."""

import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

from precis.config.sections import PUBLISHED_STUDY
from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.storage import read_yaml, write_atomically
from precis.reporting import pages
from precis.reporting.excerpts import render_documents
from precis.reporting.published_report import (
    PUBLISHED_DIRECTORY,
    list_generated_paths,
    list_published_reports,
    render_published_report,
)
from precis.reporting.records.collection import collect_record
from precis.reporting.records.combination import remove_entries
from precis.reporting.records.compatibility import list_conflicts
from precis.reporting.records.privacy import mask_paths
from precis.reporting.records.schema import Record
from precis.reporting.records.storage import (
    BEST_COMPRESSION,
    list_record_directories,
    read_record,
    write_record,
)

LOCK_FILE = Path("dvc.lock")


def publish_run(*, nested: bool = False, discard_conflicts: bool = False) -> list[str]:
    """Store the finished run's record, and render the published reports from all records.

    On any error, the published report is left unchanged.

    Args:
        nested: Publish in `reports/published/<study.name>/`.
        discard_conflicts: Delete the records that `list_conflicts` rejects, instead of failing.

    Returns:
        The models and systems that the report had, and no longer has.
    """
    record = replace(collect_record(Path()), lock_file=_read_lock_file())
    report_name, study_name = PUBLISHED_STUDY, record.config.study.name
    if nested:
        if pages.is_reserved_subdirectory(study_name):
            raise PrecisError(
                f"study.name='{study_name}' is reserved for a subdirectory of the published "
                "report; choose another name"
            )
        report_name += f"/{study_name}"
    with _edit_published_reports() as root:
        report_directory = root / paths.get_report_directory(report_name)
        return store_record(report_directory, record, discard_conflicts=discard_conflicts)


def render_published_reports() -> None:
    """Render the published reports again from their records."""
    with _edit_published_reports():
        pass


def store_record(report_directory: Path, record: Record, *, discard_conflicts: bool) -> list[str]:
    """Add `record` to a report's records, and remove from those the entries that it replaces.

    It replaces every entry of its parts, except those that `precis preset --only` omitted.
    `publish_run` describes `discard_conflicts` and the result.
    """
    omitted = record.config.omitted
    kept_names = {*omitted.models, *omitted.systems} if omitted else set()
    records: list[tuple[Record, Path | None]] = [(record, None)]  # with a directory if unchanged
    lost_names = []
    for directory in list_record_directories(report_directory):
        stored = read_record(directory)
        names = [
            name
            for name in stored.entries
            if name in record.entries
            or (stored.config.get_part(name) in record.parts and name not in kept_names)
        ]
        remainder = remove_entries(stored, names) if names else stored
        if remainder.entries and (conflicts := list_conflicts(record, remainder)):
            if not discard_conflicts:
                raise PrecisError(_describe_refusal(remainder, conflicts))
            names = stored.entries
        elif remainder.entries:
            records.append((remainder, None if names else directory))
        lost_names += [name for name in names if name not in record.entries]
    _replace_records(report_directory / pages.RECORDS_DIRECTORY, records)
    return lost_names


def _describe_refusal(stored: Record, conflicts: list[str]) -> str:
    commits = {
        attempt["commit"]: None
        for attempts in stored.metadata.stage_attempts.values()
        for attempt in attempts
    }
    return (
        f"this run cannot be combined with the published run of {', '.join(stored.entries)} "
        f"(commit {', '.join(commits)}), which differs in: {'; '.join(conflicts)}. Rerun with that "
        "run's code, data and settings; or publish under study.name with `make publish BESIDE=1`; "
        "or delete the conflicting records with `make publish REPLACE=1`"
    )


def _replace_records(directory: Path, records: list[tuple[Record, Path | None]]) -> None:
    """Name each record after its parts, and its first entry too if another has the same parts."""
    labels = ["+".join(record.parts) for record, _ in records]
    label_counts, new_directory = Counter(labels), directory.with_name(f".{directory.name}")
    new_directory.mkdir(parents=True)
    for label, (record, unchanged_directory) in zip(labels, records, strict=True):
        name = label if label_counts[label] == 1 else f"{label}-{record.entries[0]}"
        if unchanged_directory:
            unchanged_directory.rename(new_directory / name)
        else:
            write_record(new_directory / name, record, BEST_COMPRESSION)
    shutil.rmtree(directory, ignore_errors=True)
    new_directory.rename(directory)


@contextmanager
def _edit_published_reports() -> Iterator[Path]:
    """Yield the root of a copy of `reports/published/`. Then render the copy, and swap it in."""
    PUBLISHED_DIRECTORY.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=PUBLISHED_DIRECTORY.parent, prefix=".publish-") as name:
        root = Path(name)
        shutil.copytree(PUBLISHED_DIRECTORY, root / PUBLISHED_DIRECTORY, symlinks=True)
        yield root
        for report_name in list_published_reports(root):
            directory = root / paths.get_report_directory(report_name)
            for path in list_generated_paths(directory):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            render_published_report(root, report_name, directory)
        documents = render_documents(root)
        PUBLISHED_DIRECTORY.rename(root / "previous")
        (root / PUBLISHED_DIRECTORY).rename(PUBLISHED_DIRECTORY)
    for path, content in documents.items():
        with write_atomically(path) as temporary_path:
            temporary_path.write_bytes(content)


def _read_lock_file() -> str:
    """Return `dvc.lock`, whose parameters may name paths of the machine, with those masked."""
    text = StringIO()
    YAML().dump(mask_paths(read_yaml(LOCK_FILE)), text)
    return text.getvalue()
