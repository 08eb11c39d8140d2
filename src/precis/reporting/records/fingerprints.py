"""Hashes of the code that decides a run's results, and of a model's weights."""

import hashlib
from pathlib import Path

import numpy as np

from precis.config.study import StudyConfig
from precis.config.tasks import TASKS
from precis.core import paths
from precis.core.pipeline import list_code_dependencies
from precis.core.storage import compute_hash, read_yaml
from precis.reranking.rerankers import RERANKERS_WITHOUT_SELECTOR

REPORT_STAGE = "report"
# It is a result of the pointer's part, so records identify it by `selector_weights_hash` instead.
SHIPPED_MODEL = paths.STUDY_PACKAGE / "shipped"


def compute_result_code_hash(root: Path) -> str:
    """Hash the showcase articles, and the code of every stage of `dvc.yaml` but `report`."""
    stages = read_yaml(root / paths.PIPELINE_FILE)["stages"].keys() - {REPORT_STAGE}
    dependencies = {Path(path) for stage in stages for path in list_code_dependencies(stage, root)}
    dependencies |= {task.showcase_path for task in TASKS.values()}
    names = sorted(
        path.relative_to(root).as_posix()
        for dependency in dependencies - {SHIPPED_MODEL}
        for path in (root / dependency, *(root / dependency).rglob("*"))
        if path.is_file() and not _is_machine_specific(path.relative_to(root))
    )
    return compute_hash((root / name for name in names), *names)


def compute_weights_hash(path: Path) -> str:
    """Hash the arrays of a `weights.npz` in float16, so that `make ship` preserves the hash."""
    with np.load(path, allow_pickle=False) as archive:
        digests = {
            name: hashlib.sha256(archive[name].astype("<f2").tobytes()).hexdigest()
            for name in sorted(archive.files)
        }
    return compute_hash([], digests)


def compute_shipped_weights_hash(root: Path) -> str:
    """Apply `compute_weights_hash` to the shipped model of the study in `root`."""
    return compute_weights_hash(root / SHIPPED_MODEL / "weights.npz")


def uses_shipped_selector(config: StudyConfig) -> bool:
    """Return whether the selector re-ranks a pre-trained model's or an outside system's output."""
    searches = [
        search for search in config.searches.values() if search.model in config.pretrained_models
    ]
    rerankers = [entry.rerankers for entry in searches]
    rerankers += [entry.rerankers for entry in config.systems.values()]
    return not all(map(RERANKERS_WITHOUT_SELECTOR.issuperset, rerankers))


def _is_machine_specific(path: Path) -> bool:
    """Return whether `path` is bytecode, or a hidden file such as an editor leaves."""
    return any(part == "__pycache__" or part.startswith(".") for part in path.parts)
