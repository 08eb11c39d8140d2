"""Train one model. It resumes from a checkpoint if its config, data and code are unchanged."""

from functools import partial

import numpy as np

from precis.config.model import PretrainedModelConfig
from precis.config.study import StudyConfig
from precis.config.training_run import TrainingRunConfig
from precis.core import paths
from precis.core.pipeline import compute_code_hash
from precis.core.storage import write_atomically, write_json
from precis.training.history import write_curve


def run(config: StudyConfig, name: str) -> None:
    """Write the model directory and the learning curve of `models.<name>`."""
    if name in config.pretrained_models:
        _record_pretrained_model(name)
    else:
        _train_model(config, name)


def _record_pretrained_model(name: str) -> None:
    """Write the name and revision to `model.json`. DVC requires the other outputs, even empty."""
    files = paths.get_model_files(name)
    PretrainedModelConfig.load(paths.get_training_config_path(name)).save(files.metadata)
    write_json(files.vocabulary, [])
    with write_atomically(files.weights) as temporary_path:
        np.savez(temporary_path)
    write_curve(paths.get_curve_path(name), [])


def _train_model(config: StudyConfig, name: str) -> None:
    # These modules import Keras, which a pre-trained model does not need.
    from precis.models.serialization import save_model
    from precis.training.distributed import DistributedContext
    from precis.training.runs import prepare_training_run

    run_config = TrainingRunConfig.load(paths.get_training_config_path(name))
    context = DistributedContext(config.devices)
    save_curve = partial(write_curve, paths.get_curve_path(name))
    with prepare_training_run(
        name, run_config, compute_code_hash("train"), context
    ) as training_run:
        history = training_run.train(save_curve if context.is_chief else None)
        if context.is_chief:
            save_curve(history)
            save_model(paths.get_model_directory(name), training_run.model, run_config.dataset)
