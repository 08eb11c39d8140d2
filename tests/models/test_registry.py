"""Construction of models from resolved configs, and addition of an architecture."""

import shutil
import sys

import numpy as np
import pytest
import support
import toy_architecture
from hypothesis import given, settings
from hypothesis import strategies as st

from precis.config import names
from precis.config.generation import GenerationConfig
from precis.config.model import ModelConfig
from precis.config.training_run import resolve_training_run
from precis.inference.predictor import Predictor
from precis.models import architectures
from precis.models.registry import build_featurizer, initialize_model
from precis.models.serialization import load_model, save_model
from precis.training.batches import EncodedDataset
from precis.training.trainer import train_model

# Every key of `text` and `network`, with limits that truncate the generated examples.
SMALL_SECTIONS = {
    "text": support.LENGTHS.replace(
        max_input=9, max_sentences=2, max_sentence_length=4
    ).model_dump(),
    "network": support.NETWORK.replace(bridge=False).model_dump(),
}
EMBEDDINGS = np.random.default_rng(0).normal(
    size=(len(support.VOCABULARY), support.NETWORK.word_dim)
)
ATTENTION_MODEL_CONFIGS = st.builds(
    ModelConfig,
    dataset=st.just("anonymized"),
    encoder=st.sampled_from(names.EncoderName),
    pos=st.booleans(),
    cell=st.sampled_from(names.CellName),
    bidirectional=st.booleans(),
    attention=st.sampled_from([name.value for name in names.AttentionName]),
)


def build_model(run):
    featurizer = build_featurizer(
        support.VOCABULARY, run.output_vocabulary_size, run.lengths, run.model
    )
    return initialize_model(run.network, featurizer, EMBEDDINGS, run.seed)


@pytest.fixture
def toy_module(tmp_path, monkeypatch):
    """Adds `toy.py` to a temporary copy of the package `precis.models.architectures`."""
    directory = shutil.copytree(architectures.__path__[0], tmp_path / "architectures")
    shutil.copy(toy_architecture.__file__, directory / "toy.py")
    monkeypatch.setattr(architectures, "__path__", [str(directory)])
    monkeypatch.setattr(names, "_ARCHITECTURES_DIRECTORY", directory)
    yield
    sys.modules.pop(f"{architectures.__name__}.toy", None)


@pytest.mark.usefixtures("toy_module")
def test_new_architecture_module_is_validated_trained_saved_loaded_and_decoded(tmp_path):
    entry = {"dataset": "plain", "encoder": "words", "decoder": "toy"}
    config = support.build_study_config({**SMALL_SECTIONS, "models.Toy": entry})
    run = resolve_training_run(config, config.models["Toy"]).with_epoch_count(1)
    model, examples = build_model(run), support.generate_examples(4)
    initial_weights = model.get_weights()

    dataset = EncodedDataset.from_examples(examples, model.featurizer)
    (record,) = train_model(model, dataset, dataset, run.training, run.seed, tmp_path)
    assert record.step == 1
    for initial, trained in zip(initial_weights, model.get_weights(), strict=True):
        assert (initial != trained).any()

    save_model(tmp_path / "model", model, run.dataset)
    with np.load(tmp_path / "model/weights.npz") as archive:
        layer_names = {key.split(".")[0] for key in archive}
    assert layer_names == {"words", "hidden_layer", "softmax"}
    loaded_model = load_model(tmp_path / "model")
    assert type(loaded_model).__module__ == "precis.models.architectures.toy"
    np.testing.assert_equal(loaded_model.get_weights(), model.get_weights())

    predictions = Predictor(loaded_model).predict(examples, GenerationConfig(beam_size=3))
    assert [len(prediction.candidates) for prediction in predictions] == [3] * 4


@settings(max_examples=12)
@given(ATTENTION_MODEL_CONFIGS, st.integers(0, 99))
def test_dropping_unused_keys_changes_neither_initial_weights_nor_inputs(model_config, seed):
    config = support.build_study_config({**SMALL_SECTIONS, "seed": seed})
    run = resolve_training_run(config, model_config)
    model = build_model(run)
    expected_model = build_model(run.replace(lengths=config.text, network=config.network))
    np.testing.assert_equal(model.get_weights(), expected_model.get_weights())
    for example in support.generate_examples(5, seed):
        np.testing.assert_equal(
            model.featurizer.encode_pair(example), expected_model.featurizer.encode_pair(example)
        )
