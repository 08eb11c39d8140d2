"""The training loop: convergence, exact resumption, divergence and the best weights."""

import numpy as np
import pytest
import support
from model_support import build_toy_model

from precis.config.generation import GenerationConfig
from precis.core.errors import PrecisError
from precis.inference.predictor import Predictor
from precis.text.examples import Example
from precis.training import checkpoints, trainer
from precis.training.batches import EncodedDataset

GREEDY_SEARCH = GenerationConfig()


def train_on_generated_examples(model, directory, example_count=32, on_validation=None, **changes):
    train_data, validation_data = (
        EncodedDataset.from_examples(support.generate_examples(count, seed=count), model.featurizer)
        for count in (example_count, 16)
    )
    config = support.build_training_config(**changes)
    directory.mkdir(exist_ok=True)
    return trainer.train_model(
        model, train_data, validation_data, config, 0, directory, on_validation
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", support.MODEL_CONFIGS)
def test_model_learns_to_summarize_unseen_articles(name, tmp_path):
    model = support.build_model(name, hidden=48, cnn_maps=[64, 32])
    # LSTM-1 is unidirectional and has no attention, so it must retain the first words longest.
    epoch_count = 16 if name == "LSTM-1" else 7
    train_on_generated_examples(
        model,
        tmp_path,
        example_count=400,
        max_epochs=epoch_count,
        min_epochs=epoch_count,
        learning_rate=0.008,
        sampled_classes=None,
    )
    examples = support.generate_examples(20, seed=99)
    predictions = Predictor(model).predict(examples, GREEDY_SEARCH)
    summaries = [prediction.candidates[0] for prediction in predictions]
    assert summaries == [example.summary for example in examples]


def test_pointer_learns_to_copy_an_unseen_name_and_to_select_summary_tokens(tmp_path):
    model = support.build_model("SpanPointer")
    examples = [
        Example(*(text.replace("fish", f"name{example.id}") for text in example[:4]), {})
        for example in support.generate_examples(400)
    ]
    train_data, validation_data = (
        EncodedDataset.from_examples(split, model.featurizer) for split in (examples, examples[:16])
    )
    config = support.build_training_config(optimizer="muon")
    trainer.train_model(model, train_data, validation_data, config, 0, tmp_path)

    example = Example("", "the zoë swims far .\nthe cat sings .", "", "", {})
    ((candidates, (tokens, probabilities)),) = Predictor(model).predict([example], GREEDY_SEARCH)
    assert candidates == ["zoë swims"]
    occurs_in_summary = dict(zip(tokens, probabilities[:, 1], strict=True))
    assert occurs_in_summary["swims"] > 0.5
    assert max(occurs_in_summary["far"], occurs_in_summary["the"]) < 0.5


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("toy", {"optimizer": "muon", "input_limits": [4, 30]}),
        ("toy", {"optimizer": "adadelta", "epochs_per_check": 2}),
        pytest.param("AttnSeq2Seq", {}, marks=pytest.mark.slow),
        pytest.param(
            "LSTM-2", {"optimizer": "adadelta", "epochs_per_check": 2}, marks=pytest.mark.slow
        ),
        pytest.param(
            "SpanPointer", {"optimizer": "muon", "input_limits": [4, 30]}, marks=pytest.mark.slow
        ),
    ],
)
def test_run_interrupted_between_validations_resumes_to_identical_weights(
    name, changes, tmp_path, monkeypatch, capsys
):
    def build_model(seed):
        return build_toy_model(seed) if name == "toy" else support.build_model(name, seed)

    def save_and_interrupt(directory, progress, variables, save=checkpoints.save_checkpoint):
        save(directory, progress, variables)
        if progress.step == 7:
            raise KeyboardInterrupt

    expected_model = build_model(seed=0)
    expected_history = train_on_generated_examples(expected_model, tmp_path / "complete", **changes)

    monkeypatch.setattr(trainer, "CHECKPOINT_INTERVAL_SECONDS", -1)
    monkeypatch.setattr(checkpoints, "save_checkpoint", save_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        train_on_generated_examples(build_model(seed=0), tmp_path / "interrupted", **changes)
    model = build_model(seed=5)
    history = train_on_generated_examples(model, tmp_path / "interrupted", **changes)

    assert "Resuming from step 7" in capsys.readouterr().err
    for record, expected_record in zip(history, expected_history, strict=True):
        assert record._replace(seconds=0) == expected_record._replace(seconds=0)
    np.testing.assert_equal(model.get_weights(), expected_model.get_weights())


def test_losses_are_read_in_groups_and_give_the_same_history(tmp_path, monkeypatch):
    group_sizes = []

    def record_losses(progress, losses, record=trainer._record_losses):
        group_sizes.append(len(losses))
        record(progress, losses)

    def train(max_pending_losses):
        monkeypatch.setattr(trainer, "MAX_PENDING_LOSSES", max_pending_losses)
        schedule = {"batch_size": 4, "max_epochs": 1, "checks_per_epoch": 1}
        directory = tmp_path / str(max_pending_losses)
        (record,) = train_on_generated_examples(build_toy_model(), directory, **schedule)
        return record._replace(seconds=0)

    expected_record = train(1)
    monkeypatch.setattr(trainer, "_record_losses", record_losses)
    assert train(3) == expected_record
    assert group_sizes == [3, 3, 2]


def test_nan_stops_training_and_is_never_checkpointed(tmp_path):
    model = build_toy_model()

    def assign_nan(history):
        if len(history) == 2:
            model.hidden_layer.bias.assign(np.full(support.NETWORK.hidden, np.nan))

    with pytest.raises(PrecisError, match="diverged at step 4"):
        train_on_generated_examples(model, tmp_path, on_validation=assign_nan)
    with pytest.raises(PrecisError, match="diverged"):
        checkpoints.save_checkpoint(tmp_path, checkpoints.TrainingProgress(), model.variables)
    with np.load(tmp_path / checkpoints.CHECKPOINT_FILE) as archive:
        assert all(np.isfinite(archive[key]).all() for key in archive if key != "counters")


def test_model_ends_with_the_weights_of_its_lowest_validation_loss(tmp_path):
    model, validated_weights = build_toy_model(), []

    def assign_extreme_bias(history):
        validated_weights.append(model.get_weights())
        model.output_layer.bias.assign(np.linspace(30, -30, len(support.VOCABULARY)))

    early_stopping = {"min_epochs": 1, "patience": 1, "checks_per_epoch": 1}
    history = train_on_generated_examples(
        model, tmp_path, on_validation=assign_extreme_bias, **early_stopping
    )
    assert [record.epoch for record in history] == [1, 2]
    np.testing.assert_equal(model.get_weights(), validated_weights[0])
