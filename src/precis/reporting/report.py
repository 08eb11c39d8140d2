"""Rendering of a report's pages from records, and the report of the last run."""

import operator
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.process import create_worker_pool
from precis.reporting import pages
from precis.reporting.export import export_files, remove_exported_files
from precis.reporting.figure_files import ChartSource, draw_cached_chart
from precis.reporting.records.collection import collect_record
from precis.reporting.records.storage import write_quotes, write_record
from precis.reporting.render import render_notebook

NOTEBOOKS_DIRECTORY = Path("notebooks")

Job = Callable[[], None]  # picklable


def write_report(config: StudyConfig) -> None:
    """Store the run's record, render it as an artifact, and export that to `reports/<name>/`."""
    record = collect_record(Path())
    write_record(paths.RECORD, record)
    write_quotes(paths.QUOTES, record)
    report_directory = paths.get_report_directory(config.study.name)
    remove_exported_files(report_directory)  # First, so that no page links to an outdated one.
    chart_source = partial(draw_cached_chart, paths.get_checkpoint_directory("report", "figures"))
    run_jobs(
        list_page_jobs(
            config, Path(), config.study.name, paths.RENDERED_REPORT, lambda _: chart_source
        )
    )
    for path in (paths.SCORES, paths.PARAMS_FILE):
        shutil.copyfile(path, paths.RENDERED_REPORT / path.name)
    export_files(paths.RENDERED_REPORT, report_directory)


def list_page_jobs(
    config: StudyConfig,
    root: Path,
    report_name: str,
    output_directory: Path,
    get_chart_source: Callable[[str], ChartSource],
) -> list[Job]:
    """List a job per page, which runs its notebook of the working directory.

    Args:
        root: With `report_name`, the arguments of `load_artifacts`.
        get_chart_source: Takes the name of a page.
    """
    quote_corpus = not pages.is_published(report_name)
    parameters = {"study": report_name, "root": str(root), "quote_corpus": quote_corpus}
    sources = {page: pages.get_page_source(config, page) for page in pages.list_pages(config)}
    return [
        partial(
            render_notebook,
            NOTEBOOKS_DIRECTORY / f"{source.notebook}.ipynb",
            pages.get_page_directory(output_directory, page),
            parameters | source.parameters,
            get_chart_source(page),
        )
        for page, source in sources.items()
    ]


def run_jobs(jobs: list[Job]) -> None:
    """Run `jobs` on all cores, starting them in order."""
    with create_worker_pool() as pool:
        list(pool.imap(operator.call, jobs))
