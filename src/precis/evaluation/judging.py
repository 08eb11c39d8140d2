"""The extra `faithfulness`: a judge's scores of the selected summaries, cached on disk."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from precis.config.sources import JudgeConfig
from precis.core import paths
from precis.core.journal import Journal
from precis.core.storage import compute_hash
from precis.evaluation.faithfulness import FAITHFULNESS_COLUMN, RESULT_COLUMNS
from precis.faithfulness.judge import Judge
from precis.text.examples import Example, read_examples_by_id


def judge_study(judge_config: JudgeConfig, code_hash: str) -> pd.DataFrame:
    """Score the summaries that the `rerank` stage selected for the judge. Return `RESULT_COLUMNS`.

    Scores are cached on disk by judge, code, article and summary. So an interrupted run resumes,
    and a run with other parameters scores only the summaries that are new.
    """
    location = paths.resolve_model_location(judge_config.name)
    load_judge = cache(lambda: Judge.load(location, judge_config.revision))
    cache_hash = compute_hash([], judge_config.revision, code_hash)
    cache_path = paths.get_checkpoint_directory("judge", cache_hash).with_suffix(".jsonl")
    cache_path.parent.mkdir(exist_ok=True)
    summaries, tables = pd.read_parquet(paths.JUDGED_SUMMARIES), []
    for (dataset, split), rows in summaries.groupby(["dataset", "split"], sort=False):
        examples_path = paths.get_examples_path(str(dataset), str(split))
        examples = read_examples_by_id(examples_path, judge_config.article_count)
        tables.append(judge_summaries(rows, examples, load_judge, cache_path))
    return pd.concat(tables)[RESULT_COLUMNS]


def judge_summaries(
    summaries: pd.DataFrame,
    examples: Mapping[str, Example],
    load_judge: Callable[[], Judge],
    cache_path: Path,
) -> pd.DataFrame:
    """Add `FAITHFULNESS_COLUMN` to `summaries`: from 0 to 100, or NaN for one without a word.

    Each article's scores are appended to the journal `cache_path`. `load_judge` is called only for
    summaries that the journal lacks.
    """
    journal = Journal(cache_path)
    scores = {key: score for record in journal.records for key, score in record.items()}
    keys = [
        compute_hash([], examples[article_id], text)
        for article_id, text in zip(summaries["id"], summaries["text"], strict=True)
    ]
    pending = summaries.assign(key=keys).drop_duplicates("key")
    pending = pending[~pending["key"].isin(scores)]
    for article_id, rows in tqdm(pending.groupby("id"), "Judging", unit=" articles", mininterval=5):
        judgements = load_judge().score([examples[article_id]] * len(rows), rows["text"].tolist())
        new_scores = (100 * judgement.score for judgement in judgements)
        record = dict(zip(rows["key"], new_scores, strict=True))
        journal.append(record)
        scores |= record
    return summaries.assign(**{FAITHFULNESS_COLUMN: [scores[key] for key in keys]})
