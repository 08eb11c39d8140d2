"""The registry of architectures, and construction of models from their configs."""

from importlib import import_module
from typing import TypeVar

import keras
import numpy as np

from precis.config.model import BaseNetworkConfig, LengthConfig, ModelConfig
from precis.features.featurizer import Featurizer
from precis.features.vocabulary import Vocabulary
from precis.models.base import SummarizationModel

ModelClass = TypeVar("ModelClass", bound=type[SummarizationModel])

_CLASSES_BY_MODULE: dict[str, type[SummarizationModel]] = {}


def register_model(model_class: ModelClass) -> ModelClass:
    """Register the decorated class as the architecture of its module in `models.architectures`."""
    _CLASSES_BY_MODULE[model_class.__module__] = model_class
    return model_class


def get_model_class(config: ModelConfig) -> type[SummarizationModel]:
    """Import and return the architecture that `config.decoder` names."""
    module = import_module(f"precis.models.architectures.{config.decoder}")
    return _CLASSES_BY_MODULE[module.__name__]


def build_featurizer(
    vocabulary: Vocabulary, max_output_size: int, lengths: LengthConfig, config: ModelConfig
) -> Featurizer:
    """Build the featurizer of `config`'s architecture, with at most `max_output_size` outputs."""
    featurizer_class = get_model_class(config).FEATURIZER_CLASS
    return featurizer_class(vocabulary, min(max_output_size, len(vocabulary)), lengths, config)


def initialize_model(
    network: BaseNetworkConfig, featurizer: Featurizer, embeddings: np.ndarray, seed: int
) -> SummarizationModel:
    """Build an untrained model from `embeddings` [vocabulary, word_dim] and a random `seed`."""
    model_class = get_model_class(featurizer.model_config)
    keras.utils.set_random_seed(seed)
    model = model_class(network, featurizer)
    model.initialize_weights(embeddings)
    return model
