"""Vectors from GloVe and word2vec files, and from a mock of gensim's downloader."""

import gzip

import pytest
from gensim.models import KeyedVectors

from precis.core.errors import PrecisError
from precis.corpus.source import resolve_vectors_source
from precis.features import pretrained_vectors

VECTORS = {"Cat": [9, 9, 9], "cat": [1, 0, 0], "Dog": [0, 2, 0], "DOG": [7, 7, 7], "é": [0, 0, 3]}
WORDS = ["cat", "dog", "é", "bird"]
EXPECTED_VECTORS = {"cat": [1, 0, 0], "dog": [0, 2, 0], "é": [0, 0, 3]}
GLOVE_TEXT = "".join(f"{word} {' '.join(map(str, vector))}\n" for word, vector in VECTORS.items())


def build_keyed_vectors():
    vectors = KeyedVectors(3)
    vectors.add_vectors(list(VECTORS), list(VECTORS.values()))
    return vectors


def read_vectors_as_lists(source, size=3):
    vectors = pretrained_vectors.read_vectors(source, WORDS, size)
    return {word: vector.tolist() for word, vector in vectors.items()}


FILE_CONTENTS = {
    "glove.6B.3d.txt": GLOVE_TEXT.encode(),
    "glove.txt.gz": gzip.compress(GLOVE_TEXT.encode()),
    "windows.txt": f"{GLOVE_TEXT}\n \n".replace("\n", "\r\n").encode("utf-8-sig"),
    "windows.vec": f"5 3\n{GLOVE_TEXT}".replace("\n", "\r\n").encode("utf-8-sig"),
}


@pytest.mark.parametrize("name", [*FILE_CONTENTS, "word2vec.txt", "word2vec.bin.gz"])
def test_every_file_format_yields_the_same_vectors(name, tmp_path):
    if name in FILE_CONTENTS:
        (tmp_path / name).write_bytes(FILE_CONTENTS[name])
    else:
        build_keyed_vectors().save_word2vec_format(tmp_path / name, binary=".bin" in name)
    assert read_vectors_as_lists(resolve_vectors_source(name, tmp_path)) == EXPECTED_VECTORS


def test_name_is_passed_to_the_downloader_but_a_missing_path_is_not(tmp_path, monkeypatch):
    downloads = {"glove-toy-3": build_keyed_vectors()}
    monkeypatch.setattr(pretrained_vectors.downloader, "load", downloads.__getitem__)
    source = resolve_vectors_source("glove-toy-3", tmp_path)
    assert read_vectors_as_lists(source) == EXPECTED_VECTORS
    with pytest.raises(PrecisError, match="glove-toy-4 is not a file, and gensim cannot fetch it"):
        read_vectors_as_lists("glove-toy-4")
    with pytest.raises(PrecisError, match="no such file of word vectors"):
        resolve_vectors_source("data/raw/glove.txt", tmp_path)


@pytest.mark.parametrize(
    ("content", "size", "message"),
    [
        (GLOVE_TEXT, 200, "has vectors of size 3, but word_dim=200"),
        (f"9 3\n{GLOVE_TEXT}", 3, "is not a valid GloVe or word2vec file"),
        ("some words of prose\n", 3, "is not a valid GloVe or word2vec file"),
        ("", 3, "is not a valid GloVe or word2vec file"),
        ("chat 1 2 3\nchien 3 2 1\n", 3, "has no usable vectors"),
    ],
)
def test_invalid_file_raises_error_with_its_name(content, size, message, tmp_path):
    (tmp_path / "vectors.txt").write_text(content, encoding="utf-8")
    with pytest.raises(PrecisError, match=f"vectors.txt {message}"):
        read_vectors_as_lists(tmp_path / "vectors.txt", size)
