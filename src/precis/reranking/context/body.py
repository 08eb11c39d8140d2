"""An article's body sentences, with the lexical features that the context rules share."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from precis.layout.page import PageSentence, Role
from precis.text.lexicon import load_lexicon
from precis.text.tokens import Token, TokenizedText
from precis.text.word_lists import build_word_set

MAX_PARAGRAPHS_PER_SENTENCE = 0.8

_CALENDAR_WORDS = build_word_set("""
    monday tuesday wednesday thursday friday saturday sunday january february march april may june
    july august september october november december
""")
_TITLES = build_word_set("mr mrs ms miss dr sir dame lord lady prof mr. mrs. ms. dr. prof.")
_NON_NAMES = _CALENDAR_WORDS | _TITLES | {"i"}
_FUNCTION_WORD_TAGS = build_word_set("DT IN CC PRP PRP$ WP WRB EX TO")
_OPEN_CLASS_TAGS = ("NN", "VB", "JJ")
_AUXILIARIES = build_word_set("""
    is are was were be been being has have had having do does did said says 's 're 've 'm
""")
_STEM_LENGTH = 5  # Words with a common prefix of this length count as one.


class Name(NamedTuple):
    """A maximal run of proper nouns in a sentence, without any title."""

    start: int
    words: tuple[str, ...]


class BodySentence:
    """The tokens of a sentence, and features that are computed on first use.

    Args:
        tokens: The printed tokens.
        proper_nouns: The lower-cased words that the text capitalizes in mid-sentence, or None if
            the text has no case.
        paragraph_index: As in `PageSentence`.
        speaker: As in `PageSentence`.
    """

    def __init__(
        self,
        tokens: Sequence[Token],
        proper_nouns: frozenset[str] | None = None,
        paragraph_index: int = 0,
        speaker: str | None = None,
    ) -> None:
        self.tokens, self.paragraph_index, self.speaker = tokens, paragraph_index, speaker
        self.words = [token.word for token in tokens]
        self._proper_nouns = proper_nouns

    @classmethod
    def from_words(cls, words: Sequence[str]) -> "BodySentence":
        """Build a sentence from lower-cased tokens."""
        return cls([Token(word, word, word, False) for word in words])

    @cached_property
    def text(self) -> str:
        """The lower-cased tokens, with a space after each."""
        return " ".join(self.words) + " "

    @cached_property
    def names(self) -> list[Name]:
        """The names of people, organizations and locations, in order."""
        names = []
        indices = [index for index, token in enumerate(self.tokens) if self._is_proper_noun(token)]
        if indices[:1] == [0] and not self._is_initial_proper_noun(indices):
            del indices[0]
        for _, run in groupby(enumerate(indices), lambda pair: pair[1] - pair[0]):
            run_indices = [index for _, index in run]
            names.append(Name(run_indices[0], tuple(self.words[index] for index in run_indices)))
        return names

    @cached_property
    def name_words(self) -> frozenset[str]:
        """The words of `names`."""
        return frozenset(word for name in self.names for word in name.words)

    @cached_property
    def stems(self) -> frozenset[str]:
        """The stems of the nouns, verbs and adjectives."""
        return frozenset(filter(None, map(compute_stem, self.words)))

    def _is_proper_noun(self, token: Token) -> bool:
        if self._proper_nouns is None:
            is_name = token.word.isalpha() and token.word not in load_lexicon()
            is_name |= token.word.startswith("@entity")
        else:
            is_name = token.cased[0].isupper() and (
                get_tag(token.word) not in _FUNCTION_WORD_TAGS or token.cased.isupper()
            )
        return is_name and token.word not in _NON_NAMES

    def _is_initial_proper_noun(self, indices: list[int]) -> bool:
        word = self.words[0]
        if self._proper_nouns is None or word not in load_lexicon():
            return True
        is_open_class = get_tag(word).startswith(_OPEN_CLASS_TAGS)
        return is_open_class and (word in self._proper_nouns or indices[:2] == [0, 1])


def list_body_sentences(
    text: TokenizedText, page: Sequence[PageSentence]
) -> dict[int, BodySentence]:
    """Return the sentences with the role `BODY`, by their index in `page`."""
    entries = {index: entry for index, entry in enumerate(page) if entry.role == Role.BODY}
    proper_nouns = None
    if text.is_cased and not text.text.isupper():
        proper_nouns = frozenset(
            word
            for entry in entries.values()
            for word, cased, _, _ in text.tokens[entry.content][1:]
            if word != cased
        )
    # Where nearly every sentence is a paragraph, as in much news, a break ends no topic.
    paragraph_count = len({entry.paragraph_index for entry in entries.values()})
    has_paragraphs = paragraph_count < MAX_PARAGRAPHS_PER_SENTENCE * len(entries)
    return {
        index: BodySentence(
            text.tokens[entry.content],
            proper_nouns,
            entry.paragraph_index if has_paragraphs else 0,
            entry.speaker,
        )
        for index, entry in entries.items()
    }


def get_tag(word: str) -> str:
    """Return the most frequent Penn Treebank tag of the lower-cased `word`, or NNP if unknown."""
    return load_lexicon().get(word, "NNP" if word[-1].isalpha() else "CD")


@lru_cache(maxsize=1 << 16)
def compute_stem(word: str) -> str:
    """Return a key that the inflections of a content word share, or "" for any other token."""
    is_content_word = word[0].isalpha() and get_tag(word).startswith(_OPEN_CLASS_TAGS)
    if word.startswith("@entity"):
        return word
    if not is_content_word or word in _AUXILIARIES or word in _NON_NAMES:
        return ""
    return word.removesuffix("s")[:_STEM_LENGTH]
