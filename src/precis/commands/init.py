"""`precis init`: create a study in a directory."""

import argparse
import shlex
from pathlib import Path

from precis.commands.reader_arguments import (
    add_reader_arguments,
    build_read_options,
    get_reader_arguments,
)
from precis.core.errors import escape_control_characters
from precis.corpus.discovery import list_files, open_shards, read_splits
from precis.corpus.filtering import CorpusFilter
from precis.corpus.readers import ReadOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis init`."""
    parser.add_argument(
        "output_directory",
        type=Path,
        metavar="DIR",
        help="a new directory, or one that contains no study",
    )
    parser.add_argument("--data", type=Path, metavar="PATH", help="a corpus file or directory")
    parser.add_argument(
        "--preset", help="sample, cpu or thesis (default: cpu with --data, otherwise sample)"
    )
    add_reader_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    """Validate the output directory and the whole corpus, then create the study."""
    from precis.commands.scaffolding import check_output_directory, create_study

    output_directory, corpus_path = arguments.output_directory, arguments.data
    check_output_directory(output_directory)
    if corpus_path:
        options = build_read_options(arguments, requires_summary=True)
        _print_document_counts(_validate_corpus(corpus_path, options))
    preset_name = arguments.preset or ("cpu" if corpus_path else "sample")
    create_study(output_directory, preset_name, corpus_path, get_reader_arguments(arguments))
    quoted_directory = escape_control_characters(shlex.quote(str(output_directory)))
    print(f"The study has the {preset_name} preset. Next: cd {quoted_directory} && precis run")


def _validate_corpus(corpus_path: Path, options: ReadOptions) -> CorpusFilter[None]:
    """Read and filter the corpus as the `ingest` stage will, to raise the same errors."""
    corpus_filter: CorpusFilter[None] = CorpusFilter()
    with open_shards(list_files(corpus_path)) as shards:
        for split, document in read_splits(shards, options):
            corpus_filter.add(split, document, None)
    corpus_filter.fill_missing_splits()
    corpus_filter.check_sizes(corpus_path)
    return corpus_filter


def _print_document_counts(corpus_filter: CorpusFilter[None]) -> None:
    kept_counts = {name: len(split.kept) for name, split in corpus_filter.splits.items()}
    dropped_count = corpus_filter.read_count - sum(kept_counts.values())
    split_sizes = ", ".join(f"{count:,} {name}" for name, count in kept_counts.items())
    print(f"Documents: {split_sizes}; {dropped_count:,} dropped.")
