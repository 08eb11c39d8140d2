"""The loop whose memory gradient is deferred, against an unrolled loop."""

import numpy as np
import pytest
from keras import ops
from model_support import compute_value_and_gradients

from precis.models.scan import scan_with_memory


@pytest.mark.jax
def test_deferred_memory_gradient_equals_the_unrolled_gradient():
    def step(state, step_input, multiply_memory, memory):
        hidden, total = state
        # The weights read the memory too, so that both of its gradients must be added.
        weights = ops.softmax(ops.einsum("bkd,bpd->bkp", hidden, memory))
        return ops.tanh(multiply_memory(weights) + step_input), total + hidden

    def run_scan(initial, inputs, memory):
        states = scan_with_memory(
            lambda *arguments: step(*arguments, memory), (initial, initial), inputs, memory
        )
        return ops.stack(states, axis=1)

    def run_unrolled(initial, inputs, memory):
        states = [(initial, initial)]
        for step_input in ops.unstack(inputs):
            states.append(step(states[-1], step_input, lambda weights: weights @ memory, memory))
        return ops.stack([ops.stack(state) for state in states[1:]])

    rng = np.random.default_rng(0)
    arguments = [rng.normal(size=shape) for shape in [(2, 1, 4), (3, 2, 1, 4), (2, 5, 4)]]
    expected = compute_value_and_gradients(run_unrolled, *arguments)
    assert compute_value_and_gradients(run_scan, *arguments) == pytest.approx(expected, abs=1e-5)
