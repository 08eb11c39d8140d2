"""Shuffling, spooling and padding of encoded datasets."""

import numpy as np
import pytest
import support
from hypothesis import given
from hypothesis import strategies as st

from precis.text.symbols import PAD_ID
from precis.training.batches import EncodedDataset


def encode_examples(name, spool_directory=None):
    examples, featurizer = support.generate_examples(30), support.build_featurizer(name)
    return EncodedDataset.from_examples(examples, featurizer, spool_directory)


@given(st.integers(1, 200), st.integers(1, 9), st.integers(0, 99))
def test_epoch_contains_every_example_once(example_count, batch_size, seed):
    dataset = EncodedDataset([], [np.zeros(1 + index % 7) for index in range(example_count)])
    batches = dataset.shuffle_into_batches(batch_size, seed, epoch=0)
    assert sorted(np.concatenate(batches)) == list(range(example_count))
    assert len(batches) == -(-example_count // batch_size)


def test_batch_order_is_reproducible_and_differs_between_epochs():
    dataset = EncodedDataset([], [np.zeros(3)] * 50)
    first, repeated, second = (
        np.concatenate(dataset.shuffle_into_batches(4, seed=1, epoch=epoch)) for epoch in (0, 0, 1)
    )
    assert (first == repeated).all()
    assert (first != second).any()


@pytest.mark.parametrize("name", ["HierEnc+POS", "SpanPointer"])
def test_spooled_dataset_yields_the_batches_of_an_in_memory_dataset(name, tmp_path):
    def list_batches(spool_directory):
        dataset = encode_examples(name, spool_directory).truncate_sources(9)
        batches = dataset.shuffle_into_batches(4, seed=0, epoch=0, bucket_sources=True)
        return list(map(dataset.get_batch, batches))

    np.testing.assert_equal(list_batches(tmp_path), list_batches(None))


@pytest.mark.parametrize("max_length", [9, 1000])
def test_jax_gpu_padding_gives_all_sources_one_length(max_length, monkeypatch):
    monkeypatch.setattr("precis.training.batches.PADS_TO_MAX_LENGTH", True)
    dataset = encode_examples("AttnSeq2Seq").truncate_sources(max_length)
    expected_length = min(max_length, max(map(len, dataset.sources)))
    for index, source in enumerate(dataset.sources):
        (padded,), _ = dataset.get_batch([index])
        assert len(padded) == expected_length
        assert np.array_equal(padded[padded[:, 0] != PAD_ID], source[:max_length])
