"""Encoders, which map embedded tokens to the states that attention reads."""

from typing import NamedTuple

import keras
from keras import ops

from precis.config.base import require_value
from precis.config.model import ModelConfig, NetworkConfig
from precis.config.names import EncoderName
from precis.features.featurizer import Featurizer
from precis.models.backend import IS_JAX, Tensor
from precis.models.batch_ops import compute_segment_max
from precis.models.layers import Dense
from precis.models.recurrent import CELL_CLASSES, RNN, CellState
from precis.text.symbols import EOS_ID, PAD_ID

PADDING_SEGMENT = -1  # Pooling drops a negative segment id.


class EncoderOutput(NamedTuple):
    """An encoded batch. A position is a token or a sentence, depending on the encoder."""

    states: Tensor  # [batch, positions, size]
    final_state: CellState  # [batch, size]
    mask: Tensor  # [batch, positions]: false on padding


class WordEncoder(keras.Layer):
    """A recurrent network over the tokens (thesis §3.1.1)."""

    def __init__(self, input_size: int, network: NetworkConfig, featurizer: Featurizer) -> None:
        super().__init__()
        self.rnn = _build_rnn(input_size, network, featurizer.model_config)
        self._has_tags = featurizer.model_config.pos

    def initialize_weights(self, gate_biases: tuple[float, ...]) -> None:
        """Apply the tuned initialization, with the given bias for each gate of the cell."""
        self.rnn.set_gate_biases(gate_biases)

    def encode(self, embeddings: Tensor, word_ids: Tensor) -> EncoderOutput:
        """Encode `embeddings` [batch, tokens, input_size] into one state per token."""
        mask = ops.not_equal(word_ids, PAD_ID)
        input_ids = None if self._has_tags else word_ids
        return EncoderOutput(*self.rnn.run_sequence(embeddings, mask, input_ids), mask)


class SentenceEncoder(keras.Layer):
    """A CNN over each sentence (eq. 3.13), then a recurrent network over sentences (eq. 3.14).

    The batch is one token sequence, so sentences need no padding. A convolution window
    that extends past the end of its sentence reads zeros there.
    """

    def __init__(self, input_size: int, network: NetworkConfig, featurizer: Featurizer) -> None:
        super().__init__()
        self.max_sentences = require_value(featurizer.lengths.max_sentences, "text.max_sentences")
        self.kernel_sizes = tuple(require_value(network.cnn_kernels, "network.cnn_kernels"))
        map_counts = require_value(network.cnn_maps, "network.cnn_maps")
        self.convolutions = [
            Dense(kernel_size * input_size, map_count)
            for kernel_size, map_count in zip(self.kernel_sizes, map_counts, strict=True)
        ]
        self.feature_size = sum(map_counts)
        self.rnn = _build_rnn(self.feature_size, network, featurizer.model_config)

    def initialize_weights(self, gate_biases: tuple[float, ...]) -> None:
        """Apply the tuned initialization, with the given bias for each gate of the cell."""
        self.rnn.set_gate_biases(gate_biases)
        # With default weights, the maximum over a sentence's windows is large and positive. It
        # saturates tanh, which makes all sentence vectors nearly equal.
        for layer in self.convolutions:
            layer.kernel.assign(0.3 * layer.kernel)
            layer.bias.assign(layer.bias - 0.4)

    def encode(self, embeddings: Tensor, word_ids: Tensor) -> EncoderOutput:
        """Encode `embeddings` [batch, tokens, input_size] into one state per sentence."""
        is_eos = ops.cast(ops.equal(word_ids, EOS_ID), "int32")
        sentence_count = ops.sum(is_eos, axis=1, keepdims=True)
        # EOD joins the last sentence.
        sentence_ids = ops.minimum(
            ops.cumsum(is_eos, axis=1) - is_eos, ops.maximum(sentence_count - 1, 0)
        )
        mask = ops.arange(self.max_sentences, dtype="int32")[None] < sentence_count
        pooled = self._pool_sentences(embeddings, sentence_ids, ops.not_equal(word_ids, PAD_ID))
        # tanh is monotonic, so it can follow max-over-time pooling and apply to fewer values.
        sentence_vectors = ops.tanh(ops.where(mask[..., None], pooled, 0.0))
        return EncoderOutput(*self.rnn.run_sequence(sentence_vectors, mask), mask)

    def _pool_sentences(self, embeddings: Tensor, sentence_ids: Tensor, is_token: Tensor) -> Tensor:
        """Return each sentence's maximum of each feature [batch, max_sentences, feature_size]."""
        batch_size = ops.shape(sentence_ids)[0]
        segment_ids = (
            sentence_ids + self.max_sentences * ops.arange(batch_size, dtype="int32")[:, None]
        )
        segment_ids = ops.reshape(ops.where(is_token, segment_ids, PADDING_SEGMENT), (-1,))
        tokens = ops.reshape(embeddings, (-1, embeddings.shape[-1]))
        if not IS_JAX:  # JAX needs static shapes, so it convolves the padding too.
            indices = ops.nonzero(ops.not_equal(segment_ids, PADDING_SEGMENT))[0]
            tokens, segment_ids = ops.take(tokens, indices, axis=0), ops.take(segment_ids, indices)
        pooled = compute_segment_max(
            self._convolve(tokens, segment_ids), segment_ids, batch_size * self.max_sentences
        )
        return ops.reshape(pooled, (batch_size, self.max_sentences, self.feature_size))

    def _convolve(self, tokens: Tensor, segment_ids: Tensor) -> Tensor:
        """Map `tokens` [n, input_size] to [n, feature_size], with a window starting at each."""
        shifted = [tokens]
        for offset in range(1, max(self.kernel_sizes)):
            following_ids = ops.pad(segment_ids, [(0, offset)], constant_values=PADDING_SEGMENT)
            same_sentence = ops.cast(ops.equal(following_ids[offset:], segment_ids), "float32")
            shifted.append(ops.roll(tokens, -offset, axis=0) * same_sentence[:, None])
        feature_maps = [
            layer(ops.concatenate(shifted[:kernel_size], axis=-1))
            for kernel_size, layer in zip(self.kernel_sizes, self.convolutions, strict=True)
        ]
        return ops.concatenate(feature_maps, axis=-1)


ENCODER_CLASSES: dict[str, type[WordEncoder | SentenceEncoder]] = {
    EncoderName.WORDS: WordEncoder,
    EncoderName.SENTENCES: SentenceEncoder,
}


def _build_rnn(input_size: int, network: NetworkConfig, config: ModelConfig) -> RNN:
    # Without a bridge, the concatenated directions must match the decoder's state size.
    units = network.hidden // 2 if config.bidirectional and not network.bridge else network.hidden
    return RNN(input_size, units, CELL_CLASSES[config.cell], config.bidirectional)
