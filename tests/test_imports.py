"""The modules that are loaded at run time. `lint-imports` checks the static import graph."""

import pytest
import support

HEAVY_MODULES = {"dvc", "gensim", "nltk", "tensorflow"}


def list_loaded_modules(statements, **environment):
    program = f"import sys; {statements}; print(*sys.modules)"
    return set(support.run_python(program, **environment).split())


@pytest.mark.parametrize(
    "modules",
    [
        "precis.cli",
        "precis.config.loading, precis.decoding.generation, precis.reranking.rerankers",
    ],
)
def test_import_loads_no_model_or_heavy_dependency(modules):
    loaded_modules = list_loaded_modules(f"import {modules}")
    assert not loaded_modules & {*HEAVY_MODULES, "keras", "precis.models"}


def test_training_and_inference_import_under_jax_without_tensorflow():
    # Keras imports TensorFlow if it is installed. Mapping it to None makes that import fail.
    statements = (
        "sys.modules['tensorflow'] = None; "
        "import precis.training.trainer, precis.inference.predictor; "
        "del sys.modules['tensorflow']"
    )
    assert not list_loaded_modules(statements, KERAS_BACKEND="jax") & HEAVY_MODULES


def test_entry_point_on_jax_never_loads_tensorflow_or_slow_optional_modules():
    statements = (
        "from precis.core.process import import_keras; import_keras(); "
        "sys.modules['keras'].utils.set_random_seed(1)"
    )
    loaded_modules = list_loaded_modules(statements, KERAS_BACKEND="jax")
    assert not loaded_modules & {"tensorflow.python", "scipy.signal", "IPython", "matplotlib"}
