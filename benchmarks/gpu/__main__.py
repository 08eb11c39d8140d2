"""Check every model of `params.yaml` on a GPU at the thesis's size, and time the thesis's models.

The exit status is 1 if a check fails. `KERAS_BACKEND` selects the backend, which is JAX by default.
"""

import argparse
import os
import sys
from pathlib import Path

from precis.config.backend import BACKEND_VARIABLE, resolve_backend
from precis.core.errors import PrecisError, run_with_error_handling
from precis.core.process import import_keras


def main() -> None:
    """Parse the arguments, select the backend and run the benchmark."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gpu", description=__doc__)
    parser.add_argument("peer_python", nargs="?", type=Path, help="an interpreter with OpenNMT-py")
    peer_python = parser.parse_args().peer_python
    os.environ.setdefault(BACKEND_VARIABLE, "jax")
    resolve_backend(None).export_environment()
    import_keras()
    # These modules import Keras, which reads the backend from the environment.
    from benchmarks.gpu.runner import load_thesis_study, run_benchmark
    from benchmarks.gpu.timing import ArticleCounts
    from precis.models import devices

    if not devices.GPUS:
        raise PrecisError(devices.describe_missing_gpu())
    print(devices.describe_backend(), end="\n\n", flush=True)
    if not run_benchmark(load_thesis_study(), ArticleCounts(), peer_python):
        raise PrecisError("a model failed its check")


if __name__ == "__main__":
    sys.exit(run_with_error_handling(main))
