"""Score prediction files against one set of references."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from precis.commands.compare_input.pairing import PairedInput, SystemScores, pair_scores
from precis.commands.compare_input.references import merge_references, read_references
from precis.commands.score_input.lines import read_line_pairs
from precis.commands.score_input.pair import Pair
from precis.commands.scorer_options import score_systems
from precis.core.errors import PrecisError
from precis.corpus.io import get_format, get_uncompressed_name
from precis.corpus.predictions import read_predictions
from precis.corpus.tables import TABLE_SUFFIXES

_Pairs = dict[str, Pair]  # by id


def read_files(paths: Sequence[Path], arguments: argparse.Namespace) -> PairedInput:
    """Score each file, and pair it with the first. An id without a reference is not scored.

    Raises:
        PrecisError: A file is invalid, or has no scored id in common with the first.
    """
    if arguments.system:
        raise PrecisError("--system applies only to runs of a study, not to files")
    is_text = not any(get_format(path) in TABLE_SUFFIXES for path in paths)
    files = (_read_text_files if is_text else _read_tables)(paths, arguments)
    names, notes = _derive_system_names(paths), []
    ids = []
    for name, path, pairs in zip(names, paths, files, strict=True):
        ids.append({pair.id for pair in pairs.values() if pair.references})
        if ids[-1].isdisjoint(ids[0]):
            raise PrecisError(
                f"{paths[0]} and {path} have no id in common; "
                f"they have ids such as {min(ids[0])[:60]!r} and {min(ids[-1])[:60]!r}"
            )
        if omitted_count := len(pairs) - len(ids[-1]):
            notes.append(f"{name}: ids that have no reference are not scored: {omitted_count:,}")
        if empty_count := sum(not pairs[pair_id].prediction.strip() for pair_id in ids[-1]):
            notes.append(f"{name}: predictions that are empty score 0: {empty_count:,}")

    compared_ids = ids[0] & set().union(*ids[1:])
    scored_ids = [sorted(system_ids & compared_ids) for system_ids in ids]
    scored = score_systems(
        {
            name: [pairs[pair_id] for pair_id in system_ids]
            for name, pairs, system_ids in zip(names, files, scored_ids, strict=True)
        },
        arguments,
    )
    baseline, *others = map(SystemScores, scored_ids, scored.scores, map(len, ids))
    systems = [
        pair_scores(name, system, baseline) for name, system in zip(names[1:], others, strict=True)
    ]
    notes += [
        f"{system.system} is compared on the {len(system.scores):,} ids in common, without "
        f"{system.missing_count:,} that only {names[0]} has and {system.extra_count:,} that only "
        f"{system.system} has"
        for system in systems
        if system.missing_count or system.extra_count
    ]
    return PairedInput(names[0], systems, 0, scored.signature, [*scored.notes, *notes])


def _read_tables(paths: Sequence[Path], arguments: argparse.Namespace) -> list[_Pairs]:
    """Return each table's predictions, with the references of `--references` or of any table."""
    tables = {
        path: read_predictions(
            path,
            arguments.encoding,
            id_column=arguments.id_column,
            prediction_column=arguments.prediction_column,
            reference_columns=() if arguments.references else arguments.reference_column,
        )
        for path in paths
    }
    references: Mapping[str, list[str]]
    if arguments.references:
        references = read_references(
            arguments.references,
            arguments.encoding,
            arguments.id_column,
            arguments.reference_column,
        )
    else:
        references = merge_references(tables)
    if not references:
        raise PrecisError("the files have no references; name a corpus with --references")
    for path, outputs in tables.items():
        if references.keys().isdisjoint(outputs):
            raise PrecisError(
                f"{path} has no id in common with the references; they have ids such as "
                f"{min(outputs)[:60]!r} and {min(references)[:60]!r}"
            )
    return [
        {
            article_id: Pair(output.candidates[0], references.get(article_id, []), article_id)
            for article_id, output in tables[path].items()
        }
        for path in paths
    ]


def _read_text_files(paths: Sequence[Path], arguments: argparse.Namespace) -> list[_Pairs]:
    """Return each line-aligned file's predictions, with the same lines of `--references`."""
    if not arguments.references or any(
        get_format(path) in TABLE_SUFFIXES or path.is_dir() for path in arguments.references
    ):
        raise PrecisError(
            f"{paths[0]} is not a table ({', '.join(TABLE_SUFFIXES)}); if it has one prediction "
            "per line, name a text file with one reference per line with --references"
        )
    files = [read_line_pairs([path, *arguments.references], arguments.encoding) for path in paths]
    if not all(any("".join(pair.references).strip() for pair in pairs) for pairs in files):
        raise PrecisError(f"{arguments.references[0]} contains no references")
    return [
        {
            pair.id: pair._replace(references=list(filter(str.strip, pair.references)))
            for pair in pairs
        }
        for pairs in files
    ]


def _derive_system_names(paths: Sequence[Path]) -> list[str]:
    """Return the file names without their suffixes, or the paths if those are not distinct."""
    stems = [get_uncompressed_name(path).stem for path in paths]
    names = stems if len(set(stems)) == len(stems) else list(map(str, paths))
    if len(set(names)) < len(names):
        raise PrecisError(f"{max(names, key=names.count)} is given twice")
    return names
