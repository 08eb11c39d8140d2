"""The main loop of `precis run`. All of DVC's bookkeeping happens in the calling thread."""

import signal
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from precis.core.errors import PrecisError
from precis.core.paths import PIPELINE_FILE
from precis.execution.estimates import estimate_cost
from precis.execution.launcher import Launcher
from precis.execution.parameters import load_parameters
from precis.execution.progress import ProgressDisplay
from precis.execution.repository import StageRepository, convert_dvc_errors, open_repository
from precis.execution.resources import Resources, choose_job_count, detect_resources
from precis.execution.schedule import Schedule, list_exclusive_stages

_REFRESH_INTERVAL_SECONDS = 1
_LOCKFILE_INTERVAL_SECONDS = 120


def run_study(targets: Sequence[str] = (), job_count: int | None = None) -> None:
    """Reproduce `targets` of the study in the working directory, `job_count` stages at a time.

    After a stage fails, the running ones finish and no other starts.

    Raises:
        PrecisError: A stage failed, or the study is invalid or in use.
        KeyboardInterrupt: The process received SIGINT or SIGTERM. The stages have exited.
    """
    if not PIPELINE_FILE.is_file():
        raise PrecisError(f"{Path.cwd()} has no {PIPELINE_FILE}; run this in a study's directory")
    parameters, machine = load_parameters(), detect_resources()
    job_count = job_count or choose_job_count(machine, len(parameters.models))
    with open_repository(targets) as repository, _defer_stop_signals() as stop_event:
        dependencies = repository.dependencies
        costs = {stage: estimate_cost(stage, parameters) for stage in dependencies}
        exclusive_stages = list_exclusive_stages(parameters, machine)
        schedule = Schedule(dependencies, costs, machine, job_count, exclusive_stages)
        with (
            closing(ProgressDisplay(dependencies, costs, job_count)) as display,
            closing(Launcher(job_count, stop_event)) as launcher,
        ):
            display.print_message(_describe_share(machine.divide_into_shares(job_count)[0]))
            _StudyRun(repository, schedule, launcher, display, stop_event).run_stages()


class _StudyRun:
    """The state of one call of `run_study`."""

    def __init__(
        self,
        repository: StageRepository,
        schedule: Schedule,
        launcher: Launcher,
        display: ProgressDisplay,
        stop_event: Event,
    ) -> None:
        self._repository, self._schedule, self._launcher = repository, schedule, launcher
        self._display, self._stop_event = display, stop_event
        self._running: dict[Future[int], str] = {}
        self._failures: list[str] = []
        self._status_counts: Counter[str] = Counter()

    def run_stages(self) -> None:
        """Run the schedule to its end, to the first failure or to a stop signal."""
        lockfile_deadline = time.monotonic() + _LOCKFILE_INTERVAL_SECONDS
        while not self._stop_event.is_set():
            self._start_stages()
            if not self._running:
                break
            if time.monotonic() > lockfile_deadline:
                self._repository.write_lockfile()
                lockfile_deadline = time.monotonic() + _LOCKFILE_INTERVAL_SECONDS
            self._wait_for_stage(lockfile_deadline)
            self._collect_stages()
        if self._stop_event.is_set():
            self._display.print_message("Stopping. The next run resumes from the checkpoints.")
            self._launcher.close()
            self._collect_stages()
            raise KeyboardInterrupt
        if self._failures:
            raise PrecisError("; ".join(self._failures))
        counts = (f"{count} {status}" for status, count in self._status_counts.items())
        self._display.print_message(f"Stages: {', '.join(counts)}.")

    def _start_stages(self) -> None:
        """Skip, restore or start stages until each of the others has to wait."""
        while not (self._failures or self._stop_event.is_set()):
            if stage := self._schedule.pop_ready_stage():
                with self._record_errors(stage):
                    if self._repository.is_outdated(stage):
                        self._schedule.enqueue_stage(stage)
                    else:
                        self._skip_stage(stage, "up to date")
            elif allocation := self._schedule.allocate_stage():
                with self._record_errors(allocation[0]):
                    self._start_stage(*allocation)
            else:
                return

    def _start_stage(self, stage: str, resources: Resources) -> None:
        if self._repository.restore_stage(stage):
            self._skip_stage(stage, "restored from the cache")
            return
        commands = self._repository.list_commands(stage)
        log_path = self._display.start_stage(stage, resources)
        self._running[self._launcher.start_stage(commands, resources, log_path)] = stage
        self._status_counts["run"] += 1

    def _skip_stage(self, stage: str, status: str) -> None:
        self._schedule.finish_stage(stage)
        self._display.skip_stage(stage)
        self._status_counts[status] += 1

    def _wait_for_stage(self, deadline: float) -> None:
        with self._repository.release_lock(self._running.values()):
            while not wait(self._running, _REFRESH_INTERVAL_SECONDS, FIRST_COMPLETED).done:
                if self._stop_event.is_set() or time.monotonic() > deadline:
                    return
                self._display.refresh_status()

    def _collect_stages(self) -> None:
        for future in [future for future in self._running if future.done()]:
            stage = self._running.pop(future)
            if not (exit_status := future.result()):
                with self._record_errors(stage):
                    self._repository.commit_stage(stage)
                    self._schedule.finish_stage(stage)
                    self._display.finish_stage(stage)
            elif not self._stop_event.is_set():
                reason = f"exit status {exit_status}"
                if exit_status < 0:
                    reason = f"signal {-exit_status} ({signal.strsignal(-exit_status)})"
                self._add_failure(stage, reason)

    @contextmanager
    def _record_errors(self, stage: str) -> Iterator[None]:
        """Treat an error of DVC's, such as a missing output, as a failure of `stage` alone."""
        try:
            with convert_dvc_errors():
                yield
        except PrecisError as error:
            self._add_failure(stage, str(error))

    def _add_failure(self, stage: str, reason: str) -> None:
        log_path = self._display.fail_stage(stage, reason)
        log_hint = f", see {log_path}" if log_path else ""
        self._failures.append(f"stage {stage} failed ({reason}){log_hint}")
        if self._running:
            running_stages = ", ".join(self._running.values())
            self._display.print_message(f"Waiting for {running_stages}. Ctrl-C stops them.")


@contextmanager
def _defer_stop_signals() -> Iterator[Event]:
    """Yield an event that SIGINT and SIGTERM set, so that neither interrupts a write of DVC's."""
    stop_event = Event()
    previous_handlers = {
        number: signal.signal(number, lambda *_: stop_event.set())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop_event
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)


def _describe_share(share: Resources) -> str:
    return (
        f"Jobs: {share.job_count}. Cores per job: {share.core_count}. "
        f"GPUs per job: {len(share.gpu_ids)}."
    )
