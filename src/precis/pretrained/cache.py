"""A self-attention cache that is extended and reordered in place."""

from typing import Any

import numpy as np
import torch
from transformers.cache_utils import Cache, DynamicLayer

POSITIONS_PER_ALLOCATION = 48


class _PreallocatedLayer(DynamicLayer):
    """One layer's keys and values, as views of `buffer` [rows, positions, 2, heads, size]."""

    def __init__(self, max_row_count: int) -> None:
        super().__init__()
        self._max_row_count = max_row_count

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Append one position [rows, heads, 1, size], and return all keys and values."""
        row_count, head_count, _size, size = keys.shape
        position = self.get_seq_length()
        if position % POSITIONS_PER_ALLOCATION == 0:
            capacity = position + POSITIONS_PER_ALLOCATION
            buffer = keys.new_empty(self._max_row_count, capacity, 2, head_count, size)
            if position:
                buffer[:row_count, :position] = self.buffer[:row_count]
            self.buffer: torch.Tensor = buffer
            self.is_initialized = True
        self.buffer[:row_count, position] = torch.stack([keys, values], dim=1).squeeze(3)
        self.keys, self.values = self.buffer[:row_count, : position + 1].permute(2, 0, 3, 1, 4)
        return self.keys, self.values


class SelfAttentionCache(Cache):
    """The keys and values of up to `max_row_count` hypotheses, which grow by one token per step."""

    def __init__(self, max_row_count: int) -> None:
        super().__init__(layer_class_to_replicate=lambda: _PreallocatedLayer(max_row_count))
        # [rows, positions]: the row that computed each entry, which identifies it, or -1.
        self._origins = np.empty((max_row_count, 0), int)

    def start_step(self, parent_rows: np.ndarray) -> None:
        """Make each row `i` a copy of row `parent_rows[i]`, before the model appends a position.

        Hypotheses share long prefixes, so only the entries that differ are copied.
        """
        row_count, (max_row_count, length) = len(parent_rows), self._origins.shape
        origins = np.full((max_row_count, length + 1), -1)
        origins[:row_count] = np.column_stack([self._origins[parent_rows], np.arange(row_count)])
        rows, positions = np.nonzero(origins[:row_count, :-1] != self._origins[:row_count])
        self._origins = origins
        if len(rows):
            indices = np.stack([rows, parent_rows[rows], positions])
            targets, sources, columns = torch.from_numpy(indices).to(self.layers[0].buffer.device)
            for layer in self.layers:
                layer.buffer[targets, columns] = layer.buffer[sources, columns]
