"""Assembly of a training run from its resolved config and the pipeline's artifacts."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from precis.config.training_run import TrainingRunConfig
from precis.core import paths
from precis.core.locking import lock_directory
from precis.core.storage import compute_hash
from precis.features.vocabulary import Vocabulary
from precis.models.base import SummarizationModel
from precis.models.devices import IS_JAX, print_device
from precis.models.registry import build_featurizer, initialize_model
from precis.text.examples import read_examples
from precis.training.batches import EncodedDataset
from precis.training.distributed import DistributedContext
from precis.training.history import ValidationRecord
from precis.training.trainer import train_model


class TrainingRun(NamedTuple):
    """An initialized model, and `train_model` with all arguments up to `on_validation` bound."""

    model: SummarizationModel
    checkpoint_directory: Path
    train: Callable[..., list[ValidationRecord]]


class TrainingInputs(NamedTuple):
    """The files of a dataset that determine a model's weights."""

    train: Path
    validation: Path
    vocabulary: Path
    embeddings: Path

    @classmethod
    def from_dataset(cls, dataset: str) -> "TrainingInputs":
        """Return the paths for the entry `dataset` of `datasets`."""
        return cls(
            paths.get_examples_path(dataset, "train"),
            paths.get_examples_path(dataset, "validation"),
            paths.get_vocabulary_path(dataset),
            paths.get_embeddings_path(dataset),
        )


@contextmanager
def prepare_training_run(
    name: str, config: TrainingRunConfig, code_hash: str, context: DistributedContext | None = None
) -> Iterator[TrainingRun]:
    """Load the data, initialize the model and lock its checkpoint directory.

    The directory is keyed by `name`, `config`, the data, the backend and `code_hash`, so a run
    resumes only if all are unchanged. It is removed when the block succeeds, so save the results
    inside the block.
    """
    print_device()
    inputs, context = (
        TrainingInputs.from_dataset(config.model.dataset),
        context or DistributedContext(),
    )
    input_hash = compute_hash(inputs, config, code_hash, IS_JAX)
    context.verify_input_hash(input_hash)
    read_train_examples = partial(read_examples, inputs.train, config.article_count)
    vocabulary, embeddings = Vocabulary.load(inputs.vocabulary), np.load(inputs.embeddings)
    if config.input_vocabulary_size:
        subset = Vocabulary.from_examples(read_train_examples(), config.input_vocabulary_size)
        vocabulary, embeddings = subset, embeddings[vocabulary.encode(subset.words)]
    featurizer = build_featurizer(
        vocabulary, config.output_vocabulary_size, config.lengths, config.model
    )

    directory = paths.get_checkpoint_directory(name + context.process_suffix, input_hash)
    with lock_directory(directory), ExitStack() as open_datasets:
        train_data, validation_data = [
            open_datasets.enter_context(
                closing(EncodedDataset.from_examples(examples, featurizer, directory))
            )
            for examples in (read_train_examples(), read_examples(inputs.validation))
        ]
        model = initialize_model(config.network, featurizer, embeddings, config.seed)
        arguments = model, train_data, validation_data, config.training, config.seed, directory
        yield TrainingRun(model, directory, partial(train_model, *arguments, context=context))
