"""Measure the throughput of each case and of its baseline, and update `benchmarks/results.csv`."""

import argparse
import csv
import sys
from pathlib import Path

from benchmarks.speed.measurement import describe_processor
from precis.core.errors import run_with_error_handling
from precis.core.process import configure_tensorflow, suppress_native_stderr

configure_tensorflow()
with suppress_native_stderr():
    from benchmarks.speed import cases, one_core_cases, pipeline_cases, summary_cases
    from benchmarks.speed.workload import Workload

RESULTS_PATH = Path("benchmarks/results.csv")
# The function that measures each case and its target ratio, in the order of execution. Cases that
# share a function share their setup, and run together.
BENCHMARKS = {
    "tokenize": (cases.benchmark_tokenization, 3),
    "score": (cases.benchmark_scoring, 5),
    "train-sampled": (cases.benchmark_training, 6),
    "train-full": (cases.benchmark_training, 3.5),
    "decode-additive": (cases.benchmark_decoding, 5),
    "decode-bilinear": (cases.benchmark_decoding, 2),
    "decode-dbs-l": (cases.benchmark_diverse_decoding, 0.8),
    "train-thesis": (cases.benchmark_thesis_size, 2),
    "decode-thesis": (cases.benchmark_thesis_size, 2),
    "summarize": (summary_cases.benchmark_summarization, 1),
    "cold-start": (summary_cases.benchmark_cold_start, 1),
    "decode-t5": (summary_cases.benchmark_t5, 2),
    "decode-bart": (summary_cases.benchmark_bart, 2),
    "train-cpu": (one_core_cases.benchmark_one_core_training, 1.5),
    "repro-serial": (pipeline_cases.benchmark_pipeline, 1.35),
    "repro-parallel": (pipeline_cases.benchmark_pipeline, 2.2),
    "beta": (pipeline_cases.benchmark_pipeline, 2),
}


def parse_arguments() -> argparse.Namespace:
    """Parse the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", help="hub, or a file or directory of articles and summaries")
    parser.add_argument("peer", type=Path, help="the Python interpreter of the peers' environment")
    parser.add_argument(
        "--only", nargs="+", choices=BENCHMARKS, default=BENCHMARKS, help="run only these cases"
    )
    return parser.parse_args()


def save_row(row: list[str]) -> None:
    """Replace or append the row of one case in `RESULTS_PATH`."""
    with RESULTS_PATH.open(newline="") as file:
        rows = {values[0]: values for values in [*csv.reader(file), row]}
    with RESULTS_PATH.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows.values())


def main() -> None:
    """Run the selected cases, printing and saving each result as it completes."""
    arguments = parse_arguments()
    workload = Workload(arguments.corpus, arguments.peer.absolute())
    print(f"{len(workload.documents):,} articles of {workload.source}")
    selected = (function for case, (function, _) in BENCHMARKS.items() if case in arguments.only)
    for run_benchmark in dict.fromkeys(selected):
        for result in run_benchmark(workload):
            values = result.throughput, result.baseline_throughput, result.ratio
            row = [result.case, *(f"{value:.4g}" for value in values), result.unit]
            row.append(f"{BENCHMARKS[result.case][1]:g}")
            print(*row, result.note, sep="\t", flush=True)
            save_row([*row, describe_processor()])


if __name__ == "__main__":
    sys.exit(run_with_error_handling(main))
