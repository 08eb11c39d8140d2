"""Compare Precis's ROUGE with stored ROUGE-1.5.5 scores and with the installed `rouge-score`.

The exit status is 1 if `compat=rouge155` differs from ROUGE-1.5.5 on more than 0.1% of the pairs,
if `compat=rouge-score` differs from that package on any pair, or the default on any ASCII pair.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from rouge_score.rouge_scorer import RougeScorer

from precis.scoring.rouge import METRICS, ROUGE155, ROUGE_SCORE, score_pairs

MIN_EQUAL_FRACTION = 0.999
MAX_BYTES_BY_COLUMN = {"full_wordnet": None, "bytes75_wordnet": 75}


def compare_with_rouge_score(predictions: list[str], references: list[str]) -> bool:
    """Print how many pairs score exactly as with `rouge-score`, and return whether all do."""
    scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
    expected = [
        [100 * score.fmeasure for score in scorer.score(reference, prediction).values()]
        for prediction, reference in zip(predictions, references, strict=True)
    ]
    is_equal = (score_pairs(predictions, references, compat=ROUGE_SCORE) == expected).all(axis=1)
    is_ascii = [(a + b).isascii() for a, b in zip(predictions, references, strict=True)]
    default_scores = score_pairs(predictions, references)
    is_default_equal = (default_scores == expected).all(axis=1)[is_ascii]
    print(f"{ROUGE_SCORE}: {is_equal.sum()} of {len(is_equal)} pairs equal the package")
    print(f"default: {is_default_equal.sum()} of {sum(is_ascii)} ASCII pairs equal the package")
    print(f"default means: {default_scores.mean(axis=0).round(3)}\n")
    return bool(is_equal.all() and is_default_equal.all())


def compare_with_perl(predictions: list[str], references: list[str], table: pd.DataFrame) -> bool:
    """Print the means, and how many pairs equal the ROUGE-1.5.5 scores in `table`.

    Returns:
        Whether at least `MIN_EQUAL_FRACTION` of the pairs do, at each length.
    """
    equal_fractions = []
    for column, max_bytes in MAX_BYTES_BY_COLUMN.items():
        actual = score_pairs(predictions, references, max_bytes, compat=ROUGE155)
        expected = 100 * pd.DataFrame(table[column].tolist())[list(METRICS)].to_numpy()
        is_equal = np.isclose(actual, expected).all(axis=1)
        equal_fractions.append(is_equal.mean())
        print(
            f"{column}: {is_equal.sum()} of {len(is_equal)} pairs equal ROUGE-1.5.5; means "
            f"{actual.mean(axis=0).round(3)} against its {expected.mean(axis=0).round(3)}"
        )
    return bool(min(equal_fractions) >= MIN_EQUAL_FRACTION)


def main() -> int:
    """Run both comparisons and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "file",
        type=Path,
        help="JSON Lines with the fields prediction, reference, full_wordnet and bytes75_wordnet; "
        "the last two map rouge1, rouge2 and rougeL to ROUGE-1.5.5's F1, from 0 to 1",
    )
    table = pd.read_json(parser.parse_args().file, lines=True)
    predictions, references = table["prediction"].tolist(), table["reference"].tolist()
    matches_rouge_score = compare_with_rouge_score(predictions, references)
    matches_perl = compare_with_perl(predictions, references, table)
    return 0 if matches_rouge_score and matches_perl else 1


if __name__ == "__main__":
    sys.exit(main())
