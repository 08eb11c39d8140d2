"""Synthetic articles with the lengths of CNN/Daily Mail, and untrained models that read them."""

import numpy as np

from benchmarks.models import build_untrained_model
from precis.config.training_run import TrainingRunConfig
from precis.models.base import SummarizationModel
from precis.text.examples import Example, join_sentences
from precis.text.pos import TAGS
from precis.text.stop_words import STOP_WORDS
from precis.text.symbols import SPECIAL_TOKENS

# The mean of each gamma distribution, and its shape parameter.
SENTENCES_PER_ARTICLE, TOKENS_PER_SENTENCE = (33, 4), (24, 4)
SENTENCES_PER_SUMMARY, TOKENS_PER_SUMMARY_SENTENCE = (3.8, 10), (16, 12)


def build_model(config: TrainingRunConfig) -> SummarizationModel:
    """Build an untrained model whose vocabulary has the stop words, and then placeholders."""
    return build_untrained_model(config, [*SPECIAL_TOKENS, *sorted(STOP_WORDS)])


def generate_examples(model: SummarizationModel, count: int) -> list[Example]:
    """Draw articles from the vocabulary by Zipf's law. A summary copies starts of sentences."""
    rng = np.random.default_rng(0)
    words = np.array(model.featurizer.vocabulary.words[len(SPECIAL_TOKENS) :], object)
    boundaries = np.cumsum(1 / np.arange(1, len(words) + 1))

    def draw_lengths(mean: float, shape: int, size: int = 1) -> np.ndarray:
        return np.rint(rng.gamma(shape, mean / shape, size)).astype(int).clip(1)

    def generate_example(index: int) -> Example:
        lengths = draw_lengths(*TOKENS_PER_SENTENCE, *draw_lengths(*SENTENCES_PER_ARTICLE))
        ids = np.searchsorted(boundaries, rng.random(lengths.sum()) * boundaries[-1])
        sentences = np.split(ids, np.cumsum(lengths)[:-1])
        limits = draw_lengths(*TOKENS_PER_SUMMARY_SENTENCE, *draw_lengths(*SENTENCES_PER_SUMMARY))
        summary = [words[ids[:limit]] for ids, limit in zip(sentences, limits, strict=False)]
        tags = join_sentences(np.take(TAGS, ids, mode="wrap").tolist() for ids in sentences)
        article = join_sentences(words[ids] for ids in sentences)
        return Example(str(index), article, join_sentences(summary), tags, {})

    return list(map(generate_example, range(count)))
