"""Drop unusable and duplicate documents, and record the reason for each drop."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from precis.core.errors import PrecisError
from precis.corpus.document import SPLITS, Document
from precis.corpus.splits import assign_split_by_hash, hash_article
from precis.text.script import get_unscorable_reason

Payload = TypeVar("Payload")

# The shuffled-source control permutes the scored articles, which requires two.
MIN_SPLIT_SIZES = {"train": 1, "validation": 2, "test": 2}


def get_rejection_reason(document: Document, *, requires_summary: bool = True) -> str | None:
    """Return `empty`, `no article` or `no summary` if `document` lacks a text, otherwise None."""
    if not re.search(r"\w", document.article):
        return "no article" if document.summary else "empty"
    return "no summary" if requires_summary and not document.summary else None


@dataclass(frozen=True, slots=True)
class DocumentRecord(Generic[Payload]):
    """What `CorpusFilter` retains of a kept document.

    Attributes:
        id: The document's id, made unique in the corpus.
        article_hash: The result of `hash_article`.
        is_lowercase: Whether the article has no upper-case letter.
        payload: The value that the caller passed to `CorpusFilter.add`.
    """

    id: str
    article_hash: bytes
    is_lowercase: bool
    payload: Payload


@dataclass
class SplitStatistics(Generic[Payload]):
    """The outcome of filtering one split.

    Attributes:
        read_count: The number of documents, kept or dropped.
        kept: The kept documents by article hash.
        dropped: The ids of the dropped documents by reason.
    """

    read_count: int = 0
    kept: dict[bytes, DocumentRecord[Payload]] = field(default_factory=dict)
    dropped: dict[str, list[str]] = field(default_factory=dict)

    def record_drop(self, reason: str, document_id: str) -> None:
        """List `document_id` as dropped for `reason`."""
        self.dropped.setdefault(reason, []).append(document_id)


class CorpusFilter(Generic[Payload]):
    """Classifies a stream of documents as kept or dropped, without holding their text in memory.

    An article that occurs in several splits is kept only in the last of train, validation and
    test, so that no model is evaluated on its training data.

    Attributes:
        splits: The statistics of each split.
    """

    def __init__(self, *, requires_summary: bool = True) -> None:
        self.splits: dict[str, SplitStatistics[Payload]] = {
            split: SplitStatistics() for split in SPLITS
        }
        self._requires_summary = requires_summary
        self._id_counts: dict[str, int] = {}

    @property
    def read_count(self) -> int:
        """The number of documents added, in all splits."""
        return sum(statistics.read_count for statistics in self.splits.values())

    def add(self, split: str, document: Document, payload: Payload) -> None:
        """Classify a document of `split`. If it is kept, `payload` is stored in its record."""
        statistics = self.splits[split]
        statistics.read_count += 1
        document_id = self._deduplicate_id(document.id)
        reason = get_rejection_reason(document, requires_summary=self._requires_summary)
        if not reason and document.summary and get_unscorable_reason(document.summary):
            reason = "summary that ROUGE cannot read"
        if reason:
            statistics.record_drop(reason, document_id)
            return
        article_hash = hash_article(document.article)
        other_split = next((name for name in SPLITS if article_hash in self.splits[name].kept), "")
        if other_split == split:
            statistics.record_drop("duplicate", document_id)
        elif other_split and SPLITS.index(other_split) > SPLITS.index(split):
            statistics.record_drop(f"also in {other_split}", document_id)
        else:
            if other_split:
                evicted = self.splits[other_split].kept.pop(article_hash)
                self.splits[other_split].record_drop(f"also in {split}", evicted.id)
            is_lowercase = document.article == document.article.lower()
            record = DocumentRecord(document_id, article_hash, is_lowercase, payload)
            statistics.kept[article_hash] = record

    def fill_missing_splits(self) -> list[str]:
        """Move 5% of train, by hash, to each split with no documents. Call after the last `add`.

        Returns:
            The splits that received documents.
        """
        train = self.splits["train"]
        missing_splits = [split for split in SPLITS if not self.splits[split].read_count]
        for article_hash in list(train.kept):
            if (split := assign_split_by_hash(article_hash)) in missing_splits:
                self.splits[split].kept[article_hash] = train.kept.pop(article_hash)
                self.splits[split].read_count += 1
                train.read_count -= 1
        return [split for split in missing_splits if self.splits[split].read_count]

    def check_sizes(self, source: object, required_splits: Sequence[str] = SPLITS) -> None:
        """Raise a `PrecisError` naming `source` if a required split is below `MIN_SPLIT_SIZES`."""
        for split in required_splits:
            statistics = self.splits[split]
            if statistics.read_count and not statistics.kept:
                reasons = ", ".join(
                    f"{reason}: {len(ids):,}" for reason, ids in statistics.dropped.items()
                )
                raise PrecisError(
                    f"the {split} split of {source} is empty: all {statistics.read_count:,} of "
                    f"its documents were dropped ({reasons})"
                )
        lacks_training_split = "train" in required_splits and not self.splits["train"].read_count
        if lacks_training_split and any(self.iter_records()):
            raise PrecisError(
                f"{source} has no training split: add rows whose split is train or files with "
                "train in their names, or remove all split names to split by hash"
            )
        kept_counts = {split: len(statistics.kept) for split, statistics in self.splits.items()}
        sizes = ", ".join(f"{count:,} {split}" for split, count in kept_counts.items())
        for split in required_splits:
            if kept_counts[split] >= MIN_SPLIT_SIZES[split]:
                continue
            if "train" not in required_splits:
                raise PrecisError(
                    f"decode.split={split} requires two documents, but {source} has {sizes}"
                )
            raise PrecisError(
                f"{source} is too small to split: it has {sizes}. Validation and test require two "
                "documents each, or about 150 documents in total when splitting by hash"
            )

    def iter_records(self) -> Iterator[DocumentRecord[Payload]]:
        """Yield the records of the kept documents of all splits."""
        for statistics in self.splits.values():
            yield from statistics.kept.values()

    def _deduplicate_id(self, document_id: str) -> str:
        """Append `~2`, `~3` and so on to a repeated id. Shards often restart their numbering."""
        unique_id = document_id
        while unique_id in self._id_counts:
            self._id_counts[document_id] += 1
            unique_id = f"{document_id}~{self._id_counts[document_id]}"
        self._id_counts[unique_id] = 1
        return unique_id


def is_mostly_lowercase(records: Iterable[DocumentRecord[Payload]]) -> bool:
    """Return whether more than half of the articles are lower-cased."""
    flags = [record.is_lowercase for record in records]
    return 2 * sum(flags) > len(flags)
