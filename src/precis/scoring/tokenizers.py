"""The tokenizers of the ROUGE variants. Each maps a word without whitespace to stemmed tokens.

Results are cached, because stemming would dominate the run time.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from precis.scoring.stemming import stem_token
from precis.text.characters import is_combining_mark, normalize_characters

WordTokenizer = Callable[[str], tuple[str, ...]]

_ASCII_TOKEN = re.compile("[A-Za-z0-9]+")
_CACHE_SIZE = 1 << 17
_MIN_STEMMED_LENGTH = 4


@lru_cache(maxsize=_CACHE_SIZE)
def tokenize_like_rouge155(word: str) -> tuple[str, ...]:
    """Return the tokens of `ROUGE-1.5.5.pl -m`, which lower-cases only A-Z."""
    return _stem_tokens([token.lower() for token in _ASCII_TOKEN.findall(word)], stem_token)


@lru_cache(maxsize=_CACHE_SIZE)
def tokenize_like_rouge_score(word: str) -> tuple[str, ...]:
    """Return the tokens of `rouge-score` with `use_stemmer=True`."""
    return _stem_tokens(_ASCII_TOKEN.findall(word.lower()), _load_nltk_stemmer())


@lru_cache(maxsize=_CACHE_SIZE)
def tokenize_unicode(word: str) -> tuple[str, ...]:
    """Return the runs of letters and digits in any script, stemmed as by `rouge-score`."""
    if word.isascii():
        return tokenize_like_rouge_score(word)
    # The lower case of İ is i with a combining dot, which would not match "istanbul".
    normalized = normalize_characters(word)[0].replace("İ", "i").lower()
    characters = [" "]
    for char in normalized:
        is_attached_mark = is_combining_mark(char) and characters[-1] != " "
        characters.append(char if char.isalpha() or char.isdecimal() or is_attached_mark else " ")
    return _stem_tokens("".join(characters).split(), _load_nltk_stemmer())


def _stem_tokens(tokens: list[str], stem: Callable[[str], str]) -> tuple[str, ...]:
    return tuple([stem(token) if len(token) >= _MIN_STEMMED_LENGTH else token for token in tokens])


@cache
def _load_nltk_stemmer() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer  # Slow to import, and unused by `rouge155`.

    return PorterStemmer().stem
