"""Scoring of a study's stored summaries, one search at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pandas as pd
import pyarrow.parquet as pq

from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.storage import compute_hash
from precis.evaluation.aggregation import aggregate_scores
from precis.evaluation.article_scores import mark_other_betas, score_articles
from precis.evaluation.systems import MapFunction
from precis.evaluation.table_cache import TableCache, compute_table_hash
from precis.text.examples import read_examples_by_id

_SEARCH_COLUMNS = ["dataset", "split", "model", "method"]


class SearchScores(NamedTuple):
    """The rows of one search, outside system or baseline in `articles.parquet` and `scores.csv`."""

    by_article: pd.DataFrame
    means: pd.DataFrame


def score_searches(
    config: StudyConfig,
    sweep_article_count: int | None,
    table_cache: TableCache,
    map_function: MapFunction = map,
) -> Iterator[SearchScores]:
    """Yield the scores of each search, outside system and baseline on `decode.split`, by dataset.

    `sweep_article_count` and `map_function` are those of `score_articles`.
    """
    split, seed = config.decode.split, config.seed
    hash_file = cache(lambda path: compute_hash([path]))
    read_examples = lru_cache(maxsize=1)(read_examples_by_id)

    def score_search(summaries: pd.DataFrame) -> SearchScores:
        path = paths.get_examples_path(summaries["dataset"].iloc[0], split)
        # The key has `other_beta` instead of `decode.beta`, which most searches do not use.
        summaries_hash = compute_table_hash(mark_other_betas(summaries, config.decode.beta))
        key = summaries_hash, hash_file(path), seed, sweep_article_count

        def compute_scores() -> pd.DataFrame:
            examples = read_examples(path)
            scores = score_articles(summaries, examples, seed, sweep_article_count, map_function)
            return mark_other_betas(scores, config.decode.beta).drop(columns="text")

        by_article = table_cache.load_or_compute(("articles", key), compute_scores)
        means = table_cache.load_or_compute(
            ("means", key), lambda: aggregate_scores(by_article, seed)
        )
        return SearchScores(by_article, means)

    return map(score_search, _iterate_search_summaries(split))


def _iterate_search_summaries(split: str) -> Iterator[pd.DataFrame]:
    """Yield each search's stored rows of `split`. Those of one dataset are consecutive."""
    searches_by_dataset: dict[str, dict[tuple[str, ...], None]] = defaultdict(dict)
    for batch in pq.ParquetFile(paths.SUMMARIES).iter_batches(columns=_SEARCH_COLUMNS):
        for search in batch.to_pandas().drop_duplicates().itertuples(index=False):
            if search.split == split:
                searches_by_dataset[search.dataset][search] = None
    for searches in searches_by_dataset.values():
        for search in searches:
            values = zip(_SEARCH_COLUMNS, search, strict=True)
            filters = [(column, "==", value) for column, value in values]
            yield pd.read_parquet(paths.SUMMARIES, filters=filters)
