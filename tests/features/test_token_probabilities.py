"""Storage of a selector's predictions."""

import numpy as np

from precis.features.token_probabilities import (
    TokenProbabilities,
    read_token_probabilities,
    write_token_probabilities,
)


def test_probabilities_round_trip_through_parquet(tmp_path):
    rng = np.random.default_rng(0)
    by_id = {
        article_id: TokenProbabilities(tokens, rng.random((len(tokens), 4), np.float32))
        for article_id, tokens in {"007": ["zoë", "runs", "<EOS>"], "8": ["<EOD>"]}.items()
    }
    write_token_probabilities(tmp_path / "test.parquet", by_id)
    np.testing.assert_equal(read_token_probabilities(tmp_path / "test.parquet"), by_id)
