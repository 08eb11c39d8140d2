"""Execution of a notebook with papermill, and export of its prose and outputs as a page."""

from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import papermill

from precis.core.storage import compute_hash
from precis.reporting import markdown as md
from precis.reporting.engine import ENGINE_NAME
from precis.reporting.figure_files import ChartSource, draw_chart
from precis.reporting.html_pages import convert_to_html
from precis.reporting.page_tables import export_tables
from precis.reporting.pages import FIGURES_DIRECTORY, HTML_FILE, MARKDOWN_FILE

CHECKSUMS_FILE = "checksums.txt"  # in `FIGURES_DIRECTORY`


def render_notebook(
    notebook_path: Path,
    output_directory: Path,
    parameters: dict[str, Any],
    chart_source: ChartSource = draw_chart,
) -> None:
    """Execute a notebook with `parameters`, and write its page in `output_directory`."""
    notebook = papermill.execute_notebook(
        notebook_path,
        None,
        parameters,
        engine_name=ENGINE_NAME,
        progress_bar=False,
        chart_source=chart_source,
    )
    write_page(notebook.cells, output_directory)
    _write_checksums(notebook.cells, output_directory / FIGURES_DIRECTORY)


def write_page(cells: list[dict[str, Any]], output_directory: Path) -> None:
    """Write the prose and outputs of executed notebook `cells` as Markdown and as HTML.

    Figures and HTML outputs are written to separate files, named by their `name` metadata. Each
    table is also written as LaTeX. The page links to all of these.
    """
    (output_directory / FIGURES_DIRECTORY).mkdir(parents=True, exist_ok=True)
    blocks = (block for cell in cells for block in _export_cell(cell, output_directory))
    text = export_tables(md.join_blocks(*blocks), output_directory)
    (output_directory / MARKDOWN_FILE).write_text(text + "\n", encoding="utf-8")
    document = convert_to_html(text, output_directory)
    (output_directory / HTML_FILE).write_text(document, encoding="utf-8")


def _write_checksums(cells: list[dict[str, Any]], directory: Path) -> None:
    """List each chart with the hash of its data, and that of its PNG and PDF files."""
    lines = []
    for output in (output for cell in cells for output in cell.get("outputs", [])):
        if data_hash := output["metadata"].get("data_hash"):
            name = output["metadata"]["image/png"]["name"]
            file_hash = compute_hash([directory / f"{name}.png", directory / f"{name}.pdf"])
            lines.append(f"{name} data={data_hash} files={file_hash}\n")
    (directory / CHECKSUMS_FILE).write_text("".join(lines), encoding="utf-8")


def _export_cell(cell: dict[str, Any], output_directory: Path) -> Iterator[str]:
    """Write the cell's files and yield its Markdown blocks."""
    if cell["cell_type"] == "markdown":
        yield cell["source"]
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if "image/png" in data:
            metadata = output["metadata"]["image/png"]
            path = f"{FIGURES_DIRECTORY}/{metadata['name']}.png"
            (output_directory / path).write_bytes(b64decode(data["image/png"]))
            yield f"![{md.escape(metadata['alt'])}]({path})"
            if "application/pdf" in data:  # A notebook's own image may have no PDF.
                path = f"{FIGURES_DIRECTORY}/{metadata['name']}.pdf"
                (output_directory / path).write_bytes(b64decode(data["application/pdf"]))
                yield f"[PDF]({path})"
        elif "text/html" in data:
            metadata = output["metadata"]["text/html"]
            path = f"{metadata['name']}.html"
            (output_directory / path).write_text(data["text/html"], encoding="utf-8")
            yield f"[{md.escape(metadata['title'])}]({path})"
        elif "text/markdown" in data:
            yield data["text/markdown"]
