import random
import string

import pytest
from latex_support import compile_tables, requires_latex
from reporting.known_run import STUDY
from reporting.test_notebooks import execute_cells

from precis.reporting import latex
from precis.reporting import markdown as md
from precis.reporting.latex_text import escape_text, replace_missing_glyphs
from precis.reporting.page_tables import export_tables
from precis.reporting.pages import list_pages


def compile_sources(sources, directory):
    path = directory / "sources.tex"
    path.write_text("\n\n".join(sources), encoding="utf-8")
    return compile_tables([path], directory)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\input{x} 5% & $y", r"\textbackslash{}input\{x\} 5\% \& \$y"),
        ("λ ≤ ±Δ", r"$\lambda$ $\leq$ $\pm$$\Delta$"),
        ("a--b –-", "a-{}-b --{}-"),
        ("“Zoe\N{COMBINING DIAERESIS}’s” £5", "``Zoë's'' £5"),
        ("中\x00", "[U+4E2D][U+0000]"),
    ],
)
def test_text_is_escaped(text, expected):
    assert escape_text(text) == expected


def test_each_table_of_a_page_is_written_under_its_heading_and_linked(tmp_path):
    first, second = (md.format_table(["a"], [[cell]]) for cell in ("x|y", md.format_bold("z")))
    blocks = ["# Title", "## Table 4.5: *β* by `K`", first, "Text.", second]
    markdown = export_tables(md.join_blocks(*blocks), tmp_path)
    paths = ["tables/table-4-5-by-k.tex", "tables/table-4-5-by-k-2.tex"]
    links = [f"[LaTeX]({path})" for path in paths]
    assert markdown == md.join_blocks(*blocks[:3], links[0], *blocks[3:], links[1])
    first_source, second_source = ((tmp_path / path).read_text(encoding="utf-8") for path in paths)
    assert first_source == f"% Table 4.5: β by K\n{latex.format_table(['a'], [['x|y']])}\n"
    assert r"\textbf{\boldmath z} \\" in second_source


@requires_latex
def test_compilation_reports_errors_and_oversized_tables(tmp_path):
    problems = compile_sources([r"\mbox{" + "x" * 200 + "}", "a_b"], tmp_path)
    assert {problem[:9] for problem in problems} == {"Overfull ", "! Missing"}


@requires_latex
@pytest.mark.slow
def test_every_character_that_is_not_replaced_compiles(tmp_path):
    characters = [
        char for char in map(chr, range(0x3000)) if len(replace_missing_glyphs(char)) == 1
    ]
    assert {"β", "−", "é", "\\"} < set(characters)
    rows = [
        [char, md.format_bold(f"a{char}b"), md.format_italic(f"a{char}b")] for char in characters
    ]
    assert compile_sources([latex.format_table(["", "", ""], rows)], tmp_path) == []


@requires_latex
def test_random_tables_fit_the_line_and_the_page(tmp_path):
    rng = random.Random(0)

    def generate_cell(max_length):
        alphabet = string.ascii_letters + string.digits + string.punctuation + " " * 20 + "β−"
        return "".join(rng.choices(alphabet, k=rng.randint(0, max_length)))

    sources = []
    for _ in range(12):
        max_lengths = [rng.choice([40, 300]), *rng.choices([0, 5, 12], k=rng.randint(0, 5))]
        header, *rows = (list(map(generate_cell, max_lengths)) for _ in range(rng.choice([2, 70])))
        sources.append(latex.format_table(header, rows))
    assert compile_sources(sources, tmp_path) == []


@requires_latex
def test_every_table_of_a_report_compiles_and_fits(run_directory, artifacts, tmp_path):
    table_count = 0
    for page in list_pages(artifacts.config):
        cells = execute_cells(page, study=STUDY, root=str(run_directory), quote_corpus=True)
        blocks = [cell.get("value", cell["source"]) for cell in cells]
        markdown = md.join_blocks(*(block for block in blocks if isinstance(block, str)))
        (tmp_path / page).mkdir()
        export_tables(markdown, tmp_path / page)
        table_count += markdown.count("\n| --- |")
    paths = sorted(tmp_path.glob("*/tables/*.tex"))
    assert len(paths) == table_count > 50
    assert compile_tables(paths, tmp_path) == []
