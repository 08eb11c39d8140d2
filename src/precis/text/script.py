"""Writing system detection, for ROUGE and the models, which do not support every script."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable

_ROUGE_TOKEN_CHARACTER = re.compile("[a-z0-9]")
# Prefixes of the Unicode character names in scripts that have no spaces between words.
_UNSPACED_SCRIPTS = (
    *("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "BOPOMOFO", "YI "),
    *("THAI", "LAO ", "KHMER", "MYANMAR", "TIBETAN", "TAI ", "NEW TAI", "JAVANESE", "BALINESE"),
)
_UNSPACED_LETTERS_PER_WORD = 2  # typical of Chinese


def is_mostly_other_script(text: str, is_supported_letter: Callable[[str], bool]) -> bool:
    """Return whether fewer than half of the letters in `text` satisfy `is_supported_letter`.

    The result is False for a text without letters.
    """
    letter_counts = {char: count for char, count in Counter(text).items() if char.isalpha()}
    supported_count = sum(
        count for letter, count in letter_counts.items() if is_supported_letter(letter)
    )
    return 2 * supported_count < sum(letter_counts.values())


def is_latin_letter(char: str) -> bool:
    """Return whether the letter `char` is in the Latin script, with or without diacritics."""
    return unicodedata.name(char, "").startswith("LATIN")


def is_mostly_unspaced_script(text: str) -> bool:
    """Return whether most words of `text` are in a script without spaces, such as Chinese or Thai.

    Their number is estimated from the letter count, so a Chinese name in English text is accepted.
    """
    if text.isascii():
        return False
    unspaced_letters = {
        char
        for char in set(text)
        if char.isalpha() and unicodedata.name(char, "").startswith(_UNSPACED_SCRIPTS)
    }
    if not unspaced_letters:
        return False
    letter_count = sum(char in unspaced_letters for char in text)
    spaced_word_count = sum(map(unspaced_letters.isdisjoint, text.split()))
    return letter_count > _UNSPACED_LETTERS_PER_WORD * spaced_word_count


def get_unscorable_reason(text: str) -> str | None:
    """Return why ROUGE-1.5.5, which tokenizes only a-z and 0-9, cannot score `text`, or None.

    The reason is a predicate, such as "has no tokens", that follows the text's name in a message.
    """
    if not _ROUGE_TOKEN_CHARACTER.search(text.lower()):
        return "has no tokens"
    # Two Russian texts that share only a year would score 100, as the year is their only token.
    if not text.isascii() and is_mostly_other_script(text, str.isascii):
        return "is mostly in another script"
    return None
