import json

import numpy as np
import pytest
import support

from precis.inference.predictor import Predictor
from precis.models.serialization import load_model
from precis.reranking import shipped_selector
from precis.reranking.shipped_selector import SHIPPED_MODEL_DIRECTORY, load_shipped_selector
from precis.text.prepare import prepare

LINES = (support.ROOT / "notebooks/showcase.jsonl").read_text("utf-8").splitlines()
ARTICLES = [json.loads(line)["article"] for line in LINES]
# One token, one full window, passages that merge, and many windows.
TEXTS = ["Rain", "word " * 62, "No. " * 70, *ARTICLES, "\n".join(ARTICLES * 4)]
EXAMPLES = [prepare(text, "", anonymize=False).to_example("") for text in TEXTS]


def assert_equal_to_keras(selector):
    predictor = Predictor(load_model(SHIPPED_MODEL_DIRECTORY))
    for index, expected in predictor.predict_token_probabilities(EXAMPLES).items():
        actual = selector.predict(EXAMPLES[index].article)
        assert actual.tokens == expected.tokens
        np.testing.assert_allclose(actual.probabilities, expected.probabilities, atol=1e-5)


def test_shipped_onnx_selector_equals_the_keras_model():
    assert_equal_to_keras(load_shipped_selector())


@pytest.mark.slow
def test_new_export_equals_the_keras_model(tmp_path, monkeypatch):
    from precis.models.onnx_export import export_selector

    export_selector(SHIPPED_MODEL_DIRECTORY, tmp_path / "selector.onnx")
    monkeypatch.setattr(shipped_selector, "SELECTOR_FILE", tmp_path / "selector.onnx")
    assert_equal_to_keras(shipped_selector.ShippedSelector())


@pytest.mark.parametrize("segment_length", [50, 300])
def test_segments_cover_every_token_once(segment_length, monkeypatch):
    article, selector = EXAMPLES[-1].article, load_shipped_selector()
    expected = selector.predict(article).tokens[:-1]
    monkeypatch.setattr(shipped_selector, "SEGMENT_LENGTH", segment_length)
    tokens, probabilities = selector.predict(article)
    assert [token for token in tokens if token != tokens[-1]] == expected
    assert len(probabilities) == len(tokens)
