"""Gathers and segment reductions. The `batch_` ones have separate indices for each row."""

from collections.abc import Callable

from keras import ops

from precis.models import backend
from precis.models.backend import IS_JAX, Tensor, Tree

if IS_JAX:
    from precis.models import sorted_segments
else:
    import tensorflow as tf


def gather_rows(table: Tensor, indices: Tensor) -> Tensor:
    """Return `table[indices]`. Unlike that of `ops.take`, its gradient is fast on every device."""
    if backend.SORTS_SEGMENTS:
        return sorted_segments.gather_rows(*map(ops.convert_to_tensor, (table, indices)))
    return ops.take(table, indices, axis=0)


def batch_segment_sum(values: Tensor, segment_ids: Tensor, segment_count: Tensor) -> Tensor:
    """Sum `values` [batch, n, width] by `segment_ids` [batch, n] into [batch, segments, width]."""
    batch_size, _, width = ops.shape(values)
    flat_ids = ops.reshape(_flatten_indices(segment_ids, segment_count), (-1,))
    flat_values, flat_count = ops.reshape(values, (-1, width)), batch_size * segment_count
    if backend.SORTS_SEGMENTS:
        sums = sorted_segments.sum_segments(flat_count, flat_values, flat_ids)
    else:
        sums = ops.segment_sum(flat_values, flat_ids, flat_count)
    return ops.reshape(sums, (batch_size, segment_count, width))


def batch_gather(values: Tensor, indices: Tensor) -> Tensor:
    """Return `values[b, indices[b]]` for each b, from [batch, n, ...] and [batch, m]."""
    batch_size, length, *other_axes = ops.shape(values)
    flat_values = ops.reshape(values, (batch_size * length, *other_axes))
    return gather_rows(flat_values, _flatten_indices(indices, length))


def compute_segment_max(values: Tensor, segment_ids: Tensor, segment_count: Tensor) -> Tensor:
    """Return the maximum of `values` [n, width] by `segment_ids` [n], dropping negative ids.

    Equal maxima share the gradient. JAX's own gradient counts them with a floating-point scatter,
    which is slow on a deterministic GPU, so they are counted as integers here.
    """
    if not IS_JAX:
        return ops.segment_max(values, segment_ids, segment_count)

    @ops.custom_gradient
    def compute_maxima(values: Tensor, segment_ids: Tensor) -> Tree:
        maxima = ops.segment_max(values, segment_ids, segment_count)

        def backpropagate(gradient: Tensor) -> Tree:
            is_maximum = (values == maxima[segment_ids]) & (segment_ids >= 0)[:, None]
            counts = ops.segment_sum(ops.cast(is_maximum, "int32"), segment_ids, segment_count)
            return ops.where(is_maximum, (gradient / ops.maximum(counts, 1))[segment_ids], 0), None

        return maxima, backpropagate

    return compute_maxima(values, segment_ids)


def map_distinct_inputs(
    function: Callable[[Tensor], Tensor], inputs: Tensor, ids: Tensor
) -> Tensor:
    """Apply a row-wise `function` to `inputs` [a, b, size], once per distinct id of `ids` [a, b].

    The inputs of equal ids must be the same row of a table, because the first of them receives the
    gradient of all. JAX needs static shapes, so it applies `function` to every input.
    """
    if IS_JAX:
        return function(inputs)
    distinct_ids, indices = tf.unique(tf.reshape(ids, (-1,)))
    first_positions = tf.math.unsorted_segment_min(
        tf.range(tf.size(indices)), indices, tf.size(distinct_ids)
    )
    rows = tf.gather(tf.reshape(inputs, (-1, inputs.shape[-1])), first_positions)
    return tf.gather(function(rows), tf.reshape(indices, tf.shape(ids)))


def _flatten_indices(indices: Tensor, length: Tensor) -> Tensor:
    return indices + length * ops.expand_dims(ops.arange(ops.shape(indices)[0], dtype="int32"), 1)
