"""Which summaries the extra `faithfulness` judges, and its cache."""

from math import nan
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from precis.evaluation.faithfulness import select_judged_summaries
from precis.evaluation.judging import judge_summaries
from precis.text.examples import Example

EXAMPLES = {key: Example(key, f"article {key}", f"reference {key}", "", {}) for key in "ab"}


class LengthJudge:
    """Scores a summary by its length, and is interrupted after `call_limit` calls."""

    def __init__(self, call_limit=None):
        self.calls, self._call_limit = [], call_limit

    def score(self, articles, summaries):
        if len(self.calls) == self._call_limit:
            raise KeyboardInterrupt
        self.calls.append((articles[0].id, summaries))
        return [SimpleNamespace(score=len(text) / 100 or nan) for text in summaries]


def test_each_search_is_judged_at_its_largest_beam_size_with_both_controls():
    summaries = pd.DataFrame(
        [
            ("m", "beam", "none", 2, 0.0, "narrow"),
            ("m", "beam", "none", 5, 0.0, "wide"),
            ("m", "beam", "oracle", 5, 0.0, "oracle"),
            ("m", "greedy", "none", 1, 0.0, "greedy"),
            ("m", "dbs-l", "top5sent", 5, 1.0, "diverse"),
            ("m", "dbs-l", "top5sent", 5, 4.0, "other beta"),
            ("Lead-3", "lead", "none", 0, 0.0, "lead"),
        ],
        columns=["model", "method", "reranker", "beam", "beta", "text"],
    ).assign(id="a")
    selected = select_judged_summaries(summaries, EXAMPLES, ["none", "top5sent"], beta=1.0)
    assert selected["text"].tolist() == ["wide", "greedy", "diverse", "lead", "reference a"]
    selected = select_judged_summaries(summaries, EXAMPLES, ["top5sent"], beta=1.0)
    assert selected["model"].tolist() == ["m", "Lead-3", "Reference"]


def test_interrupted_judging_resumes_and_scores_each_distinct_summary_once(tmp_path):
    summaries = pd.DataFrame({"id": list("aaabb"), "text": ["xx", "xx", "", "xx", "yyy"]})
    cache_path, first_judge, second_judge = tmp_path / "cache", LengthJudge(1), LengthJudge()
    with pytest.raises(KeyboardInterrupt):
        judge_summaries(summaries, EXAMPLES, lambda: first_judge, cache_path)
    scores = judge_summaries(summaries, EXAMPLES, lambda: second_judge, cache_path)
    assert (first_judge.calls, second_judge.calls) == ([("a", ["xx", ""])], [("b", ["xx", "yyy"])])
    np.testing.assert_allclose(scores["faithfulness"], [2, 2, nan, 2, 3])
    cached_scores = judge_summaries(summaries, EXAMPLES, pytest.fail, cache_path)
    pd.testing.assert_frame_equal(cached_scores, scores)
