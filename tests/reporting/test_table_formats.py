import csv
import html
import re
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from precis.reporting import markdown as md
from precis.reporting.html_pages import convert_to_html
from precis.reporting.table_formats import format_table

HEADER = ["id", "Score"]


def test_text_aligns_numbers_and_keeps_ids_as_they_are():
    text = format_table(HEADER, [["007", 5.0], ["1e3\n\x1b", 12.345]], "text", ["pairs: 2"])
    assert text.split("\n") == [
        "id           Score",
        "---------  -------",
        "007           5.00",
        "1e3\\n\\x1b    12.35",
        "",
        "pairs: 2",
    ]


@given(st.text('a1 ,"\r\n\t=+-@'))
@example('=HYPERLINK("x")')
def test_csv_round_trips_and_starts_no_formula(text):
    source = format_table(HEADER, [[text, -1 / 3]], "csv", ["omitted"])
    header, (cell, number) = csv.reader(StringIO(source, newline=""))
    assert (header, float(number)) == (HEADER, -1 / 3)
    assert cell == (f"'{text}" if re.match(r"\s*[=+@-]", text) else text)


def test_markdown_cells_and_footer_render_literally():
    text = "a|b *c* <i> [d](e)"
    markdown = format_table(HEADER, [[text, 1.0]], "markdown", [text])
    document = convert_to_html(md.join_blocks("# Title", markdown), Path())
    elements = re.findall("<(?:td[^>]*|li)>([^<]*)</", document)
    assert list(map(html.unescape, elements)) == [text, "1.00", text]


def test_latex_has_booktabs_rules_emphasis_and_comments():
    rows = [["[a]_β", md.format_bold("−1.5")], [md.format_italic("50% --x"), 2.0]]
    assert format_table(HEADER, rows, "latex", ["a\n\\b"]).split("\n") == [
        r"\noindent\begin{tabular}{@{}lr@{}}",
        r"\toprule",
        r"id & Score \\",
        r"\midrule",
        r"{}[a]\_$\beta$ & \textbf{\boldmath $-$1.5} \\",
        r"\textit{50\% -{}-x} & 2.00 \\",
        r"\bottomrule",
        r"\end{tabular}",
        r"% a\n\b",
    ]


@pytest.mark.parametrize(
    ("table_format", "expected"),
    [("text", "none"), ("markdown", "- none"), ("latex", "% none"), ("csv", "id,Score")],
)
def test_table_without_rows(table_format, expected):
    assert format_table(HEADER, [], table_format, ["none"]) == expected
