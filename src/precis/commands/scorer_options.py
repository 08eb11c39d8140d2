"""The options that `precis score` and `precis compare` share, and scoring according to them."""

import argparse
from collections.abc import Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from precis.commands.reader_arguments import add_encoding_argument
from precis.scoring.compat import COMPAT_MODES
from precis.scoring.names import F1, MEASURE_LABELS, MEASURES, METRIC_LABELS, METRICS

if TYPE_CHECKING:
    import numpy as np

    from precis.commands.score_input.pair import Pair

_ALL_MEASURES = "all"


class ScoreColumn(NamedTuple):
    """One of `METRICS` with one of `MEASURES`.

    Attributes:
        name: For JSON and CSV: `rouge1` for F1, and otherwise such as `rouge1_recall`.
        label: Such as `ROUGE-1 recall`, or `ROUGE-1` if F1 is the only measure.
        short_label: For a table with a column per score: `R-1 R` if there are several measures.
    """

    metric: str
    measure: str
    name: str
    label: str
    short_label: str


class ScoredSystems(NamedTuple):
    """The result of `score_systems`.

    Attributes:
        scores: For each system, [pairs, columns] in the order of `list_score_columns`.
        signature: The settings of the scorer, and the changes to its input.
        notes: Messages about those changes, for standard error.
    """

    scores: list["np.ndarray"]
    signature: str
    notes: list[str]


def add_scorer_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that select the scores, and those that say how to read summaries."""
    parser.add_argument(
        "--metric",
        action="append",
        choices=METRICS,
        help="report only this metric (repeatable; default: all three)",
    )
    parser.add_argument(
        "--measure",
        action="append",
        choices=[*MEASURES, _ALL_MEASURES],
        help=f"report this measure of each metric (repeatable; default: {F1})",
    )
    parser.add_argument(
        "--compat",
        choices=COMPAT_MODES,
        help="equal ROUGE-1.5.5, the scorer of most published results, or the rouge-score package",
    )
    parser.add_argument(
        "--bytes",
        type=int,
        metavar="N",
        help="truncate texts to N bytes, like ROUGE-1.5.5 -b (DUC used 75)",
    )
    parser.add_argument(
        "--no-split",
        action="store_true",
        help="treat a summary without line breaks or sentence markers as one sentence",
    )
    parser.add_argument(
        "--separator",
        action="append",
        default=[],
        metavar="MARKER",
        help="read MARKER as a sentence break (repeatable)",
    )
    column_help = "a table's {} column (default: selected by its conventional names)"
    parser.add_argument(
        "--prediction-column", metavar="NAME", help=column_help.format("prediction")
    )
    parser.add_argument(
        "--reference-column",
        action="append",
        default=[],
        metavar="NAME",
        help=f"{column_help.format('reference')}; repeat it for several references",
    )
    add_encoding_argument(parser)


def list_score_columns(arguments: argparse.Namespace) -> list[ScoreColumn]:
    """List the scores that `--metric` and `--measure` select."""
    metrics = [metric for metric in METRICS if metric in (arguments.metric or METRICS)]
    measures = _list_measures(arguments)
    columns = []
    for metric, measure in product(metrics, measures):
        name = metric if measure == F1 else f"{metric}_{measure}"
        label = METRIC_LABELS[metric] + ("" if measures == [F1] else f" {MEASURE_LABELS[measure]}")
        short_label = f"R-{metric[-1]} {measure[0].upper()}" if len(measures) > 1 else label
        columns.append(ScoreColumn(metric, measure, name, label, short_label))
    return columns


def score_systems(
    systems: Mapping[str, Sequence["Pair"]], arguments: argparse.Namespace
) -> ScoredSystems:
    """Prepare and score the pairs of `systems`, which are keyed as for `prepare_pairs`.

    Raises:
        PrecisError: An option is invalid, or a text cannot be scored.
    """
    from precis.commands.score_input.preparation import prepare_pairs

    prepared = prepare_pairs(
        systems, arguments.separator, arguments.compat, splits_sentences=not arguments.no_split
    )

    # This is slow to import, so invalid input is reported first.
    from precis.scoring.rouge import compute_measures, format_signature

    signature = format_signature(arguments.bytes, arguments.compat, _list_measures(arguments))
    columns = list_score_columns(arguments)
    metric_indices = [METRICS.index(column.metric) for column in columns]
    measure_indices = [MEASURES.index(column.measure) for column in columns]
    system_scores = []
    for name, pairs in zip(systems, prepared.systems, strict=True):
        predictions, references, ids = zip(*pairs, strict=True)
        labels = [f"{name}, id {pair_id!r}" for pair_id in ids] if name else None
        scores = compute_measures(
            predictions, references, arguments.bytes, compat=arguments.compat, labels=labels
        )
        system_scores.append(scores[:, metric_indices, measure_indices])
    return ScoredSystems(system_scores, f"{signature}|{prepared.signature}", prepared.notes)


def _list_measures(arguments: argparse.Namespace) -> list[str]:
    selected = arguments.measure or [F1]
    return [measure for measure in MEASURES if measure in selected or _ALL_MEASURES in selected]
