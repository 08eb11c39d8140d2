"""`precis compare`: test whether systems, or runs of a study, differ in ROUGE."""

import argparse
from pathlib import Path

from precis.commands.scorer_options import add_scorer_arguments, list_score_columns
from precis.commands.table_output import add_format_arguments, print_notes
from precis.core.errors import PrecisError

_MAX_RESAMPLE_COUNT = 1_000_000
_MIN_RELIABLE_ARTICLE_COUNT = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis compare`."""
    parser.add_argument(
        "baseline",
        metavar="BASELINE",
        help="a file of predictions, or a run of the study: a DVC experiment, a Git revision, "
        "`workspace`, or `previous` for the last run with other scores than the workspace",
    )
    parser.add_argument(
        "others", nargs="+", metavar="OTHER", help="files or runs to compare with BASELINE"
    )
    parser.add_argument(
        "--references",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a corpus, table or text file with the references (default: those in the files); "
        "repeat it for several references",
    )
    parser.add_argument(
        "--system",
        action="append",
        default=[],
        metavar="PATTERN",
        help="of a run, test only the systems that match, as in '*DBS-L*K = 20' (repeatable)",
    )
    parser.add_argument(
        "--resamples",
        type=int,
        metavar="N",
        help="bootstrap resample count (default: 200 per test, and at least 10,000)",
    )
    parser.add_argument("--seed", type=int, default=0, help="bootstrap seed (default: 0)")
    add_format_arguments(parser)
    add_scorer_arguments(parser)
    parser.add_argument("--id-column", metavar="NAME", help="the tables' id column (default: id)")


def run(arguments: argparse.Namespace) -> None:
    """Print each system's scores, their differences from the baseline's, and the p-values."""
    if arguments.resamples is not None and not 1 <= arguments.resamples <= _MAX_RESAMPLE_COUNT:
        raise PrecisError(
            f"--resamples must be from 1 to {_MAX_RESAMPLE_COUNT}, got {arguments.resamples}"
        )
    if arguments.seed < 0:
        raise PrecisError(f"--seed must not be negative, got {arguments.seed}")

    from precis.commands.compare_input import read_paired_scores
    from precis.commands.compare_output import SIGNIFICANCE_LEVEL, ComparisonRow, print_comparisons
    from precis.scoring.significance import compare_paired, compute_resample_count

    paired = read_paired_scores(arguments)
    tests = [
        (system, column, (system.scores[:, index], system.baseline_scores[:, index]))
        for system in paired.systems
        for index, column in enumerate(list_score_columns(arguments))
    ]
    resample_count = arguments.resamples or compute_resample_count(len(tests))
    results = compare_paired([samples for *_, samples in tests], arguments.seed, resample_count)
    rows = [
        ComparisonRow(system, column, float(scores.mean()), float(baseline_scores.mean()), result)
        for (system, column, (scores, baseline_scores)), result in zip(tests, results, strict=True)
    ]

    print_notes(paired.notes)
    if any(len(system.scores) < _MIN_RELIABLE_ARTICLE_COUNT for system in paired.systems):
        note = f"with fewer than {_MIN_RELIABLE_ARTICLE_COUNT} articles, intervals are too narrow"
        print_notes([f"{note} and p-values too low"])
    if 2 * len(tests) / (resample_count + 1) >= SIGNIFICANCE_LEVEL:
        note = f"--resamples {resample_count} is too few for any of {len(tests)} tests"
        print_notes([f"{note} to be significant"])
    signature = (
        f"{paired.signature}|test:paired-bootstrap|resamples:{resample_count}"
        f"|seed:{arguments.seed}|correction:holm"
    )
    print_comparisons(paired, rows, signature, arguments.format)
