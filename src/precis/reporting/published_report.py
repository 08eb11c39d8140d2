"""The files of a published report, all rendered from its records."""

from functools import partial
from pathlib import Path

import pandas as pd
from ruamel.yaml import YAML

from precis.config.sections import PUBLISHED_STUDY
from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.storage import write_table
from precis.evaluation.aggregation import aggregate_scores
from precis.evaluation.systems import SYSTEM_COLUMNS
from precis.reporting import pages
from precis.reporting.artifacts import load_artifacts
from precis.reporting.figure_files import ChartSource, draw_chart, read_chart
from precis.reporting.records.storage import list_record_directories, read_report_records
from precis.reporting.report import list_page_jobs, run_jobs

PUBLISHED_DIRECTORY = paths.get_report_directory(PUBLISHED_STUDY)
_TOP_LEVEL_FILES = {pages.MARKDOWN_FILE, pages.HTML_FILE, "viewer.html", "dvc-lock.yaml"}
_TOP_LEVEL_FILES |= {paths.SCORES.name, paths.PARAMS_FILE.name}


def list_published_reports(root: Path) -> list[str]:
    """List the names of the published reports that have records, the nested ones first.

    Raises:
        PrecisError: There is none.
    """
    directory = root / PUBLISHED_DIRECTORY
    names = [
        path.relative_to(directory.parent).as_posix()
        for path in (*sorted(directory.glob("*/")), directory)
        if list_record_directories(path)
    ]
    if not names:
        raise PrecisError(
            f"no published record in {PUBLISHED_DIRECTORY / pages.RECORDS_DIRECTORY}; "
            "`make publish` stores that of a finished run"
        )
    return names


def list_generated_paths(report_directory: Path) -> list[Path]:
    """List the files and subdirectories of a report that rendering owns. Others are the user's."""
    return [
        path
        for path in sorted(report_directory.glob("*"))
        if path.name != pages.RECORDS_DIRECTORY
        and (
            path.name in _TOP_LEVEL_FILES
            or (pages.is_reserved_subdirectory(path.name) and path.is_dir())
        )
    ]


def render_published_report(
    root: Path, report_name: str, output_directory: Path, *, draw_figures: bool = True
) -> None:
    """Write the pages, `scores.csv` and `params.yaml` of `<root>/reports/<report_name>/`.

    Without `draw_figures`, the figures are copied from that report, as pixels vary by machine.
    """

    def get_chart_source(page: str) -> ChartSource:
        directory = pages.get_page_directory(report_directory, page) / pages.FIGURES_DIRECTORY
        return draw_chart if draw_figures else partial(read_chart, directory)

    config = load_artifacts(root, report_name).config.replace(omitted=None)
    output_directory.mkdir(parents=True, exist_ok=True)
    writer = YAML()
    writer.width, writer.default_flow_style = 400, None  # Keep each list on one line.
    writer.dump(config.model_dump(mode="json"), output_directory / paths.PARAMS_FILE)
    report_directory = root / paths.get_report_directory(report_name)
    run_jobs(
        [
            partial(_write_scores, report_directory, output_directory / paths.SCORES.name),
            *list_page_jobs(config, root, report_name, output_directory, get_chart_source),
        ]
    )


def _write_scores(report_directory: Path, path: Path) -> None:
    """Write the rows of every record's `scores.csv`, with each baseline once per article count."""
    table = pd.concat(
        aggregate_scores(record.tables["scores"], record.config.seed)
        for record in read_report_records(report_directory).values()
    )
    table = table.drop_duplicates([*SYSTEM_COLUMNS, "variant", "articles", "length"])
    write_table(path, table.round(4))
