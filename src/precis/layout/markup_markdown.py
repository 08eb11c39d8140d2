"""Extract the prose of a Markdown document, with markdown-it-py."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from precis.core.errors import PrecisError
from precis.corpus.io import MAX_DOCUMENT_CHARACTERS
from precis.layout.markup_blocks import MAX_HEADING_WORDS, format_heading, join_blocks
from precis.layout.markup_html import list_html_blocks
from precis.text.wrapping import MAX_WRAP_WIDTH

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = (
    r"\A\ufeff?(?P<fence>---|\+\+\+)[ \t]*\r?\n(?=\s*(?:#|[\w\"-]+ ?[:=]))"
    r"(?s:.{0,20000}?)\n(?:(?P=fence)|\.\.\.)[ \t]*\r?\n"
)
_LINK_DESTINATION = r"\((?:[^()\n]|\([^()\n]*\))*+\)"
_FOOTNOTE = r"(?m:^\[\^[^\]\s]{1,50}\]:.*)|\[\^[^\]\s]{1,50}\]"
# Front matter, images, link destinations and labels, and footnotes.
MARKDOWN_SYNTAX = (
    rf"{_FRONT_MATTER}|(?:!\[[^\[\]]*)?\](?:{_LINK_DESTINATION}|\[[^\[\]\n]*\])|{_FOOTNOTE}"
)

# Constructs that plain text does not have, each after a substring that is much faster to search.
_CONSTRUCTS = {
    "](": r"\]\((?=[^\s()/.#]*+[/.#])[^\s()]++[ ()]",
    "]:": r"\n\[[^\]\n]{1,80}\]: ",
    "# ": r"\n(?:#{2,6} +\S|# +[^\s\d#]|# .*\n\r?\n)",
    "*": r"\*(?<![\w*]\*)(\*{0,2})[\w\"“‘'£$\[][^*]{0,2000}(?<=\S)\*\1(?![\w*])",
    "_": r"_(?<![\w/@#]_)(_?)[^\W_][^_]{0,2000}(?<=\S)_\1(?!\w)",
    "```": r"\n``` *\r?\n",
    "~~": r"\n~~~ *\r?\n|~~\w[^~\n]{0,200}~~",
    "`": r"`(?<![\w`]`)[^\s`][^`'\n]{0,200}(?<=\S)`(?![\w`])",
    "|": r"\n(?=[ :-]*+\|)(?=[ |:]*+-)[ |:-]++\r?\n",
    "===": r"\n(?<!\n\n)===++ *\r?\n",
    "---": r"\A\n\ufeff?---\s*\n\w+:",
    "+++": r"\A\n\ufeff?\+\+\+\s*\n\w+ ?=",
    "\n>": r"\n\r?\n> \S",
    "</": r"</(?<=\S</)(?i:a|b|i|u|em|strong|span|sup|p|div)>",
    "&": r"&(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|pound|#x?[\da-fA-F]{2,5});",
}
_DATA_URL = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_INDENTED_LINE = re.compile(r"^(?: {4}|\t)[ \t]*+(\S.*)", re.MULTILINE)
_PROSE_LINE = re.compile(r"[\"“‘']?[A-Z]\S* \S+ [^={}]*")
_LINE_BREAK_TAG = re.compile(r"<br\s*/?>", re.IGNORECASE)
_SKIPPED_HTML_BLOCK = re.compile(r"\s*<(?:!--|figcaption|/)")


def is_markdown(text: str) -> bool:
    """Return whether `text` has Markdown or inline HTML, as opposed to a stray `*`, `#` or `_`."""
    padded = f"\n{text}\n"
    return any(
        substring[0] in text and substring in padded and re.search(pattern, padded)
        for substring, pattern in _CONSTRUCTS.items()
    )


def extract_markdown_text(markup: str) -> str:
    """Return the headings, paragraphs and list items of `markup` as plain text.

    Raises:
        PrecisError: `markup` is too long, or has only code, tables or images.
    """
    from markdown_it import MarkdownIt  # Plain text does not pay for the import.

    markup = re.sub(f"{_FRONT_MATTER}|{_FOOTNOTE}", "", _DATA_URL.sub("image", markup))
    if len(markup) > MAX_DOCUMENT_CHARACTERS:
        raise PrecisError(
            f"the Markdown text exceeds the limit of {MAX_DOCUMENT_CHARACTERS:,} characters"
        )
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    markup = markup.removeprefix("\ufeff").replace("\0", "")  # The parser would print a NUL.
    if _has_indented_paragraphs(markup):
        parser.disable("code")
    return join_blocks(_iter_blocks(parser.parse(markup)), "Markdown text")


def _has_indented_paragraphs(markup: str) -> bool:
    """Return whether indented lines look like prose, which Markdown would read as code."""
    lines = _INDENTED_LINE.findall(markup)
    return 2 * sum(bool(_PROSE_LINE.fullmatch(line)) for line in lines) > len(lines)


def _iter_blocks(tokens: Sequence["Token"]) -> Iterator[str]:
    follows_image = False
    is_single_paragraph = sum(token.type == "paragraph_open" for token in tokens) == 1
    for index, token in enumerate(tokens):
        if token.type == "html_block" and not _SKIPPED_HTML_BLOCK.match(token.content):
            yield from list_html_blocks(token.content)
        if token.type != "inline" or tokens[index - 1].tag in ("th", "td"):
            continue
        children = token.children or []
        text, style = _render_inline(children), _get_enclosing_style(children)
        has_image = any(child.type == "image" for child in children)
        is_caption = style == "em" and (has_image or follows_image)
        follows_image = has_image and not text.strip()
        if is_caption or not text.strip():
            continue
        if _is_heading(tokens[index - 1], text, style):
            yield format_heading(text)
            continue
        # Authors who do not know that Markdown joins lines write one paragraph per line.
        if not is_single_paragraph and max(map(len, text.split("\n"))) <= MAX_WRAP_WIDTH:
            text = text.replace("\n", " ")
        yield f"- {text}" if index >= 2 and tokens[index - 2].type == "list_item_open" else text


def _is_heading(opening_token: "Token", text: str, style: str | None) -> bool:
    """Return whether a block is a heading, or a short bold paragraph that serves as one."""
    is_short = len(text.split()) <= MAX_HEADING_WORDS
    if opening_token.type == "heading_open":
        # A rule of hyphens directly below a paragraph makes it a heading by accident.
        return opening_token.markup != "-" or is_short
    return style == "strong" and is_short and opening_token.level == 0 and not text.endswith(".")


def _get_enclosing_style(children: Sequence["Token"]) -> str | None:
    """Return the tag, `em` or `strong`, of an emphasis that encloses all text of a block."""
    visible = [
        child
        for child in children
        if child.tag not in ("img", "br") and (child.type != "text" or child.content.strip())
    ]
    if len(visible) < 3 or any(child.level == 0 for child in visible[1:-1]):
        return None
    return visible[0].tag if visible[0].tag == visible[-1].tag else None


def _render_inline(children: Sequence["Token"]) -> str:
    """Return the text of a block's inline tokens, without images, tags and struck-out text."""
    parts = []
    is_struck_out = False
    for child in children:
        if child.tag == "s":
            is_struck_out = child.nesting > 0
        elif child.type in ("text", "code_inline") and not is_struck_out:
            parts.append(child.content)
        elif child.tag == "br" or _LINE_BREAK_TAG.fullmatch(child.content):
            parts.append("\n")
    return "".join(parts)
