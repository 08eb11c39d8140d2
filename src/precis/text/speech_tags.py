"""Speech tags, such as "Ada asked.", which belong to the sentence of the preceding quotation."""

from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.word_lists import SPEECH_VERBS, build_word_set

MAX_SPEECH_TAG_LENGTH = 8  # tokens before or after its verb
_MAX_SHORT_SUBJECT_LENGTH = 3  # tokens

_CLAUSE_OPENERS = build_word_set("and but so then if when after before as in on at for")
_REPORTED_SPEECH_OPENERS = build_word_set("that he she it they")
_SUBJECT_DELIMITERS = NORMALIZED_QUOTES | frozenset(".!?:")


def is_speech_tag(words: list[str], start: int, final_token: str) -> bool:
    """Return whether a speech tag begins at `start`, after a quotation that ends in `final_token`.

    After a period, only a short tag counts. After `?` or `!`, so does any past-tense verb that
    ends a short clause, as in "Ada bellowed."
    """
    window = words[start : start + MAX_SPEECH_TAG_LENGTH + 1]
    if window[0] in _CLAUSE_OPENERS:
        return False
    for offset, (word, next_word) in enumerate(zip(window, [*window[1:], "."], strict=True)):
        follows_adverb = word == "," and offset == 1 and not next_word.isdigit()  # "However, she"
        if word in _SUBJECT_DELIMITERS or follows_adverb:
            break
        has_short_subject = offset <= _MAX_SHORT_SUBJECT_LENGTH
        if word in SPEECH_VERBS:
            if final_token == ".":
                return has_short_subject and next_word == "."
            return not _introduces_speech(words, start + offset + 1)
        if word.endswith("ed") and final_token in "?!" and has_short_subject:
            return next_word in ".,"
    return False


def _introduces_speech(words: list[str], start: int) -> bool:
    """Return whether a speech verb's own object begins at `start`: a quotation or a clause."""
    window = words[start : start + MAX_SPEECH_TAG_LENGTH]
    clause = window[: window.index(".")] if "." in window else window
    return (
        ":" in clause
        or not NORMALIZED_QUOTES.isdisjoint(clause[:2])
        or not _REPORTED_SPEECH_OPENERS.isdisjoint(clause[:1])
    )
