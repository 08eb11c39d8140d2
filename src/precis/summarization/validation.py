"""Validation of a text to summarize. It imports no model, so it can run before one is loaded."""

import re
from itertools import islice

from precis.core.errors import PrecisError
from precis.text.language import is_english
from precis.text.script import is_latin_letter, is_mostly_other_script
from precis.text.word_lists import ABBREVIATIONS

MAX_WORDS = 100_000
MAX_CHARACTERS = 2_000_000
MAX_UNPUNCTUATED_WORDS = 60  # A shorter text may be one sentence without a period.
MAX_MEAN_SENTENCE_WORDS = 150
# A table of figures has no sentence ends and few English words, but each row is a sentence.
MIN_TABLE_NUMBER_FRACTION = 0.12
MIN_TABLE_NUMBER_COUNT = 4

_SCRIPT_SAMPLE_SIZE = 500  # characters
_WORD_START = re.compile(r"(?<!\S)[^\w\s]*+\w")
_TERMINATOR = re.compile(r"[.!?…](?:(?<=[a-z]{2}.)(?=[A-Z])|(?![\w.!?,]))")
_ABBREVIATION_END = re.compile(rf"\b(?:[a-z]|{'|'.join(sorted(ABBREVIATIONS))})\.\Z", re.IGNORECASE)
_NUMBER_START = re.compile(r"(?<!\S)[$£€(+-]?\.?\d[\d,./-]*+(?!:)")  # excludes timestamps


def validate_text(text: str) -> None:
    """Raise `PrecisError` unless the plain text `text` is English prose within the limits."""
    if not isinstance(text, str):
        raise PrecisError(f"text must be a string, got {type(text).__name__}")
    if len(text) > MAX_CHARACTERS or _has_too_many_words(text):
        raise PrecisError(
            f"the text exceeds the limit of {MAX_WORDS:,} words or {MAX_CHARACTERS:,} "
            "characters; summarize it in parts"
        )
    if not any(map(str.isalpha, text)):
        raise PrecisError("the text has no words" if text.strip() else "the text is empty")
    sample = text[:: len(text) // _SCRIPT_SAMPLE_SIZE + 1]
    if not sample.isascii() and is_mostly_other_script(sample, is_latin_letter):
        raise PrecisError("the text is mostly in another script; the model supports only English")
    words = text.split()
    if not is_english(words) and not (text.isascii() and _is_table(text, len(words))):
        raise PrecisError(
            "the text appears to be in another language; the model supports only English prose"
        )
    if len(words) > MAX_UNPUNCTUATED_WORDS:
        min_count = max(len(words) // MAX_MEAN_SENTENCE_WORDS, 1)
        end_count = _count_sentence_ends(text, min_count)
        if end_count < min_count and not _is_table(text, len(words)):
            raise PrecisError(
                f"the text has {'too few' if end_count else 'no'} sentence ends (. ? !) in its "
                f"{len(words):,} words; add punctuation, because a summary consists of sentences"
            )


def _has_too_many_words(text: str) -> bool:
    return len(text) > 2 * MAX_WORDS and len(_WORD_START.findall(text)) > MAX_WORDS


def _count_sentence_ends(text: str, max_count: int) -> int:
    """Count the terminators that end no abbreviation, up to `max_count`."""
    ends = (match.end() for match in _TERMINATOR.finditer(text))
    sentence_ends = (
        end
        for end in ends
        if not _ABBREVIATION_END.search(text, max(end - 8, 0), end) or end >= len(text) - 2
    )
    return len(list(islice(sentence_ends, max_count)))


def _is_table(text: str, word_count: int) -> bool:
    min_count = max(MIN_TABLE_NUMBER_FRACTION * word_count, MIN_TABLE_NUMBER_COUNT)
    return len(_NUMBER_START.findall(text)) >= min_count
