"""Statistics of per-article scores. An `estimate_` function returns an uncorrected 95% interval."""

from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from precis.config.names import RerankerName
from precis.reporting.records.text_statistics import EQUAL_LENGTH_GAIN
from precis.reporting.system import FULL_LENGTH, ROUGE1, System, list_rouge_columns
from precis.reporting.views import ModelView, NotRunError, ScoreView
from precis.scoring.bootstrap import Interval, mean_interval, paired_test, ratio_interval


class GainDecomposition(NamedTuple):
    """Two parts that sum to a gain in ROUGE-1.

    Attributes:
        at_equal_length: The gain with both summaries of each article truncated to the shorter.
        from_length: The remainder.
    """

    at_equal_length: Interval
    from_length: Interval


def compute_mean(scores: ScoreView, system: System, column: str = ROUGE1) -> float:
    """Average `column` over the articles."""
    return scores.get_values(system, column).mean()


def compute_mean_rouge(scores: ScoreView, system: System, length: str = FULL_LENGTH) -> list[float]:
    """Average ROUGE-1, ROUGE-2 and ROUGE-L at `length` over the articles."""
    return [compute_mean(scores, system, column) for column in list_rouge_columns(length)]


def find_best_system(scores: ScoreView, systems: Iterable[System]) -> System:
    """Return the first of `systems` with the highest mean ROUGE-1."""
    return max(systems, key=lambda system: compute_mean(scores, system))


def estimate_mean(scores: ScoreView, system: System, column: str = ROUGE1) -> Interval:
    """Estimate the mean of `column` by the bootstrap."""
    return mean_interval(scores.get_values(system, column), scores.seed)


def estimate_gain(
    scores: ScoreView, system: System, base: System, column: str = ROUGE1
) -> Interval:
    """Estimate the mean of `column` for `system` minus that for `base`, paired by article."""
    values, base_values = scores.get_values(system, column), scores.get_values(base, column)
    return paired_test(values, base_values, scores.seed).difference


def estimate_oracle_gain_percent(scores: ScoreView, system: System) -> Interval:
    """Estimate the ROUGE-1 gain of the system's re-ranker, as a percentage of the oracle's gain."""
    base_values = scores.get_values(system.with_reranker(RerankerName.NONE))
    oracle_gains = scores.get_values(system.with_reranker(RerankerName.ORACLE)) - base_values
    gains = scores.get_values(system) - base_values
    return ratio_interval(100 * gains, oracle_gains, scores.seed)


def compute_decoding_seconds(timings: pd.DataFrame, article_count: int) -> float:
    """Scale the total `seconds` of the batches in `timings` to `article_count` articles."""
    return article_count * timings["seconds"].sum() / timings["articles"].sum()


def estimate_output_unk_percent(rows: pd.DataFrame, seed: int) -> Interval:
    """Estimate the percentage of UNK among the output tokens, from an extra's scores."""
    return ratio_interval(100 * rows["unknown"], rows["tokens"], seed)


def compute_target_unk_percent(rows: pd.DataFrame) -> float:
    """Return the percentage of UNK among the encoded references' tokens, from an extra's scores."""
    return 100 * rows["target_unknown"].sum() / rows["target_tokens"].sum()


def get_unigram_loss(view: ModelView) -> float:
    """Return the main model's `unigram_loss`. Raise `NotRunError` without the extra `optimizer`."""
    if (loss := view.artifacts.models[view.model].unigram_loss) is None:
        raise NotRunError(f"the run of model={view.model!r} lacks the extra optimizer")
    return loss


def decompose_gain(view: ModelView, system: System) -> GainDecomposition:
    """Decompose the gain in ROUGE-1 of `system` over its model's default search.

    `system` has the largest beam size and Top5Sent.
    """
    scores, default = view.scores, System(system.model, system.beam_size)
    equal_length_gains = scores.get_values(system, EQUAL_LENGTH_GAIN)
    length_gains = scores.get_values(system) - scores.get_values(default) - equal_length_gains
    return GainDecomposition(
        mean_interval(equal_length_gains, scores.seed), mean_interval(length_gains, scores.seed)
    )
