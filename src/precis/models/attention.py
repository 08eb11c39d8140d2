"""Attention over encoder states. Subclasses of `Attention` differ in their score function."""

from typing import ClassVar, NamedTuple

import keras
from keras import ops

from precis.config.additions import CUSTOM_ATTENTION
from precis.config.base import require_value
from precis.config.names import AttentionName
from precis.models.additive_scores import compute_additive_scores, prepare_keys
from precis.models.backend import Tensor
from precis.models.encoders import EncoderOutput
from precis.models.layers import MASK_LOGIT, Dense


class Memory(NamedTuple):
    """The query-independent inputs of attention, computed once and shared by an article's beam."""

    states: Tensor  # [batch, positions, context_size]
    bias: Tensor  # [batch, positions]: added to the scores; MASK_LOGIT on padding
    keys: tuple[Tensor, ...] = ()  # [batch, positions, ...]: precomputed for `scores`


class Attention(keras.Layer):
    """Attention with the dot-product score, h · h_i.

    Args:
        query_size: Size of the decoder state h.
        state_size: Size of an encoder state h_i.
        hidden_size: `network.attention`, for a score with a hidden layer.

    Attributes:
        FEEDS_CELL: Whether the context is an input of the decoder cell (thesis eq. 3.3).
            Otherwise it is combined with the cell's output (headline report §3.4).
    """

    FEEDS_CELL: ClassVar[bool] = False

    def __init__(self, query_size: int, state_size: int, hidden_size: int | None) -> None:
        super().__init__()
        self.context_size = state_size

    def initialize_weights(self) -> None:
        """Apply the tuned initialization, if this score has one."""

    def build_memory(self, encoded: EncoderOutput) -> Memory:
        """Precompute everything that does not depend on the query."""
        return Memory(encoded.states, ops.cast(~encoded.mask, "float32") * MASK_LOGIT)

    def scores(self, memory: Memory, queries: Tensor) -> Tensor:
        """Return the scores [batch, beam, positions] of `queries` [batch, beam, query_size]."""
        return ops.einsum("bkd,bpd->bkp", queries, memory.states)

    def compute_weights(self, memory: Memory, queries: Tensor) -> Tensor:
        """Return the weights [batch, beam, positions] of `memory.states` in each context."""
        return ops.softmax(self.scores(memory, queries) + ops.expand_dims(memory.bias, 1))

    def inspect_states(self, states: Tensor) -> dict[str, Tensor]:
        """Return any named values [batch, positions] that the report plots next to the weights."""
        return {}


class Additive(Attention):
    """Bahdanau's score, v · tanh(W h + U h_i) (thesis eq. 2.15)."""

    FEEDS_CELL = True

    def __init__(self, query_size: int, state_size: int, hidden_size: int | None) -> None:
        super().__init__(query_size, state_size, hidden_size)
        hidden_size = require_value(hidden_size, "network.attention")
        self.query = Dense(query_size, hidden_size, use_bias=False)
        self.key = Dense(state_size, hidden_size)
        self.score = Dense(hidden_size, 1, use_bias=False)

    def initialize_weights(self) -> None:
        """Scale v up, so that the initial attention distribution is not nearly uniform."""
        self.score.kernel.assign(4 * self.score.kernel)

    def build_memory(self, encoded: EncoderOutput) -> Memory:
        """Precompute the keys U h_i."""
        return super().build_memory(encoded)._replace(keys=prepare_keys(self.key(encoded.states)))

    def scores(self, memory: Memory, queries: Tensor) -> Tensor:
        """Return the scores [batch, beam, positions] of `queries` [batch, beam, query_size]."""
        keys, exp_keys = memory.keys[:2]
        weights = ops.squeeze(self.score.kernel, -1)
        scores = compute_additive_scores(keys, exp_keys, self.query(queries), weights)
        return ops.slice(scores, (0, 0, 0), (*ops.shape(queries)[:2], ops.shape(memory.bias)[1]))


class Bilinear(Attention):
    """Luong's general score, h · W h_i. W is applied to the query, so no keys are stored."""

    def __init__(self, query_size: int, state_size: int, hidden_size: int | None) -> None:
        super().__init__(query_size, state_size, hidden_size)
        self.query = Dense(query_size, state_size, use_bias=False)

    def scores(self, memory: Memory, queries: Tensor) -> Tensor:
        """Return the scores [batch, beam, positions] of `queries` [batch, beam, query_size]."""
        return super().scores(memory, self.query(queries))


class Importance(Bilinear):
    """The base of the bilinear scores that learn an importance σ(w · h_i + b) per position.

    Without σ the importance would be linear in h_i, which the bilinear score can already express.
    """

    EXTRA_CHANNELS: ClassVar[int] = 0

    def __init__(self, query_size: int, state_size: int, hidden_size: int | None) -> None:
        super().__init__(query_size, state_size + self.EXTRA_CHANNELS, hidden_size)
        self.importance_logit = Dense(state_size, 1)

    def compute_importance(self, states: Tensor) -> Tensor:
        """Return the importance [batch, positions, 1] of each encoder state."""
        return ops.sigmoid(self.importance_logit(states))

    def inspect_states(self, states: Tensor) -> dict[str, Tensor]:
        """Return the `importance` [batch, positions]."""
        return {"importance": self.compute_importance(states)[..., 0]}


class ImportanceAdded(Importance):
    """Adds the log-importance to the score, which scales the position's attention weight."""

    def build_memory(self, encoded: EncoderOutput) -> Memory:
        """Add the log-importance to the bias."""
        memory = super().build_memory(encoded)
        log_importance = ops.squeeze(ops.log_sigmoid(self.importance_logit(encoded.states)), -1)
        return memory._replace(bias=memory.bias + log_importance)


class ImportanceConcatenated(Importance):
    """Appends the importance to the encoder state, so both the score and the context include it."""

    EXTRA_CHANNELS = 1

    def build_memory(self, encoded: EncoderOutput) -> Memory:
        """Append the importance to the states."""
        states = ops.concatenate([encoded.states, self.compute_importance(encoded.states)], axis=-1)
        return super().build_memory(encoded._replace(states=states))


ATTENTION_CLASSES: dict[str, type[Attention] | None] = {
    AttentionName.NONE: None,
    AttentionName.ADDITIVE: Additive,
    AttentionName.DOT: Attention,
    AttentionName.BILINEAR: Bilinear,
    AttentionName.IMPORTANCE_ADD: ImportanceAdded,
    AttentionName.IMPORTANCE_CONCAT: ImportanceConcatenated,
}


def get_attention_class(name: str) -> type[Attention] | None:
    """Return the built-in or custom class for `name`, or None for a model without attention."""
    return ATTENTION_CLASSES[name] if name in ATTENTION_CLASSES else CUSTOM_ATTENTION.load(name)
