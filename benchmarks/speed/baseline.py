"""The earlier commit against which the project's own speedups are measured, and its studies."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from precis.core.errors import PrecisError
from precis.core.paths import PARAMS_FILE

BASELINE_COMMIT = "b8fcbd1"  # release 0.4.0
PROJECT_ROOT = Path(__file__).resolve().parents[2]
# Each version runs with its own defaults, not with those that this process has set.
_RESET_VARIABLES = ("TF", "KERAS_", "JAX_", "XLA_", "OMP_", "MKL_", "OPENBLAS_", "LOKY_", "PYTHON")


def export_commit(commit: str, output_directory: Path) -> Path:
    """Check out `commit` in a new clone at `output_directory`, and return that path.

    To run the clone's code, put its `src/` on `PYTHONPATH`.
    """
    clone = ["git", "clone", "--quiet", "--no-checkout", str(PROJECT_ROOT), str(output_directory)]
    subprocess.run(clone, check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=output_directory, check=True)
    return output_directory


class Study:
    """A new study with empty caches, which the code under `code_root` creates and runs.

    On Linux, its commands run on `core_count` cores.
    """

    def __init__(
        self, directory: Path, code_root: Path, parameters_path: Path, core_count: int
    ) -> None:
        self.directory, self._core_count = directory, core_count
        self._environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(_RESET_VARIABLES)
        } | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(code_root / "src"),
            "DVC_SITE_CACHE_DIR": f"{directory}-dvc-site",
            "CUDA_VISIBLE_DEVICES": "-1",
        }
        directory.mkdir()
        self.run_command("precis init .")
        shutil.copyfile(parameters_path, directory / PARAMS_FILE)
        self.run_command("git commit --all --allow-empty --message Parameters")

    def run_command(self, command: str) -> str:
        """Run `command` in the study, and return its stdout."""
        pinning = []
        if sys.platform == "linux":
            cpu_ids = sorted(os.sched_getaffinity(0))[: self._core_count]
            pinning = ["taskset", "--cpu-list", ",".join(map(str, cpu_ids))]
        result = subprocess.run(
            [*pinning, *command.split()],
            cwd=self.directory,
            env=self._environment,
            capture_output=True,
            text=True,
        )
        if result.returncode:
            raise PrecisError(f"`{command}` failed in {self.directory}: {result.stderr[-2000:]}")
        return result.stdout

    def measure_seconds(self, command: str) -> float:
        """Return the wall-clock time of `command`."""
        start_time = time.perf_counter()
        self.run_command(command)
        return time.perf_counter() - start_time
