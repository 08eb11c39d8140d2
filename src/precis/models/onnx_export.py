"""Export of a model's selector to ONNX, by tracing the Keras model on the TensorFlow backend."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import tensorflow as tf
import tf2onnx
from tf2onnx.graph import Graph, Node

from precis.core.errors import PrecisError
from precis.core.storage import write_atomically
from precis.features.copy_featurizer import CHANNEL_COUNT
from precis.models.architectures.pointer import SpanPointer
from precis.models.backend import IS_JAX, Tensor
from precis.models.recurrent import RNN, CellState
from precis.models.serialization import load_model

OPSET_VERSION = 18
MIN_FLOAT16_SIZE = 1000  # A smaller constant is not worth a `Cast` node.


def export_selector(model_directory: Path, path: Path) -> None:
    """Write `predict_token_probabilities` of the span pointer in `model_directory` to `path`.

    The graph's input is `source` [batch, tokens, channels].
    """
    if IS_JAX:
        raise PrecisError("exporting to ONNX requires KERAS_BACKEND=tensorflow, got jax")
    model = load_model(model_directory)
    if not isinstance(model, SpanPointer):
        raise PrecisError(f"model_directory={model_directory} is not a span pointer")
    for rnn in filter(None, (model.selector.word_rnn, model.selector.sentence_rnn)):
        rnn.run_sequence = partial(_trace_as_one_operation, rnn)  # type: ignore[method-assign]
    signature = [tf.TensorSpec([None, None, CHANNEL_COUNT], tf.int32, name="source")]
    function = tf.function(model.predict_token_probabilities, signature, autograph=False)
    handlers: dict[str, tuple[Callable[..., None], list[object]]] = {
        "PyFunc": (_convert_gru, []),
        "FloorMod": (_convert_floor_mod, []),
        "UnsortedSegmentSum": (_convert_segment_sum, []),
    }
    proto, _ = tf2onnx.convert.from_function(
        function, signature, OPSET_VERSION, custom_op_handlers=handlers
    )
    _store_weights_as_float16(proto.graph)
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(proto.SerializeToString())


def _trace_as_one_operation(rnn: RNN, inputs: Tensor, mask: Tensor) -> tuple[Tensor, CellState]:
    """Trace a placeholder with the arguments of ONNX's `GRU`, which is faster than a traced loop.

    ONNX has the same gate order, and a recurrent bias that is zero here. The selector does not use
    the final state, which is omitted.
    """
    cells = [cell for cell in (rnn.forward_cell, rnn.backward_cell) if cell is not None]
    with tf.init_scope():  # Read the weights eagerly.
        kernels = np.stack([cell.input_projection.kernel.numpy().T for cell in cells])
        recurrent_kernels = np.stack([cell.recurrent_kernel.numpy().T for cell in cells])
        biases = np.stack([cell.input_projection.bias.numpy() for cell in cells])
    biases = np.hstack([biases, np.zeros_like(biases)])
    lengths = tf.reduce_sum(tf.cast(mask, tf.int32), axis=1)
    arguments = [tf.transpose(inputs, [1, 0, 2]), kernels, recurrent_kernels, biases, lengths]
    (states,) = tf.raw_ops.PyFunc(input=arguments, token="gru", Tout=[tf.float32])
    states.set_shape([None, len(cells), None, rnn.forward_cell.units])  # time, direction, batch
    states = tf.transpose(states, [2, 0, 1, 3])
    return tf.reshape(states, [tf.shape(inputs)[0], tf.shape(inputs)[1], rnn.output_size]), ()


def _convert_gru(graph: Graph, node: Node, *_: object, **__: object) -> None:
    node.type = "GRU"
    node.set_attr("hidden_size", graph.get_shape(node.input[2])[-1])
    node.set_attr("direction", "bidirectional")
    node.set_attr("linear_before_reset", 1)


def _convert_floor_mod(graph: Graph, node: Node, *_: object, **__: object) -> None:
    """Replace tf2onnx's conversion, which is wrong for a negative dividend."""
    node.type = "Mod"


def _convert_segment_sum(graph: Graph, node: Node, *_: object, **__: object) -> None:
    """Replace tf2onnx's conversion, which sorts and pads the segments."""

    def add_node(operator: str, *inputs: str, **attributes: int) -> str:
        return graph.make_node(operator, list(inputs), attributes).output[0]

    def convert_to_indices(name: str) -> str:
        last_axis = graph.make_const(tf2onnx.utils.make_name("axis"), np.array([-1])).output[0]
        return add_node("Unsqueeze", add_node("Cast", name, to=onnx.TensorProto.INT64), last_axis)

    values, segment_ids, segment_count = node.input
    row_shape = add_node("Shape", values, start=1)
    shape = add_node("Concat", convert_to_indices(segment_count), row_shape, axis=0)
    zeros = add_node("ConstantOfShape", shape)
    node.type = "ScatterND"
    node.set_attr("reduction", "add")
    graph.replace_inputs(node, [zeros, convert_to_indices(segment_ids), values])


def _store_weights_as_float16(graph: onnx.GraphProto) -> None:
    """Halve each weight that float16 holds exactly. ONNX Runtime casts it back when it loads."""
    for initializer in graph.initializer:
        name, array = initializer.name, onnx.numpy_helper.to_array(initializer)
        is_weight = array.dtype == np.float32 and array.size >= MIN_FLOAT16_SIZE
        if is_weight and np.array_equal(array, halved := array.astype(np.float16)):
            initializer.CopyFrom(onnx.numpy_helper.from_array(halved, f"{name}_float16"))
            cast = onnx.helper.make_node(
                "Cast", [initializer.name], [name], to=onnx.TensorProto.FLOAT
            )
            graph.node.insert(0, cast)
