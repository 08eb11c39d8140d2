"""Each of `study.extras` as named runs to train and score. This module imports no model."""

from collections.abc import Callable
from typing import Any

from precis.config.base import BaseConfig
from precis.config.generation import (
    BEAM,
    DBS_L,
    GREEDY,
    SAMPLE,
    GenerationConfig,
    build_generation_configs,
)
from precis.config.model import ATTENTION_DECODER, POINTER_DECODER, ModelConfig
from precis.config.names import AttentionName, Component, ExtraName, OptimizerName, RerankerName
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, NEWS, TaskConfig
from precis.config.training_run import TrainingRunConfig, resolve_training_run
from precis.core.errors import PrecisError

# Names of runs and searches, which reports look up in the results.
FULL_MODEL_RUN = "whole"
UNK_ALLOWED, UNK_BANNED = "free", "banned"
KERAS_DEFAULT_LEARNING_RATE = 0.001  # of both Adadelta and Adam
DEFAULT_ADADELTA_RUN = f"Adadelta {KERAS_DEFAULT_LEARNING_RATE}"

OVERFIT_VALIDATION_COUNT = 30
EXTRA_SEED_COUNT = 2


class ExperimentConfig(BaseConfig):
    """One run of an extra: a model to train, and how to score it.

    Attributes:
        training_run: The model.
        searches: The searches to score, by name.
        splits: The splits to decode.
        article_count: Leading articles to decode of a held-out split. None means all.
        reranker: Selects the summary from each n-best list.
        scores_every_validation: Score after each validation, instead of only the final model.
        total_example_count: If set, the epoch count is chosen to train on this many examples.
    """

    training_run: TrainingRunConfig
    searches: dict[str, GenerationConfig]
    splits: list[str]
    article_count: int | None = None
    reranker: str = RerankerName.NONE.value
    scores_every_validation: bool = False
    total_example_count: int | None = None


NamedRuns = dict[str, ExperimentConfig]


class ExtrasConfig(BaseConfig):
    """The resolved config of the `extras` stage: the runs of each requested extra."""

    runs_by_extra: dict[str, NamedRuns]


def define_seed_runs(config: StudyConfig) -> NamedRuns:
    """Retrain the cheapest thesis model and the bilinear headline model with the next seeds."""
    if not (methods := _find_seed_methods(config)):
        raise PrecisError(
            "study.extras: seeds requires a thesis model with a search of method=beam, or a "
            "headline model with attention=bilinear and a search of method=greedy"
        )
    runs = {}
    for name, method in methods.items():
        run = resolve_training_run(config, config.trained_models[name])
        prefix = f"{HEADLINES.name} " if config.get_task(name) == HEADLINES else ""
        for seed in range(config.seed + 1, config.seed + 1 + EXTRA_SEED_COUNT):
            runs[f"{prefix}seed {seed}"] = ExperimentConfig(
                training_run=run.replace(seed=seed),
                searches={method: _build_smallest_search(config, method)},
                splits=[config.decode.split],
                article_count=config.decode.articles,
            )
    return runs


def define_ablation_runs(config: StudyConfig) -> NamedRuns:
    """Train the first span pointer briefly: complete, with another seed, and per ablation."""
    model = _find_pointer(config, NEWS)
    if model is None:
        raise PrecisError("study.extras: ablation requires a news model with decoder=pointer")
    short_run = resolve_training_run(config, model).with_epoch_count(1, checks_per_epoch=1)
    short_run = short_run.replace(article_count=config.pointer.ablation_articles)
    runs = {FULL_MODEL_RUN: short_run, "another seed": short_run.replace(seed=config.seed + 1)}
    for component in Component:
        runs[f"without {component}"] = short_run.replace(model=model.replace(without=[component]))
    return {
        name: ExperimentConfig(
            training_run=run,
            searches={SAMPLE: _build_smallest_search(config, SAMPLE)},
            splits=["validation"],
            reranker=RerankerName.COMPOSED.value,
        )
        for name, run in runs.items()
    }


def define_vocabulary_runs(config: StudyConfig) -> NamedRuns:
    """Train the bilinear headline model, and any headline pointer, at each vocabulary size."""
    runs = [_resolve_bilinear_run(config, ExtraName.VOCABULARY)]
    if pointer := _find_pointer(config, HEADLINES):
        runs.append(resolve_training_run(config, pointer))
    return {
        format_vocabulary_run_name(run.model.decoder, size): _define_greedy_run(
            config, run.with_vocabulary_size(size)
        )
        for size in sorted(config.headlines.vocabularies)
        for run in runs
    }


def define_optimizer_runs(config: StudyConfig) -> NamedRuns:
    """Train the bilinear headline model with Keras's default Adadelta and two alternatives."""
    run, epoch_count = _resolve_bilinear_run(config, ExtraName.OPTIMIZER), config.headlines.epochs
    default_adadelta = run.with_epoch_count(
        epoch_count,
        optimizer=OptimizerName.ADADELTA,
        learning_rate=KERAS_DEFAULT_LEARNING_RATE,
        decay=0.0,
        checks_per_epoch=1,
    )
    runs = {
        DEFAULT_ADADELTA_RUN: _define_greedy_run(
            config, default_adadelta, total_example_count=config.headlines.optimizer_pairs
        )
    }
    rates = {OptimizerName.ADADELTA: 1.0, OptimizerName.ADAM: KERAS_DEFAULT_LEARNING_RATE}
    for optimizer, rate in rates.items():
        alternative = run.with_epoch_count(epoch_count, optimizer=optimizer, learning_rate=rate)
        runs[f"{optimizer.capitalize()} {rate}"] = _define_greedy_run(config, alternative)
    return runs


def define_overfit_runs(config: StudyConfig) -> NamedRuns:
    """Overfit the bilinear headline model, scoring training and held-out pairs as it trains."""
    section = config.headlines
    interval = max(1, section.overfit_epochs // OVERFIT_VALIDATION_COUNT)
    run = (
        _resolve_bilinear_run(config, ExtraName.OVERFIT)
        .with_vocabulary_size(section.overfit_words)
        .with_epoch_count(section.overfit_epochs, checks_per_epoch=1, epochs_per_check=interval)
        .replace(article_count=section.overfit_pairs)
    )
    experiment = _define_greedy_run(config, run, scores_every_validation=True)
    searches = {UNK_ALLOWED: experiment.searches[UNK_ALLOWED]}
    return {"overfit": experiment.replace(splits=["train", *experiment.splits], searches=searches)}


# The extra `beta` trains nothing, so the `decode` stage runs it. `judge` runs `faithfulness`.
DEFINITIONS: dict[str, Callable[[StudyConfig], NamedRuns]] = {
    ExtraName.SEEDS: define_seed_runs,
    ExtraName.ABLATION: define_ablation_runs,
    ExtraName.VOCABULARY: define_vocabulary_runs,
    ExtraName.OPTIMIZER: define_optimizer_runs,
    ExtraName.OVERFIT: define_overfit_runs,
}


def define_experiments(config: StudyConfig) -> ExtrasConfig:
    """Define the runs of `study.extras`. Raise `PrecisError` if one lacks the model it needs."""
    return ExtrasConfig(
        runs_by_extra={
            str(name): define_runs(config)
            for name, define_runs in DEFINITIONS.items()
            if name in config.study.extras
        }
    )


def list_extra_subjects(config: StudyConfig, extra: str) -> list[str]:
    """List the models and outside systems that `extra` studies. It needs at least one of them."""
    match extra:
        case ExtraName.BETA:
            return [search.model for search in config.searches.values() if search.method == DBS_L]
        case ExtraName.FAITHFULNESS:
            entries = config.models | config.systems
            return [key for key in entries if config.datasets[entries[key].dataset].task == NEWS]
        case ExtraName.SEEDS:
            return list(_find_seed_methods(config))
        case ExtraName.ABLATION:
            return list(_filter_models(config, NEWS, decoder=POINTER_DECODER))[:1]
        case _:
            return list(filter(None, [find_bilinear_headline_model(config)]))


def format_vocabulary_run_name(decoder: str, vocabulary_size: int) -> str:
    """Return the name of a run of the extra `vocabulary`."""
    return f"{decoder} {vocabulary_size}"


def find_cheapest_model(config: StudyConfig) -> str:
    """Return the thesis model with a beam search that trains fastest.

    A sentence encoder is cheaper than a word encoder, and dropping stop words is cheaper still.
    """
    models = config.trained_models
    names = _list_thesis_beam_models(config)
    if not names:
        raise PrecisError(
            "study.extras: seeds requires a thesis model with a search of method=beam"
        )
    return max(names, key=lambda name: (models[name].is_hierarchical, models[name].drop_stop_words))


def find_bilinear_headline_model(config: StudyConfig) -> str | None:
    """Return the first headline model with bilinear attention: the headline report's Model 3."""
    return next(iter(_filter_models(config, HEADLINES, attention=AttentionName.BILINEAR)), None)


def _list_thesis_beam_models(config: StudyConfig) -> list[str]:
    models = _filter_models(config, NEWS, decoder=ATTENTION_DECODER)
    return [name for name in models if config.find_search(name, BEAM)]


def _find_seed_methods(config: StudyConfig) -> dict[str, str]:
    """Return the decoding method of each model that the extra `seeds` retrains."""
    methods = {find_cheapest_model(config): BEAM} if _list_thesis_beam_models(config) else {}
    if (name := find_bilinear_headline_model(config)) and config.find_search(name, GREEDY):
        methods[name] = GREEDY
    return methods


def _resolve_bilinear_run(config: StudyConfig, extra: str) -> TrainingRunConfig:
    if (name := find_bilinear_headline_model(config)) is None:
        raise PrecisError(
            f"study.extras: {extra} requires a headline model with attention=bilinear"
        )
    return resolve_training_run(config, config.trained_models[name])


def _find_pointer(config: StudyConfig, task: TaskConfig) -> ModelConfig | None:
    return next(iter(_filter_models(config, task, decoder=POINTER_DECODER).values()), None)


def _filter_models(config: StudyConfig, task: TaskConfig, **fields: str) -> dict[str, ModelConfig]:
    return {
        name: model
        for name, model in config.trained_models.items()
        if config.get_task(name) == task and fields.items() <= dict(model).items()
    }


def _build_smallest_search(config: StudyConfig, method: str) -> GenerationConfig:
    return build_generation_configs(method, config.decode, config.seed)[0]


def _define_greedy_run(
    config: StudyConfig, run: TrainingRunConfig, **options: Any
) -> ExperimentConfig:
    greedy = _build_smallest_search(config, GREEDY)
    searches = {
        UNK_ALLOWED: greedy.replace(ban_unk=False),
        UNK_BANNED: greedy.replace(ban_unk=True),
    }
    return ExperimentConfig(
        training_run=run, searches=searches, splits=[config.decode.split], **options
    )
