from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from precis.reporting.records.text_statistics import add_equal_length_gains, compute_unigram_loss
from precis.reporting.statistics import decompose_gain
from precis.reporting.system import System
from precis.reporting.views import ScoreView
from precis.scoring.rouge import score_pairs

REFERENCE = "a b c d e f"


@pytest.mark.parametrize(
    ("text", "at_equal_length", "from_length"),
    [("a b .\nc d e f", 0, 50), ("a x", -25, 0), ("x a b c d e", -25, 175 / 3)],
)
def test_gain_is_decomposed_by_length(text, at_equal_length, from_length):
    labels = {"dataset": "plain", "split": "test", "model": "M", "beam": 2, "beta": 0.0, "id": "1"}
    summaries = pd.DataFrame(
        {"method": ["beam", "dbs-g"], "reranker": ["none", "top5sent"], "text": ["a b", text]}
    ).assign(**labels)
    rouge1 = score_pairs(summaries["text"].tolist(), [REFERENCE] * 2)[:, 0]
    scores = summaries.assign(rouge1_full=rouge1, other_beta=False)
    scores = add_equal_length_gains(scores, summaries, {"1": REFERENCE})
    view = SimpleNamespace(scores=ScoreView(scores, seed=0))
    gain = decompose_gain(view, System("M", 2, "dbs-g", "top5sent"))
    assert gain.at_equal_length.value == pytest.approx(at_equal_length)
    assert gain.from_length.value == pytest.approx(from_length)


def test_unigram_loss_merges_unknown_tokens():
    assert compute_unigram_loss({"a": 2, "y": 1, "z": 1}, ["a"]) == pytest.approx(np.log(2))
