"""The interface through which training, inference and serialization use every model."""

from typing import Any, ClassVar

import keras
import numpy as np

from precis.config.model import BaseNetworkConfig, NetworkConfig
from precis.config.names import Component
from precis.features.featurizer import Featurizer
from precis.models.backend import Tensor, Tree
from precis.models.layers import add_embedding
from precis.models.softmax import Softmax, average_over_tokens


class SummarizationModel(keras.Layer):
    """The base class of all architectures.

    A subclass creates all its weights in `__init__`, including `output_layer`, and implements
    `encode`, `step` and `compute_token_losses`. Seeded initial weights depend on the order in which
    layers are created.

    `source` is a padded batch [batch, tokens, channels] of `featurizer.encode_source`, and `target`
    a padded batch [batch, time] of `featurizer.encode_target`.

    Attributes:
        NETWORK_CONFIG_CLASS: The type of `network`.
        FEATURIZER_CLASS: The type of `featurizer`.
        network: The layer sizes.
        featurizer: Encodes examples for this model, and holds its vocabulary and `ModelConfig`.
        word_embedding: [vocabulary, word_dim], shared by the encoder and the decoder.
        output_layer: The softmax over the fixed output vocabulary.
    """

    NETWORK_CONFIG_CLASS: ClassVar[type[BaseNetworkConfig]] = NetworkConfig
    FEATURIZER_CLASS: ClassVar[type[Featurizer]] = Featurizer

    output_layer: Softmax

    def __init__(self, network: Any, featurizer: Featurizer) -> None:
        super().__init__()
        self.network, self.featurizer = network, featurizer
        self.word_embedding = add_embedding(self, len(featurizer.vocabulary), network.word_dim)

    def initialize_weights(self, embeddings: np.ndarray) -> None:
        """Set the initial weights for training, from the dataset's `embeddings`.

        Args:
            embeddings: [vocabulary, word_dim]. A model `without: [vectors]` ignores them.
        """
        if Component.PRETRAINED_VECTORS in self.featurizer.model_config.without:
            embeddings = self.word_embedding.numpy()
        self.word_embedding.assign(embeddings)
        self.initialize_layers(embeddings)

    def initialize_layers(self, embeddings: np.ndarray) -> None:
        """Replace the default initial weights of other layers, given the initial `embeddings`."""

    def list_lookup_tables(self) -> list[keras.Variable]:
        """List the matrices with one row per token. Muon leaves these to Adam."""
        return [self.word_embedding, self.output_layer.kernel]

    def encode(self, source: Tensor) -> tuple[Tree, Tree]:
        """Encode a batch for decoding.

        Returns:
            The memory, whose tensors are [batch, ...], and the initial decoder state, whose
            tensors are [batch, 1, ...].
        """
        raise NotImplementedError

    def step(
        self, memory: Tree, state: Tree, tokens: Tensor, output_ids: Tensor
    ) -> tuple[Tensor, Tree]:
        """Advance the decoder by one token.

        Args:
            memory: From `encode`.
            state: The decoder state, whose tensors are [batch, beam, ...].
            tokens: [batch, beam]. The previous output ids.
            output_ids: The range of the batch's output ids. Only its length is used; passing a
                tensor keeps that length static under JAX.

        Returns:
            Log-probabilities [batch, beam, output ids] of the next token, and the next state.
        """
        raise NotImplementedError

    def compute_token_losses(self, source: Tensor, target: Tensor, *class_sample: Tensor) -> Tensor:
        """Return the teacher-forced cross-entropy [batch, time], zero on padding (eq. 3.11).

        `class_sample` selects the sampled softmax. See `Softmax.compute_losses`.
        """
        raise NotImplementedError

    def compute_training_loss(
        self, source: Tensor, target: Tensor, *class_sample: Tensor
    ) -> Tensor:
        """Return the scalar to minimize: by default, the mean over target tokens (eq. 3.9)."""
        return average_over_tokens(self.compute_token_losses(source, target, *class_sample), target)

    def inspect_attention(self, source: Tensor, target: Tensor) -> dict[str, Tensor]:
        """Return teacher-forced attention `weights` [batch, time, positions], and related values.

        Only a model whose attention the report plots needs this.
        """
        raise NotImplementedError

    def predict_token_probabilities(self, source: Tensor) -> Tensor:
        """Return [batch, tokens, columns], with the columns of `TokenProbabilities`.

        Only a model whose `ModelConfig.has_selector` is true needs this.
        """
        raise NotImplementedError
