"""Score every system on every article, and aggregate the scores."""

from collections.abc import Iterator
from functools import partial

import pandas as pd

from precis.config.decoding_run import EvaluationScope
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.pipeline import compute_code_hash
from precis.core.process import create_worker_pool
from precis.core.storage import write_json, write_row_groups, write_table
from precis.evaluation.dvc_metrics import select_metrics, select_penalty_point
from precis.evaluation.study_scores import score_searches
from precis.evaluation.table_cache import TableCache


def run(config: StudyConfig) -> None:
    """Write the per-article scores, `scores.csv`, and DVC's metrics and plot."""
    sweep_article_count = EvaluationScope.load(paths.EVALUATION_SCOPE).sweep_article_count
    table_cache, means = TableCache("score", compute_code_hash("score")), []

    def iterate_article_scores() -> Iterator[pd.DataFrame]:
        with create_worker_pool() as pool:
            map_function = partial(pool.imap, chunksize=20)
            for scores in score_searches(config, sweep_article_count, table_cache, map_function):
                means.append(scores.means)
                yield scores.by_article

    write_row_groups(paths.ARTICLE_SCORES, iterate_article_scores())
    table = pd.concat(means, ignore_index=True)
    write_table(paths.SCORES, table.round(4))
    write_table(paths.PENALTY_PLOT, select_penalty_point(table).round(4))
    write_json(paths.METRICS, select_metrics(table))
