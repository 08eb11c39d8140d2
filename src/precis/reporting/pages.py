"""The pages of a report: which ones a run has, and the names of their files."""

from pathlib import Path
from typing import NamedTuple

from precis.config.sections import PUBLISHED_STUDY
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, NEWS

# A page's name is also that of its notebook, except for a second pre-trained model's page.
THESIS_PAGE, POINTER_PAGE, HEADLINES_PAGE = "thesis", "pointer", "headlines"
PRETRAINED_PAGE, SYSTEMS_PAGE = "pretrained", "systems"

MARKDOWN_FILE, HTML_FILE = "README.md", "index.html"
FIGURES_DIRECTORY, TABLES_DIRECTORY = "figures", "tables"
RECORDS_DIRECTORY = "records"  # only in a published report


class PageSource(NamedTuple):
    """The name of a page's notebook, and the parameters that only that notebook takes."""

    notebook: str
    parameters: dict[str, str]


def list_pages(config: StudyConfig) -> list[str]:
    """List the pages for which `config` decodes a model or scores an outside system."""
    entries_by_page = {
        THESIS_PAGE: config.list_decoded_models(NEWS),
        POINTER_PAGE: config.find_pointer_model(anonymized=False),
        HEADLINES_PAGE: config.list_decoded_models(HEADLINES),
        **map_pretrained_pages(config),
        SYSTEMS_PAGE: config.systems,
    }
    return [page for page, entries in entries_by_page.items() if entries]


def map_pretrained_pages(config: StudyConfig) -> dict[str, str]:
    """Return the pre-trained models by page: `pretrained` for the first, `pretrained-<model>`."""
    return {
        f"{PRETRAINED_PAGE}-{model}" if index else PRETRAINED_PAGE: model
        for index, model in enumerate(config.list_decoded_pretrained_models())
    }


def get_page_source(config: StudyConfig, page: str) -> PageSource:
    """Return the notebook that renders `page`."""
    if model := map_pretrained_pages(config).get(page):
        return PageSource(PRETRAINED_PAGE, {"model": model})
    return PageSource(page, {})


def get_page_directory(report_directory: Path, page: str) -> Path:
    """Return the directory of `page`. The thesis's page is the report's main page."""
    return report_directory if page == THESIS_PAGE else report_directory / page


def is_published(report_name: str) -> bool:
    """Return whether `reports/<report_name>/` is the report that git tracks, or is inside it."""
    return Path(report_name).parts[0] == PUBLISHED_STUDY


def is_reserved_subdirectory(name: str) -> bool:
    """Return whether a report may write a subdirectory `name`, in any letter case."""
    names = [FIGURES_DIRECTORY, TABLES_DIRECTORY, RECORDS_DIRECTORY]
    names += [POINTER_PAGE, HEADLINES_PAGE, SYSTEMS_PAGE]
    return name.lower() in names or name.lower().partition("-")[0] == PRETRAINED_PAGE
