"""Each judge's measured agreement with FRANK's human judgements, to print beside its scores.

`benchmarks/judge_agreement.py` writes the records.
"""

from pathlib import Path

from pydantic import BaseModel

from precis.core.storage import read_json
from precis.scoring.bootstrap import Interval

RECORDS_DIRECTORY = Path(__file__).with_name("agreement_records")


class AgreementStatistics(BaseModel):
    """The agreement of one score with the fraction of a summary's sentences that have no error.

    Attributes:
        correlation: Pearson's correlation over summaries.
        partial_correlation: The same, controlling for the system that wrote the summary.
        balanced_accuracy: Of predicting that a summary has an error from `score < threshold`.
        threshold: Chosen on FRANK's validation split.
    """

    correlation: Interval
    partial_correlation: Interval
    balanced_accuracy: Interval
    threshold: float


class Agreement(BaseModel):
    """One judge's record on FRANK's test split. The 95% intervals resample articles.

    Attributes:
        baseline: For the fraction of a summary's bigrams that occur in its article.
        partial_correlation_difference: The judge's minus the baseline's.
    """

    model: str
    revision: str
    article_count: int
    summary_count: int
    judge: AgreementStatistics
    baseline: AgreementStatistics
    partial_correlation_difference: Interval


def load_agreement(name: str, revision: str) -> Agreement | None:
    """Return the record of the NLI model `name` at `revision`, or None if it has none."""
    records = (Agreement(**read_json(path)) for path in sorted(RECORDS_DIRECTORY.glob("*.json")))
    matches = (record for record in records if (record.model, record.revision) == (name, revision))
    return next(matches, None)


def describe_agreement(name: str, revision: str) -> str:
    """Return a plain-text paragraph on how far to trust the scores of `name` at `revision`."""
    introduction = f"The scores are model-labelled, by {name} at revision {revision[:8]}."
    agreement = load_agreement(name, revision)
    if agreement is None:
        return f"{introduction} Its agreement with human judgements is not measured."
    return (
        f"{introduction} Against the human judgements of {agreement.summary_count:,} summaries in "
        "FRANK (Pagnoni, Balachandran and Tsvetkov 2021), it has "
        f"{_describe_statistics(agreement.judge)}. Bigram overlap with the article has "
        f"{_describe_statistics(agreement.baseline)}. The ranges are 95% intervals."
    )


def _describe_statistics(statistics: AgreementStatistics) -> str:
    template = "{:.2f} ({:.2f} to {:.2f})"
    return (
        f"a correlation of {template.format(*statistics.correlation)}, "
        f"or {template.format(*statistics.partial_correlation)} controlling for the system, and "
        f"a balanced accuracy of {template.format(*statistics.balanced_accuracy)} in detecting "
        "a summary with an error"
    )
