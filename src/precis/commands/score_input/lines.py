"""Read pairs from line-aligned text files."""

from collections.abc import Sequence
from pathlib import Path

from precis.commands.score_input.pair import Pair
from precis.core.errors import PrecisError
from precis.corpus.io import get_format, read_lines
from precis.corpus.tables import TABLE_SUFFIXES


def read_line_pairs(paths: Sequence[Path], encoding: str) -> list[Pair]:
    """Return a pair per line. The first file has the predictions, and each other a reference.

    Raises:
        PrecisError: A file is a table, or ends before the last non-blank line of another.
    """
    files = [read_plain_text_lines(path, encoding) for path in paths]
    content_lengths = list(map(_count_lines_before_trailing_blanks, files))
    pair_count = max(content_lengths)
    for index, lines in enumerate(files):
        if len(lines) < pair_count:
            first, second = sorted([index, content_lengths.index(pair_count)])
            raise PrecisError(
                f"{paths[first]} and {paths[second]} must have the same number of lines, "
                f"but have {len(files[first])} and {len(files[second])} (including empty lines)"
            )
    rows = zip(*(lines[:pair_count] for lines in files), strict=True)
    return [
        Pair(prediction, references, str(line_number))
        for line_number, (prediction, *references) in enumerate(rows, 1)
    ]


def read_plain_text_lines(path: Path, encoding: str) -> list[str]:
    """Return the lines of `path`. Raise `PrecisError` if its suffix is that of a table."""
    if get_format(path) in TABLE_SUFFIXES:
        raise PrecisError(
            f"{path} is a table; pass either one table with prediction and reference columns, "
            "or only plain text files"
        )
    return list(read_lines(path, encoding))


def _count_lines_before_trailing_blanks(lines: Sequence[str]) -> int:
    return max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
