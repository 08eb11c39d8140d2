"""The initial embedding matrix."""

import numpy as np
import support

from precis.features.embeddings import build_embedding_matrix
from precis.text.examples import write_examples

WORD2VEC_PROGRAM = """
import pathlib, sys
from precis.config.hyperparameters import EmbeddingConfig
from precis.features.embeddings import build_embedding_matrix, list_ordinary_words, train_vectors
from precis.features.vocabulary import Vocabulary
from precis.text.examples import read_examples

path, config = pathlib.Path(sys.argv[1]), EmbeddingConfig(size=8, window=2, epochs=2)
vocabulary = Vocabulary.from_examples(read_examples(path), 14)
vectors = train_vectors(path, list_ordinary_words(vocabulary), config, seed=1)
print(*build_embedding_matrix(vocabulary, vectors, seed=1).ravel().tolist())
"""


def test_word2vec_does_not_depend_on_the_hash_seed(tmp_path):
    path = tmp_path / "train.parquet"
    write_examples(path, support.generate_examples(300))
    first, second = (
        support.run_python(WORD2VEC_PROGRAM, path, PYTHONHASHSEED=seed).split() for seed in "12"
    )
    assert len(first) == 14 * 8
    assert first == second


def test_matrix_preserves_vector_directions_and_randomizes_missing_words():
    vectors = {"cat": np.float32([5, 0, 0]), "dog": np.float32([-5, 0, 0])}
    matrix = build_embedding_matrix(support.VOCABULARY, vectors, seed=0)
    cat, dog, bird = matrix[support.VOCABULARY.encode(["cat", "dog", "bird"])]
    assert (cat.tolist(), dog.tolist()) == ([1, 0, 0], [-1, 0, 0])
    assert bird.all()
