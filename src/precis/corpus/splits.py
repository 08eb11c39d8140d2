"""Assign a split from a file, directory or column name, or from the hash of an article."""

import hashlib
import re
from enum import StrEnum

_SPLIT_WORDS = {
    "train": re.compile(r"train[a-z]*"),
    "validation": re.compile(r"validation|valid|val|dev"),
    "test": re.compile(r"test|testing"),
}
_HASH_BUCKETS = ("train",) * 18 + ("validation", "test")


class SplitRule(StrEnum):
    """What determines a document's split, in order of precedence. The values are for display."""

    COLUMN = "the split column"
    PATH = "the file or directory name"
    DATE = "the date of the Reuters-21578 story"
    HASH = "a hash of the article (90/5/5)"


def parse_split_name(name: str) -> str | None:
    """Return the split that the words of `name` denote, or None unless they denote exactly one."""
    words = re.findall("[a-z]+", name.lower())
    splits = [
        split for split, pattern in _SPLIT_WORDS.items() if any(map(pattern.fullmatch, words))
    ]
    return splits[0] if len(splits) == 1 else None


def hash_article(article: str) -> bytes:
    """Return the SHA-256 hash that identifies `article` in deduplication and split assignment."""
    return hashlib.sha256(article.encode()).digest()


def assign_split_by_hash(article_hash: bytes) -> str:
    """Return train, validation or test in a 90/5/5 ratio, independently of other articles."""
    return _HASH_BUCKETS[int.from_bytes(article_hash[:8]) % len(_HASH_BUCKETS)]
