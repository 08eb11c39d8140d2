"""ROUGE scores of predictions against references. Each text has one sentence per line.

`compat` selects the variant. `ROUGE155` equals `ROUGE-1.5.5.pl -m`, and `ROUGE_SCORE` equals
`rouge-score`'s stemmed rouge1, rouge2 and rougeLsum. None equals `rouge-score` on ASCII text, and
keeps the letters of every script. With a byte limit, all truncate as `ROUGE-1.5.5.pl -b` does.
"""

import unicodedata
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from importlib.metadata import version
from itertools import chain, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from precis.core.errors import PrecisError
from precis.scoring.compat import COMPAT_MODES, ROUGE155, ROUGE_SCORE
from precis.scoring.lcs import Sentence, compute_union_lcs
from precis.scoring.names import F1, MEASURES, METRICS
from precis.scoring.tokenizers import (
    WordTokenizer,
    tokenize_like_rouge155,
    tokenize_like_rouge_score,
    tokenize_unicode,
)
from precis.text.script import get_unscorable_reason, is_mostly_unspaced_script

BYTE_LIMITS = {"full": None, "75b": 75}  # `max_bytes` by the suffix of the study's score columns

_EXCERPT_LENGTH = 40  # characters of a text that an error message quotes
_ROUGE155_DECIMALS = 5  # The script rounds precision, recall and F1.
_TOKENIZERS: dict[str | None, WordTokenizer] = {
    None: tokenize_unicode,
    ROUGE155: tokenize_like_rouge155,
    ROUGE_SCORE: tokenize_like_rouge_score,
}

# For one metric: the sizes of the overlap, of the prediction and of the reference.
_Counts = tuple[int, int, int]
_Measures = tuple[float, float, float]  # in the order of `MEASURES`


class _TokenizedText(NamedTuple):
    unigrams: Counter[str]
    bigrams: Counter[tuple[str, str]]
    sentences: list[Sentence]  # For ROUGE-L. With a byte limit, it can exceed `unigrams`.


def score_pairs(
    predictions: Sequence[str],
    references: Sequence[str | Sequence[str]],
    max_bytes: int | None = None,
    *,
    strict: bool = True,
    compat: str | None = None,
) -> np.ndarray:
    """Return the F1 of `compute_measures`, [pairs, 3], with the columns in `METRICS`' order."""
    scores = compute_measures(predictions, references, max_bytes, strict=strict, compat=compat)
    return scores[:, :, MEASURES.index(F1)]


def score_rouge1(prediction: str, reference: str) -> float:
    """Return the full-length ROUGE-1 F1 of `ROUGE155` alone, without checking the texts."""
    unigrams = _preprocess_text(prediction, None, ROUGE155).unigrams
    reference_unigrams = _preprocess_text(reference, None, ROUGE155).unigrams
    overlap = _count_common(unigrams, reference_unigrams)
    counts = overlap, unigrams.total(), reference_unigrams.total()
    return 100 * _pool_references([counts])[MEASURES.index(F1)]


def compute_measures(
    predictions: Sequence[str],
    references: Sequence[str | Sequence[str]],
    max_bytes: int | None = None,
    *,
    strict: bool = True,
    compat: str | None = None,
    labels: Sequence[str] | None = None,
) -> np.ndarray:
    """Score each prediction against the reference, or the alternatives, at the same index.

    By default, a text is unscorable if its script has no spaces between words. With `ROUGE155`,
    it is unscorable if most of its letters are outside a-z. With `ROUGE_SCORE`, none is.

    Args:
        predictions: Texts with one sentence per line. One without letters or digits scores 0.
        references: For each prediction, a text or a list of alternative texts. Each metric takes
            the alternative with the best F1, except with `ROUGE155`, which sums the counts of all.
        max_bytes: Truncate both texts as `ROUGE-1.5.5.pl -b` does. None scores the full texts.
        strict: If False, score an unscorable prediction on the tokens that it has.
        compat: None, `ROUGE155` or `ROUGE_SCORE`.
        labels: What an error message calls each pair. None numbers them.

    Returns:
        Scores from 0 to 100 [pairs, 3, 3], in the order of `METRICS` and then of `MEASURES`.

    Raises:
        PrecisError: A reference is empty or unscorable, a prediction is unscorable and `strict` is
            True, the sequences differ in length, or `max_bytes` or `compat` is invalid.
    """
    if len(predictions) != len(references):
        raise PrecisError(
            "predictions and references must have equal lengths, "
            f"got {len(predictions)} and {len(references)}"
        )
    _check_settings(max_bytes, compat)
    combine_counts = _pool_references if compat == ROUGE155 else _select_best_reference
    scores = array("d")
    for index, (prediction, reference) in enumerate(zip(predictions, references, strict=True)):
        alternatives = [reference] if isinstance(reference, str) else list(reference)
        label = labels[index] if labels else f"pair {index + 1}"
        for alternative in alternatives or [""]:
            _check_scorable(alternative, f"{label}: the reference", compat)
        if strict and any(map(str.isalnum, prediction)):
            _check_scorable(prediction, f"{label}: the prediction", compat)
        tokenized = _preprocess_text(prediction, max_bytes, compat)
        counts = [
            _count_overlaps(tokenized, _preprocess_text(alternative, max_bytes, compat))
            for alternative in alternatives
        ]
        scores.extend(chain.from_iterable(map(combine_counts, zip(*counts, strict=True))))
    return 100 * np.array(scores).reshape(-1, len(METRICS), len(MEASURES))


def format_signature(
    max_bytes: int | None = None, compat: str | None = None, measures: Sequence[str] = (F1,)
) -> str:
    """Return the scorer's settings and versions, which must match for scores to be comparable."""
    _check_settings(max_bytes, compat)
    fields = {
        "measure": "+".join(measures),
        "compat": compat or "none",
        "stem": "porter+wordnet-2.0" if compat == ROUGE155 else f"nltk-{version('nltk')}",
        "lcs": "summary",
        "bytes": max_bytes or "all",
        "precis": version("precis"),
    }
    return "|".join(f"{name}:{value}" for name, value in fields.items())


def _check_settings(max_bytes: int | None, compat: str | None) -> None:
    if max_bytes is not None and max_bytes < 1:
        raise PrecisError(f"the byte limit (max_bytes) must be at least 1, not {max_bytes}")
    if compat not in _TOKENIZERS:
        raise PrecisError(f"compat must be None, {' or '.join(COMPAT_MODES)}, not {compat!r}")


def _check_scorable(text: str, label: str, compat: str | None) -> None:
    if not text.strip():
        raise PrecisError(f"{label} is empty")
    if compat == ROUGE155 and (reason := get_unscorable_reason(text)):
        reason += f"; compat={ROUGE155} tokenizes only a-z and 0-9"
    elif compat is None and not any(map(str.isalnum, text)):
        reason = "has no tokens, because it has no letters or digits"
    elif compat is None and is_mostly_unspaced_script(text):
        reason = "is in a script written without spaces, so ROUGE cannot split it into words"
    else:
        return
    excerpt = " ".join(text.split())[:_EXCERPT_LENGTH]
    raise PrecisError(f"{label} {excerpt!r} {reason}")


def _count_overlaps(
    prediction: _TokenizedText, reference: _TokenizedText
) -> tuple[_Counts, _Counts, _Counts]:
    unigram_overlap = _count_common(prediction.unigrams, reference.unigrams)
    bigram_overlap = _count_common(prediction.bigrams, reference.bigrams)
    lcs_tokens = chain.from_iterable(
        compute_union_lcs(sentence, prediction.sentences) for sentence in reference.sentences
    )
    lcs_overlap = _count_common(Counter(lcs_tokens), prediction.unigrams, reference.unigrams)
    prediction_length = prediction.unigrams.total()
    return (
        (unigram_overlap, prediction_length, reference.unigrams.total()),
        (bigram_overlap, prediction.bigrams.total(), reference.bigrams.total()),
        (lcs_overlap, prediction_length, sum(map(len, reference.sentences))),
    )


def _count_common(first: Counter[Any], second: Counter[Any], *others: Counter[Any]) -> int:
    """Return the size of the counters' intersection. `Counter.__and__` is slower."""
    keys = first.keys() & second.keys()
    return sum(map(min, *[map(counter.__getitem__, keys) for counter in (first, second, *others)]))


def _select_best_reference(counts_by_reference: Sequence[_Counts]) -> _Measures:
    """Score against the first reference with the highest F1, like `rouge-score`'s `score_multi`."""
    return max(map(_convert_counts, counts_by_reference), key=itemgetter(MEASURES.index(F1)))


def _convert_counts(counts: _Counts) -> _Measures:
    overlap, prediction_count, reference_count = counts
    if not overlap:
        return 0.0, 0.0, 0.0
    precision, recall = overlap / prediction_count, overlap / reference_count
    return precision, recall, _compute_f1(precision, recall)


def _pool_references(counts_by_reference: Sequence[_Counts]) -> _Measures:
    """Score the counts summed over references, like ROUGE-1.5.5's default `-f A`."""
    overlap, prediction_count, reference_count = map(sum, zip(*counts_by_reference, strict=True))
    if not overlap:
        return 0.0, 0.0, 0.0
    precision = round(overlap / prediction_count, _ROUGE155_DECIMALS)
    recall = round(overlap / reference_count, _ROUGE155_DECIMALS)
    return precision, recall, round(_compute_f1(precision, recall), _ROUGE155_DECIMALS)


def _compute_f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision else 0.0


@lru_cache(maxsize=256)  # Consecutive pairs often share a text.
def _preprocess_text(text: str, max_bytes: int | None, compat: str | None) -> _TokenizedText:
    tokenize_word = _TOKENIZERS[compat]

    def tokenize_line(line: str) -> Sentence:
        return tuple(chain.from_iterable(map(tokenize_word, line.split())))

    if max_bytes is None:
        sentences = list(map(tokenize_line, text.split("\n")))
        tokens = tuple(chain.from_iterable(sentences))
    else:
        # A decomposed accent has more bytes than a composed one.
        lines = (text if compat else unicodedata.normalize("NFC", text)).split("\n")
        sentences = list(map(tokenize_line, _truncate_lines(lines, max_bytes, cumulative=False)))
        tokens = tokenize_line(" ".join(_truncate_lines(lines, max_bytes, cumulative=True)))
    return _TokenizedText(Counter(tokens), Counter(pairwise(tokens)), sentences)


def _truncate_lines(lines: Iterable[str], max_bytes: int, *, cumulative: bool) -> Iterator[str]:
    """Yield `lines` up to the first that reaches `max_bytes`, which is truncated, even mid-word.

    ROUGE-1.5.5 applies the limit to the `cumulative` length for ROUGE-N, but to each line for
    ROUGE-L. Published scores include that bug, so comparable scores must reproduce it.
    """
    remaining_bytes = max_bytes
    for line in lines:
        encoded = line.encode(errors="replace")
        yield encoded[:remaining_bytes].decode(errors="ignore")
        if len(encoded) >= remaining_bytes:
            return
        if cumulative:
            remaining_bytes -= len(encoded)
