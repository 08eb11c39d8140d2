"""Exact top-k selection for long rows and small k, without sorting or partitioning the rows."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

BLOCK_SIZE = 256


def select_top_sums(
    values: np.ndarray, offsets: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Select the `k` largest of each matrix of `values + offsets[..., None]`, reading it once.

    Args:
        values: [matrices, rows, columns].
        offsets: [matrices, rows].

    Returns:
        The sums in descending order, their rows and their columns, each [matrices, k]. Among equal
        sums, the first in row-major order comes first.
    """
    matrix_count, _, column_count = values.shape
    matrices, block_size = np.arange(matrix_count), min(BLOCK_SIZE, column_count)
    # The k largest sums lie in the k blocks with the largest maxima.
    block_starts = np.arange(0, column_count, block_size)
    maxima = np.maximum.reduceat(values, block_starts, axis=2) + offsets[..., None]
    blocks = np.argsort(-maxima.reshape(matrix_count, -1), kind="stable")[:, :k]
    rows, blocks = np.divmod(np.sort(blocks), len(block_starts))
    # A row's last block is shifted to fit, and its overlap with the previous one is masked.
    starts = np.minimum(block_starts[blocks], column_count - block_size)
    sums = sliding_window_view(values, block_size, axis=2)[matrices[:, None], rows, starts]
    sums += offsets[matrices[:, None], rows][..., None]
    sums[blocks == len(block_starts) - 1, : -column_count % block_size] = -np.inf
    sums = sums.reshape(matrix_count, -1)
    top_sums, indices = (
        np.empty((matrix_count, k), sums.dtype),
        np.empty((matrix_count, k), np.intp),
    )
    for rank in range(k):
        indices[:, rank] = best = sums.argmax(axis=1)
        top_sums[:, rank] = sums[matrices, best]
        sums[matrices, best] = -np.inf
    top_blocks = matrices[:, None], indices // block_size
    return top_sums, rows[top_blocks], starts[top_blocks] + indices % block_size
