"""Create a study's repository: the pipeline's files, a copy of the package, and a first commit."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from precis.config.presets import apply_preset, load_preset, read_whole_study, write_params
from precis.core.errors import PrecisError
from precis.core.paths import OUTPUT_DIRECTORIES, PARAMS_FILE, STUDY_PACKAGE
from precis.corpus.discovery import list_files

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# A wheel bundles the pipeline's files here (see pyproject.toml). A checkout has them at its root.
_BUNDLED_PIPELINE = _PACKAGE_DIRECTORY / "pipeline"

# Paths relative to a study's root.
_PIPELINE_FILES = (
    ".dvc/config",
    ".dvc/.gitignore",
    ".dvcignore",
    ".gitignore",
    "dvc.yaml",
    "params.yaml",
)
_PIPELINE_DIRECTORIES = ("notebooks", "presets", "stages")
# Stages run and depend on this copy, so upgrading Precis does not invalidate a finished study.
_PACKAGE_COPY = STUDY_PACKAGE.as_posix()
_RAW_DATA_DIRECTORY = Path("data/raw")  # ignored by git
_COMMITTED_PATHS = (*_PIPELINE_FILES, *_PIPELINE_DIRECTORIES, _PACKAGE_COPY)
_TOP_LEVEL_NAMES = sorted({".git", *(path.split("/")[0] for path in _COMMITTED_PATHS)})

_COPY_FILTER = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", _BUNDLED_PIPELINE.name)


def check_output_directory(output_directory: Path) -> None:
    """Raise `PrecisError` if git is missing, or if a study would overwrite an existing path."""
    if not shutil.which("git"):
        raise PrecisError("a study requires git, which is not on PATH")
    for name in (*_TOP_LEVEL_NAMES, "dvc.lock", *map(str, OUTPUT_DIRECTORIES)):
        if (output_directory / name).exists():
            raise PrecisError(
                f"{output_directory} already contains {name}; choose another directory"
            )


def create_study(
    output_directory: Path,
    preset_name: str,
    corpus_path: Path | None,
    reader_arguments: Mapping[str, Any],
) -> None:
    """Create a study in `output_directory`. On error, remove the paths created.

    Args:
        output_directory: A new directory, or one that `check_output_directory` accepts.
        preset_name: The preset to write into `params.yaml`.
        corpus_path: A local corpus to link into the study. None keeps the preset's sources.
        reader_arguments: The encoding and column keys of `data`. Used only with `corpus_path`.
    """
    check_output_directory(output_directory)
    template_root = (
        _BUNDLED_PIPELINE if _BUNDLED_PIPELINE.is_dir() else _PACKAGE_DIRECTORY.parents[1]
    )
    preset = load_preset(preset_name, template_root / PARAMS_FILE)
    if output_directory.exists():
        created_paths = [output_directory / name for name in _TOP_LEVEL_NAMES]
    else:
        created_paths = [output_directory]
    try:
        _copy_template(template_root, output_directory)
        preset["study"]["extras"] = []  # Those of `cpu` would delay a first report by hours.
        if corpus_path:
            source = _link_corpus(corpus_path, output_directory, created_paths)
            preset["data"] |= {"source": source, **reader_arguments}
            preset["headlines"]["source"] = None
        values = read_whole_study(output_directory / PARAMS_FILE)
        apply_preset(preset, values)
        write_params(values, output_directory / PARAMS_FILE)
        _initialize_repository(output_directory)
    except BaseException:
        for path in created_paths:
            _remove_path(path)
        raise


def _copy_template(template_root: Path, output_directory: Path) -> None:
    (output_directory / ".dvc").mkdir(parents=True)
    for name in _PIPELINE_FILES:
        shutil.copyfile(template_root / name, output_directory / name)
    sources = {name: template_root / name for name in _PIPELINE_DIRECTORIES}
    for name, source in {_PACKAGE_COPY: _PACKAGE_DIRECTORY, **sources}.items():
        destination = output_directory / name
        shutil.copytree(source, destination, ignore=_COPY_FILTER, copy_function=shutil.copyfile)


def _link_corpus(corpus_path: Path, output_directory: Path, created_paths: list[Path]) -> str:
    """Symlink the corpus under `data/raw/`, and return its path relative to the study.

    A corpus that is already under `data/` is not linked. New links are added to `created_paths`.
    """
    # `resolve` would replace the name of a symbolic link, and the name determines the format.
    corpus_path = Path(os.path.abspath(corpus_path))  # noqa: PTH100
    if output_directory.resolve().is_relative_to(corpus_path.resolve()):
        raise PrecisError(f"the study {output_directory} cannot be inside --data {corpus_path}")
    study_root = Path(os.path.abspath(output_directory))  # noqa: PTH100
    if corpus_path.is_relative_to(study_root / _RAW_DATA_DIRECTORY.parent):
        return corpus_path.relative_to(study_root).as_posix()
    raw_directory = output_directory / _RAW_DATA_DIRECTORY
    raw_directory.mkdir(parents=True, exist_ok=True)
    for target in [corpus_path] if corpus_path.is_dir() else list_files(corpus_path).values():
        link = raw_directory / target.name
        if link.resolve() != target.resolve():
            link.symlink_to(target)
            created_paths.append(link)
    return (_RAW_DATA_DIRECTORY / corpus_path.name).as_posix()


def _initialize_repository(directory: Path) -> None:
    """Create a git repository with one commit. `dvc exp run` requires a commit and an identity."""

    def run_git(*arguments: str, check: bool = True) -> bool:
        result = subprocess.run(["git", *arguments], cwd=directory, capture_output=True, text=True)
        if check and result.returncode:
            message = " ".join(result.stderr.split())
            raise PrecisError(f"git {arguments[0]} failed in {directory}: {message}")
        return not result.returncode

    run_git("init")
    has_identity = run_git("var", "GIT_COMMITTER_IDENT", check=False)
    if not has_identity:
        run_git("config", "user.name", "Precis")
        run_git("config", "user.email", "precis@localhost")
    run_git("add", "--force", *_COMMITTED_PATHS)
    run_git("commit", "--message", "Start a study")


def _remove_path(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
