"""The tokenizer. Raw, Treebank-tokenized and lower-cased forms of a text yield the same tokens.

Each whitespace-delimited chunk is tokenized independently of its context. This makes tokenization
idempotent, and nearly every chunk a cache hit.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from precis.text.characters import is_combining_mark, normalize_characters
from precis.text.word_lists import ABBREVIATIONS, SHORT_SENTENCE_STARTERS

ENTITY_PLACEHOLDER = re.compile(r"@entity[0-9]+")
NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*|\.\d+")

MAX_CACHED_CHUNKS = 1 << 18

_UPPER_CASE_LETTER = re.compile("[A-Z]")
_CHUNK = re.compile(r"(?:\. \. \.(?! \.)|\S)+")  # A spaced ellipsis stays in one chunk.
_LETTER = r"[^\W\d_]"
_ALNUM = r"[^\W_]"
_CLITIC = rf"(?:n't|'(?:s|m|d|re|ve|ll))(?!{_ALNUM})"
_ABBREVIATION = "|".join(map(re.escape, sorted(ABBREVIATIONS)))
_DOMAIN_LABEL = rf"{_ALNUM}[\w-]{{0,62}}"
_SHORT_STARTER = "|".join(sorted(SHORT_SENTENCE_STARTERS))
_CONTRACTION_PREFIX = r"can(?=not\b)|(?:gon|wan)(?=na\b)|got(?=ta\b)|(?:lem|gim)(?=me\b)"
_BRACKET_ESCAPE = r"-[lr][rsc]b-"
_SINGLE_WORD = re.compile(rf"(?!{_CONTRACTION_PREFIX})[a-z]+", re.IGNORECASE | re.ASCII)
# Repetitions that can backtrack are bounded, so that a long chunk takes linear time.
_TOKEN = re.compile(
    rf"""
      (?!{_CONTRACTION_PREFIX})[a-z]+(?=[,;:)]?$)  # fast path for most chunks
    | {_BRACKET_ESCAPE}
    | {ENTITY_PLACEHOLDER.pattern}(?!{_ALNUM})
    | (?:https?://|www\.)(?:(?!{_BRACKET_ESCAPE})[\w./?=&%#~+:@-])*[\w/]
    | {_ALNUM}[\w.+-]{{0,63}}@(?:{_DOMAIN_LABEL}\.){{1,4}}{_LETTER}{{2,24}}(?!{_ALNUM})  # e-mail
    | (?:{_ALNUM}{{1,63}}\.){{1,4}}(?:com|org|net|gov|edu|uk|au)(?!{_ALNUM})
    | (?P<acronym>{_LETTER}(?:\.{_LETTER}(?!{_ALNUM}))+)(?:\.(?!\.\.))?
    | (?:{_ABBREVIATION}|(?!i)[a-z])\.(?!\.\.)
    # A dotted name, ticker or file name: Parlance.AI, TRST.NS, notes.pdf
    | {_ALNUM}{{2,63}}\.(?!(?:{_SHORT_STARTER})\b)[a-z]{{1,3}}(?!{_ALNUM}|\.{_LETTER}|'t)
    | \d+(?:[.,:/]\d+)+ | (?<![\w.])\.\d+
    | {_CLITIC}
    | {_CONTRACTION_PREFIX}
    | {_ALNUM}(?:(?!{_CLITIC})(?:{_ALNUM}|(?<={_LETTER})(?:['&]|\*+)(?!{_CLITIC}){_LETTER}))*
    | \#\d+ | \.{{3,}} | \.\ \.\ \. | -(?:(?!{_BRACKET_ESCAPE})-)+
    | \*+ | `` | '(?!{_CLITIC})'
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Penn Treebank spellings of brackets and quotes, and the characters that they denote.
TREEBANK_ESCAPES = {
    "-lrb-": "(",
    "-rrb-": ")",
    "-lsb-": "[",
    "-rsb-": "]",
    "-lcb-": "{",
    "-rcb-": "}",
    "``": '"',
    "''": '"',
    "`": "'",
}


class Token(NamedTuple):
    """One token, in three forms.

    Attributes:
        word: The normalized, lower-cased form, which models read.
        cased: The normalized form in its original case.
        original: The token's exact substring of the text.
        has_no_leading_space: Whether the token directly follows the previous token.
    """

    word: str
    cased: str
    original: str
    has_no_leading_space: bool


@dataclass(frozen=True)
class TokenizedText:
    """The result of `tokenize`.

    Attributes:
        text: The input string.
        tokens: Its tokens, in order.
        words: The `word` of each token.
        line_starts: The index of each line's first token. An empty line has the next line's.
        merged_period_indices: Indices of the abbreviations into which a separate period was
            merged, as in "U.S. .". Such a period ends a sentence.
    """

    text: str
    tokens: list[Token]
    words: list[str]
    line_starts: list[int]
    merged_period_indices: frozenset[int]

    @cached_property
    def is_cased(self) -> bool:
        """Whether over 0.1% of the characters are A to Z. Lower-cased corpora retain a few."""
        return 1000 * len(_UPPER_CASE_LETTER.findall(self.text)) > len(self.text)

    def spans(self) -> list[tuple[int, int]]:
        """Return each token's character offsets: `text[start:end]` is its original form.

        The list is cached, so do not modify it.
        """
        return self._spans

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        spans = []
        end = 0
        find = self.text.index
        for original in map(itemgetter(2), self.tokens):
            start = find(original, end)
            end = start + len(original)
            spans.append((start, end))
        return spans


def tokenize(text: str) -> TokenizedText:
    """Normalize `text` and split it into tokens, by the rules in docs/text.md."""
    tokens: list[Token] = []
    words: list[str] = []
    line_starts = []
    merged_period_indices: set[int] = set()
    for line in text.splitlines():
        line_starts.append(line_start := len(tokens))
        chunks = _CHUNK.findall(line) if ". . ." in line else line.split()
        tokens += chain.from_iterable(map(_TOKENS_BY_CHUNK.__getitem__, chunks))
        words += map(itemgetter(0), tokens[line_start:])
        # Two Treebank conventions span whitespace, so the cache cannot handle them.
        if "#" in line:
            _restore_pound_signs(tokens, words, line_start)
        _merge_periods(tokens, words, line_start, merged_period_indices)
    return TokenizedText(text, tokens, words, line_starts, frozenset(merged_period_indices))


def _restore_pound_signs(tokens: list[Token], words: list[str], line_start: int) -> None:
    """Replace "#" by "£" in place, where whitespace and a number follow it."""
    for index in _iter_indices("#", words, line_start):
        if (
            index + 1 < len(words)
            and not tokens[index + 1].has_no_leading_space
            and words[index + 1][0].isdigit()
        ):
            tokens[index], words[index] = tokens[index]._replace(word="£", cased="£"), "£"


def _merge_periods(
    tokens: list[Token], words: list[str], line_start: int, merged_indices: set[int]
) -> None:
    """Merge each period into a preceding abbreviation in place, and add to `merged_indices`.

    Treebank tokenizers write a sentence-final "U.S." as "U.S. .", and "Jr." as "Jr .".
    """
    for index in _iter_indices(".", words, line_start + 1):
        previous_word = words[index - 1]
        if (
            len(previous_word) > 1
            and previous_word.isalpha()
            and previous_word not in ABBREVIATIONS
        ):
            continue
        joined = _TOKENS_BY_CHUNK[tokens[index - 1].cased.removesuffix(".") + "."]
        if len(joined) == 1 and joined[0].word[0] != "." and joined[0].word[-1] == ".":
            merged = tokens[index - 1]._replace(word=joined[0].word, cased=joined[0].cased)
            tokens[index - 1 : index + 1], words[index - 1 : index + 1] = [merged], [merged.word]
            merged_indices.add(index - 1)


def _iter_indices(word: str, words: list[str], start: int) -> Iterator[int]:
    """Yield each index of `word` in `words` from `start`. The caller may delete that element."""
    with suppress(ValueError):
        while True:
            word_count, start = len(words), words.index(word, start)
            yield start
            start += len(words) == word_count


class _ChunkCache(dict[str, tuple[Token, ...]]):
    """Maps a chunk to its tokens, and is cleared when full. A hit costs half of `lru_cache`'s."""

    def __missing__(self, chunk: str) -> tuple[Token, ...]:
        if len(self) >= MAX_CACHED_CHUNKS:
            self.clear()
        self[chunk] = tokens = _tokenize_chunk(chunk)
        return tokens


_TOKENS_BY_CHUNK = _ChunkCache()


def _tokenize_chunk(chunk: str) -> tuple[Token, ...]:
    if _SINGLE_WORD.fullmatch(chunk):
        return (Token(chunk.lower(), chunk, chunk, False),)
    starts: Sequence[int]
    ends: Sequence[int]
    if chunk.isascii() and chunk.isprintable():
        normalized = masked = chunk
        starts, ends = range(len(chunk)), range(1, len(chunk) + 1)
    else:
        normalized, starts, ends = normalize_characters(chunk)
        # `\w` matches no combining mark, so a letter replaces each mark during matching.
        masked = "".join("ª" if is_combining_mark(char) else char for char in normalized)

    tokens: list[Token] = []
    consumed_length = 0
    for match in _TOKEN.finditer(masked):
        start, end = match.span()
        cased = normalized[start:end]
        if match["acronym"]:
            cased = cased.removesuffix(".") + "."
        elif cased.startswith("--"):
            cased = "--"
        elif cased.startswith(("...", ". .")):
            cased = "..."
        cased = TREEBANK_ESCAPES.get(cased.lower(), cased)
        original = chunk[max(starts[start], consumed_length) : ends[end - 1]]
        consumed_length = ends[end - 1]
        tokens.append(Token(cased.lower(), cased, original, bool(tokens)))
    return tuple(tokens)
