"""Select every system's summaries from the stored candidates, and add the baselines."""

from functools import partial

from precis.config.sources import FaithfulnessRunConfig
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.pipeline import compute_code_hash
from precis.core.process import create_worker_pool
from precis.core.storage import write_row_groups, write_table
from precis.evaluation.faithfulness import read_judged_summaries
from precis.evaluation.systems import select_summaries
from precis.evaluation.table_cache import TableCache


def run(config: StudyConfig) -> None:
    """Write a row per system and article, and the sample of those rows that `judge` scores."""
    table_cache = TableCache("rerank", compute_code_hash("rerank"))
    with create_worker_pool() as pool:
        tables = select_summaries(config, table_cache, partial(pool.imap, chunksize=50))
        write_row_groups(paths.SUMMARIES, tables)
    judge_config = FaithfulnessRunConfig.load(paths.FAITHFULNESS_CONFIG).judge
    write_table(paths.JUDGED_SUMMARIES, read_judged_summaries(config, judge_config))
