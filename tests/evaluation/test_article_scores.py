"""Per-article scores and their aggregation, on summaries whose scores are known."""

import pandas as pd
import pytest

from precis.evaluation.aggregation import aggregate_scores
from precis.evaluation.article_scores import mark_other_betas, score_articles, score_summaries
from precis.evaluation.baselines import build_lead_baseline
from precis.evaluation.dvc_metrics import select_metrics
from precis.evaluation.systems import BASELINE_LABELS, apply_rerankers, iterate_reranking_inputs
from precis.text.examples import Example

EXAMPLES = {
    "a": Example("a", "red fox .\nran\nhome\nlate", "red fox ran .", "", {}),
    "b": Example("b", "blue owl .", "blue owl slept", "", {}),
}
NBEST = pd.DataFrame(
    [
        ("a", 1, "red fox ran"),
        ("a", 0, "it it it"),
        ("b", 0, "it it it"),
        ("b", 1, "blue owl slept"),
    ],
    columns=["id", "rank", "text"],
).assign(beam=2, beta=0.0)
MODEL_LABELS = {"dataset": "d", "split": "test", "model": "m", "method": "beam"}
LEAD_LABELS = MODEL_LABELS | BASELINE_LABELS | {"model": "Lead-3"}


def aggregate_full_length(scores):
    return aggregate_scores(mark_other_betas(scores, beta=1), seed=0).query("length == 'full'")


def test_scores_and_controls_distinguish_constant_and_perfect_summaries():
    rows = [
        MODEL_LABELS | row
        for labelled_input in iterate_reranking_inputs(NBEST, EXAMPLES, {})
        for row in apply_rerankers(["none", "oracle"], labelled_input)
    ]
    take_lead = build_lead_baseline([])
    rows += [
        LEAD_LABELS | {"id": example.id, "text": take_lead(example.article)}
        for example in EXAMPLES.values()
    ]
    table = aggregate_full_length(score_articles(pd.DataFrame(rows), EXAMPLES, seed=0))
    constant, perfect, baseline = table.itertuples()

    assert (constant.rouge1, constant.distinct, constant.repetition) == (0, 0.5, 0.5)
    assert (constant.novel_1, constant.tokens, constant.diversity) == (1, 3, 1)
    assert (perfect.rouge2, perfect.distinct, perfect.rouge1_shuffled) == (100, 1, 0)
    assert baseline.rouge1 == pytest.approx(100 * (0.85714 + 0.8) / 2)  # F1 has five decimals.
    assert select_metrics(table) == {"lead3_rouge1": round(baseline.rouge1, 3), "beam_rouge1": 0}
    assert (perfect.verbatim, baseline.verbatim) == (0, 1)


@pytest.fixture(scope="module")
def number_scores():
    """Scores of one correct and two incorrect numbers. The sweep has the first two articles."""
    article = "<DIGIT> fled .\n<DIGIT> died ."
    texts = {"a": "<DIGIT> died", "b": "<DIGIT> fled", "c": "<DIGIT> fled"}
    examples = {key: Example(key, article, "<DIGIT> died", "", {}, "7 3 3") for key in texts}
    summaries = pd.DataFrame(
        LEAD_LABELS | {"id": key, "text": text, "diversity": 0} for key, text in texts.items()
    )
    return score_articles(summaries, examples, seed=0, sweep_article_count=2)


def test_incorrect_number_matches_only_before_numbers_are_restored(number_scores):
    assert number_scores["rouge1_full"].tolist() == [100, 50, 50]
    assert number_scores["rouge1_numbers"].tolist() == [100, 0, 0]


def test_system_with_articles_beyond_the_sweep_gets_an_all_articles_row(number_scores):
    table = aggregate_full_length(number_scores)
    assert table["variant"].tolist() == ["default", "all-articles"]
    assert table["articles"].tolist() == [2, 3]


def test_study_matches_irregular_forms_like_rouge155():
    example = Example("a", "they left .", "children went", "", {})
    (scores,) = score_summaries(example, ["child go"])
    assert (scores["rouge1_full"], scores["rouge2_75b"]) == (100, 100)
