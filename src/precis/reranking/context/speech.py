"""Who speaks, and in reply to what: quotations, questions and the turns of a transcript."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from precis.reranking.context.body import BodySentence
from precis.text.quotes import CLOSING_QUOTES, NORMALIZED_QUOTES, OPENING_QUOTES
from precis.text.word_lists import SPEECH_VERBS, build_word_set

MAX_QUOTATION_SENTENCES = 8  # A quotation that is still open after this many lacks its last mark.
MAX_ANSWER_LENGTH = 15  # in tokens. A longer answer restates its question's topic.

ATTRIBUTION_WORDS = SPEECH_VERBS | build_word_set("""
    say saying tell tells told telling adds adding writes writing explained explains insisted
    insists argued argues warned warns claimed claims recalled recalls continued according heard
    stated states read reads admitted declared noted notes commented posted called described
""")
_QUESTION_OR_COLON = re.compile(r"""[?:] (?:["')] )*$""")


class Quotation(NamedTuple):
    """Consecutive sentences that only together have balanced quotation marks.

    Attributes:
        sentences: Their indices.
        is_closed: Whether the last one closes the quotation.
        has_speech_tag: Whether any word is outside the quotation marks.
    """

    sentences: range
    is_closed: bool
    has_speech_tag: bool

    @property
    def is_standalone(self) -> bool:
        """Whether it is one complete sentence with a speech tag."""
        return len(self.sentences) == 1 and self.is_closed and self.has_speech_tag


def find_quotations(body: Sequence[BodySentence]) -> dict[int, Quotation]:
    """Return the quotation of each sentence that has or is inside quotation marks, by index."""
    quotations: dict[int, Quotation] = {}
    start = 0
    while start < len(body):
        if NORMALIZED_QUOTES.isdisjoint(body[start].words):
            start += 1
            continue
        open_marks: list[str] = []
        has_speech_tag = False
        for end in range(start, min(start + MAX_QUOTATION_SENTENCES, len(body))):
            has_speech_tag |= _scan_quotation_marks(body[end], open_marks)
            if not open_marks:
                break
        sentences = range(start, (start if open_marks else end) + 1)
        quotation = Quotation(sentences, not open_marks, has_speech_tag)
        quotations |= dict.fromkeys(sentences, quotation)
        start = sentences.stop
    return quotations


def find_quotation_context(quotation: Quotation) -> Iterator[int]:
    """Yield the whole quotation and, if it has no speech tag, the sentence before it."""
    yield from quotation.sentences
    if not quotation.has_speech_tag and quotation.sentences.start:
        yield quotation.sentences.start - 1


def find_dialogue_context(body: Sequence[BodySentence], index: int) -> Iterator[int]:
    """Yield the answer to a question, the question of an answer, and what a colon introduces."""
    sentence = body[index]
    if index + 1 < len(body) and _QUESTION_OR_COLON.search(sentence.text):
        yield index + 1
    previous_mark = body[index - 1].words[-1] if index else ""
    if previous_mark == ":" or (previous_mark == "?" and len(sentence.words) <= MAX_ANSWER_LENGTH):
        yield index - 1
    if sentence.speaker is None:
        return
    turn = find_turn(body, index)
    if turn.stop < len(body) and _is_question_turn(body, turn):
        yield turn.stop
    if turn.start and _is_question_turn(body, find_turn(body, turn.start - 1)):
        yield from (turn.start - 1, turn.start)


def find_turn(body: Sequence[BodySentence], index: int) -> range:
    """Return the consecutive sentences around `index` that have its speaker."""
    speaker, start, stop = body[index].speaker, index, index + 1
    while start and body[start - 1].speaker == speaker:
        start -= 1
    while stop < len(body) and body[stop].speaker == speaker:
        stop += 1
    return range(start, stop)


def _is_question_turn(body: Sequence[BodySentence], turn: range) -> bool:
    last_sentence = body[turn[-1]]
    label = (last_sentence.speaker or "").rstrip(":. ").lower()
    return last_sentence.words[-1] == "?" or label in ("q", "question")


def _scan_quotation_marks(sentence: BodySentence, open_marks: list[str]) -> bool:
    """Update the stack `open_marks`, and return whether a word of `sentence` is unquoted."""
    tokens, has_unquoted_word, last_index = sentence.tokens, False, -1
    for index in [index for index, word in enumerate(sentence.words) if word in NORMALIZED_QUOTES]:
        has_unquoted_word |= not open_marks and index > last_index + 1
        mark, last_index = sentence.words[index], index
        if not _is_opening_mark(sentence, index, mark in open_marks):
            if mark in open_marks and not _is_possessive(sentence, index):
                del open_marks[open_marks.index(mark) :]
        elif mark not in open_marks:  # Each paragraph of a quotation repeats the opening mark.
            open_marks.append(mark)
    return has_unquoted_word or (not open_marks and len(tokens) > last_index + 2)


def _is_opening_mark(sentence: BodySentence, index: int, is_open: bool) -> bool:
    tokens = sentence.tokens
    if tokens[index].original in OPENING_QUOTES or index == 0:
        return True
    if tokens[index].original in CLOSING_QUOTES or index + 1 == len(tokens):
        return False
    is_attached, is_next_attached = (token.has_no_leading_space for token in tokens[index:][:2])
    if is_attached != is_next_attached:
        return is_next_attached
    if is_attached:
        return not tokens[index - 1].word[-1].isalnum() and tokens[index + 1].word[0].isalnum()
    return not is_open and not tokens[index - 1].word.endswith("s")  # pre-tokenized text


def _is_possessive(sentence: BodySentence, index: int) -> bool:
    """Return whether the mark at `index` is an apostrophe, so the quotation closes later."""
    words = sentence.words
    is_after_plural = words[index] == "'" and words[index - 1].endswith("s")
    is_direct_speech = "'" in words[-2:] or words[0] == "'" or ": ' " in sentence.text
    return is_after_plural and is_direct_speech and index < len(words) - 2
