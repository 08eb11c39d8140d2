"""Data-parallel training with `tf.distribute`, on several GPUs or on the machines of `TF_CONFIG`.

Each process holds one ordinary copy of the weights and the optimizer. Each replica receives the
weights and a slice of the batch. The summed gradient is clipped and applied as on one device.
"""

import os
from pathlib import Path
from typing import Any

import numpy as np

from precis.core.errors import PrecisError
from precis.core.storage import write_atomically
from precis.models.devices import IS_JAX, describe_missing_gpu

if not IS_JAX:
    import tensorflow as tf


class DistributedContext:
    """The devices and processes of a training run.

    With `devices="machines"`, it must be created before any tensor, and it blocks until all
    machines have joined.

    Args:
        devices: "one", "gpus" or "machines".
        device_type: The TensorFlow type of the logical devices that "gpus" selects.

    Attributes:
        strategy: The `tf.distribute` strategy, or None for one device.
        is_chief: Whether this process writes the outputs.
        process_suffix: Distinguishes this process's checkpoint directory. Empty for the chief.
    """

    def __init__(self, devices: str = "one", device_type: str = "GPU") -> None:
        self.strategy: Any = None
        self.is_chief, self.process_suffix = True, ""
        self._is_multi_worker = devices == "machines"
        if devices != "one" and IS_JAX:
            raise PrecisError(f"devices={devices} requires backend=tensorflow, got jax")
        if devices == "gpus":
            replicas = tf.config.list_logical_devices(device_type)
            if not replicas:
                raise PrecisError(f"devices=gpus, but {describe_missing_gpu()}")
            self.strategy = tf.distribute.MirroredStrategy(replicas)
        elif self._is_multi_worker:
            self._join_cluster()

    def broadcast(self, values: np.ndarray) -> np.ndarray:
        """Return the chief's `values` in every process. All must pass the same shape and dtype."""
        if not self._is_multi_worker:
            return values

        def mask_values(context: Any) -> Any:
            return tf.constant(values * (context.replica_id_in_sync_group == 0))

        per_replica = self.strategy.experimental_distribute_values_from_function(mask_values)
        return self.strategy.reduce("SUM", per_replica, axis=None).numpy()

    def verify_input_hash(self, input_hash: str) -> None:
        """Raise `PrecisError` unless this process's hexadecimal `input_hash` equals the chief's."""
        digits = np.array([int(digit, 16) for digit in input_hash])
        if (self.broadcast(digits) != digits).any():
            raise PrecisError(
                "this machine's parameters, data or code differ from the chief's "
                f"(input_hash={input_hash})"
            )

    def broadcast_file(self, path: Path) -> None:
        """Overwrite `path` with the chief's file, or remove it if the chief has none."""
        if not self._is_multi_worker:
            return
        content = path.read_bytes() if self.is_chief and path.exists() else b""
        (size,) = self.broadcast(np.array([len(content)]))
        padded = np.frombuffer(content.ljust(size + 8 - size % 8, b"\0"), np.int64)
        content = self.broadcast(padded).tobytes()[:size]
        if not size:
            path.unlink(missing_ok=True)
        elif not self.is_chief:
            with write_atomically(path) as temporary_path:
                temporary_path.write_bytes(content)

    def _join_cluster(self) -> None:
        if "TF_CONFIG" not in os.environ:
            raise PrecisError("devices=machines requires the environment variable TF_CONFIG")
        try:
            self.strategy = tf.distribute.MultiWorkerMirroredStrategy()
        except (ValueError, KeyError, tf.errors.OpError) as error:
            raise PrecisError(f"cannot join the cluster of TF_CONFIG: {error}") from None
        cluster = self.strategy.cluster_resolver
        self.is_chief = self.strategy.extended.should_checkpoint
        self.process_suffix = "" if self.is_chief else f"-{cluster.task_type}{cluster.task_id}"
