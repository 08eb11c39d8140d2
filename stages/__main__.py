"""Entry point of every stage: `python -m stages STAGE [NAME]`."""

import sys
from importlib import import_module
from importlib.metadata import version

from precis.config.backend import BackendConfig
from precis.config.decoding_run import resolve_evaluation_scope
from precis.config.loading import load_config
from precis.config.names import ExtraName
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.errors import run_with_error_handling
from precis.core.process import import_keras, reduce_gc_frequency
from precis.core.timing import record_stage_time

MODEL_STAGES = ("train", "decode", "probe", "extras")
TORCH_PACKAGES = ("torch", "transformers")


def run_stage(stage: str, *arguments: str, config: StudyConfig | None = None) -> None:
    """Time `stages.<stage>.run(config, *arguments)` on the study in the working directory."""
    config = config or load_config()
    with record_stage_time("@".join([stage, *arguments])) as attempt:
        if stage in MODEL_STAGES:
            BackendConfig.load(paths.BACKEND_CONFIG).export_environment()
        if requires_keras(config, stage, *arguments):
            import_keras()
            devices = import_module("precis.models.devices")
            devices.print_device()
            attempt["backend"] = devices.describe_backend()
        elif _requires_torch(config, stage, *arguments):
            attempt["backend"] = _describe_torch()
            print(f"Running {attempt['backend']}", file=sys.stderr)
        import_module(f"stages.{stage}").run(config, *arguments)


def requires_keras(config: StudyConfig, stage: str, name: str = "", *_: str) -> bool:
    """Return whether the stage runs a trained model. `extras` imports Keras on demand."""
    if stage == "decode":
        search = config.searches[name]
        return search.model in config.trained_models and not search.pooled_methods
    if stage == "probe":
        return bool(resolve_evaluation_scope(config).probed_article_counts)
    return stage == "train" and name in config.trained_models


def _requires_torch(config: StudyConfig, stage: str, name: str = "", *_: str) -> bool:
    if stage == "decode":
        return config.searches[name].model in config.pretrained_models
    return stage == "judge" and ExtraName.FAITHFULNESS in config.study.extras


def _describe_torch() -> str:
    cuda = import_module("torch").cuda
    device = cuda.get_device_name() if cuda.is_available() else "the CPU"
    return f"{', '.join(f'{name} {version(name)}' for name in TORCH_PACKAGES)} on {device}"


if __name__ == "__main__":
    reduce_gc_frequency()
    sys.exit(run_with_error_handling(lambda: run_stage(*sys.argv[1:])))
