"""The fork server of `precis run`: imports Keras once, and runs each stage in a child process.

Each line of stdin is a JSON list of a stage's arguments and its log's path. The reply on stdout is
the stage's exit status, or `null` if the stage must run in a new interpreter.
"""

import json
import multiprocessing
import os
import signal
import sys
from importlib import import_module
from pathlib import Path

from precis.config.backend import BackendConfig
from precis.config.loading import load_config
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.errors import run_with_error_handling
from precis.core.process import import_keras, reduce_gc_frequency
from stages.__main__ import requires_keras, run_stage

# Third-party modules that the stages import. All support `fork` after their import.
PRELOADED_MODULES = ("pandas", "pyarrow.parquet", "tqdm")


def serve_requests() -> None:
    """Answer the requests on stdin until it is closed."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    modification_times = _read_modification_times()
    for request in sys.stdin:
        arguments, log_path = json.loads(request)
        exit_status = None
        # DVC records the code on disk, so modules that were edited since their import must not run.
        is_current = _read_modification_times().items() >= modification_times.items()
        if is_current and requires_keras(config := load_config(), *arguments):
            modification_times = _read_modification_times()
            _preload_modules()
            exit_status = _fork_stage(config, arguments, Path(log_path))
        print(json.dumps(exit_status), file=replies, flush=True)


def _read_modification_times() -> dict[str, int]:
    modules = [module for name, module in sys.modules.items() if name.startswith("precis.")]
    files = filter(None, (module.__file__ for module in modules))
    return {file: Path(file).stat().st_mtime_ns for file in files}


def _preload_modules() -> None:
    BackendConfig.load(paths.BACKEND_CONFIG).export_environment()
    for name in PRELOADED_MODULES:
        import_module(name)
    import_keras()


def _fork_stage(config: StudyConfig, arguments: list[str], log_path: Path) -> int | None:
    interrupt_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)

    def run_child() -> None:
        signal.signal(signal.SIGINT, interrupt_handler)
        os.environ["DVC_STAGE"] = "@".join(arguments)
        with log_path.open("ab") as log_file:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(log_file.fileno(), stream.fileno())
        sys.exit(run_with_error_handling(lambda: run_stage(*arguments, config=config)))

    process = multiprocessing.get_context("fork").Process(target=run_child)
    process.start()
    process.join()  # On Ctrl-C, the server waits for the child's cleanup.
    signal.signal(signal.SIGINT, interrupt_handler)
    return process.exitcode


if __name__ == "__main__":
    reduce_gc_frequency()
    serve_requests()
