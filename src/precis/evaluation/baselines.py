"""Extractive baselines, which need no model."""

from collections.abc import Callable, Iterable
from functools import partial

from precis.config.tasks import FIRST_WORDS_BASELINE, LEAD_BASELINE
from precis.evaluation.scorer import compute_study_rouge
from precis.text.examples import Example

MAX_FIRST_WORDS = 30

Baseline = Callable[[str], str]  # from a tokenized article to its summary


def build_lead_baseline(validation_examples: Iterable[Example]) -> Baseline:
    """Return Lead-3, the article's first three sentences. It ignores `validation_examples`."""
    return lambda article: "\n".join(article.split("\n")[:3])


def build_first_words_baseline(validation_examples: Iterable[Example]) -> Baseline:
    """Return the article's first n words, with n tuned for mean ROUGE on `validation_examples`."""
    examples = list(validation_examples)
    references = [example.summary for example in examples]

    def score_word_count(word_count: int) -> float:
        predictions = [_take_first_words(example.article, word_count) for example in examples]
        return compute_study_rouge(predictions, references).mean()

    best_count = max(range(1, MAX_FIRST_WORDS + 1), key=score_word_count)
    return partial(_take_first_words, word_count=best_count)


BASELINE_BUILDERS = {
    LEAD_BASELINE: build_lead_baseline,
    FIRST_WORDS_BASELINE: build_first_words_baseline,
}


def _take_first_words(article: str, word_count: int) -> str:
    words = [token for token in article.split() if any(map(str.isalnum, token))]
    return " ".join(words[:word_count])
