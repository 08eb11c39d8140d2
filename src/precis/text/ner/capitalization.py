"""Rule-based name labels from capitalization. They are also the name model's training labels."""

from precis.text.lexicon import load_lexicon
from precis.text.ner.word_lists import (
    AMBIGUOUS_MONTHS,
    NAME_CONNECTORS,
    NON_NAMES,
    SECONDARY_TITLES,
    TITLES,
)
from precis.text.stop_words import STOP_WORDS
from precis.text.tokens import Token, TokenizedText

# Any word may be capitalized after one of these.
_OPENING_PUNCTUATION = frozenset(['"', "'", ":", "(", "--", "•", "*"])
_HONORIFICS = frozenset(["mr", "mrs", "ms", "mr.", "mrs.", "ms."])


def label_by_capitalization(text: TokenizedText, sentences: list[slice]) -> list[bool | None]:
    """Return for each token whether it is part of a name, or None if its case is uninformative.

    Case is uninformative at the start of a sentence or quotation, in a headline, and in
    lower-cased text.
    """
    words = text.words
    if not text.is_cased:
        return [None] * len(words)
    labels: list[bool | None] = [token.cased != token.word for token in text.tokens]
    for sentence in sentences:
        start, stop = sentence.start, sentence.stop
        capitalized_indices = [index for index in range(start, stop) if labels[index]]
        is_headline = _is_headline(text.tokens[sentence], len(capitalized_indices))
        for index in capitalized_indices:
            word = words[index]
            if word in NON_NAMES or (word in AMBIGUOUS_MONTHS and _is_month(text, index)):
                labels[index] = False
            elif is_headline:
                labels[index] = None
            elif index == start or words[index - 1] in _OPENING_PUNCTUATION:
                labels[index] = True if _is_mixed_case(text.tokens[index].cased) else None
        # Exclude titles that precede a name.
        for index in capitalized_indices:
            if index + 1 < stop and labels[index + 1] is not False:
                title_length = _count_title_tokens(words, index)
                labels[index + 1 - title_length : index + 1] = [False] * title_length
        # Include connectors between two name tokens.
        for index in capitalized_indices:
            if labels[index] and index - 2 >= start and _is_connector(words, index - 1):
                labels[index - 1] = labels[index - 1] or labels[index - 2]
    return labels


def _is_headline(tokens: list[Token], capitalized_count: int) -> bool:
    """Return whether a sentence is in title case or upper case."""
    if any(
        token.cased.islower() and token.word.isalpha() and token.word not in STOP_WORDS
        for token in tokens
    ):
        return False
    return (
        capitalized_count > 3 or sum(token.cased.isupper() for token in tokens) == capitalized_count
    )


def _is_month(text: TokenizedText, index: int) -> bool:
    """Return whether the token at `index` is next to a number, or is not next to a name."""
    neighbors = text.tokens[max(index - 1, 0) : index] + text.tokens[index + 1 : index + 2]
    return any(token.word[0].isdigit() for token in neighbors) or not any(
        token.word in _HONORIFICS
        or (token.cased.istitle() and token.word not in NON_NAMES and _can_be_noun(token.word))
        for token in neighbors
    )


def _can_be_noun(word: str) -> bool:
    """Return False for words such as "In" and "Since", capitalized only to start a sentence."""
    return load_lexicon().get(word, "NN").startswith("NN")


def _is_mixed_case(cased: str) -> bool:
    """Return whether `cased` has an inner capital, as in "MacQuill", and is not all upper case."""
    return cased[1:] != cased[1:].lower() and not cased.isupper()


def _count_title_tokens(words: list[str], index: int) -> int:
    """Return the length of the title whose last token is at `index`, or 0 if there is none."""
    previous_words = words[max(index - 2, 0) : index]
    if previous_words == ["secretary", "of"]:
        return 3
    return words[index] in TITLES or (
        words[index] in SECONDARY_TITLES and not TITLES.isdisjoint(previous_words[-1:])
    )


def _is_connector(words: list[str], index: int) -> bool:
    # "Bank of Norway" is one name, but "Ada Quill of Norway" is two.
    return words[index] in NAME_CONNECTORS or (
        words[index] == "of" and load_lexicon().get(words[index - 1]) in ("NN", "NNS")
    )
