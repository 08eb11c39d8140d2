"""Tense as evidence: reports are in the past tense, and captions are in the present."""

import re
from itertools import pairwise, takewhile

from precis.layout.caption_model import score_wording
from precis.layout.segments import MIN_CLAUSE_LENGTH, Page, Role, Segment
from precis.text.lexicon import load_lexicon
from precis.text.word_lists import SPEECH_VERBS, build_word_set

# The wording score above which a present-tense paragraph is a caption.
_MIN_SCORE, _MIN_SCORE_WITH_DATE = -0.5, -1.25

_REPORTING_WORDS = SPEECH_VERBS | build_word_set("""
    is are was were has have had will would can could may might must should do does did not n't
    i we you say " ? ! no none never but however this that it he she they
""")
_INVARIANT_VERB = re.compile(  # Their past tense equals their base form.
    r"(?:out|over|under|up|off|re|fore|broad)?"
    r"(?:beat|bet|bid|burst|cast|cost|cut|hit|hurt|let|put|quit|read|set|shed|shut|split|spread)"
)
_SUBORDINATORS = build_word_set("after as while where")
_DETERMINERS = build_word_set("a an the of his her their its -")
_DATE = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|last (?:week|month|year|night)"
    r"|(?:in|,) (?:\w+ )?(?:19|20)\d\d \.)"
)


def is_reported(segment: Segment) -> bool:
    """Return whether the main clause may have a past-tense verb, an auxiliary or speech."""
    clause = _get_main_clause(segment)
    if not _REPORTING_WORDS.isdisjoint(clause):
        return True
    words = [word for previous, word in pairwise(clause) if previous not in _DETERMINERS]
    # The lexicon is slow to load, so it is the last resort.
    return any(word.endswith("ed") or _INVARIANT_VERB.fullmatch(word) for word in words) or any(
        load_lexicon().get(word) in ("VBD", "VBN") for word in words
    )


def mark_scene_descriptions(page: Page) -> None:
    """Mark each one-sentence paragraph that describes a scene in the middle of a report.

    An example is "Workers inspect the bridge on Monday." The lead needs both a date and a caption's
    wording to be marked.
    """
    blocks = [block for block in page.blocks if page.has_paragraphs and block[0].is_body]
    for index, (segment, *others) in enumerate(blocks):
        if others or segment.speaker or segment.is_list_item or len(blocks) == 1:
            continue
        if "(" in segment.word_set or not _REPORTING_WORDS.isdisjoint(_get_main_clause(segment)):
            continue
        has_date = bool(_DATE.search(segment.normalized))
        min_score = _MIN_SCORE_WITH_DATE if has_date and index else _MIN_SCORE
        neighbor = blocks[index + 1 if index + 1 < len(blocks) else index - 1][0]
        if (
            (has_date or index)
            and score_wording(segment.words) > min_score
            and not is_reported(segment)
            and is_reported(neighbor)
        ):
            segment.role = Role.CAPTION


def _get_main_clause(segment: Segment) -> list[str]:
    """Return the words before a trailing clause, as in "People gather after it was closed"."""
    if _SUBORDINATORS.isdisjoint(segment.word_set):
        return segment.words
    head, tail = segment.words[:MIN_CLAUSE_LENGTH], segment.words[MIN_CLAUSE_LENGTH:]
    return head + list(takewhile(lambda word: word not in _SUBORDINATORS, tail))
