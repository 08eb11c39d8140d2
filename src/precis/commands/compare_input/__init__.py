"""Read the input of `precis compare`: prediction files, or runs of a study."""

import argparse
from pathlib import Path

from precis.commands.compare_input.pairing import PairedInput
from precis.core.errors import PrecisError


def read_paired_scores(arguments: argparse.Namespace) -> PairedInput:
    """Pair the scores of each of `arguments.others` with those of `arguments.baseline`.

    If any of these names a file, all must. Otherwise they name runs.

    Raises:
        PrecisError: The input is missing or invalid, or has no article in common with the baseline.
    """
    names = [arguments.baseline, *arguments.others]
    paths = list(map(Path, names))
    if not any(path.exists() and not path.is_dir() for path in paths):
        from precis.commands.compare_input.runs import read_runs

        return read_runs(names, arguments)

    from precis.commands.compare_input.files import read_files

    for path in paths:
        if not path.exists() or path.is_dir():
            raise PrecisError(f"{path}: no such file; name only files, or only runs of a study")
    return read_files(paths, arguments)
