"""A segment sum and a row gather for JAX on a GPU, with no floating-point scatter in either pass.

XLA's scatter adds in a nondeterministic order, and its deterministic one is a loop over the rows.
Sorting the rows by segment allows a parallel sum in a fixed order.
"""

from functools import partial

import jax
import jax.numpy as jnp

from precis.models.backend import Tensor

_take_rows = partial(jnp.take, axis=0, mode="clip")


@partial(jax.custom_vjp, nondiff_argnums=(0,))
def sum_segments(segment_count: int, values: Tensor, segment_ids: Tensor) -> Tensor:
    """Sum `values` [n, width] by `segment_ids` [n], which must be in `range(segment_count)`."""
    order = jnp.argsort(segment_ids, stable=True)
    sums, sorted_ids = _take_rows(values, order), _take_rows(segment_ids, order)[:, None]
    for exponent in range((len(order) - 1).bit_length()):  # a prefix sum within each segment
        padding = [(2**exponent, -(2**exponent), 0), (0, 0, 0)]
        is_same_segment = jax.lax.pad(sorted_ids, -1, padding) == sorted_ids
        sums += jnp.where(is_same_segment, jax.lax.pad(sums, 0.0, padding), 0)
    sizes = jnp.bincount(segment_ids, length=segment_count)
    return jnp.where(sizes[:, None] > 0, sums[jnp.cumsum(sizes) - 1], 0)


sum_segments.defvjp(
    lambda count, values, ids: (sum_segments(count, values, ids), ids),
    lambda _, ids, gradient: (_take_rows(gradient, ids), None),
)


def gather_rows(table: Tensor, indices: Tensor) -> Tensor:
    """Return `table[indices]`, whose gradient is computed by `sum_segments`."""

    def backpropagate(indices: Tensor, gradient: Tensor) -> tuple[Tensor, None]:
        sums = sum_segments(shape[0], gradient.reshape(indices.size, -1), indices.ravel())
        return sums.reshape(shape), None

    shape, gather = table.shape, jax.custom_vjp(lambda table, indices: _take_rows(table, indices))
    gather.defvjp(lambda table, indices: (_take_rows(table, indices), indices), backpropagate)
    return gather(table, indices)
