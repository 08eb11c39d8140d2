"""Measure the time and peak memory of the stages that read the training split, at two sizes.

    python -m benchmarks.scale CORPUS [DIRECTORY]

The stages run under the `cpu` preset in DIRECTORY, which defaults to a temporary one. Memory is the
proportional set size summed over a stage's processes, so this requires Linux. Training is killed
after 20 seconds of updates.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from precis.config.presets import load_preset, write_preset
from precis.core.paths import PARAMS_FILE, PIPELINE_FILE

ROOT = Path(__file__).resolve().parent.parent
TRAINING_SPLIT_SIZES = (10_000, 100_000)
STAGES = [
    *("source", "ingest", "headlines"),
    *(
        f"{stage} {dataset}"
        for stage in ("preprocess", "vocabulary", "word2vec")
        for dataset in ("anonymized", "plain", "headlines")
    ),
    *("plan", "train AttnSeq2Seq", "train SpanPointer"),
]
POLL_INTERVAL_SECONDS = 0.25


class StageCost(NamedTuple):
    """The wall-clock time and peak memory of one stage."""

    seconds: float
    peak_gigabytes: float


def measure_stage(stage: str, study_directory: Path) -> StageCost:
    """Run `python -m stages <stage>` in `study_directory`. If it fails, exit with its log."""
    log_path, peak_bytes, start_time = study_directory / "stage.log", 0, time.perf_counter()
    with log_path.open("wb") as log_file:
        process = psutil.Popen(
            [sys.executable, "-m", "stages", *stage.split()],
            cwd=study_directory,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            stdout=log_file,
            stderr=subprocess.STDOUT,
        )
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            process_tree = [process, *process.children(recursive=True)]
            total_bytes = sum(member.memory_full_info().pss for member in process_tree)
            peak_bytes = max(peak_bytes, total_bytes)
        # The trainer's progress bar logs its unit on creation, and again after 20 seconds.
        if log_path.read_bytes().count(b"batch") > 1:
            process.kill()
            process.wait()
            break
        time.sleep(POLL_INTERVAL_SECONDS)
    else:
        if process.returncode:
            sys.exit(log_path.read_text(encoding="utf-8"))
    return StageCost(time.perf_counter() - start_time, peak_bytes / 1e9)


def benchmark_stages(corpus: Path, study_directory: Path) -> None:
    """Create a study of `corpus` in `study_directory`, and print each stage's cost at each size."""
    for name in ("presets", "notebooks"):
        shutil.copytree(ROOT / name, study_directory / name, dirs_exist_ok=True)
    for path in (PARAMS_FILE, PIPELINE_FILE):
        shutil.copy(ROOT / path, study_directory)
    params_path = study_directory / PARAMS_FILE
    for size in TRAINING_SPLIT_SIZES:
        preset = load_preset("cpu", params_path)
        preset["data"] |= {"source": str(corpus.resolve()), "train": size}
        preset["pointer"]["input_limits"].reverse()  # The first epoch then has the longest inputs.
        write_preset(preset, params_path)
        for stage in STAGES:
            seconds, gigabytes = measure_stage(stage, study_directory)
            print(f"{size:>7,} {stage:24}{seconds:6.0f} s {gigabytes:5.2f} GB", flush=True)


def main() -> None:
    """Parse the command line and run the benchmark."""
    parser = argparse.ArgumentParser(description="Measure the stages' time and peak memory.")
    parser.add_argument("corpus", type=Path, help="a file or directory of articles and summaries")
    parser.add_argument(
        "directory", type=Path, nargs="?", help="where to run the stages (default: a temporary one)"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        benchmark_stages(arguments.corpus, arguments.directory or Path(temporary_directory))


if __name__ == "__main__":
    main()
