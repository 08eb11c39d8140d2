"""`precis score`: score predictions against references with ROUGE."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from precis.commands.output import write_line
from precis.commands.scorer_options import (
    ScoreColumn,
    add_scorer_arguments,
    list_score_columns,
    score_systems,
)
from precis.commands.table_output import (
    CSV,
    JSON,
    TEXT,
    add_format_arguments,
    print_json,
    print_notes,
    print_table,
)

# The mean, lower bound and upper bound of each score.
_Intervals = Mapping[ScoreColumn, tuple[float, float, float]]
_MIN_NAME_WIDTH = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis score`."""
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a table with prediction and reference columns, text with one prediction per line, "
        "or a directory with one per file",
    )
    parser.add_argument(
        "references",
        type=Path,
        nargs="*",
        default=[],
        metavar="REFERENCES",
        help="text files or directories like FILE, each with one reference per prediction",
    )
    parser.add_argument("--per-pair", action="store_true", help="print the scores of each pair")
    add_format_arguments(parser)
    add_scorer_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    """Print each score's mean and bootstrap interval, or its value for each pair."""
    from precis.commands.score_input import read_pairs

    pairs = read_pairs(
        [arguments.file, *arguments.references],
        arguments.encoding,
        arguments.prediction_column,
        arguments.reference_column,
    )
    (scores,), signature, notes = score_systems({"": pairs}, arguments)
    print_notes(notes)

    from precis.scoring.bootstrap import mean_interval

    columns = list_score_columns(arguments)
    footer = {"pairs": len(pairs), "signature": signature}
    footer_lines = [f"{name}: {value}" for name, value in footer.items()]
    names = ["id", *(column.name for column in columns)]
    pair_rows = [[pair.id, *values] for pair, values in zip(pairs, scores.tolist(), strict=True)]
    if arguments.per_pair and arguments.format != JSON:
        labels = ["id", *(column.short_label for column in columns)]
        header = names if arguments.format in (TEXT, CSV) else labels
        print_table(header, pair_rows, footer_lines, arguments.format)
        return

    intervals = dict(zip(columns, map(mean_interval, scores.T), strict=True))
    if arguments.format == JSON:
        record = _build_record(intervals) | footer
        if arguments.per_pair:
            record["per_pair"] = [dict(zip(names, row, strict=True)) for row in pair_rows]
        print_json(record)
    elif arguments.format == TEXT:
        write_line(_format_text(intervals, footer))
    elif arguments.format == CSV:
        rows = [
            [column.name, *interval, *footer.values()] for column, interval in intervals.items()
        ]
        print_table(["metric", "mean", "low", "high", *footer], rows, [], CSV)
    else:
        rows = [
            [column.label, mean, f"{low:.2f} to {high:.2f}"]
            for column, (mean, low, high) in intervals.items()
        ]
        print_table(["Metric", "Mean", "95% interval"], rows, footer_lines, arguments.format)


def _build_record(intervals: _Intervals) -> dict[str, object]:
    means = {column.name: mean for column, (mean, _, _) in intervals.items()}
    bounds = {column.name: [low, high] for column, (_, low, high) in intervals.items()}
    return {**means, "intervals": bounds}


def _format_text(intervals: _Intervals, footer: Mapping[str, object]) -> str:
    values = {
        column.name: f"{mean:.2f}  (95% interval {low:.2f} to {high:.2f})"
        for column, (mean, low, high) in intervals.items()
    }
    width = max(_MIN_NAME_WIDTH, *(len(name) + 1 for name in values))
    return "\n".join(f"{name:{width}} {value}" for name, value in {**values, **footer}.items())
