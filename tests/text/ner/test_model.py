import numpy as np

from precis.text.ner.model import NAME_MODEL_PATH, load_name_model, save_name_model


def test_shipped_model_is_under_size_limit():
    assert NAME_MODEL_PATH.stat().st_size < 1_500_000


def test_saving_loaded_model_reproduces_stored_arrays(tmp_path):
    path = tmp_path / "model.npz"
    save_name_model(load_name_model(), path)
    with np.load(path) as actual, np.load(NAME_MODEL_PATH) as expected:
        assert set(actual) == set(expected)
        for name in expected:
            np.testing.assert_array_equal(actual[name], expected[name], name, strict=True)
