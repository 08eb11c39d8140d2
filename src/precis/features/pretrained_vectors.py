"""Pre-trained word vectors, from a GloVe or word2vec file or from gensim's downloader."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from gensim import downloader
from gensim.models import KeyedVectors
from gensim.utils import open as open_compressed

from precis.core.errors import PrecisError


def read_vectors(source: Path | str, words: Sequence[str], size: int) -> dict[str, np.ndarray]:
    """Look up `words` in pre-trained vectors, omitting those that are missing.

    A word that is present only in other casings takes the vector of the most frequent one.

    Args:
        source: A file, or a name that gensim downloads.
        words: Lower-cased words.
        size: The required vector size.
    """
    vectors = _load_file(source) if isinstance(source, Path) else _download_vectors(source)
    if vectors.vector_size != size:
        raise PrecisError(
            f"{source} has vectors of size {vectors.vector_size}, but word_dim={size}"
        )
    cased_keys = {key.lower(): key for key in reversed(vectors.index_to_key) if key}
    by_word = {
        word: vectors[word if word in vectors else cased_keys[word]]
        for word in words
        if word in cased_keys
    }
    if len(by_word) < 2 or not np.isfinite(list(by_word.values())).all():
        raise PrecisError(
            f"{source} has no usable vectors: it covers {len(by_word):,} of the vocabulary's "
            "words, and at least 2 are required, all finite"
        )
    return by_word


def _load_file(path: Path) -> KeyedVectors:
    try:
        with open_compressed(path, "rb") as stream:
            has_header = len(stream.readline().split()) == 2  # word2vec has one, GloVe does not
            limit = None if has_header else 1 + sum(not line.isspace() for line in stream)
        return KeyedVectors.load_word2vec_format(
            path,
            binary=".bin" in path.suffixes,
            no_header=not has_header,
            limit=limit,
            encoding="utf-8-sig",
        )
    except (ValueError, TypeError, EOFError, OSError, zlib.error) as error:
        raise PrecisError(f"{path} is not a valid GloVe or word2vec file ({error})") from None


def _download_vectors(name: str) -> KeyedVectors:
    try:
        vectors = downloader.load(name)
    except Exception as error:  # The downloader raises plain `Exception`.
        reason = " ".join(str(error).split())
        raise PrecisError(f"{name} is not a file, and gensim cannot fetch it ({reason})") from None
    if not isinstance(vectors, KeyedVectors):
        raise PrecisError(f"gensim's {name} is not a set of word vectors")
    return vectors
