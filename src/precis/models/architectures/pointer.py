"""The span pointer, which generates a summary mostly by copying spans of the article."""

from typing import NamedTuple

import numpy as np
from keras import ops

from precis.config.model import PointerNetworkConfig
from precis.config.names import Component
from precis.features.copy_featurizer import (
    OUTPUT_CHANNEL,
    PASSAGE_CHANNEL,
    WORD_CHANNEL,
    CopyFeaturizer,
)
from precis.features.featurizer import Featurizer
from precis.models.backend import Tensor
from precis.models.base import SummarizationModel
from precis.models.batch_ops import batch_gather, batch_segment_sum, gather_rows
from precis.models.copy_state import CUE_COUNT, CopyState
from precis.models.layers import MASK_LOGIT, Dense
from precis.models.recurrent import GRU
from precis.models.registry import register_model
from precis.models.scan import scan
from precis.models.selector import (
    IN_BIGRAM_HEAD,
    Selector,
    SelectorOutput,
    average_passages,
    compute_selector_labels,
)
from precis.models.softmax import Softmax, average_over_tokens, shift_right
from precis.text.symbols import PAD_ID, UNK_ID

SELECTOR_LOSS_WEIGHT = 18.0
PASSAGE_BUCKETS = 32  # The passages in memory are one-hot encoded modulo this number.


class AttentionMemory(NamedTuple):
    """The `network.focus` source tokens that the decoder attends to, in source order."""

    states: Tensor  # [batch, focus, 2 * hidden]
    selector_log_probs: Tensor  # [batch, focus]
    output_ids: Tensor  # [batch, focus]
    passages: Tensor  # [batch, focus, PASSAGE_BUCKETS]: one-hot
    positions: Tensor  # [batch, focus]: indices into the source


class PointerState(NamedTuple):
    """The decoder state of each hypothesis."""

    hidden: Tensor  # [batch, beam, 2 * hidden]
    copy_state: CopyState


@register_model
class SpanPointer(SummarizationModel):
    """A pointer-generator whose attention is biased by a token selector and by copy cues."""

    NETWORK_CONFIG_CLASS = PointerNetworkConfig
    FEATURIZER_CLASS = CopyFeaturizer

    def __init__(self, network: PointerNetworkConfig, featurizer: Featurizer) -> None:
        super().__init__(network, featurizer)
        self._without, state_size = featurizer.model_config.without, 2 * network.hidden
        self.selector = Selector(network.word_dim, network.hidden, self._without)
        self.decoder_cell = GRU(network.word_dim + state_size, state_size)
        self.query = Dense(state_size, state_size)
        self.cue_weights = Dense(state_size, CUE_COUNT + 1)
        self.output_projection = Dense(2 * state_size, network.hidden, activation="tanh")
        self.generation_gate = Dense(network.hidden, 1)
        self.output_layer = Softmax(network.hidden, featurizer.output_size)

    def initialize_layers(self, embeddings: np.ndarray) -> None:
        """Bias the untrained model to follow the selector, continue spans and rarely generate."""
        self.output_layer.initialize_from_embeddings(embeddings)
        self.query.kernel.assign(0.1 * self.query.kernel)
        self.cue_weights.bias.assign(np.array([1, 2, 1, 1, 0, -1, 1, 1, 0]))
        self.generation_gate.bias.assign(np.array([-1.0]))
        self.selector.heads.bias.assign(np.array([-2.0, -2.5, -0.7, -2.0, -3.0]))

    def encode(self, source: Tensor) -> tuple[AttentionMemory, PointerState]:
        """Return the memory, and the initial state of a beam of one."""
        memory = self._build_memory(self._run_selector(source), source)
        return memory, self._build_initial_state(memory)

    def step(
        self, memory: AttentionMemory, state: PointerState, tokens: Tensor, output_ids: Tensor
    ) -> tuple[Tensor, PointerState]:
        """Return log-probabilities over the extended vocabulary, and the next state."""
        matches = _match_tokens(tokens, memory.output_ids)
        copy_state = state.copy_state.advance(matches, memory.passages)
        inputs = self._build_decoder_inputs(memory, tokens, copy_state)
        (hidden,) = self.decoder_cell.step(
            (state.hidden,), self.decoder_cell.input_projection(inputs)
        )
        state = PointerState(hidden, copy_state)
        weights, gate_logit, output = self._attend(memory, state)
        id_count = ops.shape(output_ids)[0]
        oov_count = id_count - self.featurizer.output_size
        generated = ops.exp(
            self.output_layer.compute_log_probs(output) + ops.log_sigmoid(gate_logit)
        )
        copy_weights = ops.swapaxes(weights * ops.sigmoid(-gate_logit), 1, 2)
        copied = batch_segment_sum(copy_weights, memory.output_ids, id_count)
        probs = ops.pad(generated, [(0, 0), (0, 0), (0, oov_count)]) + ops.swapaxes(copied, 1, 2)
        return ops.log(probs), state

    def compute_token_losses(self, source: Tensor, target: Tensor, *class_sample: Tensor) -> Tensor:
        """Return the teacher-forced cross-entropy [batch, time], zero on padding."""
        return self._compute_cross_entropy(self.encode(source)[0], target, *class_sample)

    def compute_training_loss(
        self, source: Tensor, target: Tensor, *class_sample: Tensor
    ) -> Tensor:
        """Return the mean loss per target token, plus the selector's per source token."""
        selected = self._run_selector(source)
        memory = self._build_memory(selected, source)
        loss = average_over_tokens(
            self._compute_cross_entropy(memory, target, *class_sample), target
        )
        if Component.SELECTOR in self._without:
            return loss
        labels = compute_selector_labels(_match_tokens(target, source[..., OUTPUT_CHANNEL]))
        selector_losses = ops.mean(
            ops.softplus(selected.logits) - labels * selected.logits, axis=-1
        )
        selector_loss = average_over_tokens(selector_losses, source[..., WORD_CHANNEL])
        return loss + SELECTOR_LOSS_WEIGHT * selector_loss

    def inspect_attention(self, source: Tensor, target: Tensor) -> dict[str, Tensor]:
        """Return teacher-forced attention and gate values.

        Returns:
            `weights` [batch, time, tokens]; `selected` [batch, tokens], the selector's
            probabilities; and `generating` [batch, time], the probability of not copying.
        """
        selected = self._run_selector(source)
        memory = self._build_memory(selected, source)
        weights, gate_logit, _ = self._run_teacher_forcing(memory, target)
        token_count = ops.shape(source)[1]
        weights = batch_segment_sum(ops.swapaxes(weights, 1, 2), memory.positions, token_count)
        return {
            "weights": ops.swapaxes(weights, 1, 2),
            "selected": ops.sigmoid(selected.logits[..., IN_BIGRAM_HEAD]),
            "generating": ops.sigmoid(ops.squeeze(gate_logit, -1)),
        }

    def predict_token_probabilities(self, source: Tensor) -> Tensor:
        """Return the selector's bigram and occurrence probabilities [batch, tokens, columns]."""
        return ops.sigmoid(self._run_selector(source).logits)[..., IN_BIGRAM_HEAD + 1 :]

    def _run_selector(self, source: Tensor) -> SelectorOutput:
        embeddings = gather_rows(self.word_embedding, source[..., WORD_CHANNEL])
        return self.selector.encode(embeddings, source)

    def _build_memory(self, selected: SelectorOutput, source: Tensor) -> AttentionMemory:
        """Keep the `network.focus` tokens of the sentences with the highest selector scores."""
        logits = selected.logits[..., IN_BIGRAM_HEAD] * (Component.SELECTOR not in self._without)
        means, _ = average_passages(ops.expand_dims(ops.sigmoid(logits), -1), source)
        means = ops.stop_gradient(ops.squeeze(means, -1))
        sentence_scores = batch_gather(means, source[..., PASSAGE_CHANNEL])  # [batch, tokens]
        is_padding = ops.equal(source[..., WORD_CHANNEL], PAD_ID)
        sentence_scores = ops.where(is_padding, -1.0, sentence_scores)
        focus, length = self.network.focus, ops.shape(source)[1]
        # `top_k` breaks ties by position, so only the last selected sentence can be truncated.
        padded_scores = ops.pad(sentence_scores, [(0, 0), (0, focus)], constant_values=-1)
        indices = ops.reshape(ops.sort(ops.top_k(padded_scores, focus)[1], axis=1), (-1, focus))
        positions = ops.minimum(indices, length - 1)
        in_range = ops.expand_dims(indices < length, -1)
        kept_source = ops.where(in_range, batch_gather(source, positions), PAD_ID)
        passage_ids = kept_source[..., PASSAGE_CHANNEL]
        starts_passage = ops.not_equal(passage_ids, ops.roll(passage_ids, 1, axis=1))
        passage_rank = ops.cumsum(starts_passage, 1, "int32")
        return AttentionMemory(
            batch_gather(selected.states, positions),
            ops.log_sigmoid(batch_gather(logits, positions)),
            kept_source[..., OUTPUT_CHANNEL],
            ops.one_hot(passage_rank % PASSAGE_BUCKETS, PASSAGE_BUCKETS),
            positions,
        )

    def _build_initial_state(self, memory: AttentionMemory) -> PointerState:
        batch_size, focus, state_size = ops.shape(memory.states)
        hidden = ops.zeros((batch_size, 1, state_size))
        return PointerState(hidden, CopyState.create_empty((batch_size, 1, focus)))

    def _run_teacher_forcing(
        self, memory: AttentionMemory, target: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the results of `_attend` before each target token, with time as the beam axis."""
        previous_tokens = shift_right(target)
        time_major = scan(
            lambda copy_state, matches: copy_state.advance(matches, memory.passages),
            self._build_initial_state(memory).copy_state,
            ops.expand_dims(
                ops.swapaxes(_match_tokens(previous_tokens, memory.output_ids), 0, 1), 2
            ),
        )
        copy_states = CopyState(
            *(ops.swapaxes(ops.squeeze(field, 2), 0, 1) for field in time_major)
        )
        inputs = self._build_decoder_inputs(memory, previous_tokens, copy_states)
        hidden, _ = self.decoder_cell.run_sequence(inputs, ops.not_equal(target, PAD_ID))
        return self._attend(memory, PointerState(hidden, copy_states))

    def _compute_cross_entropy(
        self, memory: AttentionMemory, target: Tensor, *class_sample: Tensor
    ) -> Tensor:
        weights, gate_logit, output = self._run_teacher_forcing(memory, target)
        gate_logit, matches = ops.squeeze(gate_logit, -1), _match_tokens(target, memory.output_ids)

        # A word that can be neither generated nor copied is scored as UNK.
        is_oov = target >= self.featurizer.output_size
        generated = ops.log_sigmoid(gate_logit) - self.output_layer.compute_losses(
            output, ops.where(is_oov, UNK_ID, target), *class_sample
        )
        generated = ops.where(is_oov & (ops.max(matches, axis=-1) > 0), MASK_LOGIT, generated)
        copied = ops.log_sigmoid(-gate_logit) + ops.log(ops.sum(weights * matches, axis=-1) + 1e-20)
        losses = -ops.logsumexp(ops.stack([generated, copied]), axis=0)
        return ops.where(ops.equal(target, PAD_ID), 0.0, losses)

    def _build_decoder_inputs(
        self, memory: AttentionMemory, tokens: Tensor, copy_state: CopyState
    ) -> Tensor:
        """Concatenate the last token's embedding and the encoder state that it aligns with."""
        input_ids = ops.where(tokens < self.featurizer.output_size, tokens, UNK_ID)
        alignment = copy_state.alignment * (Component.COPY_POSITION not in self._without)
        embeddings = gather_rows(self.word_embedding, input_ids)
        return ops.concatenate([embeddings, ops.matmul(alignment, memory.states)], axis=-1)

    def _attend(
        self, memory: AttentionMemory, state: PointerState
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the attention weights, the gate's logit and the output layer's input."""
        scores = ops.einsum("bkd,bpd->bkp", self.query(state.hidden), memory.states)
        copy_cues = [] if Component.COPY_CUES in self._without else state.copy_state.compute_cues()
        cue_weights = ops.split(self.cue_weights(state.hidden), CUE_COUNT + 1, axis=-1)
        cues = [ops.expand_dims(memory.selector_log_probs, 1), *copy_cues]
        for cue, cue_weight in zip(cues, cue_weights, strict=False):
            scores += cue_weight * cue
        is_padding = ops.expand_dims(ops.equal(memory.output_ids, PAD_ID), 1)
        weights = ops.softmax(scores + MASK_LOGIT * ops.cast(is_padding, "float32"))
        context = ops.matmul(weights, memory.states)
        output = self.output_projection(ops.concatenate([state.hidden, context], axis=-1))
        return weights, self.generation_gate(output), output


def _match_tokens(tokens: Tensor, source_ids: Tensor) -> Tensor:
    """Return [batch, tokens, positions]: 1 where a non-padding token equals a source token."""
    tokens = ops.where(ops.equal(tokens, PAD_ID), -1, tokens)
    is_match = ops.equal(ops.expand_dims(tokens, 2), ops.expand_dims(source_ids, 1))
    return ops.cast(is_match, "float32")
