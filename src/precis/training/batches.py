"""Encoded datasets. Batch order depends only on the seed and the epoch, so runs can resume."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from precis.core.spool import Spool
from precis.features.featurizer import Featurizer, pad_batch
from precis.models.backend import LENGTH_MULTIPLE, PADS_TO_MAX_LENGTH
from precis.text.examples import Example

BATCHES_PER_POOL = 32  # Examples are sorted by length within pools of this many batches.
SOURCE_BUCKET_WIDTH = 128  # in tokens


class ArraySpool:
    """A disk-backed list of arrays, which may differ only in dtype and in their first axis."""

    def __init__(self, directory: Path) -> None:
        self._spool = Spool(directory)
        self._dtype_codes = bytearray()
        self._row_shape: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self._spool)

    def __iter__(self) -> Iterator[np.ndarray]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> np.ndarray:
        values = np.frombuffer(self._spool[index], chr(self._dtype_codes[index]))
        return values.reshape(-1, *self._row_shape)

    def append(self, array: np.ndarray) -> None:
        """Store `array`. All appends must precede the first read."""
        self._spool.append(array.tobytes())
        self._dtype_codes.append(ord(array.dtype.char))
        self._row_shape = array.shape[1:]

    def close(self) -> None:
        """Close and delete the temporary file."""
        self._spool.close()


@dataclass(frozen=True)
class EncodedDataset:
    """Parallel lists of featurized sources and targets.

    Attributes:
        max_source_length: If set, sources are truncated to this many tokens when batched.
    """

    sources: list[np.ndarray] | ArraySpool
    targets: list[np.ndarray] | ArraySpool
    max_source_length: int | None = None

    def __len__(self) -> int:
        return len(self.targets)

    @classmethod
    def from_examples(
        cls,
        examples: Iterable[Example],
        featurizer: Featurizer,
        spool_directory: Path | None = None,
    ) -> Self:
        """Encode `examples` into memory, or into temporary files in `spool_directory`."""
        if spool_directory:
            dataset = cls(ArraySpool(spool_directory), ArraySpool(spool_directory))
        else:
            dataset = cls([], [])
        for example in examples:
            source, target = featurizer.encode_pair(example)
            dataset.sources.append(source)
            dataset.targets.append(target)
        return dataset

    def close(self) -> None:
        """Close and delete any temporary files."""
        for arrays in (self.sources, self.targets):
            if isinstance(arrays, ArraySpool):
                arrays.close()

    def truncate_sources(self, max_length: int) -> Self:
        """Return a view of the dataset whose sources have at most `max_length` tokens."""
        return replace(self, max_source_length=max_length)

    @cached_property
    def source_lengths(self) -> np.ndarray:
        """The token count of each source, after truncation."""
        return np.array([len(source[: self.max_source_length]) for source in self.sources])

    def get_batch(self, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the padded sources [batch, tokens, channels] and targets [batch, time]."""
        multiple = self.source_lengths.max() if PADS_TO_MAX_LENGTH else LENGTH_MULTIPLE
        sources = [self.sources[index][: self.max_source_length] for index in indices]
        targets = [self.targets[index] for index in indices]
        return pad_batch(sources, multiple), pad_batch(targets, LENGTH_MULTIPLE)

    def shuffle_into_batches(
        self, batch_size: int, seed: int, epoch: int, *, bucket_sources: bool = False
    ) -> list[np.ndarray]:
        """Partition all indices into shuffled batches of similar target length.

        The result is the same for every model, unless `bucket_sources` also groups by source
        length. That option is ignored where all sources are padded to one length.
        """
        rng = np.random.default_rng([seed, epoch])
        sort_keys = np.array([len(target) for target in self.targets])
        if bucket_sources and not PADS_TO_MAX_LENGTH:
            sort_keys += (self.source_lengths - 1) // SOURCE_BUCKET_WIDTH * (1 + sort_keys.max())
        batches = [
            batch
            for pool in _split_into_chunks(
                rng.permutation(len(self)), batch_size * BATCHES_PER_POOL
            )
            for batch in _split_into_chunks(
                pool[np.argsort(sort_keys[pool], kind="stable")], batch_size
            )
        ]
        return [batches[index] for index in rng.permutation(len(batches))]


def _split_into_chunks(indices: np.ndarray, size: int) -> list[np.ndarray]:
    return [indices[start : start + size] for start in range(0, len(indices), size)]
