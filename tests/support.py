"""Small configs, models and examples that several test modules share."""

import json
import os
import subprocess
import sys
from copy import deepcopy
from functools import cache
from pathlib import Path

import numpy as np

from precis.config.loading import parse_config
from precis.config.model import (
    LengthConfig,
    ModelConfig,
    NetworkConfig,
    PointerNetworkConfig,
    TrainingConfig,
)
from precis.config.presets import load_preset, read_whole_study
from precis.features.copy_featurizer import CopyFeaturizer
from precis.features.featurizer import Featurizer
from precis.features.vocabulary import Vocabulary
from precis.text.examples import Example
from precis.text.symbols import SPECIAL_TOKENS

ROOT = Path(__file__).parent.parent
RELEASED_DIRECTORY = ROOT / "tests/released"
WORDS = ["the", "of", "cat", "dog", "bird", "fish", "runs", "sleeps", "sings", "swims", "far", "."]
TAGS = ["DT", "NN", "VBZ", "RB", "RB"]
VOCABULARY = Vocabulary([*SPECIAL_TOKENS, *WORDS])
LENGTHS = LengthConfig(max_input=30, max_output=8, max_sentences=4, max_sentence_length=7)
NETWORK = NetworkConfig(
    word_dim=12, pos_dim=3, hidden=16, attention=8, cnn_kernels=[1, 3], cnn_maps=[8, 8]
)
POINTER_NETWORK = PointerNetworkConfig(word_dim=12, hidden=8, focus=12)
POINTER_OUTPUT_SIZE = len(SPECIAL_TOKENS) + 3  # The pointer must copy most nouns and all verbs.

BASE_LSTM = ModelConfig(dataset="d", encoder="words", cell="lstm", attention="none")
LSTM_CONFIGS = {
    "LSTM-1": BASE_LSTM.replace(bidirectional=False, without=["vectors"]),
    "LSTM-2": BASE_LSTM,
    **{
        f"LSTM-3-{score}": BASE_LSTM.replace(attention=score)
        for score in ("dot", "bilinear", "importance-add", "importance-concat")
    },
}
MODEL_CONFIGS = {
    "AttnSeq2Seq": ModelConfig(dataset="d", encoder="words"),
    "HierEnc": ModelConfig(dataset="d", encoder="sentences"),
    "HierEnc+POS": ModelConfig(dataset="d", encoder="sentences", pos=True),
    "HierEnc-SW": ModelConfig(dataset="d", encoder="sentences", drop_stop_words=True),
    "SpanPointer": ModelConfig(dataset="d", encoder="words", decoder="pointer"),
    **LSTM_CONFIGS,
}


@cache
def _read_params(preset):
    params_path = ROOT / "params.yaml"
    values = json.loads(json.dumps(read_whole_study(params_path)))  # without round-trip types
    return values | load_preset(preset, params_path)


def build_study_config(changes=None, preset="sample"):
    """Validate `params.yaml` under `preset`, with `changes` by dotted key (`decode.beta`)."""
    values = deepcopy(_read_params(preset))
    for dotted_key, value in (changes or {}).items():
        *section_names, key = dotted_key.split(".")
        section = values
        for name in section_names:
            section = section[name]
        section[key] = value
    return parse_config(values)


def start_python(program, *arguments, **environment):
    """Start `program` in a new interpreter that imports this checkout, and capture its output."""
    python_path = os.pathsep.join(str(ROOT / directory) for directory in ("src", "tests"))
    return subprocess.Popen(
        [sys.executable, "-c", program, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": python_path, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run_python(program, *arguments, **environment):
    """Run `start_python` to completion, assert that it succeeds, and return its stdout."""
    process = start_python(program, *arguments, **environment)
    stdout, stderr = process.communicate()
    assert process.returncode == 0, stderr
    return stdout


def build_training_config(**changes):
    """Return a schedule of 3 epochs with a sampled softmax, with `changes` applied."""
    defaults = TrainingConfig(
        batch_size=8,
        learning_rate=0.02,
        decay=0.5,
        clip_norm=2.0,
        sampled_classes=12,
        min_epochs=9,
        max_epochs=3,
        patience=2,
        checks_per_epoch=2,
    )
    return defaults.replace(**changes)


def build_featurizer(name="AttnSeq2Seq", without=()):
    """Build the featurizer of `MODEL_CONFIGS[name]`. `without` applies only to the pointer."""
    config = MODEL_CONFIGS[name]
    if config.is_pointer:
        config = config.replace(without=list(without))
        return CopyFeaturizer(VOCABULARY, POINTER_OUTPUT_SIZE, LENGTHS, config)
    return Featurizer(VOCABULARY, len(VOCABULARY), LENGTHS, config)


def build_model(name="AttnSeq2Seq", seed=0, without=(), **sizes):
    """Initialize `MODEL_CONFIGS[name]`. `sizes` override `NETWORK`, which the pointer ignores."""
    from precis.models.registry import initialize_model  # Imports Keras.

    shape = len(VOCABULARY), NETWORK.word_dim
    embeddings = np.random.default_rng(seed).uniform(-0.5, 0.5, shape)
    network = NETWORK.replace(**sizes, bridge=name not in LSTM_CONFIGS)
    if MODEL_CONFIGS[name].is_pointer:
        network = POINTER_NETWORK
    return initialize_model(network, build_featurizer(name, without), embeddings, seed)


def generate_examples(count, seed=0):
    """Generate articles of unequal length. Each summary is the first sentence's noun and verb."""
    rng = np.random.default_rng(seed)
    examples = []
    for index in range(count):
        sentences = [
            ["the", rng.choice(WORDS[2:6]), rng.choice(WORDS[6:10])] + ["far"] * rng.integers(3)
            for _ in range(rng.integers(1, 4))
        ]
        article = "\n".join(" ".join([*words, "."]) for words in sentences)
        tags = "\n".join(" ".join([*TAGS[: len(words)], "."]) for words in sentences)
        examples.append(Example(str(index), article, " ".join(sentences[0][1:3]), tags, {}))
    return examples
