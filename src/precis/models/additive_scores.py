"""Bahdanau's score v · tanh(k + q) for all pairs of a key and a query, without storing the pairs.

With K = exp(2k) and Q = exp(2q), tanh(k + q) = 1 - 2r for r = 1 / (1 + K Q), and its derivative is
4r(1 - r). So only keys and queries need an exponential, and each pair needs one division.
"""

from collections.abc import Callable
from functools import cache

from keras import ops

from precis.models.backend import IS_JAX, Tensor, Tree

if not IS_JAX:
    import tensorflow as tf

# Keys and queries are clipped to this magnitude, which keeps exp(2x) finite and non-zero.
MAX_MAGNITUDE = 43.0
POSITION_MULTIPLE = 1 if IS_JAX else 16  # XLA compiles once per shape, so the keys are padded.


def prepare_keys(keys: Tensor) -> tuple[Tensor, Tensor]:
    """Return `keys` [batch, positions, size] and their exponentials, both with padded positions."""
    keys = ops.pad(keys, [(0, 0), (0, -ops.shape(keys)[1] % POSITION_MULTIPLE), (0, 0)])
    return keys, _exponentiate(keys)


def compute_additive_scores(
    keys: Tensor, exp_keys: Tensor, queries: Tensor, weights: Tensor
) -> Tensor:
    """Return the scores [batch, beam, padded positions].

    Args:
        keys: The first result of `prepare_keys`. It only receives the gradient.
        exp_keys: Its second result.
        queries: [batch, beam, size].
        weights: v, [size].
    """

    @ops.custom_gradient
    def compute_scores(_: Tensor, queries: Tensor, weights: Tensor) -> Tree:
        arguments = exp_keys, _exponentiate(queries), weights
        scores = _fuse(_compute_scores)(*arguments)
        return scores, lambda gradient: _backpropagate(*arguments, gradient)

    return compute_scores(keys, queries, weights)


def _exponentiate(values: Tensor) -> Tensor:
    return ops.exp(2 * ops.clip(ops.stop_gradient(values), -MAX_MAGNITUDE, MAX_MAGNITUDE))


@cache
def _fuse(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Compile `function` with XLA to one pass over memory, as JAX does in any case."""
    return (
        function
        if IS_JAX
        else tf.function(function, jit_compile=True, autograph=False, reduce_retracing=True)
    )


def _compute_reciprocals(exp_keys: Tensor, exp_queries: Tensor) -> Tensor:
    """Return r, [batch, beam, positions, size]."""
    return 1 / (1 + ops.expand_dims(exp_keys, 1) * ops.expand_dims(exp_queries, 2))


def _compute_scores(exp_keys: Tensor, exp_queries: Tensor, weights: Tensor) -> Tensor:
    reciprocals = _compute_reciprocals(exp_keys, exp_queries)
    return ops.sum(weights) - 2 * ops.sum(reciprocals * weights, axis=-1)


def _compute_pair_gradients(
    exp_keys: Tensor, exp_queries: Tensor, weights: Tensor, gradient: Tensor
) -> Tensor:
    """Return the gradient of k + q, [batch, beam, positions, size]."""
    reciprocals = _compute_reciprocals(exp_keys, exp_queries)
    return ops.expand_dims(gradient, -1) * (reciprocals * (1 - reciprocals)) * (4 * weights)


def _backpropagate(
    exp_keys: Tensor, exp_queries: Tensor, weights: Tensor, gradient: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the gradients of the keys, the queries and the weights.

    The sums are outside the fused functions, because XLA's are several times slower on a CPU.
    """
    pair_gradients = _fuse(_compute_pair_gradients)(exp_keys, exp_queries, weights, gradient)
    reciprocals = _fuse(_compute_reciprocals)(exp_keys, exp_queries)
    weighted_sums = ops.matmul(ops.expand_dims(gradient, 2), reciprocals)
    return (
        ops.sum(pair_gradients, axis=1),
        ops.sum(pair_gradients, axis=2),
        ops.sum(gradient) - 2 * ops.sum(weighted_sums, axis=(0, 1, 2)),
    )
