"""The initial embedding matrix, from word2vec or pre-trained vectors (thesis §4.2)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec
from gensim.utils import RULE_DISCARD, RULE_KEEP

from precis.config.hyperparameters import EmbeddingConfig
from precis.features.vocabulary import Vocabulary
from precis.text.examples import read_examples
from precis.text.symbols import SPECIAL_TOKENS
from precis.text.tokens import ENTITY_PLACEHOLDER


@dataclass
class _StreamingCorpus:
    """Rereads the examples from disk on each iteration, which gensim does once per epoch."""

    path: Path

    def __iter__(self) -> Iterator[list[str]]:
        for example in read_examples(self.path):
            yield example.summary.split() + example.article.split()


def list_ordinary_words(vocabulary: Vocabulary) -> list[str]:
    """List the vocabulary without special tokens and entity placeholders.

    Placeholders occur in the same contexts, so word2vec would give them nearly identical vectors,
    whereas a model must distinguish them.
    """
    words = vocabulary.words[len(SPECIAL_TOKENS) :]
    return [word for word in words if not ENTITY_PLACEHOLDER.fullmatch(word)]


def train_vectors(
    examples_path: Path, words: Sequence[str], config: EmbeddingConfig, seed: int
) -> dict[str, np.ndarray]:
    """Train a CBOW vector for each of `words` on the examples' articles and summaries."""
    word_set = frozenset(words)
    model = Word2Vec(
        _StreamingCorpus(examples_path),
        vector_size=config.size,
        window=config.window,
        epochs=config.epochs,
        min_count=1,
        trim_rule=lambda word, *_: RULE_KEEP if word in word_set else RULE_DISCARD,
        seed=seed,
        workers=1,  # With more, the result depends on thread scheduling.
    )
    return {word: model.wv[word] for word in words}


def build_embedding_matrix(
    vocabulary: Vocabulary, vectors: Mapping[str, np.ndarray], seed: int
) -> np.ndarray:
    """Return [vocabulary, size], with `vectors` centered and scaled to a common norm.

    A word without a vector is uniform in [-1, 1], and a special token in [-0.5, 0.5].
    """
    trained = np.array(list(vectors.values()))
    trained -= trained.mean(axis=0)
    size = trained.shape[1]
    # A trained vector's norm grows with its word's frequency, enough to saturate a GRU's gates.
    # Scale each to the expected norm of a random row.
    trained *= np.sqrt(size / 3) / np.linalg.norm(trained, axis=1, keepdims=True).clip(1e-12)
    matrix = np.random.default_rng(seed).uniform(-1, 1, (len(vocabulary), size))
    matrix[: len(SPECIAL_TOKENS)] /= 2
    matrix[vocabulary.encode(vectors)] = trained
    return matrix.astype(np.float32)
