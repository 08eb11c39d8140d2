"""Score the faithfulness of a sample of summaries, if `study.extras` names `faithfulness`."""

import pandas as pd

from precis.config.sources import FaithfulnessRunConfig
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.pipeline import compute_code_hash
from precis.core.storage import write_table
from precis.evaluation.faithfulness import RESULT_COLUMNS
from precis.evaluation.judging import judge_study


def run(config: StudyConfig) -> None:
    """Write a row per judged system and article. It resumes from its last finished article."""
    scores = pd.DataFrame(columns=RESULT_COLUMNS)
    if judge_config := FaithfulnessRunConfig.load(paths.FAITHFULNESS_CONFIG).judge:
        scores = judge_study(judge_config, compute_code_hash("judge"))
    write_table(paths.FAITHFULNESS_SCORES, scores)
