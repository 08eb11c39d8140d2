"""Conversion of a page's Markdown to a self-contained HTML document."""

import html
import re
from base64 import b64encode
from itertools import pairwise
from pathlib import Path

from precis.reporting.markdown import NUMERIC_CELL
from precis.reporting.markdown_parser import PARSER
from precis.reporting.pages import HTML_FILE, MARKDOWN_FILE

STYLESHEET_PATH = Path(__file__).with_name("report.css")


def convert_to_html(markdown: str, page_directory: Path) -> str:
    """Render `markdown` with a table of contents. Its first heading becomes the title.

    Images are read relative to `page_directory` and embedded. Links to other pages' Markdown
    files are redirected to their HTML files.
    """
    tokens = PARSER.parse(markdown)
    headings = []
    for opening_token, inline_token in pairwise(tokens):
        children = inline_token.children or []
        if opening_token.type == "heading_open":
            text = "".join(child.content for child in children)
            # GitHub's anchor rule, so that the same links work in Markdown and in HTML.
            anchor = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            opening_token.attrSet("id", anchor)
            headings.append((opening_token.tag, anchor, text))
        if opening_token.type == "td_open" and NUMERIC_CELL.fullmatch(
            inline_token.content.strip("*")
        ):
            opening_token.attrSet("class", "numeric")  # The stylesheet keeps it on one line.
        for child in children:
            if child.type == "link_open":
                child.attrSet("href", str(child.attrs["href"]).replace(MARKDOWN_FILE, HTML_FILE))
            elif child.type == "image":
                image_bytes = (page_directory / str(child.attrs["src"])).read_bytes()
                child.attrSet("src", f"data:image/png;base64,{b64encode(image_bytes).decode()}")
    (_, _, title), *sections = headings
    contents = "".join(
        f'<li class="{tag}"><a href="#{anchor}">{html.escape(text)}</a></li>\n'
        for tag, anchor, text in sections
    )
    body = PARSER.renderer.render(tokens, PARSER.options, {})
    return build_html_document(
        title,
        f"<nav><strong>Contents</strong>\n<ul>\n{contents}</ul></nav>\n<main>\n{body}</main>\n",
    )


def build_html_document(title: str, body: str) -> str:
    """Wrap the HTML `body` in a document that embeds the report's stylesheet."""
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(title)}</title>\n"
        f"<style>\n{STYLESHEET_PATH.read_text(encoding='utf-8')}</style>\n{body}</html>\n"
    )
