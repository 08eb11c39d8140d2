"""The mapping between words and token ids."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING, Self

from precis.core.errors import PrecisError
from precis.core.storage import read_json, write_json
from precis.text.symbols import SPECIAL_TOKENS, UNK_ID

if TYPE_CHECKING:
    from precis.text.examples import Example


class Vocabulary:
    """The special tokens, followed by words in order of decreasing frequency.

    Because of this order, a model's output vocabulary is a prefix of its input vocabulary.

    Attributes:
        words: The word of each id.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self._ids = {word: index for index, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """Return the id of each token, with `UNK_ID` for out-of-vocabulary tokens."""
        return list(map(self._ids.get, tokens, repeat(UNK_ID)))

    @classmethod
    def from_tokens(cls, texts: Iterable[Iterable[str]], size: int) -> Self:
        """Build a vocabulary of at most `size` entries. Ties are broken alphabetically."""
        counts: Counter[str] = Counter()
        for tokens in texts:
            counts.update(tokens)
        words = sorted(counts.keys() - set(SPECIAL_TOKENS), key=lambda word: (-counts[word], word))
        return cls([*SPECIAL_TOKENS, *words][:size])

    @classmethod
    def from_examples(cls, examples: Iterable["Example"], size: int) -> Self:
        """Build a vocabulary of at most `size` entries from the articles and the summaries."""
        texts = (text for example in examples for text in (example.article, example.summary))
        return cls.from_tokens(map(str.split, texts), size)

    def save(self, path: Path) -> None:
        """Write the words to `path` as a JSON list."""
        write_json(path, self.words)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a vocabulary that `save` wrote."""
        words = read_json(path)
        if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
            raise PrecisError(f"{path} is not a JSON list of strings")
        return cls(words)
