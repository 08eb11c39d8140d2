"""Block-wise top-k selection."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from precis.decoding.top_k import select_top_sums


@given(st.integers(0, 10_000), st.integers(1, 4), st.integers(12, 3000), st.integers(1, 12))
def test_top_sums_equal_a_stable_sort(seed, row_count, column_count, k):
    rng = np.random.default_rng(seed)
    values = rng.integers(0, 300, (3, row_count, column_count)).astype(np.float32)
    offsets = rng.integers(0, 3, (3, row_count)).astype(np.float32)
    sums = (values + offsets[..., None]).reshape(3, -1)
    expected_indices = np.argsort(-sums, kind="stable")[:, :k]
    top_sums, rows, columns = select_top_sums(values, offsets, k)
    assert (rows * column_count + columns == expected_indices).all()
    assert (top_sums == np.take_along_axis(sums, expected_indices, axis=1)).all()
