import math

import pytest
import support
from hypothesis import given
from hypothesis import strategies as st

from precis.core.errors import PrecisError
from precis.faithfulness.judge import Judge
from precis.faithfulness.premises import MAX_PREMISE_SENTENCES
from precis.text.examples import Example
from precis.text.prepare import prepare

ARTICLE = (
    "Mayor Alice Hartley closed the bridge on Monday. The river rose by 12 feet (a record). "
    "Repairs will cost $40 million. Engineers don't expect delays. It is in the north."
)
SUMMARY = "Alice Hartley closed the bridge after the river rose by 12 feet.\nRepairs won't be late."


class RecordingModel:
    """Records the pairs that it classifies, and gives each the probability 0.25."""

    name = revision = "recording"

    def __init__(self):
        self.pairs = []

    def predict_entailment(self, pairs):
        self.pairs += pairs
        return dict.fromkeys(pairs, 0.25)


def score_summary(article, summary):
    (judgement,) = Judge(RecordingModel()).score([article], [summary])
    return judgement


def test_premise_holds_the_covering_sentences_in_article_order():
    (sentence,) = score_summary(ARTICLE, "It is $40 million, for the bridge").sentences
    assert sentence.text == "It is $40 million, for the bridge."
    assert sentence.premise == (
        "Mayor alice hartley closed the bridge on monday. Repairs will cost $40 million."
    )


def test_premise_has_a_bounded_number_of_sentences():
    (sentence,) = score_summary(ARTICLE, "Bridge, river, repairs, delays and north.").sentences
    assert sentence.premise.count(".") == MAX_PREMISE_SENTENCES


def test_sentence_without_overlap_is_classified_against_the_first_sentence():
    (sentence,) = score_summary(ARTICLE, "Penguins sing.").sentences
    assert sentence.premise == "Mayor alice hartley closed the bridge on monday."


@pytest.mark.parametrize("anonymize", [False, True])
def test_raw_tokenized_and_anonymized_texts_reach_the_model_in_one_form(anonymize):
    example = prepare(ARTICLE, SUMMARY, anonymize=anonymize).to_example("id")
    assert ("@entity0" in example.summary and "<DIGIT>" in example.summary) == anonymize
    expected = score_summary(ARTICLE, SUMMARY)
    assert score_summary(example, example.summary) == expected
    assert score_summary(example, SUMMARY.replace("\n", " ")) == expected


def test_example_keeps_its_sentence_boundaries():
    lines = ['he threw the club away . "', "it sank , he said .", '" i was angry . "', "he left ."]
    example = Example("id", "\n".join(lines), "", "", {})
    assert [score_summary(example, line).score for line in lines] == [1, 1, 1, 1]


def test_treebank_and_windows_forms_reach_the_model_in_one_form():
    article = "\ufeff" + ARTICLE.replace(". ", ".\r\n\r\n").replace("'", "’")
    summary = "engineers do n't expect 12 feet -lrb- a record -rrb- ."
    expected = score_summary(ARTICLE, "Engineers don't expect 12 feet (a record).")
    assert score_summary(article, summary) == expected


def test_unresolved_placeholders_remain_in_the_hypothesis():
    example = prepare(ARTICLE, "", anonymize=True).to_example("id")
    (sentence,) = score_summary(example, "@entity0 and @entity9 closed the <UNK> .").sentences
    assert sentence.text == "Alice hartley and entity9 closed the unk."


@pytest.mark.parametrize(
    "summary",
    [
        "the mayor closed the bridge\nthe river rose\n\n. .",
        "<pad> The mayor closed the bridge<n>The river rose</s>",
        "<t> the mayor closed the bridge . </t> <t> the river rose . </t>",
    ],
)
def test_line_break_or_marker_ends_a_summary_sentence(summary):
    judgement = score_summary(ARTICLE, summary)
    texts = [sentence.text for sentence in judgement.sentences]
    assert texts == ["The mayor closed the bridge.", "The river rose."]


def test_score_is_the_mean_probability_and_a_copied_sentence_has_probability_one():
    judgement = score_summary(ARTICLE, "repairs will cost $ 40 million\nThe bridge is open.")
    assert [sentence.entailment_probability for sentence in judgement.sentences] == [1, 0.25]
    assert judgement.score == 0.625


@pytest.mark.parametrize(
    "summary", ["Repairs will cost £40 million.", "Expect delays.", "It is in the north?"]
)
def test_altered_or_partial_copy_is_classified(summary):
    assert score_summary(ARTICLE, summary).score == 0.25


def test_each_distinct_pair_is_classified_once():
    model = RecordingModel()
    judge = Judge(model)
    first, second = judge.score([ARTICLE, ARTICLE], [SUMMARY, SUMMARY.upper()])
    assert judge.score([ARTICLE], [SUMMARY]) == [first] == [second]
    assert len(model.pairs) == 2


@pytest.mark.parametrize("summary", ["", " \n", ". , ."])
def test_summary_without_a_word_has_no_score(summary):
    assert math.isnan(score_summary(ARTICLE, summary).score)


@pytest.mark.parametrize(
    ("articles", "summaries", "message"),
    [
        ([ARTICLE], [], "got 1 articles for 0 summaries"),
        ([ARTICLE, " . "], ["a", "b"], r"articles\[1\] contains no word"),
        (ARTICLE, ARTICLE, "must be lists"),
    ],
)
def test_invalid_arguments_are_rejected(articles, summaries, message):
    with pytest.raises(PrecisError, match=message):
        Judge(RecordingModel()).score(articles, summaries)


@given(st.text())
def test_any_summary_yields_non_empty_pairs(summary):
    sentences = score_summary(ARTICLE, summary).sentences
    assert all(sentence.text and sentence.premise for sentence in sentences)


@given(st.lists(st.sampled_from(ARTICLE.split()), min_size=1))
def test_article_is_faithful_to_itself(words):
    article = " ".join(words)
    assert score_summary(article, article).score == 1


def test_import_loads_no_deep_learning_framework():
    program = "import sys, precis.faithfulness.judge, precis.faithfulness.agreement"
    modules = support.run_python(f"{program}; print(*sys.modules)").split()
    assert not {"torch", "transformers", "keras"}.intersection(modules)
