"""Whether a text in the Latin script is English, from its function words and a lexicon."""

from collections.abc import Sequence

from precis.text.lexicon import load_lexicon
from precis.text.word_lists import build_word_set

WINDOW_SIZE = 120  # words, sampled at the start and in the middle
# English news has about 0.2 of `_FUNCTION_WORDS`. Above this fraction, no lexicon is loaded.
MIN_FUNCTION_WORD_FRACTION = 0.1
MIN_UNKNOWN_COUNT = 3

# Excludes those that are frequent in other languages, such as "a", "in", "is", "to" and "was".
_FUNCTION_WORDS = build_word_set("""
    the and that with from this they their his she it its you are were been have has would which
    who not but said after about when there of by
""")
# The lexicon has these, but in a text with few English function words they are foreign.
_FOREIGN_FUNCTION_WORDS = build_word_set("att con das dat den die hat met par per pour son war")
_PUNCTUATION = ".,;:!?\"'“”‘’„«»()[]¿¡"


def is_english(words: Sequence[str]) -> bool:
    """Return False if most of a sample of the whitespace-separated `words` is not English.

    Names and numbers are no evidence, so a table or a very short text counts as English.
    """
    middle = max(len(words) // 2, WINDOW_SIZE)
    sample = [*words[:WINDOW_SIZE], *words[middle : middle + WINDOW_SIZE]]
    function_word_count = sum(map(_FUNCTION_WORDS.__contains__, map(str.lower, sample)))
    if function_word_count > MIN_FUNCTION_WORD_FRACTION * len(sample):
        return True
    stripped = (word.strip(_PUNCTUATION) for word in sample)
    distinct_words = {word for word in stripped if len(word) > 2 and word.isalpha()}
    unknown_words = {word for word in distinct_words if not _is_english_word(word.lower())}
    known_count = len(distinct_words) - len(unknown_words)
    if any(map(str.istitle, distinct_words)):
        unknown_count = sum(map(str.islower, unknown_words))  # The others may be names.
        return unknown_count < MIN_UNKNOWN_COUNT or unknown_count <= known_count
    # Without capitalization, names cannot be excluded.
    return "the" in map(str.lower, sample[:10]) or (
        len(unknown_words) < 2 * MIN_UNKNOWN_COUNT or len(unknown_words) <= 2 * known_count
    )


def _is_english_word(word: str) -> bool:
    """Return whether the lexicon has `word`, other than as foreign or in a name."""
    return (
        load_lexicon().get(word, "FW") not in ("FW", "NNP") and word not in _FOREIGN_FUNCTION_WORDS
    )
