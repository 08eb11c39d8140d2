"""Checks that involve more than one section of `params.yaml`."""

from collections.abc import Iterable
from pathlib import Path

from precis.config.additions import CUSTOM_ATTENTION, CUSTOM_PENALTIES, CUSTOM_RERANKERS
from precis.config.generation import BUILTIN_METHODS, get_methods
from precis.config.hyperparameters import resolve_hyperparameters
from precis.config.model import ModelConfig, check_choice
from precis.config.names import AttentionName, RerankerName, list_reranker_names
from precis.config.sections import OutsideSystemConfig, SearchConfig
from precis.config.study import StudyConfig
from precis.config.tasks import TASKS
from precis.core import paths


def validate_study(config: StudyConfig) -> None:
    """Raise `ValueError` for the first entry of `config` that is inconsistent with the others."""
    _validate_addition_names()
    if not config.searches and not config.systems:
        raise ValueError("searches and systems are both empty; expected at least one entry")
    for name, model in config.trained_models.items():
        _validate_model(config, f"models.{name}", model)
    for name, pretrained_model in config.pretrained_models.items():
        _validate_plain_dataset(config, f"models.{name}", pretrained_model.dataset)
        if Path(pretrained_model.pretrained) == paths.get_model_directory(name):
            raise ValueError(
                f"models.{name}.pretrained={pretrained_model.pretrained} is the directory that "
                f"train@{name} writes to; move the checkpoint, for example under data/"
            )
    for name, system in config.systems.items():
        _validate_outside_system(config, name, system)
    _validate_rerankers("faithfulness", config.faithfulness.rerankers)
    for name, search in config.searches.items():
        _validate_search(config, f"searches.{name}", search)
        if (first_name := config.find_search(search.model, search.method)) != name:
            raise ValueError(
                f"searches.{name} duplicates searches.{first_name}: "
                f"both have model={search.model} and method={search.method}"
            )


def import_used_additions(config: StudyConfig) -> None:
    """Import the custom penalties and re-rankers that the study names, to surface their errors."""
    reranker_names = {name for system in config.systems.values() for name in system.rerankers}
    for search in config.searches.values():
        reranker_names.update(search.rerankers)
        if not search.pooled_methods and (penalty := get_methods()[search.method].custom_penalty):
            CUSTOM_PENALTIES.load(penalty)
    for name in sorted(reranker_names.difference(RerankerName)):
        CUSTOM_RERANKERS.load(name)


def _validate_addition_names() -> None:
    for addition_type, builtin_names in (
        (CUSTOM_ATTENTION, set(AttentionName)),
        (
            CUSTOM_PENALTIES,
            {name.removeprefix("dbs-") for name in BUILTIN_METHODS} | set(BUILTIN_METHODS),
        ),
        (CUSTOM_RERANKERS, set(RerankerName)),
    ):
        for name in addition_type.list_names():
            if name in builtin_names:
                path = f"additions/{addition_type.package}/{name}.py"
                raise ValueError(f"{path} shadows the built-in '{name}'; rename the file")


def _validate_model(config: StudyConfig, key: str, model: ModelConfig) -> None:
    _validate_reference(f"{key}.dataset", model.dataset, config.datasets)
    dataset = config.datasets[model.dataset]
    if model.pos and not dataset.tag:
        raise ValueError(f"{key}.pos=true requires datasets.{model.dataset}.tag=true")
    available = resolve_hyperparameters(config, dataset.task).get_for_model(model)
    if model.has_sentence_limit and available.lengths.max_sentences is None:
        raise ValueError(
            f"{key}: corpus={dataset.corpus} requires encoder=words and pos=false, "
            f"got encoder={model.encoder} and pos={str(model.pos).lower()}"
        )
    network = dict(available.network)
    if model.bidirectional and "bridge" in network:
        if network["bridge"] and model.attention == AttentionName.DOT:
            raise ValueError(f"{key}.attention=dot requires network.bridge=false")
        if not network["bridge"] and network["hidden"] % 2:
            raise ValueError(
                f"network.hidden={network['hidden']} must be even for the bidirectional {key}, "
                "because network.bridge=false"
            )


def _validate_search(config: StudyConfig, key: str, search: SearchConfig) -> None:
    _validate_reference(f"{key}.model", search.model, config.models)
    for method in search.pooled_methods or [search.method]:
        _validate_reference(f"{key}.method", method, get_methods())
        if config.find_search(search.model, method) is None:
            raise ValueError(
                f"{key}.method={search.method} pools stored candidates, so it requires another "
                f"search with model={search.model} and method={method}"
            )
    if search.pooled_methods and search.all_articles:
        raise ValueError(
            f"{key}.all_articles does not apply to method={search.method}; "
            "set it on the searches that are pooled"
        )
    _validate_rerankers(key, search.rerankers)
    if RerankerName.LEARNED in search.rerankers and not config.models[search.model].has_selector:
        raise ValueError(
            f"{key}.rerankers: learned requires a selector, which model={search.model} lacks"
        )


def _validate_outside_system(config: StudyConfig, name: str, system: OutsideSystemConfig) -> None:
    key = f"systems.{name}"
    if name in (*config.models, *(task.baseline for task in TASKS.values())):
        raise ValueError(f"{key} has the name of a model or a baseline; choose another name")
    _validate_plain_dataset(config, key, system.dataset)
    _validate_rerankers(key, system.rerankers)


def _validate_plain_dataset(config: StudyConfig, key: str, dataset: str) -> None:
    _validate_reference(f"{key}.dataset", dataset, config.datasets)
    if config.datasets[dataset].anonymize:
        raise ValueError(
            f"{key} writes names and numbers as text, so it requires a dataset with "
            f"anonymize=false, got dataset={dataset}"
        )


def _validate_rerankers(key: str, rerankers: list[str]) -> None:
    reranker_names = list_reranker_names()
    for reranker in rerankers:
        _validate_reference(f"{key}.rerankers", reranker, reranker_names)


def _validate_reference(key: str, value: str, choices: Iterable[str]) -> None:
    try:
        check_choice(value, list(choices))
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None
