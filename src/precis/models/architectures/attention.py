"""The attention encoder-decoder. The models of both papers are configurations of it."""

from collections.abc import Callable

import keras
import numpy as np
from keras import ops

from precis.config.base import require_value
from precis.config.model import NetworkConfig
from precis.config.names import EncoderName
from precis.features.featurizer import TAG_VOCABULARY, Featurizer
from precis.models.attention import Memory, get_attention_class
from precis.models.backend import Tensor, Tree
from precis.models.base import SummarizationModel
from precis.models.batch_ops import gather_rows
from precis.models.encoders import ENCODER_CLASSES, EncoderOutput
from precis.models.layers import Dense, add_embedding
from precis.models.recurrent import CELL_CLASSES, CellState
from precis.models.registry import register_model
from precis.models.scan import scan, scan_with_memory
from precis.models.softmax import Softmax, shift_right
from precis.text.symbols import PAD_ID


@register_model
class Seq2Seq(SummarizationModel):
    """A word or sentence encoder, optional attention, and a recurrent decoder."""

    def __init__(self, network: NetworkConfig, featurizer: Featurizer) -> None:
        super().__init__(network, featurizer)
        config, hidden_size = featurizer.model_config, network.hidden
        tag_size = require_value(network.pos_dim, "network.pos_dim") if config.pos else 0
        self.tag_embedding = (
            add_embedding(self, len(TAG_VOCABULARY), tag_size) if tag_size else None
        )
        encoder_class = ENCODER_CLASSES[config.encoder]
        self.encoder = encoder_class(network.word_dim + tag_size, network, featurizer)
        state_size = self.encoder.rnn.output_size
        self.bridge = Dense(state_size, hidden_size, activation="tanh") if network.bridge else None
        attention_class = get_attention_class(config.attention)
        self.attention = (
            attention_class(hidden_size, state_size, network.attention) if attention_class else None
        )
        self.decoder_cell = CELL_CLASSES[config.cell](network.word_dim, hidden_size)
        self.context_projection: Tree = None
        self.output_projection: Tree = None
        if self.attention is not None and self.attention.FEEDS_CELL:
            projection_size = self.decoder_cell.projection_size
            self.context_projection = Dense(state_size, projection_size, use_bias=False)
        elif self.attention is not None:
            input_size = hidden_size + self.attention.context_size
            self.output_projection = Dense(input_size, hidden_size, activation="tanh")
        # Sentences are fewer than decoding steps, so projecting them is cheaper than each context.
        self._projects_memory = (
            self.context_projection is not None and config.encoder == EncoderName.SENTENCES
        )
        self.output_layer = Softmax(hidden_size, featurizer.output_size)

    def initialize_layers(self, embeddings: np.ndarray) -> None:
        """Apply the initialization under which the model learns to use attention early.

        It is tuned per cell type. With a cell that has no tuned values, all layers keep their
        defaults, and the initial output distribution is nearly uniform.
        """
        gate_biases = self.decoder_cell.ENCODER_GATE_BIASES
        if gate_biases is None:
            return
        self.output_layer.initialize_from_embeddings(embeddings)
        self.encoder.initialize_weights(gate_biases)
        if self.attention is not None:
            self.attention.initialize_weights()

    def list_lookup_tables(self) -> list[keras.Variable]:
        """List the word embedding, the output kernel and any tag embedding."""
        tables = super().list_lookup_tables()
        return tables if self.tag_embedding is None else [*tables, self.tag_embedding]

    def encode(self, source: Tensor) -> tuple[Tree, CellState]:
        """Return the attention memory, and the initial decoder state [batch, 1, hidden]."""
        encoded = self._run_encoder(source)
        state = (
            encoded.final_state if self.bridge is None else map(self.bridge, encoded.final_state)
        )
        memory: Tree = () if self.attention is None else self.attention.build_memory(encoded)
        if self._projects_memory:
            memory = memory._replace(keys=(*memory.keys, self.context_projection(memory.states)))
        return memory, tuple(ops.expand_dims(tensor, 1) for tensor in state)

    def step(
        self, memory: Memory, state: CellState, tokens: Tensor, output_ids: Tensor
    ) -> tuple[Tensor, CellState]:
        """Return log-probabilities [batch, beam, outputs] and the next state (eqs. 3.1 to 3.4)."""
        state, _ = self._advance_decoder(memory, state, self._project_tokens(tokens))
        return self.output_layer.compute_log_probs(state[0]), state

    def compute_token_losses(self, source: Tensor, target: Tensor, *class_sample: Tensor) -> Tensor:
        """Return the teacher-forced cross-entropy [batch, time], zero on padding (eq. 3.11)."""
        memory, initial_state = self.encode(source)
        inputs = self._project_decoder_inputs(target)
        if self.attention is None:
            hidden, *_ = scan(self.decoder_cell.step, initial_state, inputs)
        else:
            hidden, *_ = scan_with_memory(
                lambda *arguments: self._advance_decoder(memory, *arguments)[0],
                initial_state,
                inputs,
                self._get_values(memory),
            )
        losses = self.output_layer.compute_losses(ops.swapaxes(hidden, 0, 1), target, *class_sample)
        return ops.where(ops.equal(target, PAD_ID), 0.0, losses)

    def inspect_attention(self, source: Tensor, target: Tensor) -> dict[str, Tensor]:
        """Return the teacher-forced `weights` [batch, time, positions], and any `importance`."""
        attention = require_value(self.attention, "attention")
        memory, state = self.encode(source)
        step_weights = []
        for projected in ops.unstack(self._project_decoder_inputs(target)):
            state, weights = self._advance_decoder(memory, state, projected)
            step_weights.append(weights)
        state_values = attention.inspect_states(self._run_encoder(source).states)
        return {"weights": ops.concatenate(step_weights, axis=1), **state_values}

    def _run_encoder(self, source: Tensor) -> EncoderOutput:
        embeddings = gather_rows(self.word_embedding, source[..., 0])
        if self.tag_embedding is not None:
            tag_embeddings = gather_rows(self.tag_embedding, source[..., 1])
            embeddings = ops.concatenate([embeddings, tag_embeddings], -1)
        return self.encoder.encode(embeddings, source[..., 0])

    def _project_decoder_inputs(self, target: Tensor) -> Tensor:
        """Return the teacher-forced inputs of the cell, [time, batch, 1, projection_size]."""
        return ops.expand_dims(self._project_tokens(ops.transpose(shift_right(target))), 2)

    def _project_tokens(self, tokens: Tensor) -> Tensor:
        return self.decoder_cell.input_projection(gather_rows(self.word_embedding, tokens))

    def _get_values(self, memory: Memory) -> Tensor:
        """Return what attention averages: the encoder states, or their `context_projection`."""
        return memory.keys[-1] if self._projects_memory else memory.states

    def _advance_decoder(
        self,
        memory: Memory,
        state: CellState,
        projected: Tensor,
        compute_context: Callable[[Tensor], Tensor] | None = None,
    ) -> tuple[CellState, Tensor | None]:
        """Return the next state, and the attention weights that produced it.

        `compute_context` replaces the product of those weights and `_get_values(memory)`.
        """
        if self.attention is None:
            return self.decoder_cell.step(state, projected), None
        values = self._get_values(memory)
        compute_context = compute_context or (lambda weights: ops.matmul(weights, values))
        if self.attention.FEEDS_CELL:
            # Thesis eq. 3.3: the previous state is the query, and the context feeds the cell.
            weights = self.attention.compute_weights(memory, state[0])
            context = compute_context(weights)
            if not self._projects_memory:
                context = self.context_projection(context)
            return self.decoder_cell.step(state, projected + context), weights
        # Headline report §3.4: the new state is the query, and tanh(W[h; c] + b) replaces it.
        hidden, *other_state = self.decoder_cell.step(state, projected)
        weights = self.attention.compute_weights(memory, hidden)
        hidden = self.output_projection(ops.concatenate([hidden, compute_context(weights)], -1))
        return (hidden, *other_state), weights
