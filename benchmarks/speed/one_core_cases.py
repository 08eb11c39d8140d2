"""Training on one core against the baseline commit, by `dvc repro` with equal parameters."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks.speed.baseline import BASELINE_COMMIT, PROJECT_ROOT, Study, export_commit
from benchmarks.speed.measurement import BenchmarkResult
from benchmarks.speed.workload import Workload
from precis.core import paths
from precis.core.storage import read_yaml, write_json

MODELS = ("AttnSeq2Seq", "HierEnc")
TRAINING_ARTICLE_COUNT = 640


def benchmark_one_core_training(workload: Workload) -> Iterator[BenchmarkResult]:
    """Time the second epoch of each model at hidden size 256, and report the lower ratio."""
    with TemporaryDirectory() as name:
        directory = Path(name)
        baseline_root = export_commit(BASELINE_COMMIT, directory / "baseline-code")
        parameters_path = _write_inputs(workload, baseline_root, directory)
        studies = [
            Study(directory / name, code_root, parameters_path, core_count=1)
            for name, code_root in (("current", PROJECT_ROOT), ("baseline", baseline_root))
        ]
        results = {}
        for model in MODELS:
            throughput, baseline = (_measure_training(study, model) for study in studies)
            results[model] = BenchmarkResult("train-cpu", throughput, baseline)
    note = "; ".join(
        f"{model}: {result.throughput:.1f} against {result.baseline_throughput:.1f}"
        for model, result in results.items()
    )
    yield min(results.values(), key=lambda result: result.ratio)._replace(note=note)


def _write_inputs(workload: Workload, baseline_root: Path, directory: Path) -> Path:
    """Write a corpus, and parameters with the baseline's `cpu` sizes. Return the latter's path."""
    corpus_path, parameters_path = directory / "corpus.jsonl", directory / paths.PARAMS_FILE
    rows = [(document.article, document.summary) for document in workload.documents]
    corpus = pd.DataFrame(rows, columns=["article", "summary"])
    corpus.to_json(corpus_path, orient="records", lines=True)
    parameters = read_yaml(baseline_root / paths.PARAMS_FILE)
    preset = read_yaml(baseline_root / "presets/cpu.yaml")
    for section in ("text", "vocabulary", "word2vec", "network", "train"):
        parameters[section] |= preset[section]
    parameters["data"].update(
        source=str(corpus_path), train=TRAINING_ARTICLE_COUNT, validation=10, test=10
    )
    parameters["train"].update(min_epochs=2, max_epochs=2, checks_per_epoch=1, input_limits=[])
    write_json(parameters_path, parameters)  # JSON is valid YAML.
    return parameters_path


def _measure_training(study: Study, model: str) -> float:
    study.run_command(f"dvc repro train@{model}")
    last_epoch = pd.read_csv(study.directory / paths.get_curve_path(model)).iloc[-1]
    return last_epoch["articles"] / last_epoch["seconds"]
