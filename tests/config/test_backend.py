"""Resolution of the `backend` parameter and `KERAS_BACKEND`."""

import os

import pytest

from precis.config.backend import resolve_backend
from precis.core.errors import PrecisError


@pytest.mark.parametrize(
    ("parameter", "variable", "expected"),
    [(None, "", "tensorflow"), (None, "jax", "jax"), ("jax", "tensorflow", "jax")],
)
def test_parameter_takes_precedence_over_the_variable(monkeypatch, parameter, variable, expected):
    monkeypatch.setenv("KERAS_BACKEND", variable)
    assert resolve_backend(parameter).name == expected


def test_unsupported_or_missing_backend_is_an_error(monkeypatch):
    monkeypatch.setenv("KERAS_BACKEND", "torch")
    with pytest.raises(PrecisError, match="must be tensorflow or jax, got 'torch'"):
        resolve_backend(None)
    monkeypatch.setattr("precis.config.backend.find_spec", lambda name: None)
    with pytest.raises(PrecisError, match="backend=jax is not installed"):
        resolve_backend("jax")


def test_experiments_in_temporary_copies_share_the_workspaces_compilation_cache(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(os, "environ", {"DVC_ROOT": str(tmp_path)})
    resolve_backend("jax").export_environment()
    assert os.environ["KERAS_BACKEND"] == "jax"
    directory = tmp_path / ".checkpoints/jax-compilation-cache"
    assert os.environ["JAX_COMPILATION_CACHE_DIR"] == str(directory)
