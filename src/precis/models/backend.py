"""Everything that differs between the TensorFlow and JAX backends: compilation, updates."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from threading import Lock
from typing import Any

import keras

from precis.models.devices import GPUS, IS_JAX

if IS_JAX:
    import jax
else:
    import tensorflow as tf

Tensor = Any
Tree = Any  # tensors in nested tuples

USES_GPU = bool(GPUS)
# JAX compiles once per shape, so lengths are rounded up. One TensorFlow graph accepts any length.
LENGTH_MULTIPLE = 32 if IS_JAX else 1
# On a GPU, compilation takes seconds and padding is cheap, so training uses one source length.
PADS_TO_MAX_LENGTH = IS_JAX and USES_GPU
# Decoding also compiles per beam size and batch size, so on a GPU it rounds lengths up further.
DECODING_LENGTH_MULTIPLE = 400 if PADS_TO_MAX_LENGTH else LENGTH_MULTIPLE
# cuDNN runs a recurrence as one kernel. JAX instead runs both directions in one loop.
USES_CUDNN = not IS_JAX and USES_GPU
STACKS_DIRECTIONS = IS_JAX and USES_GPU
SORTS_SEGMENTS = IS_JAX and USES_GPU  # See `sorted_segments`.

_PRECISION = ContextVar("precision", default="float32")


def multiply_matrix(inputs: Tensor, matrix: Tensor) -> Tensor:
    """Multiply `inputs` [..., rows] by `matrix` [rows, columns].

    For more than two axes, `ops.matmul` calls TensorFlow's `tensordot`. That multiplies the dynamic
    sizes on the GPU, and then waits to read the product back. A reshape needs only the host.
    """
    if IS_JAX or len(inputs.shape) == 2:
        return keras.ops.matmul(inputs, matrix)
    outputs = keras.ops.matmul(tf.reshape(inputs, (-1, matrix.shape[0])), matrix)
    return tf.reshape(outputs, (*keras.ops.shape(inputs)[:-1], matrix.shape[1]))


def multiply_mixed_precision(a: Tensor, b: Tensor) -> Tensor:
    """Return the float32 matrix product, computed in bfloat16 under `train.precision: mixed`.

    bfloat16 has the exponent range of float32, so no loss scaling is needed.
    """
    if _PRECISION.get() == "mixed":
        a, b = keras.ops.cast(a, "bfloat16"), keras.ops.cast(b, "bfloat16")
    return keras.ops.cast(multiply_matrix(a, b), "float32")


def reduce_across_replicas(value: Tensor) -> Tensor:
    """Sum `value` over all replicas. Outside data-parallel training, return it unchanged."""
    if IS_JAX or not tf.distribute.has_strategy():
        return value
    return tf.distribute.get_replica_context().all_reduce("SUM", value)


def compile_function(layer: keras.Layer, function: Callable[..., Tree]) -> Callable[..., Tree]:
    """Compile a `function` that reads the variables of `layer` and does not modify them."""
    if not IS_JAX:
        return _trace_with_dynamic_shapes(function)

    @jax.jit
    def call_stateless(values: list[Tensor], *arguments: Tree) -> Tree:
        with keras.StatelessScope(list(zip(layer.variables, values, strict=True))):
            return function(*arguments)

    return lambda *arguments: call_stateless(_get_values(layer.variables), *arguments)


def compile_update(
    layer: keras.Layer,
    optimizer: keras.Optimizer,
    compute_loss: Callable[..., Tensor],
    precision: str = "float32",
    strategy: Any = None,
) -> Callable[..., Tensor]:
    """Compile one training step.

    Args:
        layer: The owner of the trainable variables.
        optimizer: An optimizer that is built for those variables.
        compute_loss: Maps a batch's arguments to a scalar.
        precision: "float32" or "mixed".
        strategy: A `tf.distribute` strategy. Its replicas divide the rows of the batch's first two
            arguments, and all receive the other arguments.

    Returns:
        A function of the same arguments that applies one update and returns the loss before it.
    """
    weights = layer.trainable_variables

    def compute_stateless_loss(values: list[Tensor], *batch: Tensor) -> Tensor:
        token = _PRECISION.set(precision)
        try:
            with keras.StatelessScope(list(zip(weights, values, strict=True))):
                return compute_loss(*batch)
        finally:
            _PRECISION.reset(token)

    if not IS_JAX:
        compute_gradients = partial(_compute_gradients, compute_stateless_loss)
        if strategy is not None:
            compute_gradients = partial(_sum_over_replicas, strategy, compute_gradients)

        def update_tensorflow(*batch: Tensor) -> Tensor:
            loss, gradients = compute_gradients(list(map(tf.convert_to_tensor, weights)), *batch)
            optimizer.apply(gradients, weights)
            return loss

        return _trace_with_dynamic_shapes(update_tensorflow)

    # Donation lets XLA update the weights and the optimizer's slots in place.
    @partial(jax.jit, donate_argnums=(0, 1))
    def update_stateless(values: list[Tensor], slots: list[Tensor], *batch: Tensor) -> Tree:
        loss, gradients = jax.value_and_grad(compute_stateless_loss)(values, *batch)
        return loss, optimizer.stateless_apply(slots, gradients, values)

    def update_jax(*batch: Tensor) -> Tensor:
        loss, (values, slots) = update_stateless(
            _get_values(weights), _get_values(optimizer.variables), *batch
        )
        for variable, value in zip(weights + optimizer.variables, values + slots, strict=True):
            variable.assign(value)
        return loss

    return update_jax


def _get_values(variables: list[keras.Variable]) -> list[Tensor]:
    return [variable.value for variable in variables]


def _compute_gradients(
    compute_loss: Callable[..., Tensor], values: list[Tensor], *batch: Tensor
) -> Tree:
    with tf.GradientTape() as tape:
        tape.watch(values)
        loss = compute_loss(values, *batch)
    # Densify sparse gradients: duplicate rows must be summed before the norm is taken for clipping.
    return loss, list(map(tf.convert_to_tensor, tape.gradient(loss, values)))


def _sum_over_replicas(
    strategy: Any, function: Callable[..., Tree], values: list[Tensor], *batch: Tensor
) -> Tree:
    replica_count = strategy.num_replicas_in_sync

    def select_local_rows(rows: Tensor) -> Tensor:
        # Padding rows add nothing to the loss, and keep every replica's slice non-empty.
        padding = [(0, -tf.shape(rows)[0] % replica_count)] + [(0, 0)] * (len(rows.shape) - 1)
        replica_id = tf.distribute.get_replica_context().replica_id_in_sync_group
        return tf.ensure_shape(tf.pad(rows, padding)[replica_id::replica_count], rows.shape)

    def run_replica() -> Tree:
        local_values = list(map(tf.identity, values))
        return function(local_values, *map(select_local_rows, batch[:2]), *batch[2:])

    sum_replicas = partial(strategy.reduce, "SUM", axis=None)
    return tf.nest.map_structure(sum_replicas, strategy.run(run_replica))


def _trace_with_dynamic_shapes(function: Callable[..., Tree]) -> Callable[..., Tree]:
    """Trace once, with the first two axes (batch and length) of every argument left dynamic.

    The result may be called from several threads.
    """
    graph, lock = None, Lock()

    def build_spec(array: Tensor) -> Any:
        shape = [None if axis < 2 else size for axis, size in enumerate(array.shape)]
        return tf.TensorSpec(shape, array.dtype)

    def call_graph(*arguments: Tree) -> Tree:
        nonlocal graph
        with lock:
            if graph is None:
                signature = tf.nest.map_structure(build_spec, arguments)
                # Without `partial`, TensorFlow counts all models' traces as retraces, and warns.
                traced = tf.function(partial(function), input_signature=signature, autograph=False)
                graph = traced.get_concrete_function()
        # The public call checks each argument's type in Python, which takes a millisecond.
        pairs = zip(tf.nest.flatten(arguments), graph.inputs, strict=False)
        tensors = [tf.convert_to_tensor(value, spec.dtype) for value, spec in pairs]
        return graph._call_flat(tensors, graph.captured_inputs)

    return call_graph
