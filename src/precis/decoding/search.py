"""Batched, grouped beam search (thesis §3.1.3 and §3.3).

Greedy search is `beam_size=1`, and standard beam search is `group_count=1`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import NamedTuple, Protocol

import numpy as np

from precis.decoding.logits_processors import LogitsProcessor
from precis.decoding.selection import Beams, EndCondition, Extensions, select_extensions
from precis.decoding.token_scores import TokenScorer, TopTokens


class IncrementalDecoder(Protocol):
    """A model as the search uses it. It holds the decoder state of every hypothesis of a batch."""

    def step(
        self, parents: np.ndarray, tokens: np.ndarray, is_live: np.ndarray
    ) -> np.ndarray | TopTokens:
        """Extend hypotheses by one token, and predict the next.

        Args:
            parents: [articles, beam]. The previous step's hypothesis that each slot extends.
            tokens: [articles, beam]. The token that each slot appends.
            is_live: [articles, beam]. False for an empty slot, which may get any slot's result.

        Returns:
            Log-probabilities [articles, beam, vocabulary]. An id may denote a different word in
            each article. An id that an article lacks has a log-probability of -inf.
            `TopTokens` give the same result if they number `generation.count_required_candidates`.
        """

    def select_articles(self, indices: np.ndarray) -> None:
        """Reduce the batch to the articles at `indices`, in that order."""


class StoppingRule(Enum):
    """When a group stops, once it has finished as many hypotheses as it has slots.

    A group with one slot is greedy under every rule. The `TRANSFORMERS_` rules reproduce that
    library's `generate` with `early_stopping` set to True, False and "never". Under them, an
    extension finishes only if it is among the best of its step, one per slot, and a truncated
    hypothesis ranks like any other.
    """

    EARLY = auto()  # At once (thesis §3.1.3).
    LATE = auto()  # When no live hypothesis can outrank the best finished one.
    TRANSFORMERS_EARLY = auto()  # At once.
    TRANSFORMERS_HEURISTIC = auto()  # When none would enter the n-best list if it ended now.
    TRANSFORMERS_LATE = auto()  # When none can enter the n-best list.

    @property
    def follows_transformers(self) -> bool:
        """Whether this is one of the `TRANSFORMERS_` rules."""
        return self not in (StoppingRule.EARLY, StoppingRule.LATE)


class Hypothesis(NamedTuple):
    """A finished hypothesis.

    Attributes:
        tokens: Token ids. The last is an end token, unless `max_length` was reached first.
        log_prob: The sum of the model's log-probabilities.
        score: `log_prob` minus penalties, divided by `length ** length_penalty` (eq. 3.12).
        group: Index of the group that produced it.
    """

    tokens: list[int]
    log_prob: float
    score: float
    group: int


@dataclass
class _BeamState:
    article_indices: np.ndarray  # [articles]: in the caller's batch
    remaining_counts: np.ndarray  # [articles, groups]: hypotheses that each group must still finish
    best_scores: np.ndarray  # [articles, groups, slots]: of finished hypotheses, best first
    scores: np.ndarray  # [articles, beam]: -inf in an empty slot
    log_probs: np.ndarray  # [articles, beam]
    parents: np.ndarray  # [articles, beam]
    tokens: np.ndarray  # [articles, beam, 1 + time]: begins with the start token

    def select_articles(self, rows: np.ndarray) -> "_BeamState":
        return _BeamState(*(getattr(self, field.name)[rows] for field in fields(self)))

    def record_finished_scores(self, scores: np.ndarray) -> None:
        merged = np.dstack([self.best_scores, scores.reshape(self.best_scores.shape)])
        self.best_scores = -np.sort(-merged)[..., : self.best_scores.shape[2]]

    def extend(self, extensions: Extensions, step_log_probs: np.ndarray) -> "_BeamState":
        rows, parents = np.arange(len(self.article_indices))[:, None], extensions.parents
        return _BeamState(
            self.article_indices,
            self.remaining_counts,
            self.best_scores,
            extensions.scores,
            self.log_probs[rows, parents] + step_log_probs[rows, parents, extensions.columns],
            parents,
            np.dstack([self.tokens[rows, parents], extensions.tokens]),
        )


def run_beam_search(
    decoder: IncrementalDecoder,
    article_count: int,
    *,
    start_id: int,
    end_ids: Sequence[int],
    beam_size: int,
    max_length: int,
    group_count: int = 1,
    diversity_penalty: float = 0.0,
    length_penalty: float = 1.0,
    stopping_rule: StoppingRule = StoppingRule.EARLY,
    logits_processors: Sequence[LogitsProcessor] = (),
    forced_ids: Mapping[int, int] | None = None,
) -> list[list[Hypothesis]]:
    """Decode a batch of articles.

    Args:
        decoder: Holds the encoded batch, before its first step.
        article_count: The size of that batch.
        start_id: The token that the decoder reads first.
        end_ids: The tokens that finish a hypothesis.
        beam_size: Hypotheses per article, a multiple of `group_count`.
        max_length: The token count at which a hypothesis finishes without an end token.
        group_count: Groups into which the beam is divided.
        diversity_penalty: Subtracted from a token's score for each earlier group that chose the
            token at the same step (Hamming diversity, eq. 3.15).
        length_penalty: Exponent of the length by which a finished score is divided.
        stopping_rule: When a group stops.
        logits_processors: Applied in order to each step's log-probabilities.
        forced_ids: The token to generate at each given length. It leaves the score unchanged.

    Returns:
        For each article, up to `beam_size` hypotheses, best first.
    """
    group_size = beam_size // group_count
    state = _initialize_beams(article_count, group_count, group_size, start_id)
    # A group that may stop late gets a surplus of hypotheses to finish, which it cannot exhaust.
    surplus = (
        0 if stopping_rule is StoppingRule.EARLY or group_size == 1 else group_size * max_length
    )
    state.remaining_counts += surplus
    results: list[list[Hypothesis]] = [[] for _ in range(article_count)]
    scorer = TokenScorer(logits_processors)
    for length in range(1, max_length + 1):
        prediction = decoder.step(state.parents, state.tokens[..., -1], np.isfinite(state.scores))
        forced_id = (forced_ids or {}).get(length)
        scores = scorer.score_tokens(prediction, state.tokens[..., 1:], forced_id)
        end_condition = EndCondition(
            end_ids, length == max_length, stopping_rule.follows_transformers
        )
        step_penalty = diversity_penalty if forced_id is None else 0.0
        live, finished = select_extensions(
            scores, Beams(state.scores, state.remaining_counts), step_penalty, end_condition
        )
        finished_state = state.extend(finished, scores.log_probs)
        _collect_hypotheses(finished_state, group_size, length_penalty, results)
        state = state.extend(live, scores.log_probs)
        if surplus:
            state.record_finished_scores(finished.scores / length**length_penalty)
            is_decided = _find_decided_groups(
                state, stopping_rule, length, max_length, length_penalty
            )
            state.scores[np.repeat(is_decided, group_size, axis=1)] = -np.inf

        is_done = np.isneginf(state.scores).all(axis=1)
        if is_done.all():
            break
        # The batch shrinks only by halves, which limits the batch sizes to compile.
        if (~is_done).sum() <= (half := is_done.size // 2):
            rows = np.argsort(is_done, kind="stable")[:half]
            state = state.select_articles(rows)
            decoder.select_articles(rows)
    return [
        _select_best_hypotheses(hypotheses, group_size, end_ids, stopping_rule)
        for hypotheses in results
    ]


def _find_decided_groups(
    state: _BeamState, rule: StoppingRule, length: int, max_length: int, length_penalty: float
) -> np.ndarray:
    """Return the mask [articles, groups] of the groups that `rule` stops after `length` tokens."""
    group_size = state.best_scores.shape[2]
    is_full = np.isfinite(state.best_scores[..., -1])
    if rule is StoppingRule.TRANSFORMERS_EARLY:
        return is_full
    # Scores only decrease, so the most favorable length bounds a normalized score.
    is_current_length = rule is StoppingRule.TRANSFORMERS_HEURISTIC or length_penalty < 0
    final_length = length if is_current_length else max_length
    upper_bounds = state.scores[:, ::group_size] / final_length**length_penalty
    return is_full & (
        upper_bounds <= state.best_scores[..., -1 if rule.follows_transformers else 0]
    )


def _initialize_beams(
    article_count: int, group_count: int, group_size: int, start_id: int
) -> _BeamState:
    shape = (article_count, group_count * group_size)
    scores = np.full(shape, -np.inf, np.float32)
    scores[:, ::group_size] = 0  # One live slot per group; otherwise its slots would be identical.
    return _BeamState(
        article_indices=np.arange(article_count),
        remaining_counts=np.full((article_count, group_count), group_size),
        best_scores=np.full((article_count, group_count, group_size), -np.inf),
        scores=scores,
        log_probs=np.zeros(shape),
        parents=np.zeros(shape, np.int32),
        tokens=np.full((*shape, 1), start_id, np.int32),
    )


def _select_best_hypotheses(
    hypotheses: list[Hypothesis], group_size: int, end_ids: Sequence[int], rule: StoppingRule
) -> list[Hypothesis]:
    """Sort by decreasing score, and keep at most `group_size` hypotheses of each group.

    Length normalization favors hypotheses that `max_length` truncated mid-sentence. In a group with
    enough complete ones, such a hypothesis is kept only if it is more probable than all of them.
    """
    ranking = sorted(hypotheses, key=lambda hypothesis: -hypothesis.score)
    selected = set()
    for group in {hypothesis.group for hypothesis in ranking}:
        ranks = [rank for rank, hypothesis in enumerate(ranking) if hypothesis.group == group]
        complete_ranks = [rank for rank in ranks if ranking[rank].tokens[-1] in end_ids]
        if len(complete_ranks) >= group_size and not rule.follows_transformers:
            threshold = max(ranking[rank].log_prob for rank in complete_ranks)
            ranks = [
                rank
                for rank in ranks
                if rank in complete_ranks or ranking[rank].log_prob > threshold
            ]
        selected.update(ranks[:group_size])
    return [ranking[rank] for rank in sorted(selected)]


def _collect_hypotheses(
    finished: _BeamState, group_size: int, length_penalty: float, results: list[list[Hypothesis]]
) -> None:
    for row, slot in zip(*np.nonzero(np.isfinite(finished.scores)), strict=True):
        tokens = finished.tokens[row, slot, 1:].tolist()
        results[finished.article_indices[row]].append(
            Hypothesis(
                tokens,
                log_prob=float(finished.log_probs[row, slot]),
                score=float(finished.scores[row, slot]) / len(tokens) ** length_penalty,
                group=int(slot // group_size),
            )
        )
