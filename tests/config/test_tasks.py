"""A dataset's task selects the sections of `params.yaml` that its models use."""

from typing import get_args

import support

from precis.config.hyperparameters import EmbeddingConfig, resolve_hyperparameters
from precis.config.model import LengthConfig, NetworkConfig, PointerNetworkConfig
from precis.config.tasks import HEADLINES, NEWS, TASKS, TaskName
from precis.config.training_run import resolve_training_run


def test_every_corpus_name_has_a_task_with_a_showcase_file():
    assert set(TASKS) == set(get_args(TaskName))
    assert all((support.ROOT / task.showcase_path).is_file() for task in TASKS.values())


def test_models_are_grouped_by_the_task_of_their_dataset():
    config = support.build_study_config()
    assert (config.get_task("SpanPointer"), config.get_task("LSTM-1")) == (NEWS, HEADLINES)
    assert config.list_decoded_models(HEADLINES) == [*support.LSTM_CONFIGS, "SpanPointer-headlines"]
    assert config.find_pointer_model(anonymized=False) == "SpanPointer"
    assert config.find_pointer_model(anonymized=True) == "SpanPointer-anon"


def test_embedding_config_comes_from_the_section_of_its_task():
    config = support.build_study_config({"word2vec.vectors": "glove.txt"})
    news, headlines = (resolve_hyperparameters(config, task) for task in (NEWS, HEADLINES))
    assert news.embeddings == EmbeddingConfig(size=48, pretrained="glove.txt")
    assert headlines.embeddings == EmbeddingConfig(size=32, epochs=20, window=5)


def test_headline_model_uses_the_headlines_section():
    config = support.build_study_config()
    run = resolve_training_run(config, config.models["LSTM-3-bilinear"])
    assert run.lengths == LengthConfig(max_input=30, max_output=14)
    assert run.network == NetworkConfig(word_dim=32, hidden=64, bridge=False)
    assert (run.input_vocabulary_size, run.output_vocabulary_size) == (600, 600)
    assert (run.training.optimizer, run.training.max_epochs) == ("adam", 6)
    assert (run.training.sampled_classes, run.training.patience) == (None, None)


def test_pointer_hyperparameters_depend_on_the_task():
    config = support.build_study_config({"pointer.hidden": 24, "pointer.input_limits": [8, 16, 32]})
    news, headlines = (
        resolve_training_run(config, config.models[name])
        for name in ("SpanPointer", "SpanPointer-headlines")
    )
    assert news.network == PointerNetworkConfig(word_dim=48, hidden=24, focus=128)
    assert headlines.network == PointerNetworkConfig(word_dim=32, hidden=32, focus=30)
    assert (news.training.max_epochs, news.training.input_limits) == (3, [8, 16, 32])
    assert (headlines.training.max_epochs, headlines.training.input_limits) == (2, [])
    assert news.training.optimizer == headlines.training.optimizer == "muon"
