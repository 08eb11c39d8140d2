"""The name model, which detects names without capitalization, and its file format.

`benchmarks/train_name_model.py` trains it. Inference needs only NumPy.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from precis.text.lexicon import load_lexicon
from precis.text.ner.features import (
    FeatureExtractor,
    FeatureTables,
    build_first_pass_inputs,
    build_second_pass_inputs,
)

NAME_MODEL_PATH = Path(__file__).with_name("name_model.npz")

# Array names in the file, by attribute name.
_STORED_TABLE_NAMES = {
    "vocabulary": "words",
    "embeddings": "company",
    "word_statistics": "casing",
    "bigram_keys": "pair_keys",
    "bigram_log_odds": "pairs",
    "ngram_log_odds": "grams",
    "candidate_mask": "candidate",
}
_STORED_MASK_NAMES = {"standalone_name_mask": "alone", "given_name_mask": "given"}
# A network's arrays are numbered in field order: "first0" to "first3".
_STORED_NETWORK_PREFIXES = {"first_pass": "first", "second_pass": "second"}


class Perceptron(NamedTuple):
    """The weights of a binary classifier with one hidden ReLU layer."""

    hidden_kernel: np.ndarray  # [feature, unit]
    hidden_bias: np.ndarray  # [unit]
    output_kernel: np.ndarray  # [unit]
    output_bias: np.ndarray  # [1]

    def compute_logits(self, inputs: np.ndarray) -> np.ndarray:
        """Map `inputs` [row, feature] to logits [row]."""
        hidden = np.maximum(inputs @ self.hidden_kernel + self.hidden_bias, 0)
        return hidden @ self.output_kernel + self.output_bias


@dataclass(frozen=True)
class NameModel:
    """Two stacked token classifiers, and two word lists for alias resolution.

    Attributes:
        extractor: Computes the classifiers' features.
        first_pass: Classifies each token from its local context.
        second_pass: Reconciles the first pass's scores across the document.
        standalone_name_mask: bool [word]. Words that are often an entire name, such as "london".
        given_name_mask: bool [word]. Words that start a name and that later mentions omit.
    """

    extractor: FeatureExtractor
    first_pass: Perceptron
    second_pass: Perceptron
    standalone_name_mask: np.ndarray
    given_name_mask: np.ndarray

    def predict_name_mask(self, words: list[str]) -> list[bool]:
        """Return for each lower-cased token of a document whether it is part of a name."""
        features = self.extractor.extract_features(words)
        logits = self.first_pass.compute_logits(build_first_pass_inputs(features))
        logits = self.second_pass.compute_logits(build_second_pass_inputs(features, logits))
        name_mask = np.zeros(len(words), bool)
        name_mask[features.candidate_indices] = logits > 0
        return name_mask.tolist()


@cache
def load_name_model(path: Path = NAME_MODEL_PATH) -> NameModel:
    """Load the model in the `.npz` file `path`, by default the shipped one. Results are cached."""
    with np.load(path) as arrays:
        tables = {field: arrays[name] for field, name in _STORED_TABLE_NAMES.items()}
        fields = {field: arrays[name] for field, name in _STORED_MASK_NAMES.items()}
        for field, prefix in _STORED_NETWORK_PREFIXES.items():
            names = (f"{prefix}{index}" for index in range(len(Perceptron._fields)))
            fields[field] = Perceptron(*(arrays[name].astype(np.float32) for name in names))
    return NameModel(FeatureExtractor(FeatureTables(**tables)), **fields)


def save_name_model(model: NameModel, path: Path) -> None:
    """Write `model` to the `.npz` file `path`, with its weights rounded to float16."""
    tables = model.extractor.tables
    arrays = {name: getattr(tables, field) for field, name in _STORED_TABLE_NAMES.items()}
    arrays |= {name: getattr(model, field) for field, name in _STORED_MASK_NAMES.items()}
    for field, prefix in _STORED_NETWORK_PREFIXES.items():
        for index, weights in enumerate(getattr(model, field)):
            arrays[f"{prefix}{index}"] = weights.astype(np.float16)
    np.savez_compressed(path, allow_pickle=False, **arrays)


def is_common_word(word: str) -> bool:
    """Return whether `word` is a dictionary word or often an entire name: "london", not "david"."""
    if word in load_lexicon():
        return True
    model = load_name_model()
    return bool(model.standalone_name_mask[model.extractor.word_ids.get(word, 0)])


def is_given_name(word: str) -> bool:
    """Return whether `word` often starts a name and is omitted from its later mentions."""
    model = load_name_model()
    return bool(model.given_name_mask[model.extractor.word_ids.get(word, 0)])
