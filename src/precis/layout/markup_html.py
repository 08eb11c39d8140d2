"""Extract the article from a saved HTML page or an HTML fragment, with trafilatura."""

import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from precis.layout.markup_blocks import format_heading, join_blocks

if TYPE_CHECKING:
    from lxml.etree import _Element

# Comments, elements without visible text, and tags. An unclosed one extends to the end.
HTML_SYNTAX = (
    r"<!--(?s:.*?)(?:-->|\Z)"
    r"|<(?i:(?P<element>script|style|title)\b(?s:.*?)(?:</(?P=element)\s*>|\Z))"
    r"""|<[/!?]?[A-Za-z](?!\w*://)(?:=\s*"[^"]{0,5000}"|[^<>])*+>"""
)

_PAGE_START = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_BLOCK_ELEMENT = "(?:p|div|article|section|main|li|h[1-6]|blockquote|td)"
_STARTS_WITH_TAG = re.compile(r"[\s\ufeff]*<[!?A-Za-z]")
_BLOCK_TAG = re.compile(rf"</{_BLOCK_ELEMENT}>|\A\s*<p[\s>]", re.IGNORECASE)
# Prose that mentions a tag has a space before it.
_ATTACHED_CLOSING_TAG = re.compile(rf"</(?<=\S</){_BLOCK_ELEMENT}>", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"\n#{1,6} ")
_UNTAGGED_PARAGRAPH = re.compile(r"\n\r?\n[^\s<]")

_LOWER_CASE_CLASS = (
    "translate(concat(@class, ' ', @id, ' ', @itemprop), 'CAPTIONRED', 'captionred')"
)
# Excludes an article's container, whose class may be "post tag-credit-cards".
_IS_SHORT = "string-length(normalize-space()) < 500 and not(descendant::p[3])"
_PRUNED_ELEMENTS = [
    "//figcaption | //pre | //table[.//th or not(.//p or .//br)]",
    f"//body//*[@hidden or contains({_LOWER_CASE_CLASS}, 'caption')"
    f" or contains({_LOWER_CASE_CLASS}, 'credit')][{_IS_SHORT}]",
    "//sup[.//a]",  # footnote references
]
_UNLINKED_SENTENCE = re.compile(r"\W*\w[^:]*[.!?]")  # not "Read more: <a>...</a>."
_INLINE_TAGS = frozenset(["hi", "ref", "del", "code"])  # in trafilatura's output


def is_html(text: str) -> bool:
    """Return whether `text` is an HTML page or a fragment whose paragraphs are elements."""
    if "<" not in text:
        return False
    if _STARTS_WITH_TAG.match(text):
        if _PAGE_START.search(text):
            return True
        if _BLOCK_TAG.search(text) and text.rstrip().endswith(">"):
            return not _MARKDOWN_HEADING.search(text)
    # Markdown may contain elements between its paragraphs.
    has_elements = _ATTACHED_CLOSING_TAG.search(text) or _BLOCK_TAG.match(text)
    return bool(has_elements) and not _UNTAGGED_PARAGRAPH.search(text)


def extract_html_text(markup: str) -> str:
    """Return the headings and paragraphs of the article in `markup`, without network access.

    Raises:
        PrecisError: No article text is found.
    """
    return join_blocks(list_html_blocks(markup), "HTML page")


def list_html_blocks(markup: str) -> list[str]:
    """Return the text of each heading, paragraph and list item of the article in `markup`."""
    # Importing these takes longer than summarizing an article, and warns about proxy support.
    with warnings.catch_warnings(action="ignore"):
        import trafilatura
        from trafilatura.settings import Document

    if not _PAGE_START.search(markup):
        markup = f"<html><body><article>{markup}</article></body></html>"
    tree = trafilatura.load_html(markup)
    if tree is None:
        return []
    for paragraph in tree.iter("p"):
        _convert_inline_elements(paragraph)
    document = trafilatura.bare_extraction(
        tree, include_comments=False, favor_precision=True, prune_xpath=_PRUNED_ELEMENTS
    )
    return list(_iter_blocks(document.body)) if isinstance(document, Document) else []


def _convert_inline_elements(paragraph: "_Element") -> None:
    """Make spans of the inline elements for which trafilatura would delete a sentence's words.

    It deletes `<time>`, and a paragraph that consists mostly of links.
    """
    unlinked_text = "".join([paragraph.text or "", *(child.tail or "" for child in paragraph)])
    is_sentence = _UNLINKED_SENTENCE.fullmatch(unlinked_text.strip())
    for element in [*paragraph.iter("time"), *(paragraph.findall("a") if is_sentence else [])]:
        element.tag = "span"


def _iter_blocks(element: "_Element") -> Iterator[str]:
    """Yield the blocks of an element of trafilatura's output. A line break ends a block."""
    if element.tag == "head":
        yield format_heading("".join(element.itertext()))
    elif element.tag == "item":
        blocks = [block for block in _iter_child_blocks(element) if block.strip()]
        yield from [f"- {block}" for block in blocks[:1]] + blocks[1:]
    else:
        yield from _iter_child_blocks(element)


def _iter_child_blocks(element: "_Element") -> Iterator[str]:
    text = element.text or ""
    for child in element:
        if child.tag in _INLINE_TAGS:
            text += "".join(child.itertext())
        else:
            yield text.replace("\n", " ")
            yield from _iter_blocks(child)
            text = ""
        text += child.tail or ""
    yield text.replace("\n", " ")
