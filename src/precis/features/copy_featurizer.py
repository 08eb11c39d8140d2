"""Inputs of a copying model: an extended output vocabulary per article, and count features."""

from dataclasses import dataclass

import numpy as np

from precis.features.featurizer import Featurizer, list_target_tokens
from precis.text.examples import Example
from precis.text.symbols import EOS_ID, UNK_ID

# Channels of a source: the input id, the output id, the passage index, then seven other counts.
WORD_CHANNEL, OUTPUT_CHANNEL, PASSAGE_CHANNEL = range(3)
CHANNEL_COUNT = 10
# A passage is a sentence. Very short sentences are merged, so that an article of n tokens has at
# most n // TOKENS_PER_PASSAGE + EXTRA_PASSAGES passages and tensor shapes depend only on n.
TOKENS_PER_PASSAGE, EXTRA_PASSAGES = 12, 4


@dataclass(frozen=True)
class CopyFeaturizer(Featurizer):
    """A featurizer that extends the output vocabulary with each article's other words.

    Those words get the ids from `output_size` upward, in order of first occurrence.
    """

    def encode_source(self, example: Example) -> np.ndarray:
        """Return [tokens, CHANNEL_COUNT], in the smallest integer type that fits."""
        return self._build_source(*self._assign_output_ids(example))

    def encode_target(self, example: Example) -> np.ndarray:
        """Return the summary's ids [tokens] in the article's extended vocabulary."""
        return self._build_target(example, self._assign_output_ids(example)[1])

    def encode_pair(self, example: Example) -> tuple[np.ndarray, np.ndarray]:
        """Return the source and the target, building the extended vocabulary only once."""
        tokens, output_ids = self._assign_output_ids(example)
        return self._build_source(tokens, output_ids), self._build_target(example, output_ids)

    def list_output_words(self, example: Example) -> list[str]:
        """List the fixed output vocabulary, followed by the article's other words."""
        output_ids = self._assign_output_ids(example)[1]
        oov_words = [word for word, index in output_ids.items() if index >= self.output_size]
        return self.vocabulary.words[: self.output_size] + oov_words

    def count_output_ids(self, sources: np.ndarray, multiple: int) -> int:
        """Return `output_size` plus the batch's largest extension, rounded up to `multiple`."""
        oov_count = max(0, int(sources[..., OUTPUT_CHANNEL].max()) + 1 - self.output_size)
        return self.output_size + -(-oov_count // multiple) * multiple

    def _assign_output_ids(self, example: Example) -> tuple[list[str], dict[str, int]]:
        """Return the source tokens, and the output id of each distinct one."""
        tokens = self.list_source_tokens(example)
        distinct_tokens = dict.fromkeys(tokens)
        ids = np.array(self.vocabulary.encode(distinct_tokens))
        is_oov = (ids >= self.output_size) | (ids == UNK_ID)
        ids[is_oov] = self.output_size + np.arange(is_oov.sum())
        return tokens, dict(zip(distinct_tokens, ids.tolist(), strict=True))

    def _build_target(self, example: Example, output_ids: dict[str, int]) -> np.ndarray:
        tokens = list_target_tokens(example)[: self.lengths.max_output]
        fixed_vocabulary_ids = super().encode_target(example)
        return np.array(list(map(output_ids.get, tokens, fixed_vocabulary_ids)), np.int32)

    def _build_source(self, tokens: list[str], output_ids: dict[str, int]) -> np.ndarray:
        ids = np.array(list(map(output_ids.__getitem__, tokens)))
        starts = np.flatnonzero(np.r_[True, ids[:-2] == EOS_ID])  # EOD joins the last sentence.
        sentence_index = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(tokens)))
        slack = starts // TOKENS_PER_PASSAGE + EXTRA_PASSAGES - 1 - np.arange(len(starts))
        passage_index = sentence_index + np.minimum(0, np.minimum.accumulate(slack))[sentence_index]
        counts, earlier_counts, first_position = _count_occurrences(ids)
        bigram_counts, earlier_bigram_counts, _ = _count_occurrences(ids + (np.roll(ids, 1) << 32))
        channels = [
            np.array(self.vocabulary.encode(tokens)),
            ids,
            passage_index,
            np.arange(len(tokens)) - starts[sentence_index],
            counts - 1,
            earlier_counts,
            passage_index[first_position],
            bigram_counts - 1,
            earlier_bigram_counts,
            np.full(len(tokens), len(starts)),
        ]
        source = np.stack(channels, axis=1)
        return source.astype(np.min_scalar_type(source.max()))  # Training stores every source.


def _count_occurrences(values: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return, per element, its value's total count, earlier count and first position."""
    _, first_position, inverse, counts = np.unique(values, True, True, True)
    sorted_position = np.argsort(np.argsort(inverse, kind="stable"))
    earlier_counts = sorted_position - (np.cumsum(counts) - counts)[inverse]
    return counts[inverse], earlier_counts, first_position[inverse]
