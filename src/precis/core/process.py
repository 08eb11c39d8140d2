"""Process setup: garbage collection, a fast and silent Keras import, and worker pools."""

import atexit
import gc
import importlib
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from multiprocessing.pool import Pool

STDERR_DESCRIPTOR = 2
_OPTIONAL_KERAS_IMPORTS = {"IPython", "matplotlib", "scipy.signal"}


def reduce_gc_frequency() -> None:
    """Raise the garbage collector's threshold, and skip the collection at exit.

    Traversing TensorFlow's objects otherwise costs about a second. This changes global state, so
    only entry points may call it.
    """
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def count_cores() -> int:
    """Return the cores available under the CPU affinity, a CPU quota and `precis run`."""
    from joblib import cpu_count  # Imported here to keep it out of every command's start-up time.

    return cpu_count()


def configure_tensorflow() -> None:
    """Set TensorFlow's CPU defaults in the environment. Call it before importing TensorFlow."""
    if platform.machine().lower() in ("x86_64", "amd64"):
        os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")  # Its default depends on the processor.
    # Results depend on the threads within an operation, but not on the concurrent operations.
    os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
    # With -1, operations run in the calling thread, without context switches.
    core_count = count_cores()
    os.environ.setdefault("TF_NUM_INTEROP_THREADS", str(core_count if core_count > 1 else -1))


def import_keras() -> None:
    """Import Keras without its slowest optional imports. Only entry points may call this.

    It initializes no runtime or device, so the process can still fork.
    """
    if "keras" in sys.modules:
        return
    configure_tensorflow()
    uses_jax = os.environ.setdefault("KERAS_BACKEND", "tensorflow") == "jax"
    optional_modules = _OPTIONAL_KERAS_IMPORTS if uses_jax else {*_OPTIONAL_KERAS_IMPORTS, "jax"}
    blocked_modules = optional_modules - sys.modules.keys()
    # Importing a module that `sys.modules` maps to None raises ImportError.
    sys.modules.update(dict.fromkeys(blocked_modules, cast(ModuleType, None)))
    if uses_jax:  # `keras.utils.set_random_seed` would otherwise import TensorFlow later.
        sys.modules.setdefault("tensorflow", cast(ModuleType, None))
    gc.disable()  # The import creates long-lived objects, which `freeze` hides from collections.
    try:
        with suppress_native_stderr():
            importlib.import_module("keras")
    finally:
        gc.freeze()
        gc.enable()
        for name in blocked_modules:
            del sys.modules[name]


@contextmanager
def suppress_native_stderr() -> Iterator[None]:
    """Redirect file descriptor 2 to the null device for the duration of the block.

    TensorFlow's C++ code logs some messages on import, before it reads `TF_CPP_MIN_LOG_LEVEL`.
    """
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    sys.stderr.flush()
    saved_descriptor = os.dup(STDERR_DESCRIPTOR)
    try:
        with open(os.devnull, "w") as null_device:  # noqa: PTH123
            os.dup2(null_device.fileno(), STDERR_DESCRIPTOR)
        yield
    finally:
        sys.stderr.flush()
        os.dup2(saved_descriptor, STDERR_DESCRIPTOR)
        os.close(saved_descriptor)


def create_worker_pool() -> "Pool":
    """Start one worker process per available core, each limited to one BLAS thread."""
    # Imported here to keep them out of the start-up time of every command.
    from multiprocessing.pool import Pool

    from threadpoolctl import threadpool_limits

    return Pool(count_cores(), initializer=threadpool_limits, initargs=(1,))
