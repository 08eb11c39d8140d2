"""Detect and undo Penn Treebank tokenization that only the predictions or the references have.

ROUGE ignores punctuation, so only the spellings that change its words matter: `-lrb-` adds the word
`lrb`, and `did n't` has other words than `didn't`.
"""

import re
from collections.abc import Sequence

from precis.text.tokens import TREEBANK_ESCAPES

_BRACKET_ESCAPE = re.compile(r"-(?ai:[lr][rsc]b)-")
_DETACHED_NEGATION = re.compile(r" (?i:n['’]t)\b")
_SPLIT_CONTRACTIONS = ("can not", "gon na", "wan na", "got ta", "lem me", "gim me")
_SPLIT_CONTRACTION = re.compile(rf"\b(?:{'|'.join(_SPLIT_CONTRACTIONS)})\b", re.IGNORECASE)
_JOINED_CONTRACTION = re.compile("|".join(_SPLIT_CONTRACTIONS).replace(" ", ""))
# Each tokenized spelling, with the pattern of its untokenized counterpart. Tokenized text can
# contain `[UNK]` and `don’t`, so those are no evidence.
_SPELLINGS = {
    _BRACKET_ESCAPE: re.compile(r"[(\[{](?!UNK\])"),
    _DETACHED_NEGATION: re.compile(r"'[tT]\b(?<=\w[nN]..)"),
}
_ATTACHED_PUNCTUATION = re.compile(r"[,.](?<=[a-z]{2}[a-z)”].)(?!\S)|’(?<=n.)t\b")
_DETACHED_PUNCTUATION = re.compile(r" [,.](?!\S)")


def has_tokenization_mismatch(predictions: Sequence[str], references: Sequence[str]) -> bool:
    """Return whether one side has a Treebank spelling where the other has the ordinary one."""
    first, second = "\n".join(predictions), "\n".join(references)
    return _has_more_tokenization(first, second) or _has_more_tokenization(second, first)


def undo_tokenization(text: str) -> str:
    """Return `text` with its brackets unescaped and its contractions joined."""
    text = _BRACKET_ESCAPE.sub(lambda match: TREEBANK_ESCAPES[match[0].lower()], text)
    for pattern in (_SPLIT_CONTRACTION, _DETACHED_NEGATION):
        text = pattern.sub(lambda match: match[0].replace(" ", ""), text)
    return text


def _has_more_tokenization(text: str, other_text: str) -> bool:
    for tokenized, untokenized in _SPELLINGS.items():
        if not _is_more_frequent(tokenized, untokenized, text):
            continue
        if _is_more_frequent(untokenized, tokenized, other_text):
            return True
        # Without either spelling, punctuation shows whether `other_text` is tokenized.
        if not tokenized.search(other_text) and _is_more_frequent(
            _ATTACHED_PUNCTUATION, _DETACHED_PUNCTUATION, other_text
        ):
            return True
    # "can not" is ordinary English too, so it counts only beside detached punctuation.
    return (
        _is_more_frequent(_JOINED_CONTRACTION, _SPLIT_CONTRACTION, other_text)
        and _is_more_frequent(_DETACHED_PUNCTUATION, _ATTACHED_PUNCTUATION, text)
        and _is_more_frequent(_SPLIT_CONTRACTION, _JOINED_CONTRACTION, text)
    )


def _is_more_frequent(pattern: re.Pattern[str], other_pattern: re.Pattern[str], text: str) -> bool:
    count = len(pattern.findall(text))
    return count > 0 and count > len(other_pattern.findall(text))
