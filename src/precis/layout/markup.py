"""Extract an article's plain text from HTML, Markdown or text with separator tokens."""

import re
from dataclasses import dataclass
from functools import cached_property

from precis.core.errors import PrecisError
from precis.corpus.io import MAX_MARKUP_CHARACTERS
from precis.layout.markup_html import HTML_SYNTAX, extract_html_text, is_html
from precis.layout.markup_markdown import MARKDOWN_SYNTAX, extract_markdown_text, is_markdown
from precis.layout.markup_offsets import OffsetMap
from precis.layout.markup_separators import find_separators, replace_separators


@dataclass(frozen=True)
class ExtractedArticle:
    """The result of `extract_article`.

    Attributes:
        text: The article as plain text.
        raw: The input.
        syntax_patterns: Regular expressions for the parts of `raw` that are not visible text.
    """

    text: str
    raw: str
    syntax_patterns: tuple[str, ...] = ()

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Return the character offsets in `raw` of `text[start:end]`."""
        return self._offset_map.locate(start, end) if self.syntax_patterns else (start, end)

    @cached_property
    def _offset_map(self) -> OffsetMap:
        return OffsetMap(self.text, self.raw, "|".join(self.syntax_patterns))


def extract_article(raw: str) -> ExtractedArticle:
    """Return the article in `raw`, whose format is detected from its content.

    HTML and Markdown become paragraphs with an empty line between them. Separator tokens such as
    `[SEP]` become line breaks. Any other text is unchanged.

    Raises:
        PrecisError: `raw` is not a string, is too long, or is markup without an article.
    """
    if not isinstance(raw, str):
        raise PrecisError(f"text must be a string, got {type(raw).__name__}")
    if len(raw) > MAX_MARKUP_CHARACTERS:
        raise PrecisError(
            f"the text exceeds the limit of {MAX_MARKUP_CHARACTERS:,} characters, including markup"
        )
    if is_html(raw):
        return ExtractedArticle(extract_html_text(raw), raw, (HTML_SYNTAX,))
    separators = find_separators(raw)
    text = replace_separators(raw, separators)
    syntax_patterns = tuple(map(re.escape, separators))
    if is_markdown(text):
        return ExtractedArticle(
            extract_markdown_text(text), raw, (*syntax_patterns, MARKDOWN_SYNTAX, HTML_SYNTAX)
        )
    return ExtractedArticle(text, raw, syntax_patterns)
