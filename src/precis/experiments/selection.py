"""Which entries of a study `precis preset --only` keeps."""

from collections.abc import Sequence

from precis.config.names import PartName
from precis.config.study import StudyConfig
from precis.core.errors import PrecisError
from precis.experiments.definitions import list_extra_subjects


def select_entries(config: StudyConfig, names: Sequence[str]) -> dict[str, list[str]]:
    """Return the keys to keep of `datasets`, `models`, `searches`, `systems` and `extras`.

    Outside systems are kept with their dataset, because reports compare the models with them.

    Args:
        config: The whole study.
        names: Values of `PartName`, and keys of `models` and `systems`.

    Raises:
        PrecisError: A name is unknown, or is that of an empty part.
    """
    entries = config.models | config.systems
    parts = {key: config.get_part(key) for key in entries}
    # `precis preset` adds a pre-trained model to a study that has none.
    choices = list(dict.fromkeys([*parts.values(), PartName.PRETRAINED, *entries]))
    for name in names:
        if name not in entries and name not in parts.values():
            raise PrecisError(f"--only {name!r} selects nothing; choose from {', '.join(choices)}")
    selected = [key for key, part in parts.items() if key in names or part in names]
    datasets = {entries[key].dataset for key in selected}
    models = [key for key in selected if key in config.models]
    model_datasets = {entries[key].dataset for key in models}
    systems = [
        key
        for key, system in config.systems.items()
        if key in selected or system.dataset in model_datasets
    ]
    return {
        "datasets": [key for key in config.datasets if key in datasets],
        "models": models,
        "searches": [key for key, search in config.searches.items() if search.model in models],
        "systems": systems,
        "extras": [
            extra
            for extra in config.study.extras
            if not {*models, *systems}.isdisjoint(list_extra_subjects(config, extra))
        ],
    }
