"""Two logical devices, and two processes on the loopback interface, against one device.

TensorFlow fixes its devices at start-up, so each run is a separate process.
"""

import json
import socket
from pathlib import Path

import pytest
import support

from precis.core.errors import PrecisError
from precis.models.devices import GPUS, IS_JAX
from precis.training.distributed import DistributedContext

WORKER_PROGRAM = Path(__file__).with_name("distributed_worker.py").read_text(encoding="utf-8")
TIMEOUT_SECONDS = 600

requires_tensorflow = pytest.mark.skipif(IS_JAX, reason="tf.distribute requires TensorFlow")


def start_worker(*arguments, **environment):
    return support.start_python(WORKER_PROGRAM, *arguments, **environment)


def wait_for_workers(*processes):
    """Return the stdout and stderr of each process."""
    try:
        return [process.communicate(timeout=TIMEOUT_SECONDS) for process in processes]
    finally:
        for process in processes:
            process.kill()


def run_cluster(directory, **environment):
    with (
        socket.create_server(("127.0.0.1", 0)) as first_socket,
        socket.create_server(("127.0.0.1", 0)) as second_socket,
    ):
        ports = [server.getsockname()[1] for server in (first_socket, second_socket)]
    cluster, processes = {"worker": [f"127.0.0.1:{port}" for port in ports]}, []
    for index in range(len(ports)):
        tf_config = json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}})
        processes.append(
            start_worker("machines", directory, "AttnSeq2Seq", TF_CONFIG=tf_config, **environment)
        )
    return wait_for_workers(*processes)


def parse_losses(stdout, stderr):
    assert stdout, stderr
    return json.loads(stdout)


def train_in_one_process(devices, directory):
    (output,) = wait_for_workers(start_worker(devices, directory, "AttnSeq2Seq", "SpanPointer"))
    return parse_losses(*output)


@pytest.fixture(scope="module")
def single_device_losses(tmp_path_factory):
    return train_in_one_process("one", tmp_path_factory.mktemp("single-device"))


@pytest.mark.slow
@requires_tensorflow
def test_two_devices_match_one_device(single_device_losses, tmp_path):
    assert train_in_one_process("gpus", tmp_path) == pytest.approx(single_device_losses, rel=1e-4)


@pytest.mark.slow
@requires_tensorflow
def test_killed_machines_resume_from_the_chiefs_checkpoint_and_match_one_device(
    single_device_losses, tmp_path
):
    assert [stdout for stdout, _ in run_cluster(tmp_path, KILL_AT_STEP="4")] == ["", ""]
    for stdout, stderr in run_cluster(tmp_path):
        assert parse_losses(stdout, stderr) == pytest.approx(single_device_losses[:8], rel=1e-4)
        assert "Resuming from step 4" in stderr


def test_machines_without_tensorflow_or_tf_config_raises(monkeypatch):
    monkeypatch.delenv("TF_CONFIG", raising=False)
    requirement = "backend=tensorflow" if IS_JAX else "the environment variable TF_CONFIG"
    with pytest.raises(PrecisError, match=f"devices=machines requires {requirement}"):
        DistributedContext("machines")


@requires_tensorflow
@pytest.mark.skipif(bool(GPUS), reason="requires a machine without a GPU")
def test_gpus_without_a_gpu_raises():
    with pytest.raises(PrecisError, match="devices=gpus, but TensorFlow finds no usable GPU"):
        DistributedContext("gpus")
