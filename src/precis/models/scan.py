"""Differentiable loops over time."""

from collections.abc import Callable

from keras import ops

from precis.models.backend import IS_JAX, PADS_TO_MAX_LENGTH, Tensor, Tree

if IS_JAX:
    import jax
else:
    import tensorflow as tf
    from tensorflow.python.ops import list_ops

# On a GPU, unroll 8 scan steps per iteration to reduce host synchronization.
SCAN_UNROLL = 8 if PADS_TO_MAX_LENGTH else 1


def scan(step: Callable[[Tree, Tree], Tree], initial_state: Tree, inputs: Tree) -> Tree:
    """Iterate `state = step(state, inputs[t])`, and return all states stacked as [time, ...]."""
    if IS_JAX:
        return jax.lax.scan(
            lambda state, x: (step(state, x),) * 2, initial_state, inputs, unroll=SCAN_UNROLL
        )[1]
    leaves, map_tree = tf.nest.flatten(inputs), tf.nest.map_structure
    length = tf.shape(leaves[0])[0]

    def run_step(time: Tensor, previous: Tree, input_stacks: Tree, output_stacks: Tree) -> Tree:
        input_stacks, values = zip(*map(_pop_value, input_stacks, leaves), strict=True)
        current = step(previous, tf.nest.pack_sequence_as(inputs, values))
        current = map_tree(lambda new, old: tf.ensure_shape(new, old.shape), current, previous)
        output_stacks = map_tree(list_ops.tensor_list_push_back, output_stacks, current)
        return time + 1, current, input_stacks, output_stacks

    # These are stacks because the gradient of a `tf.TensorArray` takes O(length) at every step.
    input_stacks = tuple(
        list_ops.tensor_list_scatter(leaf, tf.range(length)[::-1], leaf.shape[1:])
        for leaf in leaves
    )
    output_stacks = map_tree(
        lambda leaf: list_ops.empty_tensor_list(leaf.shape, leaf.dtype), initial_state
    )
    *_, output_stacks = tf.while_loop(
        lambda time, *_: time < length, run_step, (0, initial_state, input_stacks, output_stacks)
    )
    return map_tree(
        lambda stack, leaf: list_ops.tensor_list_stack(stack, leaf.dtype, element_shape=leaf.shape),
        output_stacks,
        initial_state,
    )


def _pop_value(stack: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
    stack, value = list_ops.tensor_list_pop_back(stack, values.dtype)
    return stack, tf.ensure_shape(value, values.shape[1:])


def scan_with_memory(
    step: Callable[[Tree, Tensor, Callable[[Tensor], Tensor]], Tree],
    initial_state: Tree,
    inputs: Tensor,
    memory: Tensor,
) -> Tree:
    """Like `scan`, for a `step` that multiplies `memory` [batch, positions, size] once.

    Automatic differentiation would write and add a tensor of the size of `memory` at every step.
    Here its gradient is one product after the loop, of all steps' weights and output gradients.

    Args:
        step: Takes the state, an input, and a function from weights [batch, 1, positions] to their
            product with `memory`. It returns the next state.
    """
    batch_size, position_count, size = ops.shape(memory)
    shape = ops.shape(inputs)[0], batch_size, 1
    row_count = shape[0] * batch_size

    def split_factors(factors: Tensor) -> tuple[Tensor, Tensor]:
        return (
            ops.reshape(factors[: row_count * size], (*shape, size)),
            ops.reshape(factors[row_count * size :], (*shape, position_count)),
        )

    # The gradient of these zeros collects both factors. Their first part is added to each product,
    # and so receives its gradient. Their second part receives the weights from `attach_weights`.
    @ops.custom_gradient
    def create_zeros(_: Tensor) -> Tree:
        def multiply_factors(factors: Tensor) -> Tensor:
            gradients, weights = split_factors(factors)
            weights = ops.transpose(ops.squeeze(weights, 2), (1, 2, 0))
            return ops.matmul(weights, ops.swapaxes(ops.squeeze(gradients, 2), 0, 1))

        return ops.zeros((row_count * (size + position_count),)), multiply_factors

    @ops.custom_gradient
    def attach_weights(output: Tensor, _: Tensor, weights: Tensor) -> Tree:
        return ops.copy(output), lambda gradient: (gradient, weights, ops.zeros_like(weights))

    def run_step(previous: Tree, step_inputs: Tree) -> Tree:
        step_input, zeros = step_inputs
        recorded_weights = []

        def multiply_memory(weights: Tensor) -> Tensor:
            recorded_weights.append(ops.stop_gradient(weights))
            return ops.matmul(weights, ops.stop_gradient(memory)) + zeros

        return step(previous[0], step_input, multiply_memory), *recorded_weights

    product_zeros, weight_zeros = split_factors(create_zeros(memory))
    initial_weights = ops.zeros((batch_size, 1, position_count))
    (output, *other_states), weights = scan(
        run_step, (initial_state, initial_weights), (inputs, product_zeros)
    )
    return attach_weights(output, weight_zeros, ops.stop_gradient(weights)), *other_states
