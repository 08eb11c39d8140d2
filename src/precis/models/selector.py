"""The span pointer's encoder, which also predicts which source tokens the summary contains."""

from collections.abc import Sequence
from typing import NamedTuple

import keras
from keras import ops

from precis.config.names import Component
from precis.features.copy_featurizer import (
    CHANNEL_COUNT,
    EXTRA_PASSAGES,
    PASSAGE_CHANNEL,
    TOKENS_PER_PASSAGE,
    WORD_CHANNEL,
)
from precis.models.backend import Tensor
from precis.models.batch_ops import batch_gather, batch_segment_sum
from precis.models.layers import Dense
from precis.models.recurrent import RNN
from precis.text.symbols import PAD_ID

# The binary predictions per token, in order: it is part of a bigram of the summary; it ends a
# bigram of the summary; the summary contains it at least 1, 2, ... MAX_OCCURRENCES times.
IN_BIGRAM_HEAD, MAX_OCCURRENCES = 0, 3
HEAD_COUNT = 2 + MAX_OCCURRENCES
WINDOW_LENGTH = 64


class SelectorOutput(NamedTuple):
    """The encoder states and the selector's predictions for every source token."""

    states: Tensor  # [batch, tokens, 2 * hidden]
    logits: Tensor  # [batch, tokens, HEAD_COUNT]


class Selector(keras.Layer):
    """A word-level GRU, plus a sentence-level GRU whose state is added to each of its words.

    Args:
        word_dim: Size of a word embedding.
        hidden_size: Units per direction.
        without: The `Component` names that are ablated.
    """

    def __init__(self, word_dim: int, hidden_size: int, without: Sequence[str]) -> None:
        super().__init__()
        self.state_size = state_size = 2 * hidden_size
        has_counts = Component.COUNT_FEATURES not in without
        self.count_channels = CHANNEL_COUNT - PASSAGE_CHANNEL if has_counts else 1
        self.word_rnn = RNN(word_dim + 2 * self.count_channels, hidden_size)
        has_sentence_rnn = Component.SENTENCE_RNN not in without
        self.sentence_rnn = RNN(state_size, hidden_size) if has_sentence_rnn else None
        self.hidden_layer = Dense(state_size, hidden_size, activation="relu")
        self.heads = Dense(hidden_size, HEAD_COUNT)

    def encode(self, embeddings: Tensor, source: Tensor) -> SelectorOutput:
        """Encode `source` [batch, tokens, channels], given its word `embeddings`."""
        counts = source[..., PASSAGE_CHANNEL : PASSAGE_CHANNEL + self.count_channels]
        counts = ops.cast(counts, "float32")
        # The logarithm separates large counts, and the reciprocal separates 0, 1 and 2.
        inputs = ops.concatenate([embeddings, ops.log1p(counts) - 1, 3 / (1 + counts) - 1], axis=-1)
        states = self._encode_windows(inputs, ops.not_equal(source[..., WORD_CHANNEL], PAD_ID))
        if self.sentence_rnn is not None:
            passage_states, _ = self.sentence_rnn.run_sequence(*average_passages(states, source))
            states += batch_gather(passage_states, source[..., PASSAGE_CHANNEL])
        return SelectorOutput(states, self.heads(self.hidden_layer(states)))

    def _encode_windows(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """Encode fixed-length windows in parallel, so the recurrence does not grow with length."""
        batch_size, length, input_size = ops.shape(inputs)
        padding = -length % WINDOW_LENGTH
        inputs = ops.pad(inputs, [(0, 0), (0, padding), (0, 0)])
        mask = ops.reshape(ops.pad(mask, [(0, 0), (0, padding)]), (-1, WINDOW_LENGTH))
        windows = ops.reshape(inputs, (-1, WINDOW_LENGTH, input_size))
        states, _ = self.word_rnn.run_sequence(windows, mask)
        return ops.reshape(states, (batch_size, length + padding, self.state_size))[:, :length]


def compute_selector_labels(matches: Tensor) -> Tensor:
    """Return the heads' targets [batch, tokens, HEAD_COUNT].

    Args:
        matches: [batch, time, tokens]. 1 where a summary token equals a source token.
    """
    is_bigram = ops.max(matches[:, 1:, 1:] * matches[:, :-1, :-1], axis=1)
    ends_bigram, starts_bigram = (ops.pad(is_bigram, [(0, 0), side]) for side in [(1, 0), (0, 1)])
    occurrences = ops.sum(matches, axis=1)
    at_least = [ops.clip(occurrences - count, 0, 1) for count in range(MAX_OCCURRENCES)]
    return ops.stack([ops.maximum(ends_bigram, starts_bigram), ends_bigram, *at_least], axis=-1)


def average_passages(values: Tensor, source: Tensor) -> tuple[Tensor, Tensor]:
    """Average `values` [batch, tokens, size] over each passage of `source`.

    Returns:
        The means [batch, passages, size], and a mask [batch, passages] of non-empty passages.
    """
    passage_count = ops.shape(source)[1] // TOKENS_PER_PASSAGE + EXTRA_PASSAGES
    mask = ops.cast(ops.not_equal(source[..., WORD_CHANNEL : WORD_CHANNEL + 1], PAD_ID), "float32")
    lengths = batch_segment_sum(mask, source[..., PASSAGE_CHANNEL], passage_count)
    sums = batch_segment_sum(values * mask, source[..., PASSAGE_CHANNEL], passage_count)
    return sums / ops.maximum(lengths, 1.0), ops.squeeze(lengths, -1) > 0
