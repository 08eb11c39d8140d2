"""The `--format` option of `precis score` and `precis compare`, and printing in each format."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping, Sequence

from precis.commands.output import write_line
from precis.core.errors import escape_control_characters

TEXT, JSON, CSV = "text", "json", "csv"


def add_format_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--format`, and `--json` as a short form of one of its values."""
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--format",
        choices=[TEXT, JSON, CSV, "markdown", "latex"],
        default=TEXT,
        help=f"output format (default: {TEXT})",
    )
    group.add_argument(
        "--json", action="store_const", dest="format", const=JSON, help=f"same as --format {JSON}"
    )


def print_notes(notes: Iterable[str]) -> None:
    """Print each of `notes` as one line of standard error."""
    for note in notes:
        print(f"note: {escape_control_characters(note)}", file=sys.stderr)


def print_json(record: Mapping[str, object]) -> None:
    """Print `record` as indented JSON."""
    write_line(json.dumps(record, indent=2, ensure_ascii=False))


def print_table(
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    footer: Sequence[str],
    table_format: str,
) -> None:
    """Print a table and the lines of `footer`. CSV cannot hold those, so they become notes."""
    from precis.reporting.table_formats import format_table

    write_line(format_table(header, rows, table_format, footer))
    if table_format == CSV:
        print_notes(footer)
