"""Resolve a config per model and per search, so that each depends only on the keys that it uses."""

from precis.config.decoding_run import resolve_decoding_run, resolve_evaluation_scope
from precis.config.sources import PretrainedRevisions
from precis.config.study import StudyConfig
from precis.config.training_run import resolve_training_run
from precis.core import paths
from precis.core.pipeline import HASHED_STAGES, compute_code_hash
from precis.core.storage import create_tracked_directory, write_json
from precis.experiments.definitions import define_experiments


def run(config: StudyConfig) -> None:
    """Write the resolved configs of all later stages, and the code hashes of `HASHED_STAGES`."""
    for stage in HASHED_STAGES:
        write_json(paths.get_code_hash_path(stage), compute_code_hash(stage))
    for directory in (paths.TRAINING_CONFIGS, paths.DECODING_CONFIGS):
        create_tracked_directory(directory)  # A study may have only outside systems.
    for name, model in config.trained_models.items():
        resolve_training_run(config, model).save(paths.get_training_config_path(name))
    for name, revision in PretrainedRevisions.load(paths.PRETRAINED_REVISIONS).by_model.items():
        pinned_model = config.pretrained_models[name].replace(revision=revision)
        pinned_model.save(paths.get_training_config_path(name))
    for name, search in config.searches.items():
        resolve_decoding_run(config, search).save(paths.get_decoding_config_path(name))
    resolve_evaluation_scope(config).save(paths.EVALUATION_SCOPE)
    define_experiments(config).save(paths.EXTRAS_CONFIG)
