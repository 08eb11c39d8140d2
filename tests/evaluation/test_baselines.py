"""The extractive baselines."""

from precis.evaluation.baselines import build_first_words_baseline, build_lead_baseline
from precis.text.examples import Example


def test_lead_baseline_takes_three_sentences():
    assert build_lead_baseline([])("a .\nb .\nc .\nd .") == "a .\nb .\nc ."


def test_first_words_baseline_tunes_its_length_on_validation_examples():
    article = "< acme > , a maker of nails , shut down"
    take_first_words = build_first_words_baseline(
        [Example("0", article, "acme a maker of", "", {})]
    )
    assert take_first_words(article) == "acme a maker of"
