"""The rules under which sentences of different candidates read as one summary.

A model writes each sentence to follow the earlier ones of its candidate, which are its context. It
may follow other sentences only if they supply what it refers to in that context.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile

import numpy as np

from precis.reranking.context import antecedents
from precis.reranking.context.body import BodySentence, compute_stem, get_tag
from precis.reranking.mbr import list_words
from precis.reranking.sentence_selection import find_redundant_pairs
from precis.text.examples import parse_sentences
from precis.text.lexicon import load_lexicon
from precis.text.ner.model import load_name_model
from precis.text.stop_words import STOP_WORDS
from precis.text.tokens import ENTITY_PLACEHOLDER, NUMBER, Token

# The overlap coefficient of content words above which two generated sentences are redundant.
PARAPHRASE_THRESHOLD = 0.33

_FINAL_PUNCTUATION = (".", "!", "?", '"', "'")
_DEMONSTRATIVE_PRONOUN = re.compile(r" (?:this|these|those) [,.]")

_Order = tuple[int, ...]  # indices of sentences


class CoherenceRules:
    """Decides which sentences of some candidates a summary can contain, and in which order.

    Args:
        sentences: The distinct sentences of `candidates`. The methods use their indices.
        candidates: Each has one sentence per line and space-separated tokens.
        article: Has the same form.
    """

    def __init__(self, sentences: Sequence[str], candidates: Sequence[str], article: str) -> None:
        article_sentences = parse_sentences(article)
        parsed = _parse_with_names([*article_sentences, *map(str.split, sentences)])
        body, self._sentences = parsed[: len(article_sentences)], parsed[len(article_sentences) :]
        self._surnames = [_find_bare_surnames(sentence, body) for sentence in self._sentences]
        self._excluded = _find_fragments(self._sentences) | _find_unsupported(
            self._sentences, set(article.split())
        )
        index_by_text = {text: index for index, text in enumerate(sentences)}
        self._contexts: dict[int, set[_Order]] = defaultdict(set)
        for candidate in candidates:
            lines = candidate.split("\n")
            order = tuple(index_by_text[line] for line in lines if line in index_by_text)
            for position, index in enumerate(order):
                self._contexts[index].add(order[:position])
        self._openings = self._find_openings()

    def find_conflicts(self) -> np.ndarray:
        """Return a mask of the distinct pairs that are paraphrases, or that share a trigram."""
        trigram_sets = [set(_list_trigrams(sentence)) for sentence in self._sentences]
        shares_trigram = np.array(
            [[a is not b and not a.isdisjoint(b) for b in trigram_sets] for a in trigram_sets]
        )
        return find_redundant_pairs(self._sentences, PARAPHRASE_THRESHOLD) | shares_trigram

    def find_order(self, subset: Sequence[int], prefix: _Order = ()) -> _Order | None:
        """Return `prefix` and then the first valid permutation of `subset`, or None if none is."""
        if not subset:
            return prefix
        orders = (
            self.find_order([other for other in subset if other != index], (*prefix, index))
            for index in subset
            if self._can_follow(prefix, index)
        )
        return next(filter(None, orders), None)

    def _find_openings(self) -> set[int]:
        """Return those of the candidates' first sentences that need the least context.

        Highlights appear below a headline, so a model often opens with "The attack took place". A
        surname that no first sentence gives in full, such as Obama, counts as well known.
        """
        openings = {
            index: self._sentences[index]
            for index, contexts in self._contexts.items()
            if () in contexts
            and index not in self._excluded
            and not antecedents.has_unresolved_pronoun(self._sentences[index])
        }
        introduced = _collect_surnames(openings.values())
        reference_counts = {
            index: len(list(_list_definite_nouns(sentence)))
            for index, sentence in openings.items()
            if introduced.isdisjoint(self._surnames[index])
        }
        min_count = min(reference_counts.values(), default=0)
        return {index for index, count in reference_counts.items() if count == min_count}

    def _can_follow(self, prefix: _Order, index: int) -> bool:
        if not prefix:
            return index in self._openings
        if index in self._excluded:
            return False
        return self._surnames[index] <= self._collect_words(prefix) and any(
            self._can_replace_context(prefix, context, self._sentences[index])
            for context in self._contexts[index]
        )

    def _can_replace_context(self, prefix: _Order, context: _Order, sentence: BodySentence) -> bool:
        """Return whether `prefix` supplies everything that `sentence` refers to in `context`."""
        missing_stems = self._collect_stems(context) - self._collect_stems(prefix)
        if not missing_stems.isdisjoint(map(compute_stem, _list_definite_nouns(sentence))):
            return False
        if context and prefix[-1] == context[-1]:
            # A pronoun may skip that sentence, and refer to the subject of an earlier one.
            subjects = (name.words[-1] for i in context for name in self._sentences[i].names[:1])
            keeps_subjects = self._collect_words(prefix).issuperset(subjects)
            return keeps_subjects or not antecedents.refers_to_person(sentence)
        if antecedents.continues_previous_sentence(sentence):
            return False
        if context and antecedents.refers_to_person(sentence):
            actual, expected = self._find_referent(prefix), self._find_referent(context)
            return actual is expected or (
                antecedents.has_same_subject(actual, expected)
                and antecedents.has_same_subject(expected, actual)
            )
        return not (
            antecedents.has_unresolved_pronoun(sentence)
            or _DEMONSTRATIVE_PRONOUN.search(sentence.text)
        )

    def _collect_words(self, order: _Order) -> set[str]:
        return {word for index in order for word in self._sentences[index].words}

    def _collect_stems(self, order: _Order) -> set[str]:
        return {stem for index in order for stem in self._sentences[index].stems}

    def _find_referent(self, order: _Order) -> BodySentence:
        """Return the last sentence of `order` that may introduce a person, or else its first."""
        for index in reversed(order):
            sentence = self._sentences[index]
            if sentence.names or not antecedents.refers_to_person(sentence):
                break
        return sentence


def _parse_with_names(sentences: Sequence[Sequence[str]]) -> list[BodySentence]:
    """Capitalize the names of lower-cased `sentences`, which is how `BodySentence` finds them."""
    name_mask = iter(load_name_model().predict_name_mask(list(chain(*sentences))))

    def build_token(word: str) -> Token:
        is_name = next(name_mask) or ENTITY_PLACEHOLDER.fullmatch(word)
        return Token(word, word.lstrip("@").capitalize() if is_name else word, word, False)

    return [BodySentence(list(map(build_token, words)), frozenset(words)) for words in sentences]


def _collect_surnames(sentences: Iterable[BodySentence]) -> set[str]:
    """Return the last word of each name that has several."""
    return {words[-1] for sentence in sentences for _, words in sentence.names if words[1:]}


def _find_bare_surnames(sentence: BodySentence, article: Sequence[BodySentence]) -> set[str]:
    """Return the surnames that `article` introduces in a full name and `sentence` does not."""
    introductions = antecedents.find_name_introductions([*article, sentence], len(article))
    surnames = _collect_surnames(article[index] for index in introductions)
    return (surnames & sentence.name_words) - _collect_surnames([sentence])


def _list_definite_nouns(sentence: BodySentence) -> Iterator[str]:
    """Yield the head of each noun phrase after "the", unless it is a name or "of" follows."""
    words = sentence.words
    for start in (index + 1 for index, word in enumerate(words[:-1]) if word == "the"):
        # The first word is in the phrase whatever its most frequent tag: "the find".
        rest = takewhile(lambda word: get_tag(word).startswith(("NN", "JJ")), words[start + 1 :])
        end = start + 1 + len(list(rest))
        if words[end : end + 1] != ["of"] and words[end - 1] not in sentence.name_words:
            yield words[end - 1]


def _list_trigrams(sentence: BodySentence) -> Iterator[tuple[str, ...]]:
    """Yield the word trigrams that have at most one stop word."""
    words = list_words(sentence.text)
    trigrams = zip(words, words[1:], words[2:], strict=False)
    return (trigram for trigram in trigrams if sum(word in STOP_WORDS for word in trigram) <= 1)


def _find_fragments(sentences: Sequence[BodySentence]) -> set[int]:
    """Return the sentences that a length limit cut off, or that have half of a quotation."""
    is_terminated = [sentence.words[-1].endswith(_FINAL_PUNCTUATION) for sentence in sentences]
    uses_terminators = 2 * sum(is_terminated) > len(sentences)  # Some models write no periods.

    def has_unpaired_quote(words: list[str]) -> bool:
        is_single_quoted = "'" in (words[0], words[-1])  # Elsewhere, it may be an apostrophe.
        return words.count('"') % 2 == 1 or (is_single_quoted and words.count("'") == 1)

    return {
        index
        for index, sentence in enumerate(sentences)
        if (uses_terminators and not is_terminated[index]) or has_unpaired_quote(sentence.words)
    }


def _find_unsupported(sentences: Sequence[BodySentence], article_words: set[str]) -> set[int]:
    """Return the sentences with a name, a number or a non-word that is not in `article_words`."""

    def is_specific(word: str) -> bool:
        return bool(NUMBER.fullmatch(word)) or (word.isalpha() and word not in load_lexicon())

    return {
        index
        for index, sentence in enumerate(sentences)
        if not article_words >= {*sentence.name_words, *filter(is_specific, sentence.words)}
    }
