"""Sentence break restoration for summaries that were saved on one line.

Without breaks, ROUGE-L requires the sentences in the same order, and drops by about ten points on
news.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

from precis.text.sentences import split_sentences
from precis.text.tokens import tokenize

_LOWERCASE_SENTENCE_START = re.compile(r"(?:^|[a-z'’]{3}\. )[a-z]+ ")
_ASCII_LOWERCASE = str.maketrans(ascii_uppercase, ascii_lowercase)  # It keeps every offset.


def restore_sentence_breaks(summaries: Sequence[str]) -> list[str] | None:
    """Return `summaries` with one sentence per line, or None if they should stay unchanged.

    They stay unchanged unless more summaries would gain a line break than already have one.
    Otherwise their author marked the sentences, which is more reliable than the splitter.
    """
    restored = list(map(insert_sentence_breaks, summaries))
    multiline_count = sum("\n" in summary for summary in summaries)
    changed_count = sum("\n" in summary for summary in restored) - multiline_count
    return restored if changed_count > multiline_count else None


def insert_sentence_breaks(text: str) -> str:
    """Return `text` with one sentence per line, or unchanged if it already has a line break."""
    if "\n" in text:
        return text
    # T5 capitalizes names but not sentences, so its output is split like uncased text.
    is_case_unreliable = _LOWERCASE_SENTENCE_START.search(text)
    tokenized = tokenize(text.translate(_ASCII_LOWERCASE) if is_case_unreliable else text)
    spans = tokenized.spans()
    starts = [spans[sentence.start][0] for sentence in split_sentences(tokenized)[1:]]
    return "\n".join(text[start:end].strip() for start, end in pairwise([0, *starts, len(text)]))
