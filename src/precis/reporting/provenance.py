"""Markdown that identifies a run: its name, corpus, parameters, software and stage times."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from precis.config.presets import list_differences
from precis.core.timing import StageAttempt
from precis.reporting import markdown as md
from precis.reporting.markdown import Markdown
from precis.reporting.pages import RECORDS_DIRECTORY
from precis.reporting.records.schema import SplitCounts
from precis.reporting.system import FIRST_75_BYTES, FULL_LENGTH
from precis.reporting.views import DatasetView

ENVIRONMENT_FIELDS = ("commit", "machine", "backend", "cores", "jobs")  # of `StageAttempt`
SYNTHETIC_CORPUS_WARNING = (
    "> **The corpus is synthetic.** A seeded generator wrote these stories, so the scores and "
    "verdicts below show that the pipeline works and say nothing about real news."
)


def format_title(view: DatasetView, subject: str) -> Markdown:
    """Format a page's top-level heading, followed by a warning if its corpus is synthetic."""
    heading = f"# {subject}: the {md.escape(Path(view.artifacts.report_name).name)} study"
    is_synthetic = view.dataset.counts["synthetic"]
    return md.join_blocks(heading, SYNTHETIC_CORPUS_WARNING if is_synthetic else "")


def format_dropped_counts(split: SplitCounts) -> str:
    """Format the number of documents that ingestion dropped from a split, by reason."""
    counts = split["dropped"]
    return "; ".join(f"{count:,} {reason}" for reason, count in counts.items()) or "none"


def format_changed_parameters(view: DatasetView) -> Markdown:
    """Tabulate the parameters that differ from `study.preset`."""
    preset_name = md.format_bold(view.config.study.preset)
    differences = list_differences(view.artifacts.preset, view.config.model_dump())
    if not differences:
        return Markdown(f"No parameter differs from the {preset_name} preset.")
    return md.join_blocks(
        f"These parameters differ from the {preset_name} preset:",
        md.format_table(["Parameter", "Preset", "This run"], differences),
    )


def format_environment(view: DatasetView) -> Markdown:
    """Tabulate the corpus fingerprint, software, machine and ROUGE signatures."""
    fingerprint = view.dataset.fingerprint.model_dump(exclude_none=True)
    versions, signatures = view.artifacts.software_versions, view.artifacts.rouge_signatures
    record_paths = [f"{RECORDS_DIRECTORY}/{name}/" for name in view.artifacts.record_names]
    rows = [
        *([("Parameters and per-article scores", ", ".join(record_paths))] if record_paths else []),
        ("Corpus", ", ".join(f"{key} {value}" for key, value in fingerprint.items())),
        ("Code that decides results", view.artifacts.code_hash),
        ("Software", ", ".join(f"{name} {version}" for name, version in versions.items())),
        *(
            (field.capitalize(), _format_recorded_values(view.artifacts.stage_attempts, field))
            for field in ENVIRONMENT_FIELDS
        ),
        ("Full-length ROUGE", signatures[FULL_LENGTH]),
        ("75-byte ROUGE", signatures[FIRST_75_BYTES]),
    ]
    return md.format_table(["Record", "Value"], rows)


def format_stage_times(view: DatasetView) -> Markdown:
    """Tabulate wall-clock and CPU minutes. `foreach` stages other than `train` are summed."""
    minutes: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))
    for stage, attempts in view.artifacts.stage_attempts.items():
        label = stage if stage.startswith("train@") else stage.partition("@")[0]
        seconds = [(attempt["seconds"], attempt["processor"]) for attempt in attempts]
        minutes[label] += np.sum(seconds, axis=0) / 60
    minutes["All"] = sum(minutes.values(), np.zeros(2))
    rows = [[label, *(f"{value:,.1f}" for value in pair)] for label, pair in minutes.items()]
    return md.format_table(["Stage", "Minutes, wall-clock", "Minutes of processor time"], rows)


def _format_recorded_values(stage_attempts: dict[str, list[StageAttempt]], field: str) -> str:
    """Format the value of `field`. If attempts disagree, list each value with its stages."""
    stages_by_value: dict[str, list[str]] = defaultdict(list)
    for stage, attempts in stage_attempts.items():
        for value in filter(None, (attempt.get(field) for attempt in attempts)):
            stages_by_value[str(value)].append(stage.partition("@")[0])
    if len(stages_by_value) < 2:
        return next(iter(stages_by_value), md.MISSING)
    return "; ".join(
        f"{value} for {', '.join(dict.fromkeys(stages))}"
        for value, stages in stages_by_value.items()
    )
