"""One step of the beam search: which extensions continue, and which finish."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from precis.decoding.token_scores import TokenScores
from precis.decoding.top_k import select_top_sums


class Extensions(NamedTuple):
    """One-token extensions [articles, slots], best first within each group."""

    scores: np.ndarray  # -inf in an empty slot
    parents: np.ndarray
    tokens: np.ndarray
    columns: np.ndarray  # of the token, in the last axis of the step's scores


class _Ranking(NamedTuple):
    """The fields of `Extensions` and two masks, [articles, groups, candidates], best first."""

    scores: np.ndarray
    parents: np.ndarray
    tokens: np.ndarray
    columns: np.ndarray
    is_live: np.ndarray
    is_finished: np.ndarray


class EndCondition(NamedTuple):
    """Determines which extensions of a step finish a hypothesis."""

    end_ids: Sequence[int]
    is_last_step: bool
    finishes_only_best: bool  # An extension must rank among the best, one per slot, to finish.


class Beams(NamedTuple):
    """The hypotheses that a step extends."""

    scores: np.ndarray  # [articles, beam]: -inf in an empty slot
    remaining_counts: np.ndarray  # [articles, groups]: hypotheses that each group must still finish

    @property
    def shape(self) -> tuple[int, int, int]:
        """The numbers of articles, of groups, and of slots per group."""
        article_count, group_count = self.remaining_counts.shape
        return article_count, group_count, self.scores.shape[1] // group_count


def select_extensions(
    scores: TokenScores, beams: Beams, diversity_penalty: float, end_condition: EndCondition
) -> tuple[Extensions, Extensions]:
    """Select each group's best extensions, and return the live and the finished ones.

    This lowers `scores` by the diversity penalty, and subtracts the finished hypotheses from
    `beams.remaining_counts`, both in place.
    """
    _, group_count, group_size = beams.shape
    if diversity_penalty and group_size > 1:
        ranking = _rank_groups_in_turn(scores, beams, diversity_penalty, end_condition)
    else:
        if diversity_penalty:
            _penalize_greedy_groups(scores, beams, diversity_penalty)
        ranking = _rank_candidates(scores, beams, range(group_count), end_condition)
    return (
        _filter_extensions(ranking, ranking.is_live, group_size),
        _filter_extensions(ranking, ranking.is_finished, group_size),
    )


def _rank_groups_in_turn(
    scores: TokenScores, beams: Beams, diversity_penalty: float, end_condition: EndCondition
) -> _Ranking:
    """Rank each group after penalizing the tokens that earlier groups chose (eq. 3.15)."""
    article_count, group_count, group_size = beams.shape
    token_penalties = np.zeros((article_count, scores.vocabulary_size), scores.values.dtype)
    by_group = []
    for group in range(group_count):
        slots = slice(group * group_size, (group + 1) * group_size)
        scores.subtract_penalties(slots, token_penalties)
        ranking = _rank_candidates(scores, beams, range(group, group + 1), end_condition)
        by_group.append(ranking)
        # NumPy's indexed `+=` adds once per distinct index, so once per group.
        is_chosen = ranking.is_live | ranking.is_finished
        token_penalties[np.nonzero(is_chosen)[0], ranking.tokens[is_chosen]] += diversity_penalty
    return _Ranking(*map(np.hstack, zip(*by_group, strict=True)))


def _penalize_greedy_groups(scores: TokenScores, beams: Beams, diversity_penalty: float) -> None:
    """Apply eq. 3.15 to groups of one slot. Each chooses its best token, which needs no ranking."""
    articles = np.arange(len(beams.scores))
    token_penalties = np.zeros((len(articles), scores.vocabulary_size), scores.values.dtype)
    for slot in np.flatnonzero(np.isfinite(beams.scores).any(axis=0)).tolist():
        scores.subtract_penalties(slice(slot, slot + 1), token_penalties)
        totals = scores.values[:, slot] + beams.scores[:, slot, None]
        columns = totals.argmax(axis=1)
        tokens = scores.get_token_ids(articles, slot, columns)
        token_penalties[articles, tokens] += diversity_penalty * np.isfinite(
            totals[articles, columns]
        )


def _rank_candidates(
    scores: TokenScores, beams: Beams, groups: range, end_condition: EndCondition
) -> _Ranking:
    """Rank the extensions of each of `groups`, and count those that finish."""
    article_count, _, group_size = beams.shape
    end_ids, is_last_step, finishes_only_best = end_condition
    slots = slice(groups.start * group_size, groups.stop * group_size)
    # At most `group_size` candidates have each end token, which leaves `group_size` to continue.
    shape = article_count, len(groups), (1 + len(end_ids)) * group_size
    top_sums = select_top_sums(
        scores.values[:, slots].reshape(article_count * len(groups), group_size, -1),
        beams.scores[:, slots].reshape(-1, group_size),
        shape[2],
    )
    top_scores, parents, columns = (array.reshape(shape) for array in top_sums)
    parents += np.arange(slots.start, slots.stop, group_size)[:, None]
    tokens = scores.get_token_ids(np.arange(article_count)[:, None, None], parents, columns)
    is_end = (tokens[..., None] == end_ids).any(axis=-1) | is_last_step
    # A candidate that ends counts only if it outranks the last one that continues.
    is_selected = ((~is_end).cumsum(axis=2) - ~is_end < group_size) & np.isfinite(top_scores)
    remaining_counts = beams.remaining_counts[:, groups.start : groups.stop, None]
    max_finished_counts = np.minimum(remaining_counts, group_size)
    is_finished = is_selected & is_end & (is_end.cumsum(axis=2) <= max_finished_counts)
    if finishes_only_best:
        is_finished[..., group_size:] = False
    remaining_counts -= is_finished.sum(axis=2, keepdims=True)
    is_live = is_selected & ~is_end & (remaining_counts > 0)
    return _Ranking(top_scores, parents, tokens, columns, is_live, is_finished)


def _filter_extensions(ranking: _Ranking, mask: np.ndarray, group_size: int) -> Extensions:
    """Move each group's candidates in `mask` to its first slots. Leave the other slots empty."""
    order = np.argsort(~mask, kind="stable")[..., :group_size]
    scores, parents, tokens, columns = (
        np.take_along_axis(array, order, axis=2).reshape(len(mask), -1)
        for array in (
            np.where(mask, ranking.scores, -np.inf),
            ranking.parents,
            ranking.tokens,
            ranking.columns,
        )
    )
    return Extensions(scores, parents.astype(np.int32), tokens.astype(np.int32), columns)
