import pytest
from nli_support import save_tiny_nli_checkpoint, transformers

from precis.core.errors import PrecisError
from precis.faithfulness.entailment import BATCH_SIZE, EntailmentModel, EntailmentPair
from precis.faithfulness.judge import Judge
from precis.pretrained.checkpoint import resolve_revision

PAIRS = [
    EntailmentPair("the mayor said" + " new" * (index * 5 % 11), "the city will vote")
    for index in range(BATCH_SIZE + 3)
]


@pytest.mark.parametrize(
    ("labels", "label"),
    [
        (("contradiction", "neutral", "entailment"), "entailment"),
        (("ENTAILMENT", "NEUTRAL", "CONTRADICTION"), "ENTAILMENT"),
        (("not_entailment", "entailment"), "entailment"),
    ],
)
def test_batched_probabilities_equal_the_transformers_pipeline(tmp_path, labels, label):
    directory = save_tiny_nli_checkpoint(tmp_path, labels)
    probabilities = EntailmentModel(directory).predict_entailment(PAIRS)
    classify = transformers.pipeline("text-classification", str(directory), top_k=None)
    for pair in PAIRS:
        outputs = classify({"text": pair.premise, "text_pair": pair.hypothesis})
        (expected,) = [output["score"] for output in outputs if output["label"] == label]
        assert probabilities[pair] == pytest.approx(expected, abs=1e-5)
    assert len(set(probabilities.values())) == len(PAIRS)


@pytest.mark.parametrize("labels", [("negative", "positive"), ("entailment",)])
def test_checkpoint_without_nli_labels_is_rejected(tmp_path, labels):
    with pytest.raises(PrecisError, match=f"labels=.*{labels[0]}.*expected an NLI classifier"):
        EntailmentModel(save_tiny_nli_checkpoint(tmp_path, labels))


def test_loaded_judge_records_its_revision_and_truncates_long_sentences(tmp_path):
    judge = Judge.load(save_tiny_nli_checkpoint(tmp_path))
    assert (judge.name, judge.revision) == (str(tmp_path), resolve_revision(tmp_path))
    (judgement,) = judge.score(["the river " * 400], ["the flood " * 400])
    assert 0 < judgement.score < 1
    assert judge.score([], []) == []
