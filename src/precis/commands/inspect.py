"""`precis inspect`: print a corpus's statistics, or dump its documents."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from precis.commands.output import write_json_line
from precis.commands.reader_arguments import add_reader_arguments, build_read_options
from precis.core.errors import PrecisError
from precis.corpus.discovery import assign_splits, list_files, open_shards, read_shards
from precis.corpus.document import Document, TableColumns
from precis.corpus.filtering import (
    CorpusFilter,
    SplitStatistics,
    get_rejection_reason,
    is_mostly_lowercase,
)
from precis.corpus.readers import ReadOptions
from precis.corpus.shards import Shard
from precis.corpus.splits import SplitRule

_MAX_PRINTED_IDS = 10


class _Lengths(NamedTuple):
    """The lengths of one document. The field names are the labels in the output."""

    article_words: int
    summary_words: int
    summary_lines: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis inspect`."""
    parser.add_argument("path", type=Path, help="a corpus file or directory")
    parser.add_argument(
        "--dump", action="store_true", help="print the documents as JSON Lines, not statistics"
    )
    parser.add_argument(
        "--anonymize",
        action="store_true",
        help="dump tokenized text with names replaced by @entityN, and the entity map",
    )
    add_reader_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    """Print the statistics of each split, or one JSON line per document."""
    with open_shards(list_files(arguments.path)) as shards:
        has_only_articles = all(shard.is_unpaired_text for shard in shards)
        requires_summary = not (has_only_articles or arguments.anonymize)
        options = build_read_options(arguments, requires_summary=requires_summary)
        if arguments.dump or arguments.anonymize:
            read_count = _dump_documents(shards, options, arguments.anonymize)
        else:
            read_count = _print_statistics(shards, options)
    if not read_count:
        raise PrecisError(f"{arguments.path} contains no documents")


def _dump_documents(shards: list[Shard], options: ReadOptions, anonymize: bool) -> int:
    """Write complete documents to stdout, list the others on stderr, and return the total count."""
    build_record = _build_anonymized_record if anonymize else _build_record
    read_count = 0
    for _, document in read_shards(shards, options):
        read_count += 1
        if reason := get_rejection_reason(document, requires_summary=options.requires_summary):
            print(f"dropped {document.id}: {reason}", file=sys.stderr)
        else:
            write_json_line({"id": document.id, **build_record(document)})
    return read_count


def _build_record(document: Document) -> dict[str, object]:
    record: dict[str, object] = {"article": document.article, "summary": document.summary}
    if document.anonymized:
        record["entities"] = document.anonymized.entities
    return record


def _build_anonymized_record(document: Document) -> dict[str, object]:
    from precis.corpus.examples import to_example  # Slow to import, and only this mode needs it.

    example = to_example(document, anonymize=True)
    return {"article": example.article, "summary": example.summary, "entities": example.entities}


def _print_statistics(shards: list[Shard], options: ReadOptions) -> int:
    """Print the statistics of each split, unless the corpus is empty. Return the document count."""
    corpus_filter: CorpusFilter[_Lengths] = CorpusFilter(requires_summary=options.requires_summary)
    rule_counts: Counter[SplitRule] = Counter()
    column_counts: Counter[TableColumns | None] = Counter()
    for split, rule, document in assign_splits(shards, options):
        rule_counts[rule] += 1
        column_counts[document.columns] += 1
        article, summary = document.article, document.summary
        lengths = _Lengths(len(article.split()), len(summary.split()), len(summary.splitlines()))
        corpus_filter.add(split, document, lengths)
    filled_splits = corpus_filter.fill_missing_splits()
    if corpus_filter.read_count:
        for split, statistics in corpus_filter.splits.items():
            _print_split(split, statistics)
        _print_columns(column_counts)
        _print_split_rules(rule_counts, filled_splits)
        if not any(record.payload.summary_words for record in corpus_filter.iter_records()):
            print("No document has a summary, which a study needs.")
    return corpus_filter.read_count


def _print_columns(column_counts: Counter[TableColumns | None]) -> None:
    for columns, row_count in column_counts.items():
        if columns:
            fields = (f"{field}={name!r}" for field, name in columns._asdict().items() if name)
            print(f"columns: {', '.join(fields)} (rows: {row_count:,})")


def _print_split_rules(rule_counts: Counter[SplitRule], filled_splits: list[str]) -> None:
    for rule, document_count in rule_counts.items():
        print(f"split rule: {rule} (documents: {document_count:,})")
    for split in filled_splits:
        print(f"split rule: a hash of the article moves 5% of train to the empty {split} split")


def _print_split(split: str, statistics: SplitStatistics[_Lengths]) -> None:
    print(f"{split}: {statistics.read_count:,} read, {len(statistics.kept):,} kept")
    if records := statistics.kept.values():
        for field in _Lengths._fields:
            label = field.replace("_", " ")
            values = [getattr(record.payload, field) for record in records]
            print(f"  {label}: median {median(values):,g}, from {min(values):,} to {max(values):,}")
        print(f"  casing: {'lower-cased' if is_mostly_lowercase(records) else 'cased'}")
    for reason, ids in statistics.dropped.items():
        printed_ids = ", ".join(ids[:_MAX_PRINTED_IDS])
        omitted_count = len(ids) - _MAX_PRINTED_IDS
        suffix = f" and {omitted_count:,} more" if omitted_count > 0 else ""
        print(f"  dropped {len(ids):,} ({reason}): {printed_ids}{suffix}")
