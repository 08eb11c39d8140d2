"""Construction of a vocabulary."""

from precis.features.vocabulary import Vocabulary
from precis.text.symbols import SPECIAL_TOKENS


def test_words_are_ordered_by_frequency_then_alphabetically():
    texts = [["b", "z", "<DIGIT>"], ["z", "a", "c"]]
    vocabulary = Vocabulary.from_tokens(texts, len(SPECIAL_TOKENS) + 3)
    assert vocabulary.words == [*SPECIAL_TOKENS, "z", "a", "b"]
