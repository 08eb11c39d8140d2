"""Validate the study, and fingerprint the data outside DVC. This stage runs first, every time."""

from precis.config.backend import resolve_backend
from precis.config.presets import load_study_preset
from precis.config.splits import resolve_corpus_splits, resolve_dataset_splits
from precis.config.study import StudyConfig
from precis.config.validation import import_used_additions
from precis.core import paths
from precis.core.storage import create_tracked_directory
from precis.corpus import external_inputs
from precis.corpus.outside_systems import import_outside_systems
from precis.experiments.definitions import define_experiments
from precis.experiments.external_models import (
    resolve_faithfulness_run,
    resolve_pretrained_revisions,
)


def run(config: StudyConfig) -> None:
    """Fail early on errors that would stop a later stage, then write the fingerprints."""
    load_study_preset(config, paths.PARAMS_FILE)
    define_experiments(config)
    import_used_additions(config)
    resolve_backend(config.backend).save(paths.BACKEND_CONFIG)
    store = external_inputs.FingerprintStore()
    external_inputs.resolve_news_fingerprint(config, store).save(paths.CORPUS_FINGERPRINT)
    resolve_corpus_splits(config).save(paths.CORPUS_SPLITS)
    external_inputs.resolve_headline_corpus(config, store).save(paths.HEADLINE_CORPUS_CONFIG)
    for name, dataset in config.datasets.items():
        embeddings = external_inputs.resolve_embeddings(config, dataset.task, store)
        embeddings.save(paths.get_embedding_config_path(name))
        resolve_dataset_splits(config, name).save(paths.get_required_splits_path(name))
    store.save()
    resolve_pretrained_revisions(config).save(paths.PRETRAINED_REVISIONS)
    resolve_faithfulness_run(config).save(paths.FAITHFULNESS_CONFIG)
    import_outside_systems(config.systems)
    for directory in paths.PER_ENTRY_DIRECTORIES:
        create_tracked_directory(directory)
