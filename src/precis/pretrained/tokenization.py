"""Conversion between text as written and a checkpoint's subword ids."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

PEGASUS_LINE_BREAK = "<n>"


@dataclass
class SubwordTokenizer:
    """Wraps a Transformers tokenizer.

    Attributes:
        prefix: The task prefix that precedes every article, such as T5's "summarize: ".
        max_length: The number of tokens that the encoder reads, including the special ones.
        vocabulary_size: The number of tokens that the model scores.
    """

    tokenizer: Any
    prefix: str
    max_length: int
    vocabulary_size: int

    def encode_article(self, article: str) -> np.ndarray:
        """Return the token ids of `article`, truncated to `max_length`."""
        return np.array(
            self._encode(article, truncation=True, max_length=self.max_length), np.int64
        )

    def describe_truncation(self, article: str) -> str | None:
        """Return a message that says how much of `article` the model reads, or None if all."""
        token_count = len(self._encode(article, verbose=False))
        if token_count <= self.max_length:
            return None
        return f"the model reads only the first {self.max_length:,} of {token_count:,} tokens"

    def decode_summary(self, token_ids: Sequence[int]) -> str:
        """Return the text of `token_ids`, without special tokens."""
        text = self.tokenizer.decode(token_ids, skip_special_tokens=True)
        return text.replace(PEGASUS_LINE_BREAK, "\n").strip()

    @cached_property
    def is_word_start(self) -> np.ndarray:
        """The mask [vocabulary] of tokens that begin with a space or an East Asian character."""
        # Tokenizers mark spaces in different ways, but all reveal them when decoding after a word.
        word_ids = self.tokenizer.encode("a", add_special_tokens=False)
        word_length = len(self.tokenizer.decode(word_ids, skip_special_tokens=True))
        token_count = min(self.vocabulary_size, len(self.tokenizer))
        sequences = [[*word_ids, token_id] for token_id in range(token_count)]
        texts = self.tokenizer.batch_decode(sequences, skip_special_tokens=True)
        mask = np.zeros(self.vocabulary_size, bool)
        mask[:token_count] = [_starts_word(text[word_length:]) for text in texts]
        return mask

    def _encode(self, article: str, **options: Any) -> list[int]:
        text = self.prefix + join_lines(article)
        # With `split_special_tokens`, a literal "</s>" in an article is ordinary text.
        return self.tokenizer.encode(text, split_special_tokens=True, **options)


def join_lines(article: str) -> str:
    """Replace each line break, and the whitespace around it, with one space.

    News models are trained on single lines. BART turns a line break into arbitrary tokens.
    """
    return " ".join(filter(None, map(str.strip, article.splitlines())))


def _starts_word(text: str) -> bool:
    return bool(text.strip()) and (text[0] == " " or unicodedata.east_asian_width(text[0]) == "W")
