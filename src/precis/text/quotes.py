"""Whether a quotation mark opens or closes, also where its glyph and spacing do not show it."""

from bisect import bisect_left
from itertools import takewhile

from precis.text.tokens import TokenizedText
from precis.text.word_lists import FIRST_AND_SECOND_PERSON_PRONOUNS

OPENING_QUOTES = frozenset(["`", "``", "‘", "“", "«", "„"])
CLOSING_QUOTES = frozenset(["''", "’", "”", "»"])
NORMALIZED_QUOTES = frozenset("'\"")


def skip_opening_quote(words: list[str], index: int) -> int:
    """Return the index of the first word of a sentence that starts at `index`."""
    return index + (words[index] in NORMALIZED_QUOTES and index + 1 < len(words))


def is_closing_quote(text: TokenizedText, quote_indices: list[int], index: int) -> bool:
    """Return whether the quote at `index`, which follows a terminator, closes a quotation.

    `quote_indices` has the sorted token indices of all quotes in `text`.
    """
    is_closing = _is_closing_by_local_context(text, index)
    if is_closing is not None:
        return is_closing
    words, quote = text.words, text.words[index]
    rank = bisect_left(quote_indices, index)
    next_indices = [other for other in quote_indices[rank + 1 : rank + 4] if words[other] == quote]
    previous_indices = [
        other for other in quote_indices[max(rank - 4, 0) : rank] if words[other] == quote
    ]
    if any(text.tokens[other].original == "`" for other in previous_indices):
        # In text that opens quotations with a backtick, an apostrophe opens one only before a
        # one-letter word.
        return words[index + 1] not in ("i", "a")
    if not previous_indices or _is_closing_by_local_context(text, previous_indices[-1]):
        return False
    # A quotation opens in each of its paragraphs but closes once, so parity is unreliable.
    # Instead, this quote opens if the next one closes or if direct speech follows.
    if next_indices and next_indices[0] == index + 1:
        return True
    next_sentence = takewhile(".".__ne__, words[index : index + 30])
    if not FIRST_AND_SECOND_PERSON_PRONOUNS.isdisjoint(next_sentence):
        return False
    return not (next_indices and _is_closing_by_local_context(text, next_indices[0]))


def _is_closing_by_local_context(text: TokenizedText, index: int) -> bool | None:
    """Classify the quote at `index` by its glyph and adjacent tokens. Return None if ambiguous."""
    token = text.tokens[index]
    if token.original in OPENING_QUOTES:
        return False
    is_last_token = index + 1 == len(text.tokens)
    if token.original in CLOSING_QUOTES or token.has_no_leading_space or is_last_token:
        return True
    if index == 0 or text.tokens[index + 1].has_no_leading_space or text.words[index - 1] == ":":
        return False
    if text.words[index - 1] == "," or text.words[index + 1] in ".,":
        return True
    return None
