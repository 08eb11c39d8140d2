"""One step's token scores, for the whole vocabulary or for only the most probable tokens."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from precis.decoding.logits_processors import LogitsProcessor


class TopTokens(NamedTuple):
    """The most probable next tokens of each hypothesis, [articles, beam, candidates]."""

    log_probs: np.ndarray
    token_ids: np.ndarray
    vocabulary_size: int


class TokenScores(NamedTuple):
    """Log-probabilities before and after the logits processors, [articles, beam, columns].

    Attributes:
        token_ids: The token of each column, or None if the columns are the whole vocabulary.
    """

    log_probs: np.ndarray
    values: np.ndarray
    token_ids: np.ndarray | None
    vocabulary_size: int

    def get_token_ids(
        self, articles: np.ndarray, slots: np.ndarray | int, columns: np.ndarray
    ) -> np.ndarray:
        """Return the tokens at these indices, which broadcast to the shape of `columns`."""
        return columns if self.token_ids is None else self.token_ids[articles, slots, columns]

    def subtract_penalties(self, slots: slice, penalties: np.ndarray) -> None:
        """Lower the `values` of `slots` by each token's entry of `penalties` [articles, tokens]."""
        if self.token_ids is None:
            self.values[:, slots] -= penalties[:, None]
        else:
            articles = np.arange(len(penalties))[:, None, None]
            self.values[:, slots] -= penalties[articles, self.token_ids[:, slots]]


class TokenScorer:
    """Applies `logits_processors` to each step of one search, in a reused array."""

    def __init__(self, logits_processors: Sequence[LogitsProcessor]) -> None:
        self._logits_processors = logits_processors
        self._scores = np.empty((0, 0, 0))

    def score_tokens(
        self, prediction: np.ndarray | TopTokens, history: np.ndarray, forced_id: int | None
    ) -> TokenScores:
        """Score a decoder's `prediction`. The result is valid until the next call.

        Args:
            history: The generated tokens [articles, beam, time].
            forced_id: If set, this token scores 0 and all others -inf. It requires all tokens.
        """
        if isinstance(prediction, TopTokens):
            # Processors index by token id. All other tokens' entries are stale, and never read.
            log_probs, token_ids, vocabulary_size = prediction
            scores = self._get_buffer(log_probs, vocabulary_size)
            row_starts = np.arange(0, scores.size, vocabulary_size).reshape(*scores.shape[:2], 1)
            indices = row_starts + token_ids
            scores.reshape(-1)[indices] = log_probs
            self._apply_processors(scores, history)
            return TokenScores(log_probs, scores.take(indices), token_ids, vocabulary_size)
        scores = self._get_buffer(prediction, prediction.shape[-1])
        if forced_id is None:
            np.copyto(scores, prediction)
            self._apply_processors(scores, history)
        else:
            scores.fill(-np.inf)
            scores[..., forced_id] = 0
        return TokenScores(prediction, scores, None, scores.shape[-1])

    def _get_buffer(self, log_probs: np.ndarray, vocabulary_size: int) -> np.ndarray:
        if not self._scores.size:  # The first step has the most articles.
            self._scores = np.zeros((*log_probs.shape[:2], vocabulary_size), log_probs.dtype)
        return self._scores[: len(log_probs)]

    def _apply_processors(self, scores: np.ndarray, history: np.ndarray) -> None:
        for process_logits in self._logits_processors:
            process_logits(scores, history)
