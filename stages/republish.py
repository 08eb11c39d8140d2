"""Render the published reports again from their records. It needs no run."""

from precis.config.study import StudyConfig
from precis.reporting.publication import render_published_reports


def run(config: StudyConfig) -> None:
    """Rewrite the pages of `reports/published/`, and the documents' excerpts of them."""
    render_published_reports()
