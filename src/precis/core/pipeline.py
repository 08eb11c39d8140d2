"""The code dependencies of each stage. `dvc.yaml` is their only listing."""

from pathlib import Path

from precis.core.paths import PIPELINE_FILE
from precis.core.storage import compute_hash, read_yaml

CODE_PREFIXES = ("src/", "stages/")
HASHED_STAGES = ("train", "decode")  # They depend on `compute_code_hash`, which `plan` stores.


def list_code_dependencies(stage: str, root: Path = Path()) -> list[str]:
    """List the packages and scripts in `deps` and `meta.code` of `stage`, relative to `root`."""
    definition = read_yaml(root / PIPELINE_FILE)["stages"][stage]
    definition = definition.get("do", definition)
    dependencies = definition.get("deps", []) + definition.get("meta", {}).get("code", [])
    return [dependency for dependency in dependencies if dependency.startswith(CODE_PREFIXES)]


def compute_code_hash(stage: str, root: Path = Path()) -> str:
    """Hash every file of `list_code_dependencies`, except bytecode, for use in a checkpoint key."""
    files = []
    for dependency in list_code_dependencies(stage, root):
        path = root / dependency
        files += sorted(path.rglob("*")) if path.is_dir() else [path]
    return compute_hash(
        path for path in files if path.is_file() and path.parent.name != "__pycache__"
    )
