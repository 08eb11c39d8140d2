"""What `precis run` prints: a line per event, the stages' messages, and the remaining time."""

import sys
import time
from collections.abc import Collection, Mapping
from pathlib import Path

from tqdm import tqdm

from precis.core.errors import escape_control_characters
from precis.core.paths import get_stage_times_path, get_unfinished_times_path
from precis.core.storage import read_json
from precis.core.timing import StageAttempt
from precis.execution.estimates import estimate_remaining_seconds, scale_costs
from precis.execution.logs import StageLog
from precis.execution.parameters import TRAINING_PREFIX
from precis.execution.resources import Resources

_FAILURE_LINE_COUNT = 20
_STATUS_INTERVAL_SECONDS = 60  # between status lines when stderr is not a terminal


class ProgressDisplay:
    """Prints to stderr. On a terminal, the status line is updated in place.

    Args:
        dependencies: The direct upstream stages of each stage, in topological order.
        costs: The relative duration of each stage.
    """

    def __init__(
        self,
        dependencies: Mapping[str, Collection[str]],
        costs: Mapping[str, float],
        job_count: int,
    ) -> None:
        self._dependencies, self._costs, self._job_count = dependencies, costs, job_count
        self._unfinished = set(dependencies)
        self._measured_seconds: dict[str, float] = {}
        self._earlier_conditions: dict[tuple[int, int], str] = {}  # a stage by cores and jobs
        self._warned: set[tuple[int, int]] = set()
        self._logs: dict[str, StageLog] = {}
        self._start_times: dict[str, float] = {}
        self._start_time = self._last_status_time = time.monotonic()
        self._status_line = tqdm(bar_format="{desc}", disable=None, leave=False, dynamic_ncols=True)

    def print_message(self, message: str) -> None:
        """Print one line above the status line."""
        tqdm.write(escape_control_characters(message), sys.stderr)

    def start_stage(self, stage: str, resources: Resources) -> Path:
        """Announce a stage, and return the path of its empty log."""
        if stage.startswith(TRAINING_PREFIX):
            self._add_training_attempts(stage, _read_attempts(get_unfinished_times_path(stage)))
            self._warn_of_unequal_conditions(resources)
        self._logs[stage], self._start_times[stage] = StageLog(stage), time.monotonic()
        self.print_message(f"Running stage '{stage}'")
        return self._logs[stage].path

    def skip_stage(self, stage: str) -> None:
        """Count a stage that need not run. Its recorded time improves the other estimates."""
        self._unfinished.remove(stage)
        if attempts := _read_attempts(get_stage_times_path(stage)):
            self._measured_seconds[stage] = sum(attempt["seconds"] for attempt in attempts)
        if stage.startswith(TRAINING_PREFIX):
            self._add_training_attempts(stage, attempts)

    def finish_stage(self, stage: str) -> None:
        """Announce that a stage has succeeded."""
        self._print_log_messages(stage)
        del self._logs[stage]
        self._unfinished.remove(stage)
        seconds = self._measured_seconds[stage] = time.monotonic() - self._start_times[stage]
        duration = tqdm.format_interval(seconds)
        self.print_message(f"Finished {stage} in {duration} ({self._format_progress()})")

    def fail_stage(self, stage: str, reason: str) -> Path | None:
        """Print why a stage failed. If it had started, print its log's end and return the path."""
        self.print_message(f"Stage {stage} failed: {reason}")
        if not (log := self._logs.pop(stage, None)):
            return None
        for line in log.read_last_messages(_FAILURE_LINE_COUNT):
            self.print_message(f"  {line}")
        return log.path

    def refresh_status(self) -> None:
        """Print the new messages of the running stages, and update the status line."""
        for stage in self._logs:
            self._print_log_messages(stage)
        running_stages = ", ".join(
            stage if log.progress is None else f"{stage} {log.progress:.0%}"
            for stage, log in self._logs.items()
        )
        elapsed_time = tqdm.format_interval(time.monotonic() - self._start_time)
        status = f"{elapsed_time} elapsed, {self._format_progress()}: {running_stages}"
        if not self._status_line.disable:
            self._status_line.set_description_str(status)
        elif time.monotonic() - self._last_status_time > _STATUS_INTERVAL_SECONDS:
            self._last_status_time = time.monotonic()
            self.print_message(status)

    def close(self) -> None:
        """Erase the status line."""
        self._status_line.close()

    def _add_training_attempts(self, stage: str, attempts: list[StageAttempt]) -> None:
        for attempt in attempts:
            self._earlier_conditions[attempt["cores"], attempt["jobs"]] = stage

    def _warn_of_unequal_conditions(self, resources: Resources) -> None:
        for (core_count, job_count), stage in self._earlier_conditions.items():
            conditions = core_count, job_count
            if conditions not in {(resources.core_count, resources.job_count), *self._warned}:
                self._warned.add(conditions)
                self.print_message(
                    f"Warning: {stage} ran with cores={core_count} and jobs={job_count}. The "
                    "report cannot compare its training time with those of this run."
                )

    def _print_log_messages(self, stage: str) -> None:
        for line in self._logs[stage].read_messages():
            self.print_message(f"  {stage}: {line}")

    def _format_progress(self) -> str:
        stage_count = len(self._dependencies)
        counts = f"{stage_count - len(self._unfinished)}/{stage_count} stages"
        if not self._unfinished:
            return counts
        hours, minutes = divmod(max(1, round(self._estimate_remaining_seconds() / 60)), 60)
        return f"{counts}, about {f'{hours} h ' if hours else ''}{minutes} min left"

    def _estimate_remaining_seconds(self) -> float:
        elapsed = {stage: time.monotonic() - self._start_times[stage] for stage in self._logs}
        # Only training has a single progress bar for the whole stage.
        projected_seconds = {
            stage: elapsed[stage] + log.remaining_seconds
            for stage, log in self._logs.items()
            if stage.startswith(TRAINING_PREFIX) and log.remaining_seconds is not None
        }
        seconds = scale_costs(self._costs, self._measured_seconds | projected_seconds)
        # A stage that has exceeded its estimate is expected to exceed it by as much again.
        durations = {
            stage: abs(seconds[stage] - elapsed.get(stage, 0)) for stage in self._unfinished
        }
        return estimate_remaining_seconds(self._dependencies, durations, self._job_count)


def _read_attempts(path: Path) -> list[StageAttempt]:
    return read_json(path) if path.exists() else []
