"""The study's ROUGE: that of ROUGE-1.5.5, which produced the published scores in its tables."""

from collections.abc import Sequence

import numpy as np

from precis.scoring.rouge import ROUGE155, format_signature, score_pairs


def compute_study_rouge(
    predictions: Sequence[str], references: Sequence[str], max_bytes: int | None = None
) -> np.ndarray:
    """Return F1 [pairs, metrics] from 0 to 100. A prediction without any token scores 0."""
    return score_pairs(predictions, references, max_bytes, strict=False, compat=ROUGE155)


def format_study_signature(max_bytes: int | None = None) -> str:
    """Return the signature of the scores of `compute_study_rouge`."""
    return format_signature(max_bytes, compat=ROUGE155)
