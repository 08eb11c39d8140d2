"""Starts the commands of stages on their resources, and stops them."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Event

import psutil

from precis.core.errors import EXIT_INTERRUPTED
from precis.execution.repository import StageCommand
from precis.execution.resources import Resources

_FORKABLE_COMMAND = re.compile(r"python -m stages ((?:train|decode) [\w.+-]+|probe)")
_GRACE_SECONDS, _STOP_TIMEOUT_SECONDS = 1, 5


class ForkServer:
    """A process of the study's `stages.server`, which imports Keras once and forks each stage.

    It inherits the CPU affinity of the calling thread.
    """

    def __init__(self, working_directory: str, environment: dict[str, str]) -> None:
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", "exec python -m stages.server"],
            cwd=working_directory,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )

    def run_stage(self, arguments: list[str], log_path: Path) -> int | None:
        """Return the stage's exit status, or None if the server declines it or has exited."""
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps([arguments, str(log_path)]).encode() + b"\n")
        return json.loads(self._process.stdout.readline() or "null")

    def close(self) -> None:
        """End the server, which must be idle."""
        self._process.kill()
        self._process.communicate()


class Launcher:
    """Runs up to `job_count` stages at once, in the process group of the caller.

    Args:
        stop_event: Once it is set, no further command starts.
    """

    def __init__(self, job_count: int, stop_event: Event) -> None:
        self._executor = ThreadPoolExecutor(job_count)
        self._stop_event = stop_event
        self._futures: list[Future[int]] = []
        self._servers: dict[Resources, ForkServer] = {}

    def start_stage(
        self, commands: Sequence[StageCommand], resources: Resources, log_path: Path
    ) -> Future[int]:
        """Run `commands` until one fails, appending to `log_path`. The result is its status."""
        future = self._executor.submit(self._run_commands, commands, resources, log_path.absolute())
        self._futures.append(future)
        return future

    def close(self) -> None:
        """Interrupt the running stages, kill those that do not exit, and end the fork servers."""
        self._stop_event.set()
        if not all(future.done() for future in self._futures):
            # Listed first, because a process leaves this tree when its parent exits.
            processes = set(psutil.Process().children(recursive=True))
            # A terminal sends Ctrl-C to the stages too, and a second one would abort their cleanup.
            for timeout, signal_number in (
                (_GRACE_SECONDS, signal.SIGINT),
                (_STOP_TIMEOUT_SECONDS, signal.SIGKILL),
            ):
                wait(self._futures, timeout)
                processes.update(psutil.Process().children(recursive=True))
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        process.send_signal(signal_number)
        self._executor.shutdown()
        while self._servers:
            self._servers.popitem()[1].close()

    def _run_commands(
        self, commands: Sequence[StageCommand], resources: Resources, log_path: Path
    ) -> int:
        if sys.platform == "linux":
            os.sched_setaffinity(0, resources.cpu_ids)  # of this thread, whose children inherit it
        for command in commands:
            environment = command.environment | resources.build_environment()
            command = command._replace(environment=environment)
            exit_status = self._fork_command(command, resources, log_path)
            if exit_status is None:
                exit_status = self._spawn_command(command, log_path)
            if exit_status:
                return exit_status
        return 0

    def _fork_command(
        self, command: StageCommand, resources: Resources, log_path: Path
    ) -> int | None:
        match = _FORKABLE_COMMAND.fullmatch(command.text)
        # CUDA and macOS's system libraries do not support `fork` without `exec`.
        if not match or resources.gpu_ids or sys.platform != "linux" or self._stop_event.is_set():
            return None
        if resources not in self._servers:
            self._servers[resources] = ForkServer(command.working_directory, command.environment)
        return self._servers[resources].run_stage(match[1].split(), log_path)

    def _spawn_command(self, command: StageCommand, log_path: Path) -> int:
        if self._stop_event.is_set():
            return EXIT_INTERRUPTED
        with log_path.open("ab") as log_file:
            return subprocess.call(
                command.shell_arguments,
                cwd=command.working_directory,
                env=command.environment,
                stdin=subprocess.DEVNULL,
                stdout=log_file,
                stderr=log_file,
            )
