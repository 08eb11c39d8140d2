"""Conversion of a model's lower-cased tokens to text with the article's casing and spacing."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from precis.postprocessing.alignment import ArticleIndex, group_consecutive_positions
from precis.text.entities import restore
from precis.text.prepare import PreparedText
from precis.text.quotes import CLOSING_QUOTES, OPENING_QUOTES
from precis.text.sentences import is_pretokenized
from precis.text.stop_words import STOP_WORDS
from precis.text.symbols import SPECIAL_TOKENS
from precis.text.tokens import ENTITY_PLACEHOLDER, TREEBANK_ESCAPES

# Closing punctuation and clitics, which attach to the preceding token.
_LEFT_ATTACHING_TOKEN = re.compile(r"[,.;:!?)\]}]|n't|'(?:s|m|d|re|ve|ll)")
_WORD = re.compile(r"\w+")
_OPENING_BRACKETS = ("(", "[", "{")
_INFIXES = ("-", "/")
_CURRENCY_SYMBOL = re.compile(r"[$£€¥]")
_FINAL_PUNCTUATION = re.compile(r"""[.!?…]['"’”)\]]*$""")
_STRIPPED_LEADING_CHARACTERS, _STRIPPED_TRAILING_CHARACTERS = " ,;:•·", " ,;:-–—"


class Sentence(NamedTuple):
    """A detokenized sentence of a summary.

    Attributes:
        text: The sentence, on one line.
        sources: The character offsets `(start, end)` of each span copied from the raw article.
    """

    text: str
    sources: list[tuple[int, int]]


class _OutputToken(NamedTuple):
    token: str  # as the model generated it
    text: str  # as it is printed; empty if it is omitted
    position: int | None  # in the article; None if the token is not in the article
    has_no_leading_space: bool
    has_no_trailing_space: bool


class Detokenizer:
    """Restores casing, spacing, names and numbers by aligning tokens with one article.

    Args:
        prepared: The preprocessed article.
        sentence_terminator: Appended to a generated sentence that lacks final punctuation.
    """

    def __init__(self, prepared: PreparedText, sentence_terminator: str = ".") -> None:
        self._sentence_terminator = sentence_terminator
        self._article = ArticleIndex(prepared.article)
        self._raw_text, self._entities = prepared.source.text, prepared.entities
        self._token_spans = list(chain.from_iterable(prepared.spans()))
        self._is_pretokenized = is_pretokenized(prepared.source)

    def detokenize_sentence(self, tokens: Sequence[str]) -> Sentence | None:
        """Return generated `tokens` as a capitalized sentence with final punctuation.

        Special tokens and unknown entity placeholders are omitted. The result is None if no word
        remains.
        """
        positions = self._article.align(tokens)
        output_tokens = map(self._build_output_token, tokens, positions)
        text = self._join_tokens([token for token in output_tokens if token.text])
        text = text.lstrip(_STRIPPED_LEADING_CHARACTERS)
        if not _WORD.search(text):
            return None
        text = capitalize_first_word(text)
        if not _FINAL_PUNCTUATION.search(text):
            text = text.rstrip(_STRIPPED_TRAILING_CHARACTERS) + self._sentence_terminator
        return Sentence(text, self._list_source_spans(positions))

    def detokenize_positions(self, positions: range) -> str:
        """Return the article's tokens at `positions`, without adding a capital or a period."""
        tokens = self._article.tokens[positions.start : positions.stop]
        return self._join_tokens(list(map(self._build_output_token, tokens, positions)))

    def _list_source_spans(self, positions: Sequence[int | None]) -> list[tuple[int, int]]:
        return [
            (self._token_spans[run[0]][0], self._token_spans[run[-1]][1])
            for run in group_consecutive_positions(positions)
        ]

    def _build_output_token(self, token: str, position: int | None) -> _OutputToken:
        if position is None:
            return self._build_unaligned_token(token)
        return self._build_aligned_token(token, position)

    def _build_unaligned_token(self, token: str) -> _OutputToken:
        """Format a token that is not in the article, with spacing determined by its type."""
        text = restore(token, self._entities)
        if token in SPECIAL_TOKENS or ENTITY_PLACEHOLDER.fullmatch(text):
            text = ""  # The symbol has no original text.
        is_infix = token in _INFIXES
        is_prefix = token in _OPENING_BRACKETS or bool(_CURRENCY_SYMBOL.fullmatch(token))
        is_suffix = bool(_LEFT_ATTACHING_TOKEN.fullmatch(token))
        return _OutputToken(token, text, None, is_suffix or is_infix, is_prefix or is_infix)

    def _build_aligned_token(self, token: str, position: int) -> _OutputToken:
        """Format a token as it is at `position`. Punctuation also keeps its spacing from there."""
        start, end = self._token_spans[position]
        source_text = normalize_for_display(self._raw_text[start:end])
        text = TREEBANK_ESCAPES.get(source_text.lower(), source_text)
        if self._is_pretokenized and token == "£":  # The Treebank tokenizer writes it as "#".
            text = token
        is_suffix = bool(_LEFT_ATTACHING_TOKEN.fullmatch(token))
        is_punctuation = len(token) <= 2 and not token[-1].isalnum()
        if is_suffix or not is_punctuation:
            return _OutputToken(token, text, position, is_suffix, False)

        attaches_left = self._is_adjacent_to_previous(position)
        attaches_right = self._is_adjacent_to_previous(position + 1)
        if self._is_pretokenized:  # The source has a space around every token.
            if token in ('"', "'") and attaches_left == attaches_right:
                attaches_right = self._is_opening_quote(position, source_text)
                attaches_left = not attaches_right
            attaches_left |= token == "%"
            attaches_right |= bool(_CURRENCY_SYMBOL.fullmatch(token))
        attaches_right |= token in _OPENING_BRACKETS
        return _OutputToken(token, text, position, attaches_left, attaches_right)

    def _is_opening_quote(self, position: int, quote: str) -> bool:
        """Return whether `quote`, at `position` of a pre-tokenized article, opens a quotation."""
        if quote in OPENING_QUOTES | CLOSING_QUOTES:
            return quote in OPENING_QUOTES
        sentence_range = self._article.sentence_range_by_position[position]
        preceding = self._article.tokens[sentence_range.start : position]
        following = self._article.tokens[position + 1 : sentence_range.stop]
        if not preceding or preceding[-1] == ":":
            return True
        is_unpaired = quote not in following or "`" in self._raw_text
        is_possessive = quote == "'" and preceding[-1][-1] == "s" and is_unpaired
        return preceding.count(quote) % 2 == 0 and preceding[-1] not in ".,!?" and not is_possessive

    def _is_adjacent_to_previous(self, position: int) -> bool:
        """Return whether no whitespace separates the tokens at `position - 1` and `position`."""
        if not 0 < position < len(self._token_spans):
            return False
        gap = self._raw_text[self._token_spans[position - 1][1] : self._token_spans[position][0]]
        return not any(map(str.isspace, gap))

    def _join_tokens(self, output_tokens: list[_OutputToken]) -> str:
        text = output_tokens[0].text if output_tokens else ""
        for previous, current in pairwise(output_tokens):
            token_text, position = current.text, current.position
            omits_space = previous.has_no_trailing_space or current.has_no_leading_space
            if position is not None:
                # A stop word that started a source sentence loses its capital in mid-sentence.
                sentence_start = self._article.sentence_range_by_position[position].start
                if position == sentence_start and current.token in STOP_WORDS:
                    token_text = token_text.lower()
                if not omits_space and previous.position == position - 1:
                    omits_space = self._is_adjacent_to_previous(position)
            text += token_text if omits_space else " " + token_text
        return text


def capitalize_first_word(text: str) -> str:
    """Capitalize the first word of `text`, unless it has a capital or a digit, as in "iPhone"."""
    word = _WORD.search(text)
    if not (word and word[0].islower() and word[0].isalpha()):
        return text
    return text[: word.start()] + word[0].capitalize() + text[word.end() :]


def normalize_for_display(text: str) -> str:
    """Collapse whitespace, apply Unicode NFC, and remove non-printable characters."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return text if text.isprintable() else "".join(filter(str.isprintable, text))
