"""Penalties and constraints on the next token, one `LogitsProcessor` per rule."""

from collections.abc import Callable, Sequence

import numpy as np

from precis.decoding.top_k import select_top_sums

# Takes the next-token scores [articles, beam, vocabulary] and the tokens generated so far
# [articles, beam, time], and lowers the scores in place. A score of -inf forbids a token.
LogitsProcessor = Callable[[np.ndarray, np.ndarray], None]


def build_repetition_penalty(
    beta: float, is_word_start: np.ndarray | None = None
) -> LogitsProcessor:
    """Subtract `beta` per earlier occurrence of the unigram and of the bigram (eqs. 3.16, 3.17).

    Args:
        is_word_start: [vocabulary], if tokens are subwords. A word is then identified by its first
            subword, and only that one is penalized, so the penalty never alters a word's ending.
    """

    def penalize_repetition(scores: np.ndarray, history: np.ndarray) -> None:
        counts = np.ones(history.shape, scores.dtype)
        words = history  # The word to which each position belongs.
        if is_word_start is not None:
            word_starts = is_word_start[history] * np.arange(history.shape[-1])
            words = np.take_along_axis(history, np.maximum.accumulate(word_starts, axis=-1), -1)
        counts[..., 1:] += words[..., :-1] == words[..., -1:]
        if is_word_start is not None:
            counts *= is_word_start[history]
        articles, slots = np.ogrid[: history.shape[0], : history.shape[1]]
        np.subtract.at(scores, (articles[..., None], slots[..., None], history), beta * counts)

    return penalize_repetition


def build_ngram_blocker(ngram_size: int) -> LogitsProcessor:
    """Forbid any token that would repeat an n-gram of `ngram_size` tokens."""

    def block_repeated_ngrams(scores: np.ndarray, history: np.ndarray) -> None:
        if (ngram_count := history.shape[-1] - ngram_size + 1) < 1:
            return
        # [articles, beam, n-grams]: whether the n-gram starts with the last n - 1 tokens.
        matches_prefix = np.ones((*history.shape[:2], ngram_count), bool)
        for offset in range(ngram_size - 1):
            suffix_token = history[..., [ngram_count + offset]]
            matches_prefix &= history[..., offset : offset + ngram_count] == suffix_token
        articles, slots, starts = np.nonzero(matches_prefix)
        scores[articles, slots, history[articles, slots, starts + ngram_size - 1]] = -np.inf

    return block_repeated_ngrams


def build_token_ban(token_ids: Sequence[int], until_length: int | None = None) -> LogitsProcessor:
    """Forbid `token_ids`, either always or while a hypothesis is shorter than `until_length`."""

    def ban_tokens(scores: np.ndarray, history: np.ndarray) -> None:
        if until_length is None or history.shape[-1] < until_length:
            scores[..., token_ids] = -np.inf

    return ban_tokens


def include_start_token(processor: LogitsProcessor, start_id: int) -> LogitsProcessor:
    """Wrap `processor` so that the history it receives begins with `start_id`."""

    def process_logits(scores: np.ndarray, history: np.ndarray) -> None:
        processor(scores, np.insert(history, 0, start_id, axis=-1))

    return process_logits


def build_sampler(temperature: float, seed: int, top_k: int = 0) -> LogitsProcessor:
    """Sample one token per hypothesis and forbid all others. This must be the last processor.

    The random numbers of a step are the same for every article, so results do not depend on
    batching. They are stratified over the beam, which lowers the variance of means over samples.
    If `top_k` is positive, only that many of each hypothesis's best tokens can be sampled.
    """

    def sample_tokens(scores: np.ndarray, history: np.ndarray) -> None:
        _, beam_size, time = history.shape
        rng = np.random.default_rng([seed, time])
        quantiles = (rng.permutation(beam_size) + rng.random(beam_size)) / beam_size
        logits = scores
        if top_k:
            rows = scores.reshape(-1, 1, scores.shape[-1])
            top = select_top_sums(rows, np.zeros(rows.shape[:2], rows.dtype), top_k)
            logits, _, top_ids = (array.reshape(-1, beam_size, top_k) for array in top)
        maxima = np.maximum(logits.max(axis=-1, keepdims=True), np.finfo(scores.dtype).min)
        cumulative = np.cumsum(np.exp((logits - maxima) / temperature), axis=-1)
        thresholds = quantiles.astype(scores.dtype)[:, None] * cumulative[..., -1:]
        sampled_ids = np.argmax(cumulative > thresholds, axis=-1, keepdims=True)
        if top_k:
            sampled_ids = np.take_along_axis(top_ids, sampled_ids, -1)
        sampled_scores = np.take_along_axis(scores, sampled_ids, -1)
        scores.fill(-np.inf)
        np.put_along_axis(scores, sampled_ids, sampled_scores, -1)

    return sample_tokens
