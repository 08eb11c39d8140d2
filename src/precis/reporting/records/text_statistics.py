"""Statistics that need corpus text, computed in advance because a record holds none."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np
import pandas as pd

from precis.config.generation import BEAM
from precis.config.names import RerankerName
from precis.evaluation.scorer import compute_study_rouge
from precis.evaluation.systems import SYSTEM_COLUMNS
from precis.text.examples import join_sentences, list_content_tokens
from precis.text.symbols import EOD, EOS, UNK

EQUAL_LENGTH_GAIN = "equal_length_gain"


def add_equal_length_gains(
    scores: pd.DataFrame, summaries: pd.DataFrame, references: Mapping[str, str]
) -> pd.DataFrame:
    """Add `EQUAL_LENGTH_GAIN`: `compute_equal_length_gains` of Top5Sent over the default search.

    Args:
        scores: One dataset's rows of `articles.parquet`.
        summaries: Its rows of `summaries.parquet` at one beam size. Other rows get NaN.
        references: By article id.
    """
    is_default = (summaries["method"] == BEAM) & (summaries["reranker"] == RerankerName.NONE)
    pairs = summaries[summaries["reranker"] == RerankerName.TOP5SENT].merge(
        summaries.loc[is_default, ["model", "id", "text"]],
        on=["model", "id"],
        suffixes=("", "_base"),
    )
    if pairs.empty:
        return scores.assign(**{EQUAL_LENGTH_GAIN: np.nan})
    gains = compute_equal_length_gains(
        pairs["text"].tolist(),
        pairs["text_base"].tolist(),
        [references[article_id] for article_id in pairs["id"]],
    )
    keys = [*SYSTEM_COLUMNS, "id"]
    return scores.merge(pairs[keys].assign(**{EQUAL_LENGTH_GAIN: gains}), "left", keys)


def compute_equal_length_gains(
    texts: Sequence[str], base_texts: Sequence[str], references: Sequence[str]
) -> np.ndarray:
    """Return ROUGE-1 of `texts` minus that of `base_texts`, each pair truncated to the shorter."""
    token_counts = [
        min(len(list_content_tokens(text)) for text in pair)
        for pair in zip(texts, base_texts, strict=True)
    ]
    rouge1, base_rouge1 = (
        compute_study_rouge(list(map(_truncate_text, side, token_counts)), references)[:, 0]
        for side in (texts, base_texts)
    )
    return rouge1 - base_rouge1


def compute_unigram_loss(token_counts: Mapping[str, int], vocabulary: Collection[str]) -> float:
    """Return the entropy of `token_counts` in nats. Tokens outside `vocabulary` count as UNK."""
    known_tokens = {*vocabulary, EOS, EOD}
    merged_counts: Counter[str] = Counter()
    for token, count in token_counts.items():
        merged_counts[token if token in known_tokens else UNK] += count
    counts = np.array(list(merged_counts.values()))
    return float(-(counts * np.log(counts / counts.sum())).sum() / counts.sum())


def _truncate_text(text: str, token_count: int) -> str:
    """Keep the first `token_count` content tokens, and the sentence breaks."""
    sentences, remaining_count = [], token_count
    for line in text.split("\n"):
        sentences.append(list_content_tokens(line)[:remaining_count])
        remaining_count -= len(sentences[-1])
    return join_sentences(sentences)
