"""The sentence encoder, against a convolution of each sentence separately."""

import numpy as np
import pytest
from model_support import get_shared_model

from precis.features.featurizer import pad_batch
from precis.text.symbols import EOD_ID, EOS_ID


def encode_sentence(encoder, embeddings):
    padded = np.pad(embeddings, [(0, max(encoder.kernel_sizes) - 1), (0, 0)])
    features = []
    for size, convolution in zip(encoder.kernel_sizes, encoder.convolutions, strict=True):
        windows = [padded[start : start + size].ravel() for start in range(len(embeddings))]
        features.append(np.tanh(np.asarray(convolution(np.stack(windows)))).max(axis=0))
    return np.concatenate(features)


def test_document_convolution_equals_per_sentence_convolution():
    model = get_shared_model("HierEnc").model
    encoder, embeddings = model.encoder, model.word_embedding.numpy()
    sentences = [[8, 9, 10, 11, EOS_ID], [12, EOS_ID], [9, 8, EOS_ID, EOD_ID]]
    vectors = np.array([[encode_sentence(encoder, embeddings[ids]) for ids in sentences]])
    expected_states, _ = encoder.rnn.run_sequence(vectors, np.ones((1, 3), bool))

    word_ids = pad_batch([np.concatenate(sentences)], 16)
    encoded = encoder.encode(embeddings[word_ids], word_ids)
    assert np.asarray(encoded.mask).tolist() == [[True, True, True, False]]
    assert np.asarray(encoded.states)[:, :3] == pytest.approx(np.asarray(expected_states), abs=1e-5)
