"""TextBlob's Brill tagger. Importing this module loads NLTK, but no NLTK data.

TextBlob tries every context rule on every word, which takes half of all preprocessing time. Here
the same rules are looked up in hash tables.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from textblob._text import find_tags
from textblob.en import lexicon as textblob_lexicon

from precis.text.lexicon import load_lexicon

_BOUNDARY = "STAART"  # the word and tag with which TextBlob pads a sentence
_ANY_TAG = "*"
_RADIUS = 3  # Rules read this many tokens on each side.
# Indices into a window of alternating words and tags, by offset from the current token.
_WORD = {offset: 2 * (offset + _RADIUS) for offset in range(-_RADIUS, _RADIUS + 1)}
_TAG = {offset: index + 1 for offset, index in _WORD.items()}

# A rule matches if its arguments equal the window's values at any one of its template's tuples.
_TEMPLATES: dict[str, list[tuple[int, ...]]] = {
    "PREVTAG": [(_TAG[-1],)],
    "NEXTTAG": [(_TAG[1],)],
    "PREV2TAG": [(_TAG[-2],)],
    "NEXT2TAG": [(_TAG[2],)],
    "PREV1OR2TAG": [(_TAG[-1],), (_TAG[-2],)],
    "NEXT1OR2TAG": [(_TAG[1],), (_TAG[2],)],
    "PREV1OR2OR3TAG": [(_TAG[-1],), (_TAG[-2],), (_TAG[-3],)],
    "SURROUNDTAG": [(_TAG[-1], _TAG[1])],
    "PREVBIGRAM": [(_TAG[-2], _TAG[-1])],
    "NEXTBIGRAM": [(_TAG[1], _TAG[2])],
    "CURWD": [(_WORD[0],)],
    "PREVWD": [(_WORD[-1],)],
    "NEXTWD": [(_WORD[1],)],
    "PREV1OR2WD": [(_WORD[-1],), (_WORD[-2],)],
    "LBIGRAM": [(_WORD[-1], _WORD[0])],
    "RBIGRAM": [(_WORD[0], _WORD[1])],
    "WDAND2AFT": [(_WORD[0], _WORD[2])],
    "WDPREVTAG": [(_TAG[-1], _WORD[0])],
    "WDNEXTTAG": [(_WORD[0], _TAG[1])],
    "WDAND2TAGBFR": [(_TAG[-2], _WORD[0])],
    "WDAND2TAGAFT": [(_WORD[0], _TAG[2])],
}

# A function from a window to arguments, and the (rule index, new tag) for each value of those.
_RuleTable = tuple[Callable[[Sequence[str]], Any], dict[Any, tuple[int, str]]]


def run_brill_tagger(words: Sequence[str]) -> list[str]:
    """Tag a cased sentence by TextBlob's lexicon, morphology rules and context rules.

    Tokens are retagged from left to right, each by the last rule that matches its initial tag.
    """
    tagged_words = find_tags(words, load_lexicon(), morphology=textblob_lexicon.morphology)
    padding = [_BOUNDARY] * 2 * _RADIUS
    values = [*padding, *(value for pair in tagged_words for value in pair), *padding]
    for index, (_, tag) in enumerate(tagged_words):
        window = values[2 * index : 2 * (index + 2 * _RADIUS + 1)]
        matches = [
            match
            for get_arguments, rules in _build_rule_tables(tag)
            if (match := rules.get(get_arguments(window)))
        ]
        if matches and tag != _BOUNDARY:
            values[2 * index + _TAG[0]] = max(matches)[1]
    return values[_TAG[0] : -len(padding) : 2]


@cache
def _build_rule_tables(tag: str) -> list[_RuleTable]:
    """Index the context rules that apply to `tag`, by the window indices that they read."""
    tables: dict[tuple[int, ...], dict[Any, tuple[int, str]]] = defaultdict(dict)
    for rule_index, (old_tag, new_tag, template, *arguments) in enumerate(textblob_lexicon.context):
        if old_tag in (tag, _ANY_TAG):
            for indices in _TEMPLATES[template]:
                # One PREVWD rule has a second argument, which TextBlob ignores.
                key = itemgetter(*range(len(indices)))(arguments)
                tables[indices][key] = rule_index, new_tag
    return [(itemgetter(*indices), rules) for indices, rules in tables.items()]
