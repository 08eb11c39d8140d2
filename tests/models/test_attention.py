"""Attention, against a NumPy implementation of both papers' equations."""

import numpy as np
import pytest
from model_support import get_shared_model

from precis.models.serialization.weight_names import collect_named_weights
from precis.text.symbols import EOD_ID, EOS_ID, GO_ID


@pytest.mark.parametrize("score", ["dot", "bilinear", "importance-add", "importance-concat"])
def test_first_decoder_step_follows_the_equations(score):
    model = get_shared_model(f"LSTM-3-{score}").model
    weights = {name: variable.numpy() for name, variable in collect_named_weights(model).items()}
    source, tokens = np.int32([[[6], [8], [12], [4]]]), np.int32([[GO_ID]])
    inspected = model.inspect_attention(source, tokens)
    _, state = model.step(*model.encode(source), tokens, None)

    encoded = model.encoder.encode(weights["words"][source[..., 0]], source[..., 0])
    projected_input = model.decoder_cell.input_projection(weights["words"][tokens[0]])
    hidden, cell = np.asarray(model.decoder_cell.step(encoded.final_state, projected_input))[:, 0]
    states, scale = np.asarray(encoded.states)[0], 1
    if score.startswith("importance"):
        logits = states @ weights["attention.logit.kernel"] + weights["attention.logit.bias"]
        importance = 1 / (1 + np.exp(-logits))
        assert np.asarray(inspected["importance"]) == pytest.approx(importance.T)
        if score == "importance-add":
            scale = importance[:, 0]
        else:
            states = np.hstack([states, importance])
    query = hidden if score == "dot" else hidden @ weights["attention.query.kernel"]
    attention = scale * np.exp(query @ states.T)
    attention /= attention.sum()
    output_input = np.concatenate([hidden, attention @ states])
    output = np.tanh(output_input @ weights["combine.kernel"] + weights["combine.bias"])

    assert np.asarray(state)[:, 0, 0] == pytest.approx(np.array([output, cell]), abs=1e-5)
    assert np.asarray(inspected["weights"])[0, 0] == pytest.approx(attention, abs=1e-5)


@pytest.mark.parametrize("name", ["AttnSeq2Seq", "HierEnc"])
def test_first_decoder_step_follows_the_thesis_equations(name):
    model = get_shared_model(name).model
    attention, embeddings = model.attention, model.word_embedding.numpy()
    word_ids, tokens = np.int32([[8, 9, EOS_ID, 12, EOS_ID, EOD_ID]]), np.int32([[GO_ID]])
    memory, initial_state = model.encode(word_ids[..., None])
    _, (actual,) = model.step(memory, initial_state, tokens, None)

    encoded = model.encoder.encode(embeddings[word_ids], word_ids)
    states, hidden = np.asarray(encoded.states)[np.asarray(encoded.mask)], initial_state[0][0]
    sums = np.asarray(attention.query(hidden)) + np.asarray(attention.key(states))
    weights = np.exp(np.tanh(sums) @ attention.score.kernel.numpy()).T  # eq. 2.15
    context = weights / weights.sum() @ states
    inputs = model.decoder_cell.input_projection(embeddings[tokens[0]])
    (expected,) = model.decoder_cell.step((hidden,), inputs + model.context_projection(context))
    assert np.asarray(actual)[0] == pytest.approx(np.asarray(expected), abs=1e-5)
