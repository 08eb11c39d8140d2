"""Selects the backend's devices, and configures them for shared and deterministic use."""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import keras

from precis.core.errors import PrecisError

DEVICE_DIRECTORY = Path("/dev")
MIN_BFLOAT16_COMPUTE_CAPABILITY = 8
# This excludes atomic sums, and the choice of kernels by their timing.
XLA_GPU_FLAGS = "--xla_gpu_deterministic_ops=true"


class GPU(NamedTuple):
    """A GPU that the backend can use. `compute_capability` is CUDA's major version, or 0."""

    name: str
    compute_capability: int


def _are_gpus_hidden() -> bool:
    return os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")


def _initialize_jax() -> list[GPU]:
    # JAX reads both variables when it first lists its devices. The user's values take precedence.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    os.environ["XLA_FLAGS"] = f"{XLA_GPU_FLAGS} {os.environ.get('XLA_FLAGS', '')}"
    if _are_gpus_hidden():  # The CUDA plugin would fail to initialize.
        jax.config.update("jax_platforms", "cpu")
    gpus = []
    for device in jax.devices():
        if device.platform != "cpu":
            major_version = getattr(device, "compute_capability", "").partition(".")[0]
            gpus.append(
                GPU(device.device_kind, int(major_version) if major_version.isdigit() else 0)
            )
    return gpus


def _initialize_tensorflow() -> list[GPU]:
    # Unlike `set_memory_growth`, this does not fail in a program that has already used a GPU.
    os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
    tf.config.experimental.enable_op_determinism()
    return [
        GPU(details.get("device_name", "a GPU"), details.get("compute_capability", [0])[0])
        for details in map(
            tf.config.experimental.get_device_details, tf.config.get_visible_devices("GPU")
        )
    ]


IS_JAX = keras.backend.backend() == "jax"
if IS_JAX:
    import jax

    GPUS = _initialize_jax()
elif keras.backend.backend() == "tensorflow":
    import tensorflow as tf

    GPUS = _initialize_tensorflow()
else:
    raise PrecisError(f"KERAS_BACKEND must be tensorflow or jax, got {keras.backend.backend()}")


def describe_backend() -> str:
    """Return the backend's name and version, and the GPUs that it can use."""
    name = f"JAX {jax.__version__}" if IS_JAX else f"TensorFlow {tf.__version__}"
    return f"{name} on {' and '.join(gpu.name for gpu in GPUS) or 'the CPU'}"


@cache
def print_device() -> None:
    """Print `describe_backend` once per process, and warn of a GPU that the backend cannot use."""
    print(f"Running {describe_backend()}", file=sys.stderr)
    if not GPUS and not _are_gpus_hidden() and any(DEVICE_DIRECTORY.glob("nvidia[0-9]*")):
        print(
            f"Warning: this machine has a GPU, but {describe_missing_gpu()}. "
            "Set CUDA_VISIBLE_DEVICES=-1 to use the CPU without this warning.",
            file=sys.stderr,
        )


def describe_missing_gpu() -> str:
    """Return a clause that says that the backend has no GPU, and how to install its support."""
    name, extra = ("JAX", "gpu-jax") if IS_JAX else ("TensorFlow", "gpu")
    return f"{name} finds no usable GPU; check `nvidia-smi`, and install the extra `{extra}`"


def get_device_memory_bytes() -> int | None:
    """Return the total memory of the first GPU, or None without a CUDA GPU.

    It is read from the driver, because TensorFlow reports only the memory that is free.
    """
    if not (GPUS and GPUS[0].compute_capability):
        return None
    byte_count = ctypes.c_size_t()
    ctypes.CDLL("libcuda.so.1").cuDeviceTotalMem_v2(ctypes.byref(byte_count), 0)
    return byte_count.value or None


def resolve_precision(precision: str) -> str:
    """Return `precision`, or "float32" with a notice if a device has no bfloat16 arithmetic."""
    capability = min((gpu.compute_capability for gpu in GPUS), default=0)
    if precision != "mixed" or capability >= MIN_BFLOAT16_COMPUTE_CAPABILITY:
        return precision
    print(
        "Training in float32: precision=mixed requires a GPU of compute capability "
        f"{MIN_BFLOAT16_COMPUTE_CAPABILITY} or later, got {describe_backend()}",
        file=sys.stderr,
    )
    return "float32"
