"""Recurrent cells and networks. Inputs are projected for all positions before the recurrence."""

from collections.abc import Callable
from typing import ClassVar

import keras
import numpy as np
from keras import ops, tree

from precis.config.names import CellName
from precis.models import backend
from precis.models.backend import Tensor, Tree, multiply_matrix
from precis.models.batch_ops import batch_gather, map_distinct_inputs
from precis.models.layers import Dense
from precis.models.scan import scan

if backend.IS_JAX:
    from precis.models.stacked_recurrence import run_stacked_cells

CellState = tuple[Tensor, ...]  # the hidden state, followed by any other state of the cell


class RecurrentCell(keras.Layer):
    """The base class of cells. `input_projection` maps an input to all gates' pre-activations.

    Attributes:
        STATE_COUNT: Number of tensors in the cell's state.
        GATE_COUNT: Number of gates, including the candidate state.
        KERAS_LAYER: The equivalent Keras layer, which has the same gate order.
        ENCODER_GATE_BIASES: The initial bias of each gate in an encoder, if one has been tuned for
            this cell. See `Seq2Seq.initialize_layers`.
    """

    STATE_COUNT: ClassVar[int]
    GATE_COUNT: ClassVar[int]
    KERAS_LAYER: ClassVar[type[keras.layers.RNN]]
    ENCODER_GATE_BIASES: ClassVar[tuple[float, ...] | None] = None

    def __init__(self, input_size: int, units: int) -> None:
        super().__init__()
        self.units, self.projection_size = units, self.GATE_COUNT * units
        self.input_projection = Dense(input_size, self.projection_size)
        self.recurrent_kernel = self.add_weight(
            shape=(units, self.projection_size), initializer="orthogonal"
        )
        self._run_cudnn = (
            _build_cudnn_runner(self.KERAS_LAYER, input_size, units) if backend.USES_CUDNN else None
        )

    def step(self, state: CellState, projected_input: Tensor) -> CellState:
        """Return the next state, given one output [..., projection_size] of `input_projection`."""
        product = multiply_matrix(state[0], self.recurrent_kernel)
        return self.apply_gates(state, projected_input, product)

    @staticmethod
    def apply_gates(state: CellState, projected_input: Tensor, product: Tensor) -> CellState:
        """Finish `step`, given the `product` of the hidden state and `recurrent_kernel`."""
        raise NotImplementedError

    def set_gate_biases(self, biases: tuple[float, ...]) -> None:
        """Set the bias of every unit of each gate to that gate's entry of `biases`."""
        self.input_projection.bias.assign(np.repeat(biases, self.units))

    def run_sequence(
        self, inputs: Tensor, mask: Tensor, input_ids: Tensor = None
    ) -> tuple[Tensor, CellState]:
        """Run the cell from a zero state over right-padded `inputs` [batch, time, input_size].

        If the inputs are the rows `input_ids` [batch, time] of a table, each is projected once.

        Returns:
            The hidden states [batch, time, units], which are undefined where `mask` is false, and
            the state after each row's last input.
        """
        if self._run_cudnn is not None:
            projection = self.input_projection
            weights = [projection.kernel, self.recurrent_kernel, projection.bias]
            return self._run_cudnn(weights, inputs, mask)
        initial_state = (ops.zeros((ops.shape(inputs)[0], self.units)),) * self.STATE_COUNT
        inputs = ops.swapaxes(inputs, 0, 1)
        if input_ids is None:
            projected = self.input_projection(inputs)
        else:
            projected = map_distinct_inputs(self.input_projection, inputs, ops.transpose(input_ids))
        time_major = scan(self.step, initial_state, projected)
        states = [ops.swapaxes(tensor, 0, 1) for tensor in time_major]
        last_position = _find_last_position(mask)
        final_state = (ops.squeeze(batch_gather(tensor, last_position), 1) for tensor in states)
        return states[0], tuple(final_state)


class GRU(RecurrentCell):
    """Cho et al. 2014, with the reset gate applied after the recurrent product, as in cuDNN."""

    STATE_COUNT, GATE_COUNT, KERAS_LAYER = 1, 3, keras.layers.GRU
    # A negative update-gate bias weights each state toward its own input, which aids attention.
    ENCODER_GATE_BIASES = (-1.0, 0.0, 0.0)

    @staticmethod
    def apply_gates(state: CellState, projected_input: Tensor, product: Tensor) -> CellState:
        """Return `(hidden,)`. The gate order is update, reset, candidate."""
        (hidden,) = state
        x_update, x_reset, x_new = ops.split(projected_input, 3, axis=-1)
        h_update, h_reset, h_new = ops.split(product, 3, axis=-1)
        candidate = ops.tanh(x_new + ops.sigmoid(x_reset + h_reset) * h_new)
        return (candidate + ops.sigmoid(x_update + h_update) * (hidden - candidate),)


class LSTM(RecurrentCell):
    """Hochreiter and Schmidhuber 1997, with an initial forget-gate bias of 1."""

    STATE_COUNT, GATE_COUNT, KERAS_LAYER = 2, 4, keras.layers.LSTM

    def __init__(self, input_size: int, units: int) -> None:
        super().__init__(input_size, units)
        self.set_gate_biases((0.0, 1.0, 0.0, 0.0))

    @staticmethod
    def apply_gates(state: CellState, projected_input: Tensor, product: Tensor) -> CellState:
        """Return `(hidden, cell)`. The gate order is input, forget, candidate, output."""
        cell, gates = state[1], projected_input + product
        input_gate, forget_gate, candidate, output_gate = ops.split(gates, 4, axis=-1)
        cell = ops.sigmoid(forget_gate) * cell + ops.sigmoid(input_gate) * ops.tanh(candidate)
        return ops.sigmoid(output_gate) * ops.tanh(cell), cell


CELL_CLASSES: dict[str, type[RecurrentCell]] = {CellName.GRU: GRU, CellName.LSTM: LSTM}


class RNN(keras.Layer):
    """A unidirectional or bidirectional recurrent network with `units` per direction."""

    def __init__(
        self,
        input_size: int,
        units: int,
        cell_class: type[RecurrentCell] = GRU,
        bidirectional: bool = True,
    ) -> None:
        super().__init__()
        self.forward_cell = cell_class(input_size, units)
        self.backward_cell = cell_class(input_size, units) if bidirectional else None
        self.output_size = units * (1 + bidirectional)

    def set_gate_biases(self, biases: tuple[float, ...]) -> None:
        """Set the bias of each gate, in both directions."""
        for cell in (self.forward_cell, self.backward_cell):
            if cell is not None:
                cell.set_gate_biases(biases)

    def run_sequence(
        self, inputs: Tensor, mask: Tensor, input_ids: Tensor = None
    ) -> tuple[Tensor, CellState]:
        """Encode right-padded `inputs` [batch, time, input_size]. `input_ids` is as for a cell.

        Returns:
            The hidden states [batch, time, output_size] and the final state [batch, output_size],
            with the directions concatenated.
        """
        if backend.STACKS_DIRECTIONS:
            return self._run_stacked(inputs, mask)
        forward = self.forward_cell.run_sequence(inputs, mask, input_ids)
        if self.backward_cell is None:
            return forward
        # This permutation reverses each row and keeps its padding at the end. It is self-inverse.
        length = ops.shape(mask)[1]
        reversal = (_find_last_position(mask) - ops.arange(length, dtype="int32")) % length
        reversed_ids = None if input_ids is None else batch_gather(input_ids, reversal)
        states, final_state = self.backward_cell.run_sequence(
            batch_gather(inputs, reversal), mask, reversed_ids
        )
        backward = batch_gather(states, reversal), final_state
        return tree.map_structure(lambda *pair: ops.concatenate(pair, -1), forward, backward)

    def _run_stacked(self, inputs: Tensor, mask: Tensor) -> tuple[Tensor, CellState]:
        """Run both directions in one loop. The backward one reads the padding first."""
        cells = [cell for cell in (self.forward_cell, self.backward_cell) if cell is not None]
        orders = [slice(None), slice(None, None, -1)][: len(cells)]
        inputs, mask = ops.swapaxes(inputs, 0, 1), ops.transpose(mask)[..., None]
        projected = [cell.input_projection(inputs[orders[i]]) for i, cell in enumerate(cells)]
        states = run_stacked_cells(
            self.forward_cell.apply_gates,
            self.forward_cell.STATE_COUNT,
            ops.stack([cell.recurrent_kernel for cell in cells]),
            ops.stack(projected, axis=1),
            ops.stack([mask[order] for order in orders], axis=1),
        )
        hidden = ops.concatenate([states[0][order, i] for i, order in enumerate(orders)], -1)
        final_state = (ops.concatenate(list(tensor[-1]), -1) for tensor in states)
        return ops.swapaxes(hidden, 0, 1), tuple(final_state)


def _find_last_position(mask: Tensor) -> Tensor:
    """Return each row's last unmasked index [batch, 1], or 0 for a row of only padding."""
    return ops.maximum(ops.sum(ops.cast(mask, "int32"), axis=1, keepdims=True) - 1, 0)


def _build_cudnn_runner(
    layer_class: type[keras.layers.RNN], input_size: int, units: int
) -> Callable[..., Tree]:
    """Return `run_sequence` on external weights, through the Keras layer that calls cuDNN."""
    layer = layer_class(
        units,
        return_sequences=True,
        return_state=True,
        kernel_initializer="zeros",
        recurrent_initializer="zeros",
        seed=0,
    )
    layer.build((None, None, input_size))

    def run_layer(
        weights: list[keras.Variable], inputs: Tensor, mask: Tensor
    ) -> tuple[Tensor, CellState]:
        kernel, recurrent_kernel, bias = (weight.value for weight in weights)
        if layer_class is keras.layers.GRU:  # It also has a recurrent bias.
            bias = ops.stack([bias, ops.zeros_like(bias)])
        mask = ops.arange(ops.shape(mask)[1], dtype="int32") <= _find_last_position(mask)
        non_trainable = [variable.value for variable in layer.non_trainable_variables]
        (states, *final_state), _ = layer.stateless_call(
            [kernel, recurrent_kernel, bias], non_trainable, inputs, mask=mask
        )
        return states, tuple(final_state)

    return run_layer
