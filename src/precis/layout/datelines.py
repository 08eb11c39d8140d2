"""Datelines, such as `LONDON (Reuters) -`, and lines that consist of a date or a time."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from precis.layout.segments import DASHES, Page, Segment
from precis.text.lexicon import load_lexicon
from precis.text.tokens import Token
from precis.text.word_lists import build_word_set

_MAX_DATELINE_LENGTH = 30  # in tokens
_MAX_LOCATION_LENGTH = 5  # in words
_MAX_ACRONYM_LENGTH = 4  # in characters

_CALENDAR_WORD = re.compile(
    r"(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)"
    r"(?:day)?|ago|\d{4}|\d\d?[./]\d\d?[./]\d+)\.?"
)
_TIMESTAMP_WORD = re.compile(
    rf"{_CALENDAR_WORD.pattern}|\W+|(?:\d[\d:./]*(?:st|nd|rd|th|[ap]m)?|[ap]\.?m|[ecmp][sd]?t|gmt"
    r"|bst|utc|cest|aest|published|updated|posted|modified|first|last|on|at|min(?:ute)?s?|hours?"
    r"|days?|read)\.?"
)
_AGENCY = r"cnn\w*(?:\.com)?|reuters|ap|afp|upi|xinhua|bloomberg|[\w ]{0,15}wire"
_UNCASED_DATELINE = re.compile(
    rf"(?:[\w.',/-]+ ){{0,9}}\( (?:(?:{_AGENCY}) \) --?|cnn \)) |\( (?:[\w.'&-]+ ){{1,5}}\) --? "
    rf"|\( (?:{_AGENCY}) \) "
)
_KNOWN_AGENCY = re.compile(rf"[(/] (?:{_AGENCY}) [)/]")
_SEPARATORS = DASHES | frozenset(":|·•")
_LOCATION_PARTICLES = build_word_set("de del da do di es al am on upon and of the 's")
_SENTENCE_OPENERS = build_word_set("the a an in on at it as when for after")
_SPEECH_MARKERS = build_word_set('i we my our "')


class Dateline(NamedTuple):
    """A dateline's length in tokens (0 if there is none), and whether it identifies the lead."""

    length: int = 0
    marks_lead: bool = False


def is_timestamp(words: list[str]) -> bool:
    """Return whether `words` are a date or time, with at most a label such as "Updated"."""
    return all(map(_TIMESTAMP_WORD.fullmatch, words)) and _has_date(words)


def find_dateline(page: Page, segment: Segment, is_lead: bool) -> Dateline:
    """Return the dateline that starts `segment`.

    Args:
        is_lead: Whether `segment` is the first body sentence so far. Elsewhere, a dateline needs
            an agency or upper case, to differ from a name followed by a dash.
    """
    if _SEPARATORS.isdisjoint(segment.word_set) and ")" not in segment.word_set:
        return Dateline()
    if not page.has_case:
        match = _UNCASED_DATELINE.match(segment.normalized)
        return Dateline(match[0].count(" "), marks_lead=True) if match else Dateline()
    tokens = page.text.tokens[segment.start : segment.stop]
    dateline = Dateline()
    for end in _iter_field_ends(tokens):
        field = segment.words[dateline.length : end]
        is_upper_case = tokens[0].cased.isupper() and len(tokens[0].cased) > 1
        if tokens[end].cased.islower():
            break
        if _KNOWN_AGENCY.search(" ".join(field)) or (
            _has_date(field) and (is_upper_case or (is_lead and not dateline.length))
        ):
            dateline = Dateline(end, marks_lead=True)
        elif _is_apposition(tokens, end, is_upper_case):
            break
        elif field[-1] != ":" and (")" in field or (dateline.length and _has_date(field))):
            dateline = Dateline(end, marks_lead=is_upper_case or field[0] == "(")
        elif not dateline.length and (is_upper_case or is_lead) and _is_location(tokens, end):
            is_label = field[-1] == ":"
            dateline = Dateline(
                end if is_lead or not is_label else 0, is_upper_case and not is_label
            )
        else:
            break
    return dateline


def _has_date(words: list[str]) -> bool:
    return any(map(_CALENDAR_WORD.fullmatch, words)) and any(word[0].isdigit() for word in words)


def _iter_field_ends(tokens: list[Token]) -> Iterator[int]:
    """Yield the index after each location, date or agency in the capitalized prefix of `tokens`."""
    agency_start, closing_delimiter = 0, None
    for index, token in enumerate(tokens[: min(len(tokens) - 3, _MAX_DATELINE_LENGTH)]):
        word, next_token = token.word, tokens[index + 1]
        if word == closing_delimiter:
            closing_delimiter = None
            # Without a separator, "Senator (Ret.) Ann Lee" must differ from "(WIRED)Screens".
            if next_token.word not in _SEPARATORS | {",", "."} and (
                (next_token.has_no_leading_space and next_token.word != "'s")
                or (agency_start == 0 and tokens[1].cased[0].isupper())
                or _KNOWN_AGENCY.match(" ".join(t.word for t in tokens[agency_start : index + 1]))
            ):
                yield index + 1
        elif closing_delimiter:
            continue
        elif word == "(" or (word == "/" and not token.has_no_leading_space):
            agency_start, closing_delimiter = index, ")" if word == "(" else "/"
        elif word in _SEPARATORS:
            if not _is_hyphen(tokens, index) and index and next_token.word not in ("(", "/"):
                yield index + 1
        elif word in ('"', "'") or (
            token.cased.islower()
            and word[0].isalpha()
            and word not in _LOCATION_PARTICLES
            and not (index and _is_hyphen(tokens, index - 1))
        ):
            return


def _is_hyphen(tokens: list[Token], index: int) -> bool:
    return (
        tokens[index].word == "-"
        and tokens[index].has_no_leading_space
        and tokens[index + 1].has_no_leading_space
        and tokens[index - 1].word != ")"
    )


def _is_apposition(tokens: list[Token], end: int, is_upper_case: bool) -> bool:
    """Return whether the dash before `end` has a partner, as in "NASA - the US agency - said"."""
    name = "".join(takewhile(str.isalpha, (token.word for token in tokens)))
    is_location = is_upper_case and len(name) > _MAX_ACRONYM_LENGTH
    if is_location or tokens[end - 1].word not in DASHES or tokens[end].word in _SENTENCE_OPENERS:
        return False
    dash_count = sum(
        tokens[index].word in DASHES and not _is_hyphen(tokens, index)
        for index in range(end, len(tokens) - 1)
    )
    return dash_count % 2 == 1


def _is_location(tokens: list[Token], end: int) -> bool:
    """Return whether the tokens before `end` name a location, unlike "MYTH -" or "CDC:"."""
    *field, separator = (token.word for token in tokens[:end])
    names = [word for word in field if word[0].isalpha()]
    if not 0 < len(names) <= _MAX_LOCATION_LENGTH or any(map(str.isdigit, field)):
        return False
    if separator == ":":  # It may instead name a speaker or a source.
        is_speech = not _SPEECH_MARKERS.isdisjoint(token.word for token in tokens)
        if is_speech or len("".join(names)) <= _MAX_ACRONYM_LENGTH:
            return False
    elif len(names) > 1:
        return True
    return names[-1] not in load_lexicon()  # Only common words have a lower-case entry.
