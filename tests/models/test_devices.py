"""What the stages print and choose for each kind of device. The GPUs are only descriptions."""

import os

import keras
import numpy as np
import pytest

from precis.models import devices
from precis.models.backend import multiply_matrix
from precis.models.devices import GPU

H100, V100 = GPU("H100", 9), GPU("V100", 7)


@pytest.mark.parametrize(
    ("gpus", "expected"), [([H100], "mixed"), ([H100, V100], "float32"), ([], "float32")]
)
def test_mixed_precision_requires_bfloat16_on_every_device(gpus, expected, monkeypatch, capsys):
    monkeypatch.setattr(devices, "GPUS", gpus)
    assert devices.resolve_precision("float32") == "float32"
    assert devices.resolve_precision("mixed") == expected
    assert capsys.readouterr().err.count("Training in float32") == (expected == "float32")


@pytest.mark.parametrize(
    ("gpus", "device_file", "visible_devices", "expected_device", "expects_warning"),
    [
        ([H100], "nvidia0", "0", "H100", False),
        ([], "nvidia0", "0", "the CPU", True),
        ([], "nvidia0", "-1", "the CPU", False),
        ([], "nvidiactl", "0", "the CPU", False),
    ],
)
def test_device_is_printed_with_a_warning_for_an_unusable_gpu(
    gpus,
    device_file,
    visible_devices,
    expected_device,
    expects_warning,
    tmp_path,
    monkeypatch,
    capsys,
):
    (tmp_path / device_file).touch()
    monkeypatch.setattr(devices, "DEVICE_DIRECTORY", tmp_path)
    monkeypatch.setattr(devices, "GPUS", gpus)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible_devices)
    devices.print_device.__wrapped__()
    device_line, *warnings = capsys.readouterr().err.splitlines()
    assert device_line.endswith(f" on {expected_device}")
    assert ["finds no usable GPU" in line for line in warnings] == [True] * expects_warning


@pytest.mark.jax
def test_backend_does_not_reserve_gpu_memory():
    if devices.IS_JAX:
        assert os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] == "false"
    else:
        assert os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] == "true"


@pytest.mark.skipif(devices.IS_JAX, reason="only TensorFlow has dynamic shapes")
def test_product_with_dynamic_axes_computes_no_size_on_the_device():
    import tensorflow as tf

    inputs, matrix = np.ones((2, 5, 3), np.float32), keras.ops.ones((3, 4))
    signature = [tf.TensorSpec((None, None, 3))]
    multiply = tf.function(lambda x: multiply_matrix(x, matrix), input_signature=signature)
    assert "Prod" not in {op.type for op in multiply.get_concrete_function().graph.get_operations()}
    np.testing.assert_equal(multiply(inputs).numpy(), np.full((2, 5, 4), 3))
