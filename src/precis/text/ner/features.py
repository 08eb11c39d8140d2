"""The name model's input features for lower-cased text. Training and inference share this code."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from precis.text.lexicon import load_lexicon

QUANTIZATION_STEP = 0.125  # An int8 table entry times this is the feature's value.
NGRAM_BUCKET_COUNT = 1 << 15

_TAG_PREFIXES = ("NNP", "NNS", "NN", "JJ", "VB", "RB")
_CONTEXT_OFFSETS = [-2, -1, 1, 2]
_MIN_SCORE = -2.0  # of the first pass's clipped and scaled logits


class FeatureTables(NamedTuple):
    """Corpus statistics. Word id 0 denotes unknown words. The int8 tables are quantized.

    Attributes:
        vocabulary: uint8. The words in id order, joined by line breaks and encoded as UTF-8.
        embeddings: int8 [word, feature]. Log frequency, and the principal components of the
            distribution of the word's neighbors.
        word_statistics: int8 [word, 2]. Log-odds of being part of a name, and log label count.
        bigram_keys: uint32 [bigram]. Sorted `pack_bigrams` keys.
        bigram_log_odds: int8 [bigram, 2]. For each of the two words, of being part of a name.
        ngram_log_odds: int8 [bucket]. For each `hash_character_ngrams` bucket, of being in a name.
        candidate_mask: bool [word]. False for frequent words that are almost never in a name.
    """

    vocabulary: np.ndarray
    embeddings: np.ndarray
    word_statistics: np.ndarray
    bigram_keys: np.ndarray
    bigram_log_odds: np.ndarray
    ngram_log_odds: np.ndarray
    candidate_mask: np.ndarray


class DocumentFeatures(NamedTuple):
    """Features of one document's candidates, which are the tokens that may be part of a name.

    Attributes:
        candidate_indices: [candidate]. Token indices.
        type_ids: [token]. Document-local ids, equal for equal words.
        token_features: [candidate, feature]. Of the word and of its two bigrams.
        context_features: [candidate, feature]. Of the two words on either side.
    """

    candidate_indices: np.ndarray
    type_ids: np.ndarray
    token_features: np.ndarray
    context_features: np.ndarray


class FeatureExtractor:
    """Computes the features of documents from `tables`.

    Attributes:
        word_ids: Maps each word of the vocabulary to its row in the tables.
    """

    def __init__(self, tables: FeatureTables) -> None:
        self.tables = tables
        vocabulary = tables.vocabulary.tobytes().decode().split("\n")
        self.word_ids = {word: word_id for word_id, word in enumerate(vocabulary)}
        self._get_word_features = lru_cache(maxsize=1 << 16)(self._compute_word_features)

    def extract_features(self, words: list[str]) -> DocumentFeatures:
        """Return the features of a document, given as a non-empty list of lower-cased tokens."""
        types = {word: type_id for type_id, word in enumerate(dict.fromkeys(words))}
        type_ids = np.fromiter(map(types.__getitem__, words), np.intp, len(words))
        word_ids = np.array([self.word_ids.get(word, 0) for word in types])[type_ids]
        type_features = np.frombuffer(b"".join(map(self._get_word_features, types)), np.float32)
        type_features = type_features.reshape(len(types), -1)
        word_counts = np.bincount(type_ids)[type_ids]
        bigram_features = self._compute_bigram_features(word_ids, type_ids, word_counts)

        indices = np.flatnonzero(self.tables.candidate_mask[word_ids])
        columns = [
            type_features[type_ids[indices]],
            bigram_features[indices],
            bigram_features[indices + 1],
            np.log(word_counts[indices, None]),
        ]
        context_features = type_features[_gather_neighbors(type_ids, indices)].reshape(
            len(indices), len(_CONTEXT_OFFSETS) * type_features.shape[1]
        )
        token_features = np.hstack(columns, dtype=np.float32)
        return DocumentFeatures(indices, type_ids, token_features, context_features)

    def _compute_bigram_features(
        self, word_ids: np.ndarray, type_ids: np.ndarray, word_counts: np.ndarray
    ) -> np.ndarray:
        """Return [token + 1, 5]. Row i describes tokens i - 1 and i, and the outer rows are 0."""
        keys, table_keys = pack_bigrams(word_ids), self.tables.bigram_keys
        rows = np.searchsorted(table_keys, keys).clip(max=len(table_keys) - 1)
        is_in_table = (table_keys[rows] == keys)[:, None]
        _, bigram_ids, counts = np.unique(
            pack_bigrams(type_ids), return_inverse=True, return_counts=True
        )
        bigram_counts = counts[bigram_ids]
        features = np.zeros((len(word_ids) + 1, 5), np.float32)
        features[1:-1, :2] = self.tables.bigram_log_odds[rows] * QUANTIZATION_STEP * is_in_table
        features[1:-1, 2] = np.log(bigram_counts)
        features[1:-1, 3] = (bigram_counts - 1) / word_counts[:-1]
        features[1:-1, 4] = (bigram_counts - 1) / word_counts[1:]
        return features

    def _compute_word_features(self, word: str) -> bytes:
        """Return a float32 vector as bytes, which concatenate faster than arrays."""
        tables, word_id, lexicon = self.tables, self.word_ids.get(word, 0), load_lexicon()
        quantized = tables.word_statistics[word_id].tolist() + tables.embeddings[word_id].tolist()
        ngram_log_odds = tables.ngram_log_odds[hash_character_ngrams(word)].tolist()
        tag, capitalized_tag = lexicon.get(word, ""), lexicon.get(word.capitalize(), "")
        features = [
            *(QUANTIZATION_STEP * value for value in quantized),
            QUANTIZATION_STEP * sum(ngram_log_odds) / len(ngram_log_odds),
            QUANTIZATION_STEP * ngram_log_odds[-1],
            min(len(word), 12) / 6,
            word.isalpha(),
            any(map(str.isdigit, word)),
            word[-1] == ".",
            word in ("-", "&"),
            bool(tag),
            bool(capitalized_tag),
            capitalized_tag.startswith("NNP"),
            word.upper() in lexicon,
            *(tag.startswith(prefix) for prefix in _TAG_PREFIXES),
        ]
        return np.array(features, np.float32).tobytes()


def build_first_pass_inputs(features: DocumentFeatures) -> np.ndarray:
    """Return the first network's inputs [candidate, feature]."""
    return np.hstack([features.token_features, features.context_features])


def build_second_pass_inputs(features: DocumentFeatures, logits: np.ndarray) -> np.ndarray:
    """Return the second network's inputs [candidate, feature].

    These are the token features and, for the token and each neighbor, the first network's score
    with its mean and maximum over all occurrences of the same word.

    Args:
        features: The document's features.
        logits: [candidate]. The first network's outputs.
    """
    indices, type_ids = features.candidate_indices, features.type_ids
    scores = np.full(len(type_ids), _MIN_SCORE)
    scores[indices] = logits.clip(-8, 8) / 4
    mean_scores = np.bincount(type_ids, scores) / np.bincount(type_ids)
    max_scores = np.full(len(mean_scores), _MIN_SCORE)
    np.maximum.at(max_scores, type_ids, scores)
    columns = [features.token_features]
    for values in (scores, mean_scores[type_ids], max_scores[type_ids]):
        columns += [values[indices, None], _gather_neighbors(values, indices)]
    return np.hstack(columns, dtype=np.float32)


def hash_character_ngrams(word: str) -> list[int]:
    """Return the buckets of the character 3-grams and 4-grams of `word`. The last is its suffix."""
    padded = f"<<{word[-24:]}>"
    ngrams = [
        padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1)
    ]
    return [crc32(ngram.encode()) % NGRAM_BUCKET_COUNT for ngram in ngrams]


def pack_bigrams(ids: np.ndarray) -> np.ndarray:
    """Return one uint32 key for each pair of adjacent 16-bit `ids`, the first in the high bits."""
    return (ids[:-1].astype(np.uint32) << 16) | ids[1:].astype(np.uint32)


def _gather_neighbors(values: np.ndarray, indices: np.ndarray) -> np.ndarray:
    """Return `values` at each context offset from `indices`, [index, offset], with edge padding."""
    return values.take(indices[:, None] + _CONTEXT_OFFSETS, mode="clip")
