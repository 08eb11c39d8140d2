"""Read the input of `precis score`: a table, line-aligned text files, or directories of files."""

from collections.abc import Sequence
from pathlib import Path

from precis.commands.score_input.directories import find_subdirectories, read_directory_pairs
from precis.commands.score_input.lines import read_line_pairs
from precis.commands.score_input.pair import Pair
from precis.commands.score_input.table import read_table_pairs
from precis.core.errors import PrecisError
from precis.corpus.io import STANDARD_INPUT


def read_pairs(
    paths: Sequence[Path],
    encoding: str,
    prediction_column: str | None,
    reference_columns: Sequence[str],
) -> list[Pair]:
    """Return at least one pair, with its texts as they are stored.

    Args:
        paths: One table; a text file or a directory of predictions, and then one or more of
            references; or one directory that contains such directories.
        encoding: The encoding of every text file.
        prediction_column: The table's prediction column, or None to select it by its name.
        reference_columns: The table's reference columns, or none to select them by their names.

    Raises:
        PrecisError: The input is missing, malformed, ambiguous or empty.
    """
    for path in paths:
        if not path.exists() and path != STANDARD_INPUT:
            raise PrecisError(f"{path}: no such file or directory")
    directory_count = sum(path.is_dir() for path in paths)
    if len(paths) == 1 and not directory_count:
        pairs = read_table_pairs(paths[0], encoding, prediction_column, reference_columns)
    elif prediction_column or reference_columns:
        raise PrecisError("--prediction-column and --reference-column apply only to a single table")
    elif not directory_count:
        pairs = read_line_pairs(paths, encoding)
    elif directory_count == len(paths):
        directories = paths if len(paths) > 1 else find_subdirectories(paths[0])
        pairs = read_directory_pairs(directories, encoding)
    else:
        raise PrecisError(f"{', '.join(map(str, paths))} must be all files or all directories")
    if not pairs:
        raise PrecisError(f"{paths[0]} contains no pairs to score")
    return pairs
