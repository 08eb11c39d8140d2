"""Sentence markers, such as `<t>` and `<q>`, with which toolkits store sentences on one line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

# In these patterns, each alternative starts with a case-sensitive literal, which `re` finds fast.
SENTENCE_TAG = re.compile(r"<(?i:/?[ts]|[nq]|s_sep)>|\[(?i:x_sep)\]|\n")
# Other toolkits' separators, and the tokens that start or end a decoder's output.
SUMMARY_SEPARATOR = re.compile(
    r"""
      <(?i:/?(?:p|sep|sent|bos|sos|eos|start|end|stop|cls)|br\ ?/?|\|endoftext\|)>
    | \[(?i:sep|cls|bos|eos|start|stop|unused[012])\]
    | \#\#(?i:sent)\#\# | NEWLINE_CHAR | newline_char
    """,
    re.VERBOSE,
)
PADDING_TOKEN = re.compile(r"<(?i:pad)>|\[(?i:pad)\]")

_SENTENCE_TAG_OR_ESCAPED_NEWLINE = re.compile(rf"{SENTENCE_TAG.pattern}|\\n")
_MARKER = re.compile(
    r"""
      <[/|]?[A-Za-z][\w-]{0,40}\ ?[/|]?>
    | \[/?[A-Za-z][\w-]{0,40}\]
    | \#\#[A-Za-z]\w{0,40}\#\# | @@[A-Za-z]\w{0,40}@@ | __[A-Za-z]\w{0,40}__
    | @highlight\b
    """,
    re.VERBOSE,
)
# These markers replace a word, so they count as one.
_PLACEHOLDER = re.compile(r"[\W_]+(?:unk|oov|digit|num|number)[\W_]+", re.IGNORECASE)
_BRACKETED_WORD = re.compile(r"\[[A-Za-z]+\]")


def replace_sentence_markers(
    text: str, marker_pattern: re.Pattern[str] = _SENTENCE_TAG_OR_ESCAPED_NEWLINE
) -> str:
    """Split `text` at each match of `marker_pattern`, and return the non-empty parts as lines."""
    # Whitespace around a marker would count toward ROUGE's byte limit.
    return "\n".join(filter(None, map(str.strip, marker_pattern.split(text))))


def decode_summary_markers(text: str) -> str:
    """Return a system's output without padding tokens, and with separators as line breaks."""
    return replace_sentence_markers(SUMMARY_SEPARATOR.sub("\n", PADDING_TOKEN.sub(" ", text)))


def iter_markers(text: str) -> Iterator[re.Match[str]]:
    """Yield each token of `text` that has the form of a marker, except placeholders for a word."""
    if any(map(text.__contains__, "<[#@_")):  # Faster than `_MARKER` on plain text.
        yield from (
            match for match in _MARKER.finditer(text) if not _PLACEHOLDER.fullmatch(match[0])
        )


def find_recurring_marker(texts: Sequence[str]) -> str | None:
    """Return a marker, such as `<brk>`, that is in more than half of `texts`, or None.

    Placeholders such as `<unk>` are ignored, as is a word such as `[sic]` that only one text has.
    """
    text_counts = Counter(
        marker
        for text in texts
        for marker in dict.fromkeys(match[0] for match in iter_markers(text))
    )
    for marker, text_count in text_counts.most_common():
        is_editorial = text_count == 1 and _BRACKETED_WORD.fullmatch(marker)
        if 2 * text_count > len(texts) and not is_editorial:
            return marker
    return None
