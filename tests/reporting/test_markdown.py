import html
import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from precis.reporting import markdown as md
from precis.reporting.html_pages import convert_to_html

texts = st.text("ab1 <>|$*_`[]()\\&#-+.!~=;", min_size=1).map(lambda text: " ".join(text.split()))


def render_html(markdown):
    return convert_to_html(md.join_blocks("# Title", markdown), Path())


@given(texts)
@example("<script>alert(1)</script> | <DIGIT> $5 and $6 &amp; ![x](y)")
def test_table_cell_renders_literally(text):
    document = render_html(md.format_table(["a", "b"], [[text, "end"]]))
    cells = re.findall("<td[^>]*>(.*)</td>", document)
    assert [html.unescape(cell) for cell in cells] == [text, "end"]
    assert "<" not in cells[0]


@given(texts.filter(bool))
@example("1. one")
@example("---")
def test_quotation_renders_literally(text):
    (line,) = re.findall("<br />\n(.*)</p>", render_html(md.format_quotation("Title", text)))
    assert html.unescape(line) == text


@pytest.mark.parametrize(
    ("p_value", "expected"), [(1e-20, "0.001"), (0.05, "0.050"), (0.0501, "0.051")]
)
def test_p_value_is_rounded_up(p_value, expected):
    assert md.format_p_value(p_value) == expected
