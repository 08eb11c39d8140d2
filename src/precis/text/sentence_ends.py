"""Whether a sentence ends at a punctuation mark: sentencex's decision, with corrections for news.

sentencex does not split inside quotations, parentheses or list items. News has long quotations
that open in every paragraph and close once, so it reads the text with those marks masked. Without
them it also takes linear time.
"""

import re
from functools import cached_property
from itertools import accumulate

import sentencex

from precis.text.lexicon import load_lexicon
from precis.text.quotes import NORMALIZED_QUOTES, skip_opening_quote
from precis.text.sentence_starts import get_capitalized_tag, is_capitalized_by_position
from precis.text.speech_tags import is_speech_tag
from precis.text.tokens import TokenizedText
from precis.text.word_lists import (
    ABBREVIATIONS_BEFORE_NUMBER,
    LEADING_ABBREVIATIONS,
    NAMES_SPELLED_LIKE_ABBREVIATIONS,
    SPEECH_VERBS,
)

TERMINATORS = frozenset(".!?")

MAX_PARENTHESIS_LENGTH = 30  # tokens

_CONTINUATION_TOKENS = TERMINATORS | frozenset(",;:&")
_MASKED_CHARACTER = re.compile(r"[^\w .!?…,;:&%$£€°/–—-]")
_VOWELLESS_WORD = re.compile("(?![AEIOU])[A-Z][b-df-hj-np-tv-xz]{2,4}")  # Cllr, Mgr
_PRONOUN = re.compile("(?:no|some|any|every)(?:body|one|thing)")
# What follows a time of day in its sentence: ET, Tuesday, March 4, London time, Christmas Eve.
_TIME_QUALIFIER = re.compile(
    r"[A-Z]{2,4}\b|\w+day\b(?<!Today)(?<!Yesterday)|[A-Z][a-z]{2,8}\.? \d"
    r"|(?:Eastern|Central|Mountain|Pacific)\b|(?:[A-Z][\w'’]+ ){1,3}(?:[Tt]ime|Day|Eve)\b"
)


class SentenceEndDetector:
    """Decides at which punctuation marks of `text` a sentence ends. All indices count tokens."""

    def __init__(self, text: TokenizedText) -> None:
        self._text, self._tokens, self._words = text, text.tokens, text.words

    def ends_sentence(self, start: int, index: int, end: int) -> bool:
        """Return whether the sentence that begins at `start` ends before `end`.

        The token at `index` is a terminator, an abbreviation or an ellipsis. Only closing quotes,
        closing brackets and citation markers lie between it and `end`.
        """
        words, token = self._words, self._tokens[index]
        if words[end] in _CONTINUATION_TOKENS:
            return False
        # Tokenized corpora detach the period. CNN/Daily Mail 3.0.0 does so after a caption.
        is_detached = token.word == "." and not token.has_no_leading_space
        if index in self._text.merged_period_indices or (is_detached and words[end] != "..."):
            return True
        if words[end - 1] in NORMALIZED_QUOTES and is_speech_tag(words, end, token.word):
            return False
        if self._text.is_cased:
            return self._ends_cased_sentence(start, index, end)
        # sentencex relies on capitals, without which no abbreviation ends a sentence.
        if token.word == ".":
            return is_detached or not self._introduces_number(index)
        return token.word in TERMINATORS and words[end - 1] not in ")]}"

    def _ends_cased_sentence(self, start: int, index: int, end: int) -> bool:
        tokens, word = self._tokens, self._words[index]
        if tokens[end].cased.islower() or self._words[end] == "...":
            return False
        if self._is_in_parenthesis(start, end) or self._introduces_number(index):
            return False
        first_index = skip_opening_quote(self._words, end)
        if tokens[first_index].cased in SPEECH_VERBS:  # The quote before it is a closing one.
            return False
        is_capitalized = tokens[first_index].cased[0].isupper()
        if word not in TERMINATORS:
            is_leading_ellipsis = word == "..." and index - start <= 1
            return (
                is_capitalized
                and not is_leading_ellipsis
                and self._is_final_abbreviation(index, end)
            )
        if end > index + 1:
            return True
        previous = tokens[index - 1]
        if self._joins_words(index):  # a missing space, or a name such as Parlance.Labs
            return tokens[end].cased.istitle() and (
                previous.cased.islower() or is_capitalized_by_position(self._tokens, end)
            )
        if word == "." and not self._is_sentencex_end(index):
            return is_capitalized and (
                not self._may_be_abbreviation(index - 1)
                or is_capitalized_by_position(self._tokens, first_index)
            )
        if self._may_continue_name(start, index):
            may_be_name = tokens[end].cased[0].isupper() and tokens[end].cased != "I"
            return not may_be_name or is_capitalized_by_position(self._tokens, end)
        return True

    def _is_final_abbreviation(self, index: int, end: int) -> bool:
        """Decide for the abbreviation or ellipsis at `index`, if a capital follows it at `end`."""
        words, first_index = self._words, skip_opening_quote(self._words, end)
        if words[index][:-1] in LEADING_ABBREVIATIONS:
            return False
        if end > index + 1 or (words[index] == "..." and words[index - 1] in TERMINATORS):
            return True
        is_sentencex_end = self._is_sentencex_end(index)
        if is_sentencex_end and words[index] in ("a.m.", "p.m."):
            return not _TIME_QUALIFIER.match(self._text.text, self._text.spans()[end][0])
        if not is_capitalized_by_position(self._tokens, first_index):
            return False
        # A singular noun or an adjective may be a surname after an initial.
        may_be_surname = get_capitalized_tag(self._tokens[first_index]) in ("NN", "JJ", "VB")
        return (
            is_sentencex_end or not may_be_surname or bool(_PRONOUN.fullmatch(words[first_index]))
        )

    def _is_sentencex_end(self, index: int) -> bool:
        return self._text.spans()[index][1] in self._sentencex_ends

    @cached_property
    def _sentencex_ends(self) -> set[int]:
        """The character offset after each terminator at which sentencex ends a sentence."""
        sentences = sentencex.segment("en", _MASKED_CHARACTER.sub(" ", self._text.text))
        starts = accumulate(map(len, sentences), initial=0)
        return {
            start + len(sentence.rstrip())
            for start, sentence in zip(starts, sentences, strict=False)
        }

    def _joins_words(self, index: int) -> bool:
        """Return whether a word follows the terminator at `index` without a space."""
        next_token = self._tokens[index + 1]
        return next_token.has_no_leading_space and next_token.word[0].isalnum()

    def _introduces_number(self, index: int) -> bool:
        """Return whether the period at `index` ends an abbreviation as in "No. 5" or "Tk. 40"."""
        if self._words[index] != "." or not self._words[index + 1][0].isdigit():
            return False
        previous = self._tokens[index - 1]
        return previous.word in ABBREVIATIONS_BEFORE_NUMBER or (
            previous.cased.istitle() and len(previous.word) <= 3
        )

    def _may_be_abbreviation(self, index: int) -> bool:
        """Return False for words that sentencex reads as abbreviations, such as "me" and "May"."""
        token = self._tokens[index]
        if token.cased == "I":
            return self._tokens[index - 1].cased.istitle()
        return token.cased.istitle() and token.word not in NAMES_SPELLED_LIKE_ABBREVIATIONS

    def _may_continue_name(self, start: int, index: int) -> bool:
        """Return whether the terminator at `index` may be as in "Zingo! Media" or "Cllr. Moss"."""
        previous = self._tokens[index - 1]
        if self._words[index] == "!":
            return previous.cased[0].isupper()
        is_short_first_word = index - start == 1 and len(previous.word) <= 5  # Engr. Moss
        return self._words[index] == "." and (
            bool(_VOWELLESS_WORD.fullmatch(previous.cased))
            or (is_short_first_word and previous.word not in load_lexicon())
        )

    def _is_in_parenthesis(self, start: int, end: int) -> bool:
        """Return whether `end` is inside a short parenthesis that opens after `start`."""
        before = self._words[max(start + 1, end - MAX_PARENTHESIS_LENGTH) : end]
        is_open = "(" in before and before.count("(") > before.count(")")
        if not is_open:
            return False
        after = self._words[end : end + MAX_PARENTHESIS_LENGTH]
        return after.count(")") > after.count("(")
