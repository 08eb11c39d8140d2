"""The extra `faithfulness`: which of each search's summaries the judge scores."""

from collections.abc import Mapping

import pandas as pd

from precis.config.sources import JudgeConfig
from precis.config.study import StudyConfig
from precis.core import paths
from precis.evaluation.article_scores import mark_other_betas
from precis.evaluation.systems import BASELINE_LABELS, SUMMARY_COLUMNS, SYSTEM_COLUMNS
from precis.text.examples import Example, read_examples_by_id

FAITHFULNESS_COLUMN = "faithfulness"
RESULT_COLUMNS = [*SYSTEM_COLUMNS, "id", FAITHFULNESS_COLUMN]
# The references are judged as a control, under these labels.
REFERENCE_LABELS = BASELINE_LABELS | {"model": "Reference", "method": "reference"}


def read_judged_summaries(config: StudyConfig, judge_config: JudgeConfig | None) -> pd.DataFrame:
    """Apply `select_judged_summaries` to the stored summaries. Without a judge, return no rows."""
    if judge_config is None:
        return pd.DataFrame(columns=SUMMARY_COLUMNS)
    split, beta, tables = config.decode.split, config.decode.beta, []
    for dataset in judge_config.datasets:
        examples_path = paths.get_examples_path(dataset, split)
        examples = read_examples_by_id(examples_path, judge_config.article_count)
        filters = [("dataset", "==", dataset), ("split", "==", split), ("id", "in", list(examples))]
        summaries = pd.read_parquet(paths.SUMMARIES, filters=filters)
        tables.append(select_judged_summaries(summaries, examples, judge_config.rerankers, beta))
    return pd.concat(tables)


def select_judged_summaries(
    summaries: pd.DataFrame, examples: Mapping[str, Example], rerankers: list[str], beta: float
) -> pd.DataFrame:
    """Select each search at its largest beam size with `rerankers`, and add the two controls.

    Args:
        summaries: The rows of `summaries.parquet` for one dataset's `examples`.
        beta: The study's beta. DBS-L at any other is omitted.
    """
    summaries = summaries[~mark_other_betas(summaries, beta)["other_beta"]]
    is_widest = summaries["beam"] == summaries.groupby(["model", "method"])["beam"].transform("max")
    is_baseline = summaries["method"] == BASELINE_LABELS["method"]
    baseline = summaries[is_baseline]
    references = baseline.assign(
        **REFERENCE_LABELS, text=[examples[article_id].summary for article_id in baseline["id"]]
    )
    is_selected = is_widest & summaries["reranker"].isin(rerankers) & ~is_baseline
    return pd.concat([summaries[is_selected], baseline, references], ignore_index=True)
