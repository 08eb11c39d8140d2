"""Find a run's per-article scores in the workspace, in a revision, or in DVC's run cache."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dvc.exceptions import DvcException, NotDvcRepoError
from dvc.repo import Repo
from dvc.scm import RevError, resolve_rev
from dvc.utils.serialize import parse_yaml

from precis.core import paths
from precis.core.errors import PrecisError
from precis.core.storage import read_json, read_yaml

WORKSPACE, PREVIOUS = "workspace", "previous"


class _CachedRun(NamedTuple):
    """An execution of the stage `score`.

    Attributes:
        scores_path: Its `ARTICLE_SCORES` in DVC's cache.
        commit: An abbreviated hash, followed by `-dirty` if a tracked file was modified.
    """

    scores_path: Path
    commit: str


def find_score_files(names: Sequence[str]) -> list[Path]:
    """Return the path of each run's `ARTICLE_SCORES`, in the study around the working directory.

    Args:
        names: Each is `WORKSPACE`, `PREVIOUS`, a DVC experiment or a Git revision.

    Raises:
        PrecisError: There is no study, or a name is unknown or has no stored scores.
    """
    try:
        with Repo() as repo:
            return [_find_score_file(repo, name) for name in names]
    except NotDvcRepoError:
        raise PrecisError(
            f"{names[0]}: no such file, and the working directory is not in a study"
        ) from None
    except DvcException as error:
        raise PrecisError(f"DVC cannot read the study: {error}") from None


def _find_score_file(repo: Repo, name: str) -> Path:
    if name == WORKSPACE:
        path = Path(repo.root_dir, paths.ARTICLE_SCORES)
        if not path.exists():
            raise PrecisError(f"the workspace has no {paths.ARTICLE_SCORES}; run `dvc repro`")
        return path
    if name == PREVIOUS:
        return _find_previous_scores(repo)
    try:
        commit = resolve_rev(repo.scm, name)
    except RevError as error:
        raise PrecisError(
            f"{name} is not a file, a DVC experiment or a Git revision ({error}); "
            "`dvc exp list --all-commits` lists the experiments"
        ) from None
    return _find_locked_scores(repo, commit, name) or _find_unlocked_scores(repo, commit, name)


def _find_locked_scores(repo: Repo, commit: str, name: str) -> Path | None:
    """Return the scores that the `dvc.lock` of `commit` names, or None if it names none."""
    file_system = repo.scm.get_fs(commit)
    lock_path = Path("/", Path(repo.root_dir).relative_to(repo.scm.root_dir), "dvc.lock").as_posix()
    if not file_system.exists(lock_path):
        return None
    stage = (
        parse_yaml(file_system.read_text(lock_path), lock_path).get("stages", {}).get("score", {})
    )
    path = _get_cached_output(repo, stage, paths.ARTICLE_SCORES)
    if path and not path.exists():
        raise PrecisError(f"the scores of {name} are not in DVC's cache; run it again, or pull it")
    return path


def _find_unlocked_scores(repo: Repo, commit: str, name: str) -> Path:
    """Return the scores that `dvc repro` computed from the unmodified files of `commit`."""
    runs = _iterate_cached_runs(repo)
    matches = {run.scores_path for run in runs if run.commit and commit.startswith(run.commit)}
    if len(matches) != 1:
        raise PrecisError(
            f"{name} has no scores in a dvc.lock, and DVC's cache has {len(matches)} runs of its "
            f"unmodified files; name `{PREVIOUS}` for the last run before the workspace's, or "
            "record a baseline with `dvc exp run -n NAME`"
        )
    return matches.pop()


def _find_previous_scores(repo: Repo) -> Path:
    """Return the most recently computed scores that differ from the workspace's."""
    workspace_bytes = _find_score_file(repo, WORKSPACE).read_bytes()
    for run in _iterate_cached_runs(repo):
        if run.scores_path.read_bytes() != workspace_bytes:
            return run.scores_path
    raise PrecisError(f"{PREVIOUS}: no run in DVC's cache has other scores than the workspace")


def _iterate_cached_runs(repo: Repo) -> Iterator[_CachedRun]:
    """Yield the runs whose outputs are still in the cache, newest first."""
    entry_paths = Path(repo.stage_cache.cache_dir).glob("*/*/*")
    for entry_path in sorted(entry_paths, key=lambda path: path.stat().st_mtime, reverse=True):
        if paths.ARTICLE_SCORES.as_posix().encode() not in entry_path.read_bytes():
            continue  # Parsing the entries of all stages would take seconds.
        stage = read_yaml(entry_path)
        scores_path = _get_cached_output(repo, stage, paths.ARTICLE_SCORES)
        times_path = _get_cached_output(repo, stage, paths.get_stage_times_path("score"))
        if scores_path and times_path and scores_path.exists() and times_path.exists():
            yield _CachedRun(scores_path, read_json(times_path)[-1]["commit"])


def _get_cached_output(repo: Repo, stage: dict, output: Path) -> Path | None:
    """Return the cache's path for `output` of a `stage` in the format of `dvc.lock`, or None."""
    hashes = {entry["path"]: entry.get("md5") for entry in stage.get("outs", [])}
    md5 = hashes.get(output.as_posix())
    return Path(repo.cache.local.oid_to_path(md5)) if md5 else None
