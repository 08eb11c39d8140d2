"""Print the results of `precis compare`: as records for programs, or as a table for readers."""

from collections.abc import Sequence
from typing import NamedTuple

from precis.commands.compare_input.pairing import PairedInput, PairedScores
from precis.commands.scorer_options import ScoreColumn
from precis.commands.table_output import CSV, JSON, TEXT, print_json, print_table
from precis.reporting import markdown as md
from precis.scoring.significance import PairedResult

SIGNIFICANCE_LEVEL = 0.05

_FIELDS = (
    *("system", "metric", "articles", "missing", "extra", "baseline_score", "score"),
    *("difference", "low", "high", "p_value", "p_holm"),
)
_HEADER = (
    *("System", "Articles", "Metric", "Baseline", "Score"),
    *("Difference (95% interval)", "p", "Holm p"),
)
_MIN_PRINTED_P_VALUE = 0.0001


class ComparisonRow(NamedTuple):
    """One test: a system's mean score in one column, against the baseline's."""

    system: PairedScores
    column: ScoreColumn
    score: float
    baseline_score: float
    result: PairedResult

    @property
    def is_significant(self) -> bool:
        """Whether the p-value is below `SIGNIFICANCE_LEVEL` after Holm's correction."""
        return self.result.adjusted_p_value < SIGNIFICANCE_LEVEL


def print_comparisons(
    paired: PairedInput, rows: Sequence[ComparisonRow], signature: str, output_format: str
) -> None:
    """Print `rows`, which are grouped by system, in a format of `add_format_arguments`."""
    if output_format == JSON:
        records = [dict(zip(_FIELDS, _list_values(row), strict=True)) for row in rows]
        summary = {"unchanged_systems": paired.unchanged_count, "signature": signature}
        print_json({"baseline": paired.baseline, "comparisons": records, **summary})
    elif output_format == CSV:
        values = [[paired.baseline, *_list_values(row), signature] for row in rows]
        print_table(["baseline", *_FIELDS, "signature"], values, [], CSV)
    else:
        cells = [
            _format_cells(
                row, output_format, index == 0 or row.system is not rows[index - 1].system
            )
            for index, row in enumerate(rows)
        ]
        footer = [f"baseline: {paired.baseline}"]
        if paired.unchanged_count:
            footer.append(f"unchanged systems: {paired.unchanged_count:,}")
        footer += [f"result: {_describe_result(rows, output_format)}", f"signature: {signature}"]
        print_table(_HEADER, cells, footer, output_format)


def _list_values(row: ComparisonRow) -> list[object]:
    """List the values of `_FIELDS`."""
    system, (difference, *p_values) = row.system, row.result
    counts = [len(system.scores), system.missing_count, system.extra_count]
    scores = [row.baseline_score, row.score]
    return [system.system, row.column.name, *counts, *scores, *difference, *p_values]


def _format_cells(row: ComparisonRow, output_format: str, is_first_of_system: bool) -> list[object]:
    difference = md.format_interval(row.result.difference, "+.2f")
    p_value, adjusted_p_value = (
        f"<{_MIN_PRINTED_P_VALUE}" if value < _MIN_PRINTED_P_VALUE else f"{value:.4f}"
        for value in (row.result.p_value, row.result.adjusted_p_value)
    )
    if output_format == TEXT:
        difference = difference.replace("−", "-")
        adjusted_p_value += "*" if row.is_significant else " "
    elif row.is_significant:
        difference = md.format_bold(difference)
    system_cells = [row.system.system, f"{len(row.system.scores):,}"]
    return [
        *(system_cells if is_first_of_system else ["", ""]),
        *(row.column.label, row.baseline_score, row.score, difference, p_value, adjusted_p_value),
    ]


def _describe_result(rows: Sequence[ComparisonRow], output_format: str) -> str:
    if not rows:
        return "no score differs"
    gains = [row.result.difference.value > 0 for row in rows if row.is_significant]
    marker = "*" if output_format == TEXT else "bold"
    return (
        f"of {len(rows):,} scores, {sum(gains):,} significantly higher and "
        f"{len(gains) - sum(gains):,} significantly lower ({marker}: Holm p < {SIGNIFICANCE_LEVEL})"
    )
