"""Untrained models and their timed training, for the CPU and the GPU benchmarks."""

import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from precis.config.training_run import TrainingRunConfig
from precis.features.vocabulary import Vocabulary
from precis.models.base import SummarizationModel
from precis.models.registry import build_featurizer, initialize_model
from precis.text.examples import Example
from precis.training.batches import EncodedDataset
from precis.training.history import ValidationRecord
from precis.training.trainer import train_model

OUTPUT_LENGTH = 60  # Every hypothesis of a timed search is forced to have this many tokens.
VALIDATION_ARTICLE_COUNT = 8


def build_untrained_model(config: TrainingRunConfig, words: Sequence[str]) -> SummarizationModel:
    """Build a model with random embeddings, whose vocabulary starts with `words`.

    The vocabulary size determines the cost, so placeholders pad it to `input_vocabulary_size`.
    """
    placeholders = (f"<{index}>" for index in range(len(words), config.input_vocabulary_size or 0))
    vocabulary = Vocabulary([*words, *placeholders])
    featurizer = build_featurizer(
        vocabulary, config.output_vocabulary_size, config.lengths, config.model
    )
    shape = len(vocabulary.words), config.network.word_dim
    embeddings = np.random.default_rng(0).uniform(-1, 1, shape)
    return initialize_model(config.network, featurizer, embeddings, config.seed)


def train_two_epochs(
    model: SummarizationModel, config: TrainingRunConfig, examples: list[Example]
) -> list[ValidationRecord]:
    """Train as the `train` stage does, and validate on the first `examples` after each epoch."""
    training = config.with_epoch_count(2, checks_per_epoch=1, epochs_per_check=1).training
    featurizer = model.featurizer
    validation_data = EncodedDataset.from_examples(examples[:VALIDATION_ARTICLE_COUNT], featurizer)
    with (
        tempfile.TemporaryDirectory() as directory,
        closing(EncodedDataset.from_examples(examples, featurizer, Path(directory))) as data,
    ):
        return train_model(model, data, validation_data, training, config.seed, Path(directory))
