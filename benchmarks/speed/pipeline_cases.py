"""The whole `sample` study, against `dvc repro` at the baseline commit, on two cores."""

import filecmp
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.baseline import BASELINE_COMMIT, PROJECT_ROOT, Study, export_commit
from benchmarks.speed.measurement import BenchmarkResult
from precis.core.errors import PrecisError
from precis.core.paths import PARAMS_FILE, SCORES

CORE_COUNT = 2
BETA_COMMAND = "dvc exp run -S decode.beta=2.0"


def benchmark_pipeline(_workload: object = None) -> Iterator[BenchmarkResult]:
    """Yield the results of `measure_pipeline` in a temporary directory."""
    with TemporaryDirectory() as directory:
        yield from measure_pipeline(Path(directory))


def measure_pipeline(
    directory: Path, parameters_path: Path | None = None
) -> Iterator[BenchmarkResult]:
    """Yield `repro-serial`, `repro-parallel` and `beta`. The baseline's study runs only once.

    Args:
        directory: An empty directory, by its absolute path, in which the three studies remain.
        parameters_path: The `params.yaml` of all three. The default is the baseline's.

    Raises:
        PrecisError: A command failed, or `precis run` left another result than `dvc repro`.
    """
    baseline_root = export_commit(BASELINE_COMMIT, directory / "baseline-code")
    parameters_path = parameters_path or baseline_root / PARAMS_FILE
    baseline = Study(directory / "baseline", baseline_root, parameters_path, CORE_COUNT)
    serial = Study(directory / "serial", PROJECT_ROOT, parameters_path, CORE_COUNT)
    parallel = Study(directory / "parallel", PROJECT_ROOT, parameters_path, CORE_COUNT)

    serial_seconds = serial.measure_seconds("dvc repro")
    parallel_seconds = parallel.measure_seconds(f"precis run --jobs {CORE_COUNT}")
    baseline_seconds = baseline.measure_seconds("dvc repro")
    yield _build_result("repro-serial", serial_seconds, baseline_seconds)
    _check_equivalence(parallel, serial)
    yield _build_result("repro-parallel", parallel_seconds, baseline_seconds)
    yield _build_result(
        "beta", *(study.measure_seconds(BETA_COMMAND) for study in (serial, baseline))
    )


def _check_equivalence(study: Study, reference: Study) -> None:
    if not filecmp.cmp(study.directory / SCORES, reference.directory / SCORES, shallow=False):
        raise PrecisError(f"{study.directory / SCORES} differs from that of `dvc repro`")
    changed_stages = json.loads(study.run_command("dvc status --json"))
    if changed_stages != {"source": ["always changed"]}:
        raise PrecisError(f"`dvc repro` would rerun stages in {study.directory}: {changed_stages}")


def _build_result(case: str, seconds: float, baseline_seconds: float) -> BenchmarkResult:
    note = f"{seconds:.0f} s against {baseline_seconds:.0f} s"
    return BenchmarkResult(case, 3600 / seconds, 3600 / baseline_seconds, "runs/h", note)
