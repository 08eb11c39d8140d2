"""The stemmer of `ROUGE-1.5.5.pl -m`: WordNet 2.0's irregular forms, then a Porter variant.

The steps are numbered as in Porter (1980), "An algorithm for suffix stripping". Libraries
implement other variants: the script can remove up to three suffixes in step 4, instead of one.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_EXCEPTIONS_PATH = Path(__file__).with_name("wordnet") / "exceptions.txt"

# Each table maps a suffix to its replacement.
_STEP_1A = {"sses": "ss", "ies": "i", "ss": "ss", "s": ""}
_STEP_2 = {
    **dict.fromkeys(["ational", "ation", "ator"], "ate"),
    **dict.fromkeys(["alli", "alism", "aliti"], "al"),
    **dict.fromkeys(["izer", "ization"], "ize"),
    **dict.fromkeys(["bli", "biliti"], "ble"),
    **dict.fromkeys(["ousli", "ousness"], "ous"),
    **dict.fromkeys(["iveness", "iviti"], "ive"),
    "tional": "tion",
    "enci": "ence",
    "anci": "ance",
    "entli": "ent",
    "eli": "e",
    "fulness": "ful",
    "logi": "log",
}
_STEP_3 = {
    **dict.fromkeys(["icate", "iciti", "ical"], "ic"),
    **dict.fromkeys(["ative", "ful", "ness"], ""),
    "alize": "al",
}
_STEP_4_SUFFIXES = "al ance ence er ic able ible ant ement ou ism ate iti ous ive ize"
_STEP_4 = dict.fromkeys(_STEP_4_SUFFIXES.split(), "")


def stem_token(token: str) -> str:
    """Return the stem of `token`, which consists of four or more characters from a-z and 0-9."""
    return _load_exceptions().get(token) or _apply_porter_steps(token)


@cache
def _load_exceptions() -> dict[str, str]:
    """Return the base form of each irregular form."""
    return dict(map(str.split, _EXCEPTIONS_PATH.read_text("ascii").splitlines()))


def _apply_porter_steps(word: str) -> str:
    word = _remove_verb_suffix(_replace_suffix(word, _STEP_1A, min_measure=0))
    if word.endswith("y") and "v" in _classify_letters(word[:-1]):
        word = f"{word[:-1]}i"
    word = _replace_suffix(word, _STEP_2, min_measure=1)
    word = _replace_suffix(word, _STEP_3, min_measure=1)
    word = _replace_suffix(word, _STEP_4, min_measure=2)
    word = _replace_suffix(word, {"ment": ""}, min_measure=2)
    if word.endswith(("ent", "sion", "tion")) and _compute_measure(word[:-3]) >= 2:
        word = word[:-3]
    if word.endswith("e") and _compute_measure(word[:-1]) and not _is_short_syllable(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _compute_measure(word) >= 2 else word


def _remove_verb_suffix(word: str) -> str:
    """Apply step 1b, which removes -ed and -ing."""
    if word.endswith("eed"):
        return _replace_suffix(word, {"eed": "ee"}, min_measure=1)
    stem = word.removesuffix("ed" if word.endswith("ed") else "ing")
    if stem == word or "v" not in _classify_letters(stem):
        return word
    if stem.endswith(("at", "bl", "iz")) or _is_short_syllable(stem):
        return f"{stem}e"
    return stem[:-1] if stem.endswith(2 * stem[-1]) and stem[-1] not in "aeiouylsz" else stem


def _replace_suffix(word: str, replacements: Mapping[str, str], min_measure: int) -> str:
    """Replace the longest suffix in `replacements`, if the stem has at least `min_measure`."""
    if not word.endswith(tuple(replacements)):
        return word
    suffix = max(filter(word.endswith, replacements), key=len)
    stem = word.removesuffix(suffix)
    return stem + replacements[suffix] if _compute_measure(stem) >= min_measure else word


def _classify_letters(stem: str) -> str:
    """Return "v" for each vowel and "c" for each consonant. A y after a consonant is a vowel."""
    classes = ""
    for letter in stem:
        is_vowel = letter in "aeiou" or (letter == "y" and classes.endswith("c"))
        classes += "v" if is_vowel else "c"
    return classes


def _compute_measure(stem: str) -> int:
    """Return Porter's m: the number of vowels that a consonant follows."""
    return _classify_letters(stem).count("vc")


def _is_short_syllable(stem: str) -> bool:
    """Return whether `stem` is consonants, one vowel, and one consonant other than w, x and y."""
    classes = _classify_letters(stem)
    return classes.endswith("cvc") and classes.count("v") == 1 and stem[-1] not in "wxy"
