"""The output layer (thesis eq. 3.4), with full and sampled softmax losses."""

import keras
import numpy as np
from keras import ops

from precis.models.backend import Tensor, multiply_mixed_precision, reduce_across_replicas
from precis.models.batch_ops import gather_rows
from precis.models.layers import MASK_LOGIT
from precis.text.symbols import GO_ID, PAD_ID


class Softmax(keras.Layer):
    """A linear layer over `class_count` output words, followed by a softmax."""

    def __init__(self, input_size: int, class_count: int) -> None:
        super().__init__()
        self.kernel = self.add_weight(shape=(class_count, input_size), initializer="glorot_uniform")
        self.bias = self.add_weight(shape=(class_count,), initializer="zeros")

    def initialize_from_embeddings(self, embeddings: np.ndarray) -> None:
        """Initialize the kernel from `embeddings` [vocabulary, size], and the bias by Zipf's law.

        A rare word then scores like similar words before it has occurred as a target.
        """
        kernel = self.kernel.numpy()
        class_count, shared_size = len(kernel), min(embeddings.shape[1], kernel.shape[1])
        shared_columns = embeddings[:class_count, :shared_size] / 2
        self.kernel.assign(np.hstack([shared_columns, kernel[:, shared_size:]]))
        self.bias.assign(-np.log(np.arange(1, class_count + 1)))

    def compute_log_probs(self, states: Tensor) -> Tensor:
        """Map `states` [batch, time, input_size] to log-probabilities [batch, time, classes]."""
        shape = *ops.shape(states)[:2], self.kernel.shape[0]
        return ops.reshape(ops.log_softmax(self._compute_logits(_flatten_states(states))), shape)

    def compute_losses(self, states: Tensor, targets: Tensor, *class_sample: Tensor) -> Tensor:
        """Return the cross-entropy [batch, time] of `targets` [batch, time].

        Args:
            states: [batch, time, input_size].
            targets: Class ids.
            class_sample: Nothing for the full softmax, or the result of `ClassSampler.draw`.
        """
        shape = ops.shape(targets)
        states, targets = _flatten_states(states), ops.reshape(targets, (-1,))
        target_logits = ops.sum(states * gather_rows(self.kernel, targets), axis=-1)
        target_logits += gather_rows(self.bias, targets)
        if class_sample:
            losses = ops.softplus(
                self._estimate_log_sum(states, targets, *class_sample) - target_logits
            )
        else:
            losses = ops.logsumexp(self._compute_logits(states), axis=-1) - target_logits
        return ops.reshape(losses, shape)

    def _compute_logits(self, states: Tensor) -> Tensor:
        return multiply_mixed_precision(states, ops.transpose(self.kernel)) + self.bias

    def _estimate_log_sum(
        self, states: Tensor, targets: Tensor, classes: Tensor, log_inclusion: Tensor
    ) -> Tensor:
        """Estimate the log of the normalizer without its target's term, from sampled `classes`.

        Each class is weighted by its inverse inclusion probability, which makes the estimate
        of the sum unbiased. It is exact if all classes are included with probability 1.
        """
        sampled_kernel = ops.transpose(gather_rows(self.kernel, classes))
        logits = multiply_mixed_precision(states, sampled_kernel)
        logits += gather_rows(self.bias, classes) - log_inclusion
        logits = ops.where(ops.equal(targets[:, None], classes[None]), MASK_LOGIT, logits)
        return ops.logsumexp(logits, axis=-1)


def shift_right(target: Tensor) -> Tensor:
    """Return the teacher-forced decoder inputs [batch, time]: GO, then all but the last target."""
    return ops.pad(target, [(0, 0), (1, 0)], constant_values=GO_ID)[:, :-1]


def average_over_tokens(values: Tensor, token_ids: Tensor) -> Tensor:
    """Average `values` over the non-padding positions of `token_ids`.

    In data-parallel training the divisor counts all replicas' tokens, so their results add up.
    """
    mask = ops.cast(ops.not_equal(token_ids, PAD_ID), "float32")
    return ops.sum(values * mask) / ops.maximum(reduce_across_replicas(ops.sum(mask)), 1.0)


def _flatten_states(states: Tensor) -> Tensor:
    return ops.reshape(states, (-1, states.shape[-1]))
