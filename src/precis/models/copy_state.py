"""Features of which source positions a summary has copied, which bias the span pointer's attention.

They are a parameter-free function of the summary's tokens. The decoder's input therefore never
depends on its attention, and training computes attention for all target positions at once.
"""

from typing import NamedTuple

from keras import ops

from precis.models.backend import Tensor

CUE_COUNT = 8


class CopyState(NamedTuple):
    """The copy history of each hypothesis. Every field is [batch, beam, positions]."""

    alignment: Tensor  # probability that the last token was copied from this position
    match_length: Tensor  # length of the summary's suffix that ends here in the source, at most 2
    unigram_coverage: Tensor  # 1 if the summary contains this token
    bigram_coverage: Tensor  # 1 if the summary contains the bigram that ends here
    sentence_recency: Tensor  # exponential moving average of the alignment to this sentence
    sentence_coverage: Tensor  # expected number of tokens copied from this sentence

    @classmethod
    def create_empty(cls, shape: tuple[Tensor, ...]) -> "CopyState":
        """Return the state before the first token, for `shape` (batch, beam, positions)."""
        return cls(*[ops.zeros(shape)] * len(cls._fields))

    def advance(self, matches: Tensor, passages: Tensor) -> "CopyState":
        """Return the state after one more token.

        Args:
            matches: [batch, beam, positions]. 1 where the source has that token.
            passages: [batch, positions, passages]. The one-hot passage of each position.
        """
        match_length = matches * (1 + ops.minimum(_shift_positions(self.match_length), 1.0))
        # An ambiguous token most likely continues the current span, or else its sentence.
        # A token that the source lacks leaves the alignment unchanged.
        alignment = (
            matches * (_shift_positions(self.alignment) + 0.05 * self.sentence_recency + 0.002)
            + 1e-6 * self.alignment
        )
        alignment /= ops.sum(alignment, axis=-1, keepdims=True) + 1e-9
        sentence_alignment = ops.einsum("bks,bps->bkp", ops.matmul(alignment, passages), passages)
        return CopyState(
            alignment,
            match_length,
            ops.maximum(self.unigram_coverage, matches),
            ops.maximum(self.bigram_coverage, match_length - 1),
            0.6 * self.sentence_recency + 0.4 * sentence_alignment,
            self.sentence_coverage + sentence_alignment,
        )

    def compute_cues(self) -> list[Tensor]:
        """Return CUE_COUNT features [batch, beam, positions], each in [0, 1]."""
        last_position = ops.cast(
            ops.expand_dims(ops.argmax(self.alignment, axis=-1), -1), "float32"
        )
        offset = ops.cast(ops.arange(ops.shape(self.alignment)[-1]), "float32") - last_position
        preceding_match = _shift_positions(self.match_length)
        return [
            _shift_positions(self.alignment),  # continues the current span
            ops.minimum(preceding_match, 1.0),  # follows the last token
            ops.relu(preceding_match - 1),  # follows the last two tokens
            self.unigram_coverage,
            self.bigram_coverage,
            self.sentence_recency,
            # lies a short distance ahead, in a recent sentence
            self.sentence_recency * ops.clip(offset, 0, 1) * 8 / (7 + ops.abs(offset)),
            self.sentence_coverage / (self.sentence_coverage + 4),
        ]


def _shift_positions(values: Tensor) -> Tensor:
    """Move each position's value to the next position."""
    return ops.pad(values[..., :-1], [(0, 0), (0, 0), (1, 0)])
