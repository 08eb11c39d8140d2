"""Top-k selection on the model's device."""

import numpy as np
import pytest
from keras import ops

from precis.inference.top_tokens import select_top_tokens


@pytest.mark.jax
@pytest.mark.parametrize(("id_count", "count"), [(9, 8), (64, 3), (1000, 5), (1000, 30)])
def test_top_tokens_equal_a_stable_sort(id_count, count):
    log_probs = -np.random.default_rng(0).integers(0, 200, (2, 3, id_count)).astype(np.float32)
    log_probs[0, 0, 2:] = -np.inf
    expected_ids = np.argsort(-log_probs, kind="stable")[..., :count]
    values, ids = select_top_tokens(ops.convert_to_tensor(log_probs), count)
    assert (np.asarray(ids) == expected_ids).all()
    assert (np.asarray(values) == np.take_along_axis(log_probs, expected_ids, -1)).all()
