"""Copy the trained span pointer into the package, as the default model of `precis summarize`.

This stage is not in `dvc.yaml`, so no run replaces that model by accident.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from precis.config.sources import SAMPLE_SOURCE
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.errors import PrecisError
from precis.models.onnx_export import export_selector
from precis.models.serialization import load_model, save_model
from precis.reranking.shipped_selector import SELECTOR_FILE, SHIPPED_MODEL_DIRECTORY


def run(config: StudyConfig) -> None:
    """Save the first span pointer that is decoded on plain news, in float16, with its selector."""
    if config.data.source == SAMPLE_SOURCE:
        raise PrecisError("data.source=sample is synthetic; ship a model trained on real news")
    name = config.find_pointer_model(anonymized=False)
    if name is None:
        raise PrecisError("no search decodes a model with decoder=pointer and anonymize=false")
    dataset = config.datasets[config.models[name].dataset]
    model = load_model(paths.get_model_directory(name))
    # A failed export leaves the shipped model unchanged.
    with TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        save_model(directory, model, dataset, dtype="float16")
        export_selector(directory, directory / SELECTOR_FILE)
        for path in directory.iterdir():
            shutil.copyfile(path, SHIPPED_MODEL_DIRECTORY / path.name)
