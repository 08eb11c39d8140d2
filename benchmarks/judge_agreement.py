"""Measure a faithfulness judge against FRANK's human judgements, and write its record.

JUDGEMENTS is a table with one row per summary, and the columns `id` (of the article), `article`,
`summary`, `system`, `frank_split` (`valid` or `test`) and `factuality`, the fraction of sentences
without an error. FRANK is the work of Pagnoni, Balachandran and Tsvetkov (2021).
"""

import argparse
import random
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import bootstrap

from precis.core.errors import PrecisError, run_with_error_handling
from precis.core.storage import write_json
from precis.corpus.tables import read_rows
from precis.faithfulness.agreement import (
    RECORDS_DIRECTORY,
    Agreement,
    AgreementStatistics,
    describe_agreement,
)
from precis.faithfulness.judge import DEFAULT_JUDGE, Judge
from precis.faithfulness.normalization import list_words
from precis.scoring.bootstrap import RESAMPLE_COUNT, Interval
from precis.scoring.measures import novelty
from precis.text.tokens import tokenize

COLUMNS = ["id", "article", "summary", "system", "frank_split", "factuality"]
MEASURES = ("judge", "baseline")


def read_judgements(path: Path) -> pd.DataFrame:
    """Return `COLUMNS` of the table at `path`, and the boolean column `has_error`."""
    table = pd.DataFrame(read_rows(path, expected_columns=COLUMNS))
    if missing_columns := [name for name in COLUMNS if name not in table]:
        raise PrecisError(f"{path} lacks the columns {missing_columns}")
    table["factuality"] = pd.to_numeric(table.factuality, errors="coerce")
    if not table.factuality.between(0, 1).all():
        raise PrecisError(f"{path}: every value of factuality must be a number from 0 to 1")
    return table[COLUMNS].assign(has_error=table.factuality < 1)


def sample_articles(table: pd.DataFrame, split: str, count: int | None) -> pd.DataFrame:
    """Return the rows of a seeded sample of `count` articles of `split`, or of all if None."""
    table = table[table.frank_split == split]
    article_ids = sorted(set(table.id))
    random.Random(0).shuffle(article_ids)
    sample = table[table.id.isin(article_ids[:count])]
    if sample.has_error.nunique() < 2:
        raise PrecisError(f"frank_split={split} needs summaries both with and without an error")
    return sample


def compute_bigram_overlap(summary: str, article: str) -> float:
    """Return the fraction of the word bigrams of `summary` that occur in `article`."""
    return 1 - novelty(list_words(tokenize(summary).words), list_words(tokenize(article).words), 2)


def score_summaries(table: pd.DataFrame, judge: Judge) -> pd.DataFrame:
    """Return `table` with a column for each of `MEASURES`, omitting empty summaries."""
    judgements = judge.score(list(table.article), list(table.summary))
    return table.assign(
        judge=[judgement.score for judgement in judgements],
        baseline=list(map(compute_bigram_overlap, table.summary, table.article)),
    ).dropna(subset="judge")


def compute_balanced_accuracy(table: pd.DataFrame, measure: str, threshold: float) -> float:
    """Return the mean recall of both classes, if a score below `threshold` predicts an error."""
    is_correct = (table[measure] < threshold) == table.has_error
    return (is_correct[table.has_error].mean() + is_correct[~table.has_error].mean()) / 2


def select_threshold(table: pd.DataFrame, measure: str) -> float:
    """Return the multiple of 0.01 that maximizes the balanced accuracy of `measure`."""
    thresholds = (percent / 100 for percent in range(1, 101))
    return max(thresholds, key=lambda value: compute_balanced_accuracy(table, measure, value))


def compute_statistics(table: pd.DataFrame, thresholds: dict[str, float]) -> np.ndarray:
    """Return [7]: three statistics of each measure, then the partial correlations' difference.

    The statistics are the correlation, the partial correlation and the balanced accuracy.
    """
    values = table[["factuality", *MEASURES]]
    # Regressing on indicators of the system is the same as subtracting each system's mean.
    residuals = values - values.groupby(table.system).transform("mean")
    correlations, partial_correlations = values.corr().factuality, residuals.corr().factuality
    statistics = [
        (
            correlations[measure],
            partial_correlations[measure],
            compute_balanced_accuracy(table, measure, threshold),
        )
        for measure, threshold in thresholds.items()
    ]
    return np.append(statistics, partial_correlations.judge - partial_correlations.baseline)


def measure_agreement(validation: pd.DataFrame, test: pd.DataFrame, judge: Judge) -> Agreement:
    """Choose the thresholds on the scored table `validation`, and measure agreement on `test`."""
    thresholds = {measure: select_threshold(validation, measure) for measure in MEASURES}
    # Summaries of one article are not independent, so the unit of resampling is the article.
    rows_by_article = list(test.groupby("id").indices.values())

    def compute_resample(article_indices: np.ndarray) -> np.ndarray:
        row_indices = np.concatenate([rows_by_article[index] for index in article_indices])
        return compute_statistics(test.iloc[row_indices].reset_index(drop=True), thresholds)

    bounds = bootstrap(
        [np.arange(len(rows_by_article))],
        compute_resample,
        n_resamples=RESAMPLE_COUNT,
        method="percentile",
        rng=0,
    ).confidence_interval
    estimates = np.column_stack([compute_statistics(test, thresholds), *bounds]).round(3).tolist()
    intervals = (Interval(*estimate) for estimate in estimates)
    statistics = {
        measure: AgreementStatistics(
            correlation=next(intervals),
            partial_correlation=next(intervals),
            balanced_accuracy=next(intervals),
            threshold=threshold,
        )
        for measure, threshold in thresholds.items()
    }
    return Agreement(
        model=judge.name,
        revision=judge.revision,
        article_count=len(rows_by_article),
        summary_count=len(test),
        partial_correlation_difference=next(intervals),
        **statistics,
    )


def main() -> None:
    """Write the judge's record into the package, and print it with each system's results."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judgements", type=Path, metavar="JUDGEMENTS")
    parser.add_argument("--judge", default=DEFAULT_JUDGE, help="an NLI model's name or directory")
    parser.add_argument("--validation-articles", type=int, default=50, help="default: 50")
    parser.add_argument("--test-articles", type=int, help="default: all")
    arguments = parser.parse_args()

    table = read_judgements(arguments.judgements)
    validation = sample_articles(table, "valid", arguments.validation_articles)
    test = sample_articles(table, "test", arguments.test_articles)
    judge = Judge.load(arguments.judge)
    validation, test = score_summaries(validation, judge), score_summaries(test, judge)
    agreement = measure_agreement(validation, test, judge)
    write_json(RECORDS_DIRECTORY / f"{judge.revision[:16]}.json", agreement.model_dump())

    by_system = test.groupby("system")[["factuality", *MEASURES]]
    correlations = by_system.corr().factuality.unstack()[list(MEASURES)]
    print(by_system.mean().join(correlations.add_suffix("_correlation")).round(2), end="\n\n")
    print(describe_agreement(judge.name, judge.revision))


if __name__ == "__main__":
    sys.exit(run_with_error_handling(main))
