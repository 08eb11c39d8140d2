"""The steps of `dvc repro`, separated so that several stages' commands can run at once.

This module and `repair` are the only users of DVC's internal API. They follow `Stage.reproduce`.
"""

import logging
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from dvc.dependency.db import AbstractDependency
from dvc.dependency.repo import RepoDependency
from dvc.dvcfile import LOCK_FILE
from dvc.exceptions import DvcException
from dvc.repo import Repo, lock_repo
from dvc.repo.reproduce import collect_stages, get_active_graph, plan_repro
from dvc.rwlock import RWLOCK_FILE, rwlock
from dvc.stage import Stage
from dvc.stage.cache import RunCacheNotFoundError
from dvc.stage.run import _enforce_cmd_list, _make_cmd, get_executable, prepare_kwargs
from dvc.stage.serialize import to_lockfile
from dvc.utils.serialize import modify_yaml
from filelock import FileLock, Timeout

from precis.core.errors import PrecisError
from precis.core.paths import PIPELINE_FILE
from precis.core.storage import write_atomically
from precis.execution.repair import repair_lockfile, repair_rwlock

_TEMPORARY_DIRECTORY = Path(".dvc/tmp")


class StageCommand(NamedTuple):
    """One line of a stage's `cmd`, as DVC would start it."""

    text: str
    shell_arguments: list[str]
    working_directory: str
    environment: dict[str, str]


class StageRepository:
    """The stages that some targets require. `open_repository` creates it.

    Attributes:
        dependencies: The direct upstream stages of each stage, in the order of `dvc repro`.
    """

    def __init__(self, repo: Repo, targets: Sequence[str]) -> None:
        self._repo = repo
        graph = get_active_graph(repo.index.graph)
        if not targets:
            target_stages = [s for s in repo.index.stages if s.relpath == str(PIPELINE_FILE)]
        else:
            target_stages = collect_stages(repo, targets)
        # The graph's own instances are used, so that `dvc.lock` is parsed only once.
        self._stages = {stage.addressing: stage for stage in plan_repro(graph, target_stages)}
        self.dependencies = {
            name: {upstream.addressing for upstream in graph.successors(stage)}
            for name, stage in self._stages.items()
        }
        self._unrecorded_names: set[str] = set()
        self._appended_names: set[str] = set()

    def is_outdated(self, name: str) -> bool:
        """Return whether a stage differs from `dvc.lock`. Its upstream stages must be finished."""
        return self._stages[name].changed()

    def restore_stage(self, name: str) -> bool:
        """Remove an outdated stage's outputs, and return whether the cache has restored them."""
        stage = self._stages[name]
        if stage.frozen or not stage.cmd:
            stage.run()  # It has no command to run, so this only verifies or imports its outputs.
            self._record_stage(stage)
            return True
        stage.remove_outs()
        try:
            self._repo.stage_cache.restore(stage)
        except RunCacheNotFoundError:
            stage.save_deps()  # Raises if one is missing.
            return False
        self.commit_stage(name)
        return True

    def list_commands(self, name: str) -> list[StageCommand]:
        """List the lines of a stage's `cmd`."""
        stage = self._stages[name]
        options = prepare_kwargs(stage)
        return [
            StageCommand(text, _make_cmd(get_executable(), text), options["cwd"], options["env"])
            for text in _enforce_cmd_list(stage.cmd)
        ]

    def commit_stage(self, name: str) -> None:
        """Save a finished stage in the cache and the run cache, and queue its `dvc.lock` entry."""
        stage = self._stages[name]
        is_cacheable = all(out.use_cache or out.is_metric or out.is_plot for out in stage.outs)
        stage.save(run_cache=is_cacheable)
        stage.commit()
        self._record_stage(stage)

    def write_lockfile(self) -> None:
        """Write the queued entries to `dvc.lock`, atomically.

        A YAML round trip of that file takes about a second, so callers batch the entries. Those
        that a kill loses are restored from the run cache.
        """
        if not self._unrecorded_names:
            return
        with write_atomically(Path(LOCK_FILE)) as temporary_path:
            if Path(LOCK_FILE).exists():
                shutil.copyfile(LOCK_FILE, temporary_path)
            with modify_yaml(temporary_path) as content:
                content.setdefault("schema", "2.0")
                entries = content["stages"] = dict(content.get("stages", {}))
                self._appended_names |= self._unrecorded_names - entries.keys()
                for name, stage in self._stages.items():
                    if name in self._unrecorded_names:
                        entries.update(to_lockfile(stage))
                    if name in self._appended_names and name in entries:
                        entries[name] = entries.pop(name)  # `dvc repro` appends in this order.
        self._unrecorded_names.clear()
        self._repo.scm_context.track_file(LOCK_FILE)  # for `core.autostage`

    @contextmanager
    def release_lock(self, running_names: Iterable[str]) -> Iterator[None]:
        """Let other DVC commands run, except on the paths of the running stages."""
        repo, stages = self._repo, [self._stages[name] for name in running_names]
        read_paths = {
            dependency.fs_path
            for stage in stages
            for dependency in stage.deps
            if not isinstance(dependency, RepoDependency | AbstractDependency)
        }
        written_paths = [out.fs_path for stage in stages for out in stage.outs]
        uses_hardlink = repo.config["core"].get("hardlink_lock", False)
        command = " ".join(sys.argv)
        with rwlock(repo.tmp_dir, repo.fs, command, [*read_paths], written_paths, uses_hardlink):
            repo.lock.unlock()
            try:
                yield
            finally:
                repo.lock.lock()

    def _record_stage(self, stage: Stage) -> None:
        if stage.relpath == str(PIPELINE_FILE):
            self._unrecorded_names.add(stage.addressing)
        else:  # a user's own `.dvc` file or pipeline
            stage.dump(update_pipeline=False)


@contextmanager
def open_repository(targets: Sequence[str]) -> Iterator[StageRepository]:
    """Lock and repair the study in the working directory. On exit, write `dvc.lock`.

    Args:
        targets: As for `dvc repro`. If empty, all stages of `dvc.yaml`.

    Raises:
        PrecisError: Another `precis run` is active, or DVC raised an error.
    """
    logging.getLogger("dvc").setLevel(logging.WARNING)
    with convert_dvc_errors(), ExitStack() as stack:
        repo = stack.enter_context(Repo(".", _wait_for_lock=True))
        try:
            stack.enter_context(FileLock(_TEMPORARY_DIRECTORY / "precis-run.lock", blocking=False))
        except Timeout:
            raise PrecisError(f"another `precis run` is active in {Path.cwd()}") from None
        stack.enter_context(lock_repo(repo))
        stack.enter_context(repo.scm_context(quiet=True))
        repair_rwlock(_TEMPORARY_DIRECTORY / RWLOCK_FILE)
        try:
            repository = StageRepository(repo, targets)
        except DvcException:
            if not repair_lockfile(Path(LOCK_FILE), _TEMPORARY_DIRECTORY / "dvc.lock.truncated"):
                raise
            repo._reset()
            repository = StageRepository(repo, targets)
        stack.callback(repository.write_lockfile)
        yield repository


@contextmanager
def convert_dvc_errors() -> Iterator[None]:
    """Raise DVC's errors as `PrecisError`, with their cause, on one line."""
    try:
        yield
    except DvcException as error:
        message = ": ".join(str(part) for part in (error, error.__cause__) if part)
        raise PrecisError(" ".join(message.split())) from None
