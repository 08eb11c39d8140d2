"""Export of every table in a page's Markdown as a LaTeX file."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from precis.reporting import latex
from precis.reporting.markdown import Markdown
from precis.reporting.markdown_parser import PARSER
from precis.reporting.pages import TABLES_DIRECTORY

_MAX_NAME_WORDS = 12


def export_tables(markdown: str, page_directory: Path) -> str:
    """Write each table of `markdown` as LaTeX, and return `markdown` with a link below each.

    A file is named after the table's heading, as in `tables/table-4-5-rouge-by-beam-size.tex`. The
    names of further tables under that heading end in `-2`, `-3` and so on.
    """
    (page_directory / TABLES_DIRECTORY).mkdir(exist_ok=True)
    lines, paths, heading = markdown.split("\n"), set[str](), ""
    for node in SyntaxTreeNode(PARSER.parse(markdown)).children:
        if node.type == "heading":
            heading = "".join(part.content for part in node.walk() if not part.children)
        elif node.type == "table" and node.map:
            path = next(path for path in _iterate_paths(heading) if path not in paths)
            paths.add(path)
            header, *rows = (
                [Markdown(cell.children[0].content) for cell in row.children]
                for section in node.children
                for row in section.children
            )
            source = f"{latex.format_comment(heading)}\n{latex.format_table(header, rows)}\n"
            (page_directory / path).write_text(source, encoding="utf-8")
            lines[node.map[1] - 1] += f"\n\n[LaTeX]({path})"
    return "\n".join(lines)


def _iterate_paths(heading: str) -> Iterator[str]:
    name = "-".join(re.findall("[a-z0-9]+", heading.lower())[:_MAX_NAME_WORDS]) or "table"
    yield f"{TABLES_DIRECTORY}/{name}.tex"
    yield from (f"{TABLES_DIRECTORY}/{name}-{number}.tex" for number in count(2))
