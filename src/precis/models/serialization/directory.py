"""A model directory: `model.json`, `vocabulary.json` and `weights.npz`. It contains no code."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from precis.config.base import format_validation_errors
from precis.config.sections import DatasetConfig
from precis.core.errors import PrecisError
from precis.core.storage import write_atomically
from precis.features.vocabulary import Vocabulary
from precis.models.base import SummarizationModel
from precis.models.registry import build_featurizer, get_model_class
from precis.models.serialization.metadata import ModelMetadata
from precis.models.serialization.weight_names import collect_named_weights
from precis.text.symbols import SPECIAL_TOKENS

METADATA_FILE, VOCABULARY_FILE, WEIGHTS_FILE = "model.json", "vocabulary.json", "weights.npz"


def save_model(
    directory: Path, model: SummarizationModel, dataset: DatasetConfig, dtype: str = "float32"
) -> None:
    """Write `model` to `directory`, with the `dataset` config that its inputs must follow."""
    featurizer = model.featurizer
    featurizer.vocabulary.save(directory / VOCABULARY_FILE)
    weights = collect_named_weights(model)
    arrays = {name: variable.numpy().astype(dtype) for name, variable in weights.items()}
    with write_atomically(directory / WEIGHTS_FILE) as temporary_path:
        np.savez(temporary_path, **arrays)
    metadata = ModelMetadata(
        featurizer.output_size, dataset, featurizer.lengths, featurizer.model_config, model.network
    )
    metadata.save(directory / METADATA_FILE, sum(array.size for array in arrays.values()))


def load_model(directory: Path) -> SummarizationModel:
    """Load a model directory of any format. An invalid or damaged one raises `PrecisError`."""
    with _wrap_load_errors(directory):
        metadata = ModelMetadata.load(directory / METADATA_FILE)
        vocabulary = Vocabulary.load(directory / VOCABULARY_FILE)
        if tuple(vocabulary.words[: len(SPECIAL_TOKENS)]) != SPECIAL_TOKENS:
            raise ValueError(f"{VOCABULARY_FILE} does not start with {', '.join(SPECIAL_TOKENS)}")
        featurizer = build_featurizer(
            vocabulary, metadata.output_size, metadata.lengths, metadata.model
        )
        with np.load(directory / WEIGHTS_FILE, allow_pickle=False) as archive:
            arrays = dict(archive)
        # Building allocates the weights before any shape is compared, so reject absurd sizes first.
        network, stored_count = metadata.network, sum(array.size for array in arrays.values())
        if max(network.word_dim, network.hidden) ** 2 > 100 * stored_count:
            raise ValueError(
                f"word_dim={network.word_dim} and hidden={network.hidden} are too large for the "
                f"{stored_count:,} values in {WEIGHTS_FILE}"
            )
        model = get_model_class(metadata.model)(network, featurizer)
        _assign_weights(model, arrays)
    return model


def load_dataset_config(directory: Path) -> DatasetConfig:
    """Return how the training text of the model in `directory` was preprocessed."""
    with _wrap_load_errors(directory):
        return ModelMetadata.load(directory / METADATA_FILE).dataset


def _assign_weights(model: SummarizationModel, arrays: dict[str, np.ndarray]) -> None:
    weights = collect_named_weights(model)
    if mismatches := sorted(weights.keys() ^ arrays.keys()):
        raise ValueError(f"only one of {METADATA_FILE} and {WEIGHTS_FILE} has {mismatches[0]}")
    for name, variable in weights.items():
        array, expected_shape = arrays[name], tuple(variable.shape)
        if array.shape != expected_shape:
            raise ValueError(f"{name} has shape {array.shape}, expected {expected_shape}")
        if not np.isfinite(array).all():
            raise ValueError(f"{name} in {WEIGHTS_FILE} has values that are not finite")
        variable.assign(array)


@contextmanager
def _wrap_load_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except PrecisError:
        raise
    except Exception as error:  # json, zipfile, NumPy and Keras share no narrower base class.
        if isinstance(error, ValidationError):
            reason = f"{METADATA_FILE}: {format_validation_errors(error)}"
        elif isinstance(error, KeyError):
            reason = f"{METADATA_FILE} lacks {error}"
        else:
            reason = " ".join(str(error).split())
        raise PrecisError(f"cannot load model_directory={directory}: {reason}") from None
