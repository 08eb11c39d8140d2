"""Read pairs from directories with one summary per file, matching the files by name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from precis.commands.score_input.lines import read_plain_text_lines
from precis.commands.score_input.pair import Pair
from precis.core.errors import PrecisError
from precis.corpus.discovery import list_files
from precis.corpus.io import get_uncompressed_name
from precis.corpus.prediction_columns import PREDICTION_NAMES, REFERENCE_NAMES, pluralize_name

_PREDICTION_WORDS, _REFERENCE_WORDS = (
    {*names, *map(pluralize_name, names)}
    for names in (
        (*PREDICTION_NAMES, "dec", "cand", "system", "sys", "peer"),
        (*REFERENCE_NAMES, "gold"),
    )
)
# "model" is ambiguous: it denotes a reference in ROUGE-1.5.5, and a system elsewhere.
_IGNORED_WORDS = _PREDICTION_WORDS | _REFERENCE_WORDS | {"model", "summary", "txt"}
_IGNORED_PREFIX = re.compile(rf"^(?:{'|'.join(_IGNORED_WORDS)})(?=\d*$)")  # `ref` or that of `ref7`
_NAME_PART = re.compile(r"[^\W_]+")
_WORD = re.compile("[a-z]+")
_REFERENCE_LETTER = re.compile(r"\.[A-Z](?=\.)")  # as in pyrouge's `text.A.001.txt`


def find_subdirectories(directory: Path) -> list[Path]:
    """Return the subdirectory of predictions, such as `decoded`, and then those of references.

    Raises:
        PrecisError: The names of the subdirectories do not identify both.
    """
    subdirectories = sorted(entry for entry in directory.iterdir() if entry.is_dir())
    predictions, references = (
        [path for path in subdirectories if words.intersection(_WORD.findall(path.name.lower()))]
        for words in (_PREDICTION_WORDS, _REFERENCE_WORDS)
    )
    if len(predictions) != 1 or not references or predictions[0] in references:
        raise PrecisError(
            f"{directory} is a directory without subdirectories such as decoded and reference; "
            "name the file or directory of predictions, and then that of references"
        )
    return [*predictions, *references]


def read_directory_pairs(directories: Sequence[Path], encoding: str) -> list[Pair]:
    """Return a pair per file of the first directory, with its references from each other one.

    Raises:
        PrecisError: A file has no counterpart, or two predictions match the same reference.
    """
    prediction_directory, *reference_directories = directories
    prediction_files = list_files(prediction_directory)
    pairs = {
        name: Pair(_read_file(path, encoding), [], name) for name, path in prediction_files.items()
    }
    for directory in reference_directories:
        matches = _match_files(prediction_files, list_files(directory), prediction_directory)
        for name, pair in pairs.items():
            if name not in matches:
                raise PrecisError(
                    f"{prediction_files[name]} has no reference of that name in {directory}"
                )
            pair.references.extend(_read_file(path, encoding) for path in matches[name])
    return list(pairs.values())


def _match_files(
    prediction_files: dict[str, Path], reference_files: dict[str, Path], prediction_directory: Path
) -> dict[str, list[Path]]:
    """Return the reference files by the name of the prediction file with the same name or key."""
    if prediction_files.keys() == reference_files.keys():
        return {name: [path] for name, path in reference_files.items()}
    names_by_key: dict[tuple[str, ...], str] = {}
    for name, path in prediction_files.items():
        other_name = names_by_key.setdefault(_get_key(name), name)
        if other_name != name:
            raise PrecisError(f"{prediction_files[other_name]} and {path} predict the same summary")
    matches = defaultdict(list)
    for name, path in reference_files.items():
        keys = (_get_key(name), _get_key(_REFERENCE_LETTER.sub("", name)))
        key = next(filter(names_by_key.__contains__, keys), None)
        if key is None:
            raise PrecisError(f"{path} has no prediction of that name in {prediction_directory}")
        matches[names_by_key[key]].append(path)
    return matches


def _get_key(name: str) -> tuple[str, ...]:
    """Return the parts of the relative `name` that identify the article: 7 for `7_decoded.txt`."""
    path = Path(name).parent / get_uncompressed_name(Path(name))
    parts = (_IGNORED_PREFIX.sub("", part) for part in _NAME_PART.findall(str(path).lower()))
    return tuple(filter(None, parts))


def _read_file(path: Path, encoding: str) -> str:
    return "".join(read_plain_text_lines(path, encoding))
