"""Build one dataset's initial embedding matrix, from pre-trained vectors or by word2vec."""

import sys

import numpy as np

from precis.config.hyperparameters import EmbeddingConfig
from precis.config.splits import RequiredSplits
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.storage import write_atomically
from precis.corpus.source import resolve_vectors_source
from precis.features.vocabulary import Vocabulary


def run(config: StudyConfig, dataset: str) -> None:
    """Write the matrix [vocabulary, word_dim] of `dataset`, or an empty one if it is unused."""
    required_splits = RequiredSplits.load(paths.get_required_splits_path(dataset))
    matrix = np.empty(0)
    if required_splits.includes_training:
        matrix = _build_matrix(dataset, config.seed)
    with write_atomically(paths.get_embeddings_path(dataset)) as temporary_path:
        np.save(temporary_path, matrix)


def _build_matrix(dataset: str, seed: int) -> np.ndarray:
    # These modules import gensim, which takes a second.
    from precis.features import embeddings, pretrained_vectors

    embedding = EmbeddingConfig.load(paths.get_embedding_config_path(dataset))
    vocabulary = Vocabulary.load(paths.get_vocabulary_path(dataset))
    words = embeddings.list_ordinary_words(vocabulary)
    if name := embedding.pretrained:
        source = resolve_vectors_source(name, paths.get_workspace())
        vectors = pretrained_vectors.read_vectors(source, words, embedding.size)
        print(f"{name} has {len(vectors):,} of {len(words):,} words", file=sys.stderr)
    else:
        examples_path = paths.get_examples_path(dataset, "train")
        vectors = embeddings.train_vectors(examples_path, words, embedding, seed)
    return embeddings.build_embedding_matrix(vocabulary, vectors, seed)
