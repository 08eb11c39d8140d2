"""Several recurrences in one JAX loop, with few kernels per step, whose latency bounds a GPU.

A step is one batched product and the cells' element-wise gates, both forward and backward.
Everything else in the gradient is computed for all steps at once, outside the loop.
"""

from collections.abc import Callable
from functools import partial

import jax
import jax.numpy as jnp

from precis.models import scan
from precis.models.backend import Tensor, Tree

# From a state, a projected input and the recurrent product to the next state.
GateFunction = Callable[[Tree, Tensor, Tensor], Tree]


@partial(jax.custom_vjp, nondiff_argnums=(0, 1))
def run_stacked_cells(
    apply_gates: GateFunction, state_count: int, kernels: Tensor, projected: Tensor, mask: Tensor
) -> Tree:
    """Run cells of one class from a zero state, and return each state [time, cells, batch, units].

    Args:
        apply_gates: The cells' `apply_gates`.
        state_count: Their `STATE_COUNT`.
        kernels: Their recurrent kernels, [cells, units, projection_size].
        projected: Their projected inputs, [time, cells, batch, projection_size].
        mask: [time, cells, batch, 1]. Where it is false, a cell keeps its state.
    """

    def step(state: Tree, inputs: Tree) -> Tree:
        step_projected, step_mask = inputs
        return _apply_masked(apply_gates, step_mask, state, step_projected, state[0] @ kernels)

    zeros = jnp.zeros((*projected.shape[1:3], kernels.shape[1]))
    return scan.scan(step, (zeros,) * state_count, (projected, mask))


def _apply_masked(apply_gates: GateFunction, mask: Tensor, state: Tree, *inputs: Tensor) -> Tree:
    return jax.tree.map(partial(jnp.where, mask), apply_gates(state, *inputs), state)


def _run_forward(apply_gates: GateFunction, state_count: int, *arguments: Tensor) -> Tree:
    states = run_stacked_cells(apply_gates, state_count, *arguments)
    return states, (states, *arguments)


def _run_backward(apply_gates: GateFunction, _: int, residuals: Tree, gradients: Tree) -> Tree:
    states, kernels, projected, mask = residuals
    previous = jax.tree.map(lambda state: jnp.roll(state, 1, axis=0).at[0].set(0), states)
    gate_inputs = previous, projected, jnp.einsum("tcbu,cup->tcbp", previous[0], kernels)

    def backpropagate_gates(mask: Tensor, inputs: Tree, gradient: Tree) -> Tree:
        return jax.vjp(partial(_apply_masked, apply_gates, mask), *inputs)[1](gradient)

    def step(carried: Tree, step_values: Tree) -> Tree:
        step_mask, step_inputs, step_gradient = step_values
        total = jax.tree.map(jnp.add, carried, step_gradient)
        (hidden, *others), _, product = backpropagate_gates(step_mask, step_inputs, total)
        return (hidden + jnp.einsum("cbp,cup->cbu", product, kernels), *others), total

    zeros = jax.tree.map(lambda state: jnp.zeros_like(state[0]), states)
    step_values = mask, gate_inputs, gradients
    totals = jax.lax.scan(step, zeros, step_values, reverse=True, unroll=scan.SCAN_UNROLL)[1]
    _, projected_gradient, product_gradient = backpropagate_gates(mask, gate_inputs, totals)
    return jnp.einsum("tcbu,tcbp->cup", previous[0], product_gradient), projected_gradient, None


run_stacked_cells.defvjp(_run_forward, _run_backward)
