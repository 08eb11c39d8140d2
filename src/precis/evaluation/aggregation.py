"""Means and bootstrap intervals per system: the rows of `scores.csv`."""

from itertools import product

import pandas as pd

from precis.evaluation.article_scores import NUMBERS_RESTORED
from precis.evaluation.systems import SYSTEM_COLUMNS, Row
from precis.scoring.bootstrap import mean_interval
from precis.scoring.rouge import BYTE_LIMITS, METRICS

LEADING_COLUMNS = [
    *("dataset", "split", "articles", "model", "variant", "seed", "method", "reranker"),
    *("beam", "beta", "length", *METRICS),
]
# These describe untruncated summaries, so they are equal on the rows of both lengths.
MEAN_COLUMNS = [
    *("tokens", "repetition", "novel_1", "novel_2", "diversity", "distinct"),
    *("rouge1_shuffled", "verbatim", *(f"{metric}_{NUMBERS_RESTORED}" for metric in METRICS)),
]


def aggregate_scores(scores: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Average per-article `scores` into a row per system, `variant` and `length`.

    The variant is `default`, or `beta` for the extra, on the articles that every search decoded.
    A system that decoded more also gets `all-articles` rows. An outside system is averaged over
    the articles that its file has. `seed` seeds the bootstrap.
    """
    rows = []
    for system, system_scores in scores.groupby(SYSTEM_COLUMNS, sort=False):
        sweep_variant = "beta" if system_scores["other_beta"].all() else "default"
        variants = {sweep_variant: system_scores[system_scores["swept"]]}
        if not system_scores["swept"].all():
            variants["all-articles"] = system_scores
        for (variant, articles), length in product(variants.items(), BYTE_LIMITS):
            if articles.empty:  # An outside system may have none of the leading articles.
                continue
            row: Row = dict(zip(SYSTEM_COLUMNS, system, strict=True))
            row |= {"articles": len(articles), "variant": variant, "seed": seed, "length": length}
            for metric in METRICS:
                mean, low, high = mean_interval(articles[f"{metric}_{length}"].to_numpy(), seed)
                row |= {metric: mean, f"{metric}_low": low, f"{metric}_high": high}
            rows.append(row | articles[MEAN_COLUMNS].mean().to_dict())
    table = pd.DataFrame(rows)
    return table[[*LEADING_COLUMNS, *table.columns.drop(LEADING_COLUMNS)]]
