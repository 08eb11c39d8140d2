"""The ends of captions without a period.

CNN/Daily Mail 3.0.0 joins an article's lines. It appends " ." to a line without a period, unless
the line ends in a quote or a parenthesis.
"""

import re
from functools import cached_property

from precis.text.quotes import skip_opening_quote
from precis.text.sentence_starts import is_capitalized_by_position
from precis.text.speech_tags import is_speech_tag
from precis.text.stop_words import STOP_WORDS
from precis.text.tokens import TokenizedText

MIN_CAPTION_LENGTH = 7  # tokens; a dateline such as "London (CNN)" has fewer
MAX_ENCLOSED_LENGTH = 100  # tokens in a quotation or parenthesis
_MAX_MODIFIER_LENGTH = 2  # tokens, as in "the 'local hero' Ada Quill"

_DETACHED_PERIOD = re.compile(r" \.(?<=\w \.)(?! ?\.|\S)")
_LABEL = re.compile(r"\w{1,3}|[A-Z]\w+")  # in parentheses: (a), (but), (Reuters)
_PICTURE_NOTE = re.compile(
    r"(?:(?:far|top|bottom|second) )?(?:left|right|cent(?:re|er)|top|bottom|above|below|inset)"
    r"|(?:pictured?|file|stock)\b(?!.*\bleft to\b).*"
)


class CaptionEndDetector:
    """Decides which quotes and parentheses of `text` end a sentence. All indices count tokens."""

    def __init__(self, text: TokenizedText) -> None:
        self._text, self._tokens, self._words = text, text.tokens, text.words

    def ends_sentence(self, start: int, end: int) -> bool:
        """Return whether the sentence from `start` ends with the quote or `)` before `end`."""
        tokens, words = self._tokens, self._words
        is_closing = tokens[end - 1].has_no_leading_space and not tokens[end].has_no_leading_space
        if not is_closing or end - start < MIN_CAPTION_LENGTH or words[end - 2] in ",;:":
            return False
        first_index = skip_opening_quote(words, end)
        if not tokens[first_index].cased[0].isupper():
            return False
        opening_mark = words[end - 1].replace(")", "(")
        indices = reversed(range(max(start, end - MAX_ENCLOSED_LENGTH), end - 1))
        opening_index = next((index for index in indices if words[index] == opening_mark), None)
        if opening_mark == "(":
            return opening_index is not None and self._ends_at_parenthesis(opening_index, end)
        if is_speech_tag(words, end, opening_mark):
            return False
        if opening_index is None:  # a possessive, or the end of a quotation of several sentences
            return words[end - 2][-1] != "s" and is_capitalized_by_position(tokens, first_index)
        is_direct_speech = opening_index > start and words[opening_index - 1] == ":"
        return is_direct_speech or first_index > end or self._ends_at_quote(opening_index, end)

    def _ends_at_parenthesis(self, opening_index: int, end: int) -> bool:
        content = " ".join(token.cased for token in self._tokens[opening_index + 1 : end - 1])
        return bool(_PICTURE_NOTE.fullmatch(content)) or (
            not _LABEL.fullmatch(content)
            and is_capitalized_by_position(self._tokens, skip_opening_quote(self._words, end))
        )

    def _ends_at_quote(self, opening_index: int, end: int) -> bool:
        if is_capitalized_by_position(self._tokens, end):
            return True
        # A name follows, which a short or unfinished quotation may introduce.
        return (
            end - opening_index - 2 > _MAX_MODIFIER_LENGTH
            and self._words[end - 1] == "'"
            and not self._tokens[opening_index].has_no_leading_space
            and self._words[end - 2] not in STOP_WORDS
            and self._has_joined_lines
        )

    @cached_property
    def _has_joined_lines(self) -> bool:
        return bool(_DETACHED_PERIOD.search(self._text.text))
