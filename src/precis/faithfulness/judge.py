"""The faithfulness judge: an NLI model classifies each summary sentence against its article."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

from precis.core.errors import PrecisError
from precis.faithfulness.entailment import EntailmentModel, EntailmentPair
from precis.faithfulness.normalization import (
    format_sentence,
    restore_placeholders,
    tokenize_lines,
    tokenize_sentences,
)
from precis.faithfulness.premises import PremiseIndex
from precis.text.examples import Example

DEFAULT_JUDGE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


class SentenceJudgement(NamedTuple):
    """A summary sentence and its premise, as the NLI model read them, and the model's output."""

    text: str
    premise: str
    entailment_probability: float


class SummaryJudgement(NamedTuple):
    """The judgement of each sentence of one summary."""

    sentences: list[SentenceJudgement]

    @property
    def score(self) -> float:
        """The sentences' mean entailment probability, or NaN for a summary without a word."""
        probabilities = [sentence.entailment_probability for sentence in self.sentences]
        return fmean(probabilities) if probabilities else math.nan


class Judge:
    """Scores the faithfulness of summaries. Each distinct pair is classified once per instance.

    Attributes:
        name: The NLI model's hub name or directory.
        revision: The hub's commit hash, or the hash of the directory's files.
    """

    def __init__(self, model: EntailmentModel) -> None:
        self.name, self.revision = model.name, model.revision
        self._model = model
        self._probabilities: dict[EntailmentPair, float] = {}

    @classmethod
    def load(cls, name: str | Path = DEFAULT_JUDGE, revision: str | None = None) -> Self:
        """Load the NLI checkpoint `name`, a hub name or a directory, on a GPU if there is one.

        Raises:
            PrecisError: The extra `pretrained` is missing, or the checkpoint cannot be used.
        """
        return cls(EntailmentModel(name, revision))

    def score(
        self, articles: Sequence[str | Example], summaries: Sequence[str]
    ) -> list[SummaryJudgement]:
        """Judge each of `summaries` against the article at the same index.

        Args:
            articles: Raw or tokenized texts. For an anonymized article pass its `Example`, from
                which the names and numbers of both texts are restored.
            summaries: Raw or tokenized texts. A line may hold several sentences.

        Raises:
            PrecisError: The arguments are not lists of equal length, or an article has no word.
        """
        if isinstance(articles, str | Example) or isinstance(summaries, str):
            raise PrecisError("articles and summaries must be lists, with one element per summary")
        if len(articles) != len(summaries):
            raise PrecisError(f"got {len(articles)} articles for {len(summaries)} summaries")
        pairs_by_summary = list(map(_build_pairs, articles, summaries, range(len(articles))))
        self._classify_new_pairs([pair for pairs in pairs_by_summary for pair in pairs])
        return [
            SummaryJudgement(list(map(self._get_judgement, pairs))) for pairs in pairs_by_summary
        ]

    def _classify_new_pairs(self, pairs: list[EntailmentPair]) -> None:
        # A copied sentence entails itself, so it needs no forward pass.
        self._probabilities |= {pair: 1.0 for pair in pairs if pair.premise == pair.hypothesis}
        new_pairs = [pair for pair in dict.fromkeys(pairs) if pair not in self._probabilities]
        self._probabilities |= self._model.predict_entailment(new_pairs)

    def _get_judgement(self, pair: EntailmentPair) -> SentenceJudgement:
        return SentenceJudgement(pair.hypothesis, pair.premise, self._probabilities[pair])


def _build_pairs(article: str | Example, summary: str, article_index: int) -> list[EntailmentPair]:
    if isinstance(article, Example):
        article, summary = restore_placeholders(article, summary)
        sentences = tokenize_lines(article)  # Keep the boundaries that a summary copies.
    else:
        sentences = tokenize_sentences(article)
    if not sentences:
        raise PrecisError(f"articles[{article_index}] contains no word")
    premise_index = PremiseIndex(sentences)
    return [
        EntailmentPair(premise_index.select_premise(tokens), format_sentence(tokens))
        for tokens in tokenize_lines(summary)
    ]
