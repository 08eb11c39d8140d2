"""Trim what surrounds a sentence: list markers, timestamps, news flags and citation markers."""

import re

from precis.layout.segments import Block, Page, Segment
from precis.text.quotes import NORMALIZED_QUOTES
from precis.text.word_lists import SPEECH_VERBS, build_word_set

MAX_LABEL_LENGTH = 5  # in tokens

# Like all layout patterns, these match `Segment.normalized`, unless stated otherwise.
_PLAIN_OPENING = re.compile(r"[a-z]+ [a-z,']+ (?!:)")  # Most sentences have no prefix.
_LIST_MARKER = re.compile(
    r"(?:[-*+>•·‣⁃◦▪▫■□●○►▶➢➤→✓✔]|--) (?:\[ (?:x )?\] )?"
    r"|(?:\( )?(?:\d\d?|[a-z]|[ivx]{2,4}) \) "
    r"|(?:\d\d?(?:\.\d\d?)*|[ivx]{1,4}) \. "
)
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?: [a-z]{1,3}t)?"
_PREFIX = re.compile(
    rf"[\[(] {_TIME} [\])] (?:: |--? )?|{_TIME} (?::|--?) "
    r"|(?:breaking(?: news)?|exclusive|updated?(?: \d)?|just in|developing|revealed|new|latest"
    r"|abstract|summary|tl ; dr) : "
    r"|[\[(] (?:applause|laughter|laughs|music|crosstalk|inaudible"
    r"|(?:begin|end) (?:video|audio) ?\w*) [\])] "
)
_CITATION = r"\[ (?:\^ )?(?:(?:note |nb )?\d{1,3}(?: ?(?:,|--?) ?\d{1,3})*|[a-z]|\w+ needed) \]"
_LEADING_CITATIONS = re.compile(rf"(?:{_CITATION} )+")
_TRAILING_CITATIONS = re.compile(
    rf"""[.!?](?: ['")])*(?P<markers>(?: {_CITATION}| [⁰¹²³⁴-⁹*†‡]+| \d\d?){{1,12}})$"""
)
_MAX_CITATIONS_LENGTH = 120  # in characters

# A clause before a colon has one of these words, whereas a label has none.
_CLAUSE_WORDS = SPEECH_VERBS | build_word_set("""
    i he she it we they you is are was were told read reads continued explained stated
""")


def trim_affixes(page: Page) -> None:
    """Trim each segment, and set `is_list_item`."""
    for block in page.blocks:
        first = block[0]
        if not _PLAIN_OPENING.match(first.normalized):
            _trim_prefix(page, block)
        for segment in block:
            if segment.words[-1] != ".":
                _trim_trailing_citations(segment)
            # A paragraph that starts with a citation marker is an entry of a reference list.
            if segment.words[0] == "[" and not (segment is first and page.has_paragraphs):
                leading = _LEADING_CITATIONS.match(segment.normalized)
                segment.trim(leading[0].count(" ") if leading else 0)


def measure_label(words: list[str]) -> int:
    """Return the length in tokens of a label such as `Tragic:` that starts `words`, or 0."""
    if ":" not in words[1 : MAX_LABEL_LENGTH + 1]:
        return 0
    length = words.index(":", 1) + 1
    introduces_quotation = length > 2 and not NORMALIZED_QUOTES.isdisjoint(
        words[length : length + 1]
    )
    is_clause = introduces_quotation or not _CLAUSE_WORDS.isdisjoint(words[:length])
    return 0 if is_clause or length + 1 >= len(words) else length


def _trim_prefix(page: Page, block: Block) -> None:
    first = block[0]
    if marker_length := _measure_list_marker(page, first):
        first.trim(marker_length)
        for segment in block:
            segment.is_list_item = True
    if prefix := _PREFIX.match(first.normalized):
        first.trim(prefix[0].count(" "))


def _measure_list_marker(page: Page, segment: Segment) -> int:
    if marker := _LIST_MARKER.match(segment.normalized):
        length = marker[0].count(" ")
        next_token = page.text.tokens[segment.start + length]
        is_sign = next_token.word[0].isdigit() and next_token.has_no_leading_space  # "-5 degrees"
        is_initial = page.text.tokens[segment.start].cased == "I"
        return 0 if is_sign or is_initial else length
    # "a." is one token. "A." may be an initial, or the label of an answer.
    first_word = page.text.tokens[segment.start].cased
    return int(
        page.has_case and len(first_word) == 2 and first_word.islower() and "." in first_word
    )


def _trim_trailing_citations(segment: Segment) -> None:
    if trailing := _TRAILING_CITATIONS.search(segment.normalized[-_MAX_CITATIONS_LENGTH:]):
        segment.trim(0, trailing["markers"].count(" "))
