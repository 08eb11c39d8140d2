"""The command-line options for reading a corpus: `--encoding` and the column names."""

import argparse
from typing import Any

from precis.corpus.io import DEFAULT_ENCODING
from precis.corpus.readers import ReadOptions

_COLUMN_FIELDS = ("article", "summary", "id")


def add_encoding_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--encoding` to `parser`."""
    parser.add_argument(
        "--encoding", default=DEFAULT_ENCODING, help="encoding of text files (default: UTF-8)"
    )


def add_reader_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--encoding`, `--article-column`, `--summary-column` and `--id-column` to `parser`."""
    add_encoding_argument(parser)
    for field in _COLUMN_FIELDS:
        help_text = f"a table's {field} column (default: selected by its conventional names)"
        parser.add_argument(f"--{field}-column", metavar="NAME", help=help_text)


def get_reader_arguments(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the parsed encoding and column options, by their keys in `params.yaml`."""
    keys = ["encoding", *(f"{field}_column" for field in _COLUMN_FIELDS)]
    return {key: getattr(arguments, key) for key in keys}


def build_read_options(arguments: argparse.Namespace, *, requires_summary: bool) -> ReadOptions:
    """Return the parsed encoding and column options as `ReadOptions`."""
    return ReadOptions(**get_reader_arguments(arguments), requires_summary=requires_summary)
