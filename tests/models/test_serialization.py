"""The format of a model directory, and the single-line errors for a damaged one."""

import pickle
import shutil

import numpy as np
import pytest
import support
from hypothesis import given
from hypothesis import strategies as st
from model_support import get_shared_model

from precis.config.model import LengthConfig, ModelConfig, NetworkConfig
from precis.config.sections import DatasetConfig
from precis.core.errors import PrecisError
from precis.core.storage import read_json, write_json
from precis.models.serialization import load_dataset_config, load_model, save_model
from precis.models.serialization.metadata import ModelMetadata

VALID_DIRECTORY = support.RELEASED_DIRECTORY / "0.1.0/model"
# The key and shape of each array that release 0.4.0 saves for each of `support.MODEL_CONFIGS`.
RELEASED_SHAPES = read_json(support.RELEASED_DIRECTORY / "0.4.0/weight_shapes.json")
DATASET = DatasetConfig(anonymize=True, tag=False)
LOAD_ERROR = r"\Acannot load model_directory=.+\Z"


@pytest.fixture
def model_directory(tmp_path):
    return shutil.copytree(VALID_DIRECTORY, tmp_path / "model")


@pytest.mark.parametrize("name", support.MODEL_CONFIGS)
def test_model_round_trips_under_the_released_weight_keys(name, tmp_path):
    model = get_shared_model(name).model
    save_model(tmp_path, model, DATASET)
    with np.load(tmp_path / "weights.npz") as archive:
        shapes = {key: list(array.shape) for key, array in archive.items()}
    assert shapes == RELEASED_SHAPES[name]
    assert len(shapes) == len(model.weights)

    loaded_model = load_model(tmp_path)
    assert load_dataset_config(tmp_path) == DATASET
    assert loaded_model.network == model.network
    assert loaded_model.featurizer.model_config == model.featurizer.model_config
    assert loaded_model.featurizer.vocabulary.words == support.VOCABULARY.words
    np.testing.assert_equal(loaded_model.get_weights(), model.get_weights())


def test_format_4_metadata_omits_unused_keys_and_round_trips(tmp_path):
    metadata = ModelMetadata(
        output_size=18,
        dataset=DATASET,
        lengths=LengthConfig(max_input=30, max_output=8),
        model=ModelConfig(dataset="d", encoder="words", attention="bilinear", without=["vectors"]),
        network=NetworkConfig(word_dim=12, hidden=16),
    )
    metadata.save(tmp_path / "model.json", parameter_count=99)
    assert read_json(tmp_path / "model.json") == {
        "format": 4,
        "output_size": 18,
        "parameters": 99,
        "dataset": {"anonymize": True, "tag": False, "corpus": "news"},
        "text": {"max_input": 30, "max_output": 8},
        "variant": {
            "dataset": "d",
            "encoder": "words",
            "pos": False,
            "drop_stop_words": False,
            "decoder": "attention",
            "without": ["vectors"],
            "cell": "gru",
            "bidirectional": True,
            "attention": "bilinear",
        },
        "network": {"word_dim": 12, "hidden": 16, "bridge": True},
    }
    assert ModelMetadata.load(tmp_path / "model.json") == metadata


@pytest.mark.parametrize(
    ("edit_metadata", "message"),
    [
        (lambda content: content.update(format=99), "format=99, but .* reads up to 4"),
        (lambda content: content.pop("dataset"), "model.json lacks 'dataset'"),
        (
            lambda content: content["network"].update(hidden=10**9),
            "hidden=1000000000 are too large",
        ),
        (lambda content: content["network"].update(hidden=5), r"has shape \(.*\), expected \("),
        (lambda content: content["network"].pop("cnn_maps"), "cnn_maps=None must have the length"),
        (lambda content: content["network"].pop("pos_dim"), "network.pos_dim is missing"),
        (lambda content: content["variant"].update(pos=False), "only one of .* has tags"),
        (lambda content: content["variant"].update(attention="../../cli"), "cli' is not one of"),
        (lambda content: content["variant"].update(decoder="..base"), "base' is not one of"),
    ],
)
def test_invalid_metadata_raises(model_directory, edit_metadata, message):
    content = read_json(model_directory / "model.json")
    edit_metadata(content)
    write_json(model_directory / "model.json", content)
    with pytest.raises(PrecisError, match=message):
        load_model(model_directory)


def test_newer_format_is_reported_before_its_other_keys_are_read(model_directory):
    write_json(model_directory / "model.json", {"format": 99})
    for load in (load_model, load_dataset_config):
        with pytest.raises(PrecisError, match="upgrade Precis"):
            load(model_directory)


def test_non_finite_weights_raise(model_directory):
    weights_path = model_directory / "weights.npz"
    with np.load(weights_path) as archive:
        arrays = dict(archive)
    np.savez(weights_path, **arrays | {"words": arrays["words"] * np.nan})
    with pytest.raises(PrecisError, match=r"words in weights\.npz .* not finite"):
        load_model(model_directory)


def test_pickled_weights_are_rejected_without_unpickling(model_directory, tmp_path):
    marker_path, archive_path = tmp_path / "unpickled", tmp_path / "objects.npz"

    class MarkerWriter:
        def __reduce__(self):
            return open, (str(marker_path), "w")

    np.savez(archive_path, words=np.array([MarkerWriter()]))
    for content in (pickle.dumps(MarkerWriter()), archive_path.read_bytes()):
        (model_directory / "weights.npz").write_bytes(content)
        with pytest.raises(PrecisError, match=LOAD_ERROR):
            load_model(model_directory)
    assert not marker_path.exists()


@given(st.sampled_from(["model.json", "vocabulary.json", "weights.npz"]), st.floats(0, 0.95))
def test_truncated_file_raises_single_line_error(tmp_path_factory, file_name, kept_fraction):
    directory = shutil.copytree(VALID_DIRECTORY, tmp_path_factory.mktemp("truncated") / "model")
    content = (directory / file_name).read_bytes()
    (directory / file_name).write_bytes(content[: int(kept_fraction * len(content))])
    with pytest.raises(PrecisError, match=LOAD_ERROR):
        load_model(directory)
