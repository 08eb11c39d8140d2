"""Write a filtered corpus as one Parquet file per split with its counts, and read it back."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from precis.config.sources import SAMPLE_SOURCE
from precis.config.tasks import NEWS, TaskConfig
from precis.core.errors import PrecisError
from precis.core.spool import Spool
from precis.core.storage import write_atomically, write_json
from precis.corpus.document import SPLITS, AnonymizedTexts, Document, SplitSizes
from precis.corpus.filtering import CorpusFilter, DocumentRecord, is_mostly_lowercase
from precis.corpus.tables import read_rows
from precis.text.breaks import insert_sentence_breaks, restore_sentence_breaks

_TEXT_COLUMNS = ("article", "summary", "anonymized")
_SCHEMA = pa.schema([(column, pa.string()) for column in ("id", *_TEXT_COLUMNS)])
_ROW_GROUP_SIZE = 1000
_SENTENCE_BREAK_SAMPLE_SIZE = 1000

# The payload is the spool index of the first of the document's `_TEXT_COLUMNS`.
_SpooledRecord = DocumentRecord[int]


def write_corpus(
    documents: Iterable[tuple[str, Document]],
    source: str,
    output_directory: Path,
    sizes: SplitSizes,
    seed: int,
    *,
    task: TaskConfig = NEWS,
    required_splits: Sequence[str] = SPLITS,
) -> None:
    """Filter `documents`, and write `{train,validation,test}.parquet` and `counts.json`.

    Args:
        documents: Each document after its split.
        source: The corpus's name, for `counts.json` and error messages.
        output_directory: Created if it does not exist.
        sizes: The maximum number of documents in each split.
        seed: Seed of the shuffle that precedes truncation to `sizes`. Rows are stored shuffled,
            so any prefix of a split is also a random sample.
        task: If its summaries have several sentences, missing sentence breaks are restored.
        required_splits: The splits that must have documents.

    Raises:
        PrecisError: A size is below 1, or too few documents remain after filtering.
    """
    for split in SPLITS:
        if (size := sizes[split]) is not None and size < 1:
            raise PrecisError(f"the size of the {split} split must be at least 1, got {size}")
    output_directory.mkdir(parents=True, exist_ok=True)
    corpus_filter: CorpusFilter[int] = CorpusFilter()
    # The sample is known only after the last document, so the texts are spooled to disk. The
    # system's temporary directory is avoided because it may be a tmpfs.
    with closing(Spool(output_directory)) as spool:
        for split, document in documents:
            corpus_filter.add(split, document, _append_texts(spool, document))
        corpus_filter.fill_missing_splits()
        corpus_filter.check_sizes(source, required_splits)
        shuffled = {
            split: _shuffle_records(statistics.kept.values(), seed)
            for split, statistics in corpus_filter.splits.items()
        }
        needs_breaks = task.has_multi_sentence_summaries and _needs_sentence_breaks(
            spool, next(filter(None, shuffled.values()))
        )
        selected = {split: shuffled[split][: sizes[split]] for split in SPLITS}
        for split, records in selected.items():
            _write_split(output_directory / f"{split}.parquet", records, spool, needs_breaks)
    counts = {
        "source": source,
        "synthetic": source == SAMPLE_SOURCE,
        "lower_cased": is_mostly_lowercase(corpus_filter.iter_records()),
        "splits": {
            split: {
                "read": statistics.read_count,
                "used": len(selected[split]),
                "dropped": statistics.dropped,
            }
            for split, statistics in corpus_filter.splits.items()
        },
    }
    write_json(output_directory / "counts.json", counts)


def read_ingested(path: Path) -> Iterator[Document]:
    """Yield the documents of a split's file, or of any table with `id`, `article` and `summary`."""
    for row in read_rows(path):
        anonymized_json = row.get("anonymized")
        anonymized = AnonymizedTexts(*json.loads(anonymized_json)) if anonymized_json else None
        yield Document(row["id"], row["article"], row["summary"], anonymized)


def _shuffle_records(records: Iterable[_SpooledRecord], seed: int) -> list[_SpooledRecord]:
    """Return `records` in an order that depends only on `seed` and the articles' text."""
    salt = f"{seed}:".encode()
    return sorted(records, key=lambda record: hashlib.sha256(salt + record.article_hash).digest())


def _append_texts(spool: Spool, document: Document) -> int:
    """Append the values of `_TEXT_COLUMNS`, and return the index of the first."""
    first_index = len(spool)
    anonymized_json = json.dumps(document.anonymized) if document.anonymized else ""
    for text in (document.article, document.summary, anonymized_json):
        spool.append(text.encode())
    return first_index


def _load_row(spool: Spool, record: _SpooledRecord) -> dict[str, str]:
    indexed_columns = enumerate(_TEXT_COLUMNS, record.payload)
    return {"id": record.id} | {column: spool[index].decode() for index, column in indexed_columns}


def _needs_sentence_breaks(spool: Spool, records: Sequence[_SpooledRecord]) -> bool:
    """Return whether the summaries lack the line breaks that training and ROUGE-L require."""
    sample = records[:_SENTENCE_BREAK_SAMPLE_SIZE]
    summaries = [_load_row(spool, record)["summary"] for record in sample]
    return restore_sentence_breaks(summaries) is not None


def _write_split(
    path: Path, records: Sequence[_SpooledRecord], spool: Spool, needs_breaks: bool
) -> None:
    with (
        write_atomically(path) as temporary_path,
        pq.ParquetWriter(
            temporary_path, _SCHEMA, use_dictionary=False, write_statistics=False
        ) as writer,
    ):
        for start in range(0, len(records), _ROW_GROUP_SIZE):
            rows = [_load_row(spool, record) for record in records[start : start + _ROW_GROUP_SIZE]]
            if needs_breaks:
                rows = [row | {"summary": insert_sentence_breaks(row["summary"])} for row in rows]
            writer.write_table(pa.Table.from_pylist(rows, _SCHEMA))
