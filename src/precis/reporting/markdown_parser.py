"""The parser of the reports' Markdown: CommonMark with tables and without raw HTML."""

from markdown_it import MarkdownIt

PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
