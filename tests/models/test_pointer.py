"""The span pointer's copy mechanism and selector. `test_base.py` covers the common contract."""

import numpy as np
import pytest
import support
from model_support import get_shared_model

from precis.config.names import Component
from precis.features.copy_featurizer import PASSAGE_CHANNEL
from precis.features.featurizer import pad_batch
from precis.inference.predictor import Predictor
from precis.models.copy_state import CopyState
from precis.models.selector import compute_selector_labels
from precis.text.examples import Example
from precis.text.symbols import GO_ID
from precis.training.batches import EncodedDataset


@pytest.fixture
def pointer():
    compiled = get_shared_model("SpanPointer")
    initial_weights = compiled.model.get_weights()
    yield compiled
    compiled.model.set_weights(initial_weights)


def build_match_matrix(summary, article):
    """Return [1, summary, article]: 1 where the two strings have the same character."""
    return np.float32([[[token == source_token for source_token in article] for token in summary]])


def test_probabilities_sum_to_one_over_each_articles_extended_vocabulary(pointer):
    featurizer = pointer.model.featurizer
    examples = [Example("", article, "", "", {}) for article in ("the cat", "zoë met ada quill")]
    decoder = pointer.create_decoder(list(map(featurizer.encode_source, examples)))
    log_probs = decoder.step(np.zeros((2, 1), np.int32), np.full((2, 1), GO_ID, np.int32))
    assert np.exp(log_probs).sum(axis=-1) == pytest.approx(np.ones((2, 1)), abs=1e-5)
    expected_sizes = [len(featurizer.list_output_words(example)) for example in examples]
    assert np.isfinite(log_probs).sum(axis=-1).ravel().tolist() == expected_sizes


@pytest.mark.parametrize("gate_bias", [100.0, -100.0])
def test_loss_and_gradients_are_finite_with_a_saturated_gate(pointer, gate_bias):
    # The last summary has one word that can only be generated, and one that is out of vocabulary.
    examples = [*support.generate_examples(4), Example("", "the cat", "of zoë", "", {})]
    dataset = EncodedDataset.from_examples(examples, pointer.model.featurizer)
    source, target = dataset.get_batch(range(5))
    source[0], target[0] = 0, 0
    pointer.model.generation_gate.bias.assign(np.array([gate_bias]))
    loss, gradients = pointer.compute_gradients(source, target)
    assert np.isfinite(loss)
    assert all(np.isfinite(gradient).all() for gradient in gradients)


def test_decoder_attends_only_to_the_sentences_with_the_highest_selector_scores(pointer):
    model = pointer.model
    article = "\n".join(f"the {word} runs" for word in support.WORDS[2:8])
    example = Example("", article, "cat runs", "", {})
    inspected = Predictor(model).inspect_attention(example)
    attention = np.array(inspected["weights"])
    assert attention.sum(axis=1) == pytest.approx(1, abs=1e-3)

    source = pad_batch([model.featurizer.encode_source(example)])
    passage_ids = source[0, :, PASSAGE_CHANNEL]
    passage_scores = np.bincount(passage_ids, inspected["selected"]) / np.bincount(passage_ids)
    ranking = np.argsort(-passage_scores[passage_ids], kind="stable")
    expected_positions = sorted(ranking[: support.POINTER_NETWORK.focus])
    memory, _ = model.encode(source)
    assert np.asarray(memory.positions)[0].tolist() == expected_positions
    assert not np.delete(attention, expected_positions, axis=1).any()


@pytest.mark.slow
@pytest.mark.parametrize("component", Component)
def test_ablating_a_component_changes_the_training_loss(pointer, component):
    ablated_model = support.build_model("SpanPointer", without=[component])
    loss = float(ablated_model.compute_training_loss(*pointer.get_batch()))
    assert np.isfinite(loss)
    assert loss != pytest.approx(float(pointer.model.compute_training_loss(*pointer.get_batch())))


def test_selector_labels_have_known_values():
    labels = compute_selector_labels(build_match_matrix("abxa", "cabca"))
    assert np.asarray(labels)[0].T.tolist() == [
        [0, 1, 1, 0, 0],  # is part of a bigram of the summary
        [0, 0, 1, 0, 0],  # ends such a bigram
        [0, 1, 1, 0, 1],  # occurs in the summary at least once
        [0, 1, 0, 0, 1],  # at least twice
        [0, 0, 0, 0, 0],  # at least three times
    ]


def test_copy_state_aligns_a_repeated_token_with_the_current_span():
    passages = np.float32(np.eye(2)[[[0, 0, 0, 1, 1, 1]]])
    state = CopyState.create_empty((1, 1, 6))
    for token in "db":
        state = state.advance(build_match_matrix(token, "abcdbe"), passages)
    continues_span, *binary_cues = (np.asarray(cue)[0, 0] for cue in state.compute_cues()[:5])
    assert continues_span.round(1).tolist() == [0, 0, 0, 0, 0, 1]
    assert np.array(binary_cues).tolist() == [
        [0, 0, 1, 0, 0, 1],  # follows the last token
        [0, 0, 0, 0, 0, 1],  # follows the last two tokens
        [0, 1, 0, 1, 1, 0],  # unigram coverage
        [0, 0, 0, 0, 1, 0],  # bigram coverage
    ]
