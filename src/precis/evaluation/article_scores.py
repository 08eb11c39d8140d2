"""Per-article scores. The study and its extras are all scored by `score_summaries`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
import pandas as pd

from precis.config.generation import DBS_L
from precis.evaluation.scorer import compute_study_rouge
from precis.evaluation.systems import SYSTEM_COLUMNS, MapFunction, Row
from precis.postprocessing.alignment import NumberRestorer
from precis.scoring.measures import (
    compute_novel_share,
    compute_verbatim_share,
    list_ngrams,
    repetition,
)
from precis.scoring.rouge import BYTE_LIMITS, METRICS, score_rouge1
from precis.text.examples import Example, list_content_tokens

# A column suffix like the keys of BYTE_LIMITS: full length, with anonymized numbers restored.
NUMBERS_RESTORED = "numbers"


def score_summaries(
    example: Example, texts: Sequence[str], control_reference: str | None = None
) -> list[Row]:
    """Score candidate summaries of one example.

    Args:
        example: The article and its reference.
        texts: Tokenized summaries, one sentence per line.
        control_reference: Another article's reference. If given, `rouge1_shuffled` is added.

    Returns:
        A row per text, with `id` and `text`; `{metric}_{length}` for each ROUGE metric and each of
        `full`, `75b` and `numbers`; and `tokens`, `repetition`, `novel_1`, `novel_2`, `verbatim`.
    """

    def compute_rouge(
        predictions: Sequence[str], reference: str, max_bytes: int | None
    ) -> np.ndarray:
        return compute_study_rouge(predictions, [reference] * len(predictions), max_bytes)

    by_length = {
        length: compute_rouge(texts, example.summary, max_bytes)
        for length, max_bytes in BYTE_LIMITS.items()
    }
    by_length[NUMBERS_RESTORED] = by_length["full"]
    if example.numbers:
        restorer = NumberRestorer(example)
        restored_texts = list(map(restorer.restore, texts))
        by_length[NUMBERS_RESTORED] = compute_rouge(restored_texts, restorer.reference, None)
    rouge_columns = {
        f"{metric}_{length}": scores[:, index]
        for length, scores in by_length.items()
        for index, metric in enumerate(METRICS)
    }
    if control_reference is not None:
        rouge_columns["rouge1_shuffled"] = np.array(
            [score_rouge1(text, control_reference) for text in texts]
        )

    article_tokens = list_content_tokens(example.article)
    article_ngrams = {n: set(list_ngrams(article_tokens, n)) for n in (1, 2)}
    article_sentences = set(map(tuple, _list_content_sentences(example.article)))
    return [
        {
            "id": example.id,
            "text": text,
            **{name: values[index] for name, values in rouge_columns.items()},
            "tokens": len(tokens := list_content_tokens(text)),
            "repetition": repetition(tokens),
            **{
                f"novel_{n}": compute_novel_share(list_ngrams(tokens, n), ngrams)
                for n, ngrams in article_ngrams.items()
            },
            "verbatim": compute_verbatim_share(_list_content_sentences(text), article_sentences),
        }
        for index, text in enumerate(texts)
    ]


def score_articles(
    summaries: pd.DataFrame,
    examples: Mapping[str, Example],
    seed: int,
    sweep_article_count: int | None = None,
    map_function: MapFunction = map,
) -> pd.DataFrame:
    """Add scores to rows of `select_summaries` that have one dataset and split.

    Args:
        summaries: A row per system and article.
        examples: The split by article id, in its stored order.
        seed: Seed of the shuffled-reference control.
        sweep_article_count: The number of leading examples that every search decoded. None
            means all.
        map_function: Distributes the articles.

    Returns:
        `summaries` with the columns of `score_summaries`; `swept`, whether every search decoded
        the article; and `distinct`, false if the system gave an earlier article the same summary.
    """
    article_ids = list(examples)
    sweep_ids = article_ids[:sweep_article_count]
    # Scoring against another article's reference is equivalent to shuffling the sources.
    control_ids: dict[str, str] = {}
    for group in (sweep_ids, article_ids[len(sweep_ids) :]):
        cycle = np.random.default_rng(seed).permutation(sorted(group))
        control_ids |= dict(zip(cycle, np.roll(cycle, 1), strict=True))

    distinct_texts: dict[str, dict[str, None]] = defaultdict(dict)  # Systems often agree.
    for article_id, text in zip(summaries["id"].tolist(), summaries["text"].tolist(), strict=True):
        distinct_texts[article_id][text] = None
    jobs = (
        (examples[article_id], list(texts), examples[control_ids[article_id]].summary)
        for article_id, texts in distinct_texts.items()
    )
    scores = pd.DataFrame(chain.from_iterable(map_function(_run_scoring_job, jobs)))
    return summaries.merge(scores, "left", ["id", "text"]).assign(
        swept=summaries["id"].isin(sweep_ids).to_numpy(),
        distinct=~summaries.duplicated([*SYSTEM_COLUMNS, "text"]).to_numpy(),
    )


def mark_other_betas(scores: pd.DataFrame, beta: float) -> pd.DataFrame:
    """Add `other_beta`, which separates the extra `beta`'s rows from DBS-L at the study's beta."""
    return scores.assign(other_beta=(scores["method"] == DBS_L) & (scores["beta"] != beta))


def _run_scoring_job(arguments: tuple[Example, list[str], str]) -> list[Row]:
    return score_summaries(*arguments)


def _list_content_sentences(text: str) -> list[list[str]]:
    return [list_content_tokens(line) for line in text.split("\n")]
