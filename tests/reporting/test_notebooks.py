"""The notebooks' calls into the package, executed in-process on the run of `known_run`."""

import json
import re
import sys
from pathlib import Path

import pytest
from reporting.known_run import STUDY, select_searches
from support import ROOT

import precis
from precis.reporting.engine import convert_to_output, execute_source
from precis.reporting.pages import list_pages
from precis.reporting.render import render_notebook, write_page

FIGURE_NAMES = {
    "thesis": {
        "claims",
        "curves",
        "figure-4.3a",
        "figure-4.3b",
        "figure-4.4",
        "figure-4.6",
        "beta",
    },
    "pointer": {"claims", "curves", "figure-4.6", "beta", "attention"},
    "headlines": {"claims", "curves", "attention", "vocabulary", "optimizer", "overfit"},
    "pretrained": {"claims", "margins", "figure-4.6", "beta"},
}


def read_notebook(page):
    return json.loads((ROOT / f"notebooks/{page}.ipynb").read_text(encoding="utf-8"))


def execute_cells(page, **parameters):
    """Run the code cells as a kernel would. Return all cells, each with its expression's value."""
    namespace, cells = {}, read_notebook(page)["cells"]
    for cell in cells:
        cell["source"] = "".join(cell["source"])
        if cell["cell_type"] != "code":
            continue
        if (value := execute_source(cell["source"], namespace, page)) is not None:
            cell["value"] = value
        if "parameters" in cell["metadata"].get("tags", []):
            assert parameters.keys() <= namespace.keys()
            namespace |= parameters
    return cells


@pytest.mark.parametrize("page", [*FIGURE_NAMES, "systems"])
def test_notebook_stores_no_output(page):
    assert not any(cell.get("outputs") for cell in read_notebook(page)["cells"])


@pytest.mark.parametrize("page", FIGURE_NAMES)
def test_notebook_renders_a_complete_page_without_corpus_text(page, run_directory, tmp_path):
    cells = execute_cells(page, study=STUDY, root=str(run_directory), quote_corpus=False)
    for cell in cells:
        if "value" in cell:
            cell["outputs"] = [convert_to_output(cell["value"])]
    write_page(cells, tmp_path)
    markdown, document, viewer = (
        (tmp_path / name).read_text(encoding="utf-8")
        for name in ("README.md", "index.html", "viewer.html")
    )
    assert re.match("# .+: the known study\n", markdown)
    assert "Not run" not in markdown
    assert {path.stem for path in (tmp_path / "figures").iterdir()} == FIGURE_NAMES[page]
    assert document.count('src="data:image/png') == len(FIGURE_NAMES[page])
    anchors = set(re.findall('<h[23] id="(.+?)"', document))
    assert set(re.findall('href="#(.+?)"', document)) == anchors
    assert "README.md" not in document
    for text in (markdown, viewer):
        assert "showcase-" in text
        assert not re.search(r"restricted|test-?\d", text)


def test_published_systems_page_has_every_table_and_no_corpus_text(run_directory):
    cells = execute_cells("systems", study=STUDY, root=str(run_directory), quote_corpus=False)
    text = "".join(str(cell.get("value")) for cell in cells)
    assert text.count("| Partial |") >= 5
    assert not re.search(r"Not run|restricted|test-?\d", text)


@pytest.mark.parametrize(
    ("search", "expected_pages"),
    [
        ("HierEnc-beam", ["thesis"]),
        ("LSTM-1-greedy", ["headlines"]),
        ("SpanPointer-sample", ["thesis", "pointer"]),
        ("T5-beam", ["pretrained"]),
        ("T5-sample", ["pretrained"]),
    ],
)
def test_notebooks_run_with_a_single_search(artifacts, monkeypatch, search, expected_pages):
    artifacts = select_searches(artifacts, search)
    monkeypatch.setattr("precis.reporting.artifacts.load_artifacts", lambda *_: artifacts)
    assert list_pages(artifacts.config) == expected_pages
    for page in expected_pages:
        assert any("Not run" in str(cell.get("value")) for cell in execute_cells(page))


def test_papermill_runs_this_interpreter_and_package_with_the_parameters(tmp_path):
    notebook = read_notebook("thesis")
    parameter_cell, code_cell = notebook["cells"][:2]
    sources = [
        "import sys, precis\nfrom precis.reporting import charts, markdown, viewer",
        "markdown.join_blocks(f'# {study}', sys.executable, precis.__file__)",
        "charts.Chart(charts.Figure(), 'empty', 'An empty figure')",
        "viewer.ViewerPage('<p>Text</p>')",
    ]
    notebook["cells"] = [
        parameter_cell,
        *(code_cell | {"id": f"c{index}", "source": text} for index, text in enumerate(sources)),
    ]
    (tmp_path / "page.ipynb").write_text(json.dumps(notebook))
    render_notebook(tmp_path / "page.ipynb", tmp_path, {"study": "Title"})
    assert (tmp_path / "README.md").read_text().strip().split("\n\n") == [
        "# Title",
        sys.executable,
        str(Path(precis.__file__)),
        "![An empty figure](figures/empty.png)",
        "[PDF](figures/empty.pdf)",
        "[Summaries side by side](viewer.html)",
    ]
    assert (tmp_path / "figures/empty.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "figures/empty.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "viewer.html").read_text() == "<p>Text</p>"
