"""Resumable decoding of a split into tables of n-best lists and timings.

This module imports no model, so it serves trained and pre-trained models alike.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import pandas as pd
from tqdm import tqdm

from precis.config.decoding_run import DecodingRunConfig
from precis.config.generation import GenerationConfig
from precis.config.splits import get_documents_path
from precis.config.tasks import TaskConfig
from precis.core import paths
from precis.core.journal import Journal
from precis.decoding.generation import NBestList

PASS_COLUMNS = ["split", "beam", "beta"]
HYPOTHESIS_COLUMNS = [*PASS_COLUMNS, "id", "rank", "text", "score", "log_prob", "group"]
TIMING_COLUMNS = [*PASS_COLUMNS, "articles", "seconds"]

# From a split and an article count (None for all) to the generator's inputs by article id.
InputReader = Callable[[str, int | None], Mapping[str, Any]]


class NBestGenerator(Protocol):
    """A `Predictor`, whose inputs are examples, or a `PretrainedGenerator`, which takes text."""

    def generate_nbest(
        self,
        inputs: Sequence[Any],
        config: GenerationConfig,
        /,
        *,
        warm_up: bool,
        skipped_count: int,
    ) -> Iterator[tuple[list[NBestList], float]]:
        """Yield the n-best lists and search time of each batch after `skipped_count` inputs."""


class DecodingTables(NamedTuple):
    """A search's outputs: a row per hypothesis, and a row per batch."""

    nbest: pd.DataFrame
    timings: pd.DataFrame


def build_decoding_tables(
    hypothesis_rows: Sequence[dict[str, Any]] = (), timing_rows: Sequence[dict[str, Any]] = ()
) -> DecodingTables:
    """Build tables with `HYPOTHESIS_COLUMNS` and `TIMING_COLUMNS`, even without rows."""
    return DecodingTables(
        pd.DataFrame(hypothesis_rows, columns=HYPOTHESIS_COLUMNS),
        pd.DataFrame(timing_rows, columns=TIMING_COLUMNS),
    )


def read_raw_articles(task: TaskConfig, split: str, limit: int | None) -> dict[str, str]:
    """Return the first `limit` articles of `split` as written, by id."""
    path = get_documents_path(task, split)
    documents = (
        pd.read_json(path, lines=True, dtype=False)
        if split == paths.SHOWCASE_SPLIT
        else pd.read_parquet(path, columns=["id", "article"])
    )[:limit]
    return dict(zip(documents["id"], documents["article"], strict=True))


def decode_splits(
    generator: NBestGenerator,
    read_inputs: InputReader,
    config: DecodingRunConfig,
    checkpoint_directory: Path,
) -> DecodingTables:
    """Run every pass of `config` on its split and on the showcase split.

    Each finished batch is journaled in `checkpoint_directory`, from which a later call resumes.
    """
    hypothesis_rows, timing_rows = [], []
    splits = config.split, paths.SHOWCASE_SPLIT
    for split, (index, decoding_pass) in product(splits, enumerate(config.passes)):
        inputs = read_inputs(split, decoding_pass.article_count if split == config.split else None)
        generation = decoding_pass.generation
        journal = Journal(checkpoint_directory / f"{split}-{index}.jsonl")
        _decode_remaining_batches(journal, generator, inputs, generation)
        labels = {"split": split, "beam": generation.beam_size, "beta": generation.beta}
        for batch in journal.records:
            hypothesis_rows += [labels | row for row in batch.pop("rows")]
            timing_rows.append(labels | batch)
    return build_decoding_tables(hypothesis_rows, timing_rows)


def _decode_remaining_batches(
    journal: Journal,
    generator: NBestGenerator,
    inputs: Mapping[str, Any],
    config: GenerationConfig,
) -> None:
    description, article_ids = f"K={config.beam_size}", list(inputs)
    decoded_count = sum(batch["articles"] for batch in journal.records)
    if decoded_count:
        print(f"Resuming {description} after {decoded_count:,} articles", file=sys.stderr)
    batches = generator.generate_nbest(
        list(inputs.values()), config, warm_up=True, skipped_count=decoded_count
    )
    with tqdm(
        initial=decoded_count, total=len(inputs), desc=description, mininterval=5, delay=1
    ) as progress_bar:
        for nbest_lists, seconds in batches:
            rows = [row for nbest in nbest_lists for row in _iterate_rows(nbest, article_ids)]
            journal.append({"articles": len(nbest_lists), "seconds": seconds, "rows": rows})
            progress_bar.update(len(nbest_lists))


def _iterate_rows(nbest: NBestList, article_ids: list[str]) -> Iterator[dict[str, Any]]:
    for rank, (text, hypothesis) in enumerate(zip(nbest.texts, nbest.hypotheses, strict=True)):
        yield {
            "id": article_ids[nbest.example_index],
            "rank": rank,
            "text": text,
            "score": hypothesis.score,
            "log_prob": hypothesis.log_prob,
            "group": hypothesis.group,
        }
