"""The Keras backend of a run, which the `source` stage resolves so that DVC sees it change."""

import os
from importlib.util import find_spec
from typing import Literal, get_args

from precis.config.base import BaseConfig
from precis.core import paths
from precis.core.errors import PrecisError

BackendName = Literal["tensorflow", "jax"]

BACKEND_VARIABLE = "KERAS_BACKEND"
MAX_COMPILATION_CACHE_BYTES = 2 * 10**9


class BackendConfig(BaseConfig):
    """The backend on which every stage runs its models."""

    name: BackendName

    def export_environment(self) -> None:
        """Select this backend, and JAX's compilation cache for all stages. Call it before Keras."""
        os.environ[BACKEND_VARIABLE] = self.name
        directory = paths.get_checkpoint_directory("jax", "compilation-cache")
        os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(directory.resolve()))
        # With a maximum size, JAX also locks the cache, which concurrent stages require.
        os.environ.setdefault("JAX_COMPILATION_CACHE_MAX_SIZE", str(MAX_COMPILATION_CACHE_BYTES))
        os.environ.setdefault("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0.1")


def resolve_backend(parameter: BackendName | None) -> BackendConfig:
    """Return the `backend` parameter if it is set, or else `KERAS_BACKEND`, or else TensorFlow."""
    name = parameter or os.environ.get(BACKEND_VARIABLE) or "tensorflow"
    if name not in get_args(BackendName):
        raise PrecisError(f"{BACKEND_VARIABLE} must be tensorflow or jax, got {name!r}")
    if find_spec(name) is None:
        raise PrecisError(f"backend={name} is not installed; run `pip install {name}`")
    return BackendConfig.model_validate({"name": name})
