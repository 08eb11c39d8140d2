"""The recurrent cells, against Keras's."""

import keras
import numpy as np
import pytest
from model_support import compute_value_and_gradients

from precis.models.recurrent import CELL_CLASSES, GRU, RNN


def list_keras_weights(cell):
    bias = cell.input_projection.bias.numpy()
    if isinstance(cell, GRU):  # Keras's GRU also has a recurrent bias.
        bias = np.stack([bias, np.zeros_like(bias)])
    return [cell.input_projection.kernel.numpy(), cell.recurrent_kernel.numpy(), bias]


@pytest.mark.parametrize("cell_name", CELL_CLASSES)
def test_bidirectional_rnn_equals_the_keras_layer(cell_name):
    rnn = RNN(3, 4, CELL_CLASSES[cell_name])
    inputs = np.random.default_rng(0).normal(size=(1, 5, 3)).astype(np.float32)
    states, final_state = rnn.run_sequence(inputs, np.array([[True] * 3 + [False] * 2]))

    keras_layer = keras.layers.Bidirectional(
        getattr(keras.layers, cell_name.upper())(4, return_sequences=True, return_state=True)
    )
    keras_layer.build(inputs.shape)
    keras_layer.set_weights(
        list_keras_weights(rnn.forward_cell) + list_keras_weights(rnn.backward_cell)
    )
    expected_states, *keras_final_states = map(np.asarray, keras_layer(inputs[:, :3]))
    forward, backward = np.split(np.array(keras_final_states), 2)
    assert np.asarray(states)[:, :3] == pytest.approx(expected_states, abs=1e-5)
    assert np.asarray(final_state) == pytest.approx(np.dstack([forward, backward]), abs=1e-5)


def test_projecting_distinct_inputs_once_changes_no_state_or_gradient():
    rnn, rng = RNN(3, 4), np.random.default_rng(0)
    ids, table = rng.integers(0, 4, (2, 6), np.int32), rng.normal(size=(4, 3))
    mask = np.arange(6) < np.array([[6], [4]])

    def encode(table, input_ids):
        return rnn.run_sequence(keras.ops.take(table, ids, axis=0), mask, input_ids)[0]

    expected = compute_value_and_gradients(lambda table: encode(table, None), table)
    actual = compute_value_and_gradients(lambda table: encode(table, ids), table)
    assert actual == pytest.approx(expected, abs=1e-5)
