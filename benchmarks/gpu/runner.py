"""Schedules the checks in parallel, and then the timings one at a time."""

import tempfile
from pathlib import Path

from benchmarks.gpu.checks import ModelCheck, compare_with_cpu, run_on_device
from benchmarks.gpu.processes import create_executor
from benchmarks.gpu.report import format_checks, format_timings
from benchmarks.gpu.timing import ArticleCounts, measure_opennmt, measure_precis
from precis.config.loading import parse_config
from precis.config.names import PartName
from precis.config.presets import apply_preset, load_preset
from precis.config.study import StudyConfig
from precis.config.training_run import TrainingRunConfig, resolve_training_run
from precis.core.paths import PARAMS_FILE
from precis.core.process import count_cores
from precis.core.storage import read_yaml
from precis.models.devices import IS_JAX, get_device_memory_bytes

DEVICE_BYTES_PER_WORKER = 5 * 10**9


def load_thesis_study() -> StudyConfig:
    """Return `params.yaml` with the values of the `thesis` preset, without changing the file."""
    values = read_yaml(PARAMS_FILE)
    apply_preset(load_preset("thesis", PARAMS_FILE), values)
    return parse_config(values)


def resolve_runs(study: StudyConfig) -> dict[str, TrainingRunConfig]:
    """Return the config of each trained model, with an explicit input vocabulary size."""
    runs = {}
    for name, model in study.trained_models.items():
        run = resolve_training_run(study, model)
        size = run.input_vocabulary_size or study.vocabulary.input
        runs[name] = run.replace(input_vocabulary_size=size)
    return runs


def run_benchmark(study: StudyConfig, counts: ArticleCounts, peer_python: Path | None) -> bool:
    """Print the checks of all models and the timings of the thesis's, and return if all passed."""
    runs = resolve_runs(study)
    timed_runs = {name: runs[name] for name in runs if study.get_part(name) == PartName.THESIS}
    checks = _check_models(runs, list(timed_runs.values()), counts)
    print(format_checks(checks), end="\n\n", flush=True)
    timings = {name: measure_precis(run, counts) for name, run in timed_runs.items()}
    word_runs = [run for run in timed_runs.values() if not run.model.is_hierarchical]
    peer = measure_opennmt(word_runs[0], counts, peer_python) if peer_python and word_runs else None
    print(format_timings(timings, peer))
    return all(check.has_passed for check in checks.values())


def _check_models(
    runs: dict[str, TrainingRunConfig], timed_runs: list[TrainingRunConfig], counts: ArticleCounts
) -> dict[str, ModelCheck]:
    """Check `runs`. Meanwhile, fill JAX's compilation cache for `timed_runs`."""
    memory_bytes = get_device_memory_bytes() or 0
    worker_count = max(1, min(count_cores(), memory_bytes // DEVICE_BYTES_PER_WORKER))
    with (
        tempfile.TemporaryDirectory() as directory,
        create_executor(worker_count) as executor,
        create_executor(worker_count, CUDA_VISIBLE_DEVICES="-1") as cpu_executor,
    ):
        warm_ups = [executor.submit(measure_precis, run, counts) for run in timed_runs if IS_JAX]
        futures = {
            name: [
                executor.submit(run_on_device, run, path) for path in (Path(directory, name), None)
            ]
            for name, run in runs.items()
        }
        comparisons = {
            name: cpu_executor.submit(
                compare_with_cpu, first.result(), second.result(), Path(directory, name)
            )
            for name, (first, second) in futures.items()
        }
        for future in warm_ups:
            future.result()
        return {name: future.result() for name, future in comparisons.items()}
