"""Render the study's report."""

from precis.config.study import StudyConfig
from precis.reporting.report import write_report


def run(config: StudyConfig) -> None:
    """Write `reports/<study.name>/`. Git ignores it, so it may quote the corpus."""
    write_report(config)
