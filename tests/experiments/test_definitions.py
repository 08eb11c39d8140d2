"""The runs that each of `study.extras` trains and scores."""

import pytest
import support

from precis.config.generation import GenerationConfig
from precis.config.names import ExtraName
from precis.config.training_run import resolve_training_run
from precis.core.errors import PrecisError
from precis.experiments.definitions import ExtrasConfig, define_experiments, find_cheapest_model


def build_runs(extra, changes=None):
    config = support.build_study_config({"study.extras": [extra], **(changes or {})})
    return define_experiments(config).runs_by_extra[extra]


def select_models(*names):
    """Return the changes that keep only the models `names`, each with a beam search."""
    models = support.build_study_config().models
    return {
        "models": {name: models[name].model_dump() for name in names},
        "searches": {name: {"model": name, "method": "beam"} for name in names},
    }


@pytest.mark.parametrize("extras", [[], ["beta"]])
def test_study_without_a_training_extra_defines_no_runs(extras):
    assert not define_experiments(
        support.build_study_config({"study.extras": extras})
    ).runs_by_extra


def test_extras_config_round_trips_through_json(tmp_path):
    extras = define_experiments(support.build_study_config({"study.extras": list(ExtraName)}))
    assert list(extras.runs_by_extra) == ["seeds", "ablation", "vocabulary", "optimizer", "overfit"]
    extras.save(tmp_path / "extras.json")
    assert ExtrasConfig.load(tmp_path / "extras.json") == extras


def test_seed_runs_differ_from_their_models_only_in_their_seed():
    config = support.build_study_config()
    runs = build_runs("seeds", {"decode.articles": 50})
    assert {name: run.training_run for name, run in runs.items()} == {
        f"{prefix}seed {seed}": resolve_training_run(config, config.models[name]).replace(seed=seed)
        for prefix, name in {"": "HierEnc-SW", "headlines ": "LSTM-3-bilinear"}.items()
        for seed in (2, 3)
    }
    assert runs["seed 2"].searches == {"beam": GenerationConfig(beam_size=2)}
    assert runs["headlines seed 2"].searches == {"greedy": GenerationConfig()}
    for run in runs.values():
        assert (run.splits, run.article_count) == (["test"], 50)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["AttnSeq2Seq", "HierEnc", "HierEnc+POS"], "HierEnc"),
        (["LSTM-2", "AttnSeq2Seq"], "AttnSeq2Seq"),
    ],
)
def test_cheapest_model_is_the_first_thesis_model_with_the_cheapest_encoder(names, expected):
    assert find_cheapest_model(support.build_study_config(select_models(*names))) == expected


def test_ablation_runs_each_differ_from_the_full_model_in_one_field():
    runs = build_runs("ablation", {"pointer.ablation_articles": 64, "pointer.input_limits": [8, 9]})
    full_run = runs["whole"].training_run
    assert (full_run.model.dataset, full_run.model.without) == ("plain", [])
    assert (full_run.article_count, full_run.training.max_epochs) == (64, 1)
    assert {name: run.training_run for name, run in runs.items()} == {
        "whole": full_run,
        "another seed": full_run.replace(seed=2),
        **{
            f"without {name}": full_run.replace(model=full_run.model.replace(without=[name]))
            for name in ("vectors", "counts", "sentences", "selector", "place", "cues")
        },
    }
    for run in runs.values():
        assert (list(run.searches), run.reranker) == (["sample"], "composed")
        assert run.splits == ["validation"]


def test_vocabulary_runs_cover_both_headline_architectures_at_each_size():
    runs = build_runs("vocabulary", {"headlines.vocabularies": [100, 20]})
    assert list(runs) == ["attention 20", "pointer 20", "attention 100", "pointer 100"]
    for name, run in runs.items():
        training_run = run.training_run
        assert name == f"{training_run.model.decoder} {training_run.output_vocabulary_size}"
        assert training_run.input_vocabulary_size == training_run.output_vocabulary_size
        assert run.searches == {
            "free": GenerationConfig(ban_unk=False),
            "banned": GenerationConfig(ban_unk=True),
        }


def test_optimizer_runs_compare_default_adadelta_with_two_alternatives():
    schedules = {}
    for name, run in build_runs("optimizer").items():
        config = run.training_run.training
        schedules[name] = (
            config.optimizer,
            config.learning_rate,
            config.decay,
            run.total_example_count,
        )
    assert schedules == {
        "Adadelta 0.001": ("adadelta", 0.001, 0.0, 20_000),
        "Adadelta 1.0": ("adadelta", 1.0, 0.4, None),
        "Adam 0.001": ("adam", 0.001, 0.4, None),
    }


def test_overfit_run_scores_training_and_test_pairs_at_every_validation():
    (run,) = build_runs("overfit").values()
    training = run.training_run.training
    assert (run.training_run.model.attention, run.training_run.article_count) == ("bilinear", 200)
    assert (training.max_epochs, training.epochs_per_check, training.patience) == (150, 5, None)
    assert (run.splits, list(run.searches)) == (["train", "test"], ["free"])
    assert run.scores_every_validation


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("seeds", "a thesis model with a search of method=beam"),
        ("ablation", "a news model with decoder=pointer"),
        ("vocabulary", "a headline model with attention=bilinear"),
        ("optimizer", "a headline model with attention=bilinear"),
        ("overfit", "a headline model with attention=bilinear"),
    ],
)
def test_extra_without_its_model_raises(extra, message):
    with pytest.raises(PrecisError, match=f"study.extras: {extra} requires {message}"):
        build_runs(extra, select_models("LSTM-2", "SpanPointer-headlines"))
