"""Remove the byline that scraped news articles start with, notably those of the Daily Mail.

A byline's fields are separated by line breaks, or by the detached periods that replace them in
CNN/Daily Mail 3.0.0: `By . Ann Lee . PUBLISHED: . 14:11 EST, 25 October 2013 . | . UPDATED: . ...`
"""

import re

_MAX_BYLINE_OFFSET = 1000  # A few bullet points may precede a byline that has a timestamp.
_MAX_BYLINE_LENGTH = 1000
_MAX_NAME_WORDS = 6

_SEPARATOR = r"(?:\s+\.(?!\S)\s*|[^\S\n]*\n\s*|\s*\Z)"
_DATE = r"(?:\d\d?(?:st|nd|rd|th)? [a-z]{3,9}|[a-z]{3,9} \d\d?(?:st|nd|rd|th)?)(?: ?,)? \d{4}"
_TIME = r"\d\d?:\d\d(?: ?[ap]m)?(?: [a-z]{1,3}t)?"
# The anonymized corpus has some upper-case labels as entities.
_LABEL = r"(?:(?:published|updated|created|@entity\d+) ?:|last updated(?: at| ?:))"
_TIMESTAMP = rf"{_LABEL}[\s.]*(?:{_TIME}(?: ?,| on)?\s{_DATE}|{_DATE}(?: ?,| at)? {_TIME})"
_DATESTAMP = rf"{_LABEL}[\s.]*{_DATE}"
_HANDLE = r"follow[\s.]+@[@ ]*\w+(?: _+)?"
# A timestamp is unambiguous without a separator, unless a sentence continues after it.
_METADATA = re.compile(
    rf"(?:[|-][\s.]*)?(?:{_TIMESTAMP}(?:{_SEPARATOR}|\.?\s+(?![\s,;]))"
    rf"|(?:{_DATESTAMP}|{_HANDLE}){_SEPARATOR})",
    re.IGNORECASE,
)
_METADATA_HINT = re.compile(r":\d\d")
_BY = re.compile(rf"by(?:(?P<separator>{_SEPARATOR})(?:by )?| ?: ?| )", re.IGNORECASE)
_DETACHED_LABEL = re.compile(rf"(?<!\S)(?:by|published ?:){_SEPARATOR}", re.IGNORECASE)
_COAUTHOR = re.compile(rf"(?:and|&|,)(?:{_SEPARATOR}| )", re.IGNORECASE)
_FIELD = re.compile(
    rf"(?P<text>[^\n]{{1,160}}?)(?:{_SEPARATOR}|[ |]+(?={_TIMESTAMP}|{_HANDLE}))", re.IGNORECASE
)

_CONNECTOR = re.compile(
    r" ?(?:[,&/|()]|-[lr]rb-) ?| (?:and|(?:for|in|at|of)(?: the)?) ", re.IGNORECASE
)
_NAME_WORD = re.compile(r"[^\W\d_]+(?:[-'’.][^\W\d_]+)*\.?|@entity\d+")
_NAME_PARTICLE = re.compile(r"d[aeiu]|de[lnr]|l[ae]|v[ao]n|bin|on|(?:al-|el-|d['’]).+")
_AFFILIATION = re.compile(
    r"\b(?:mail ?online|daily ?mail|mail on sunday|reporters?|correspondent|editor|staff writer"
    r"|associated press|press association|reuters)\b",
    re.IGNORECASE,
)
_AFFILIATION_WORD = "Affiliation"  # replaces each match, to count as one word of a name
# Words of a sentence that starts with "By" or "And", which are in no name or job title.
_FUNCTION_WORD = re.compile(
    r"the|an|this|that|these|those|all|any|no|some|most|many|every|one|his|her|its|their|our|my"
    r"|your|it|itself|he|she|we|they|you|is|are|was|were|has|have|had|been|not|to|with|from|by|or"
    r"|but|as|if|when|who|what|why|how|said|says|then|now|next|so|yet|still|just|here|there|finally"
)
# Words that follow "By" in idioms and expressions of time, although some are also names.
_IDIOM_WORD = re.compile(
    r"today|tomorrow|tonight|yesterday|noon|midnight|morning|afternoon|evening|night|nightfall|dawn"
    r"|dusk|day|eve|week|month|year|last|late|early|far|way|contrast|comparison|default|definition"
    r"|design|accident|chance|luck|mistake|coincidence|means|law|order|popular|royal|request|land"
    r"|sea|air|invitation|tradition|god|jove|christmas|easter|thanksgiving|spring|summer|autumn"
    r"|winter|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:jan|febr)uary|march|april|may|june|july"
    r"|august|(?:septem|octo|novem|decem)ber"
)


def remove_byline(article: str) -> str:
    """Return `article` without its byline: the authors, their handles and the timestamps."""
    byline = find_byline(article)
    if byline is None:
        return article
    if byline.start == 0:
        return article[byline.stop :]
    return (article[: byline.start] + article[byline.stop :]).rstrip()


def find_byline(article: str) -> slice | None:
    """Return the character slice of the byline of `article`, or None if it has none."""
    prefix = article[: _MAX_BYLINE_OFFSET + _MAX_BYLINE_LENGTH]
    if end := _find_byline_end(prefix, 0):
        return slice(0, end)
    if _METADATA_HINT.search(article, 0, _MAX_BYLINE_OFFSET):
        for match in _DETACHED_LABEL.finditer(article, 1, _MAX_BYLINE_OFFSET):
            if end := _find_byline_end(prefix, match.start()):
                return slice(match.start(), end)
    return None


def _find_byline_end(article: str, start: int) -> int | None:
    """Return the offset after the byline that begins at `start`, or None if none begins there."""
    by_match = _BY.match(article, start)
    author = by_match and _match_names(article, by_match.end())
    end = author.end() if author else start
    has_metadata = False
    while True:
        if metadata := _METADATA.match(article, end):
            end, has_metadata = metadata.end(), True
        elif author and (coauthor := _match_coauthor(article, end)):
            end = coauthor.end()
        else:
            break
    if has_metadata:
        return end
    if not (by_match and author) or start or end == len(article):
        return None
    is_detached = bool(by_match["separator"])
    return end if _is_author(author["text"], is_detached, next_character=article[end]) else None


def _is_author(field: str, is_detached: bool, next_character: str) -> bool:
    """Return whether `field` is an author, although no timestamp or handle follows to confirm it.

    Args:
        field: The words between "By" and the next separator.
        is_detached: Whether a separator precedes `field`.
        next_character: The first character after the byline.
    """
    words = field.lower().split()
    is_idiom_word = [bool(_IDIOM_WORD.fullmatch(word.rstrip(","))) for word in words]
    if not words or (field.islower() and words[0].endswith("ing")):  # by hiring reporters
        return False
    if is_detached:
        return not all(is_idiom_word)
    if any(match.end() == len(field) for match in _AFFILIATION.finditer(field)):
        return not _IDIOM_WORD.fullmatch(field.lower().partition(",")[0].strip())  # By May, Reuters
    is_full_name = len(words) > 1 and not field.islower() and not any(is_idiom_word)
    return is_full_name and not next_character.islower()


def _match_coauthor(article: str, start: int) -> re.Match[str] | None:
    """Match a field that continues the list of authors: `and Bo Ray`, or `for MailOnline`."""
    if conjunction := _COAUTHOR.match(article, start):
        return _match_names(article, conjunction.end())
    field = _match_names(article, start)
    if field is None:
        return None
    names = field["text"].lower()
    is_affiliation = not _AFFILIATION.sub(
        "", names.removeprefix("for ").removeprefix("the ")
    ).strip()
    return field if is_affiliation or _METADATA.match(article, field.end()) else None


def _match_names(article: str, start: int) -> re.Match[str] | None:
    """Match the field at `start`, if it consists of names, job titles and locations."""
    field = _FIELD.match(article, start)
    if field is None:
        return None
    text = _AFFILIATION.sub(_AFFILIATION_WORD, field["text"])
    needs_capitals = not (article[: field.end()].islower() or _METADATA.match(article, field.end()))
    for name in _CONNECTOR.split(f" {text.rstrip(' ,')} "):
        words = name.split()
        is_cased = needs_capitals and _AFFILIATION_WORD not in words  # "political editor"
        if len(words) > _MAX_NAME_WORDS or not all(_is_name_word(word, is_cased) for word in words):
            return None
    return field


def _is_name_word(word: str, is_cased: bool) -> bool:
    if not _NAME_WORD.fullmatch(word) or _FUNCTION_WORD.fullmatch(word.lower().rstrip(".")):
        return False
    return not (is_cased and word[0].islower()) or bool(_NAME_PARTICLE.fullmatch(word))
