"""Train the name model, src/precis/text/ner/name_model.npz.

Usage: python benchmarks/train_name_model.py CASED_STORIES TRAINING_FILE...

The labels come from the capitalization in a directory of cased `.story` files. The training files,
cased or not, yield count-based word embeddings, which generalize to words that the stories lack.
"""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import keras
import numpy as np

from precis.corpus.discovery import read_corpus
from precis.text.lexicon import load_lexicon
from precis.text.ner.capitalization import label_by_capitalization
from precis.text.ner.detection import infer_word_labels
from precis.text.ner.features import (
    NGRAM_BUCKET_COUNT,
    QUANTIZATION_STEP,
    FeatureExtractor,
    FeatureTables,
    build_first_pass_inputs,
    build_second_pass_inputs,
    hash_character_ngrams,
    pack_bigrams,
)
from precis.text.ner.mentions import find_name_spans
from precis.text.ner.model import NAME_MODEL_PATH, NameModel, Perceptron, save_name_model
from precis.text.sentences import split_sentences
from precis.text.tokens import tokenize

VOCABULARY_SIZE = 56_000
CONTEXT_VOCABULARY_SIZE = 600
EMBEDDING_SIZE = 24
BATCH_SIZE = 512
UNLABELED = -1
# Each fold's features use tables built from this fraction of the other folds. A fold's own counts
# would leak its labels, and small fractions simulate articles on unseen topics.
FOLD_FRACTIONS = (1.0, 1.0, 1.0, 0.5, 0.25, 0.1)


class LabeledStory(NamedTuple):
    """An article with labels derived from its capitalization."""

    words: list[str]
    labels: np.ndarray  # [token]: 1 in a name, 0 outside, or UNLABELED
    names: list[list[str]]  # the words of each name span


def label_story(article: str) -> LabeledStory:
    """Label each token by its capitalization, or else by that of the word's other occurrences."""
    text = tokenize(article)
    words, sentences = text.words, split_sentences(text)
    labels = label_by_capitalization(text, sentences)
    word_labels = infer_word_labels(words, labels)
    labels = [
        word_labels.get(word) if label is None else label
        for word, label in zip(words, labels, strict=True)
    ]
    name_mask = list(map(bool, labels))
    spans = (span for sentence in sentences for span in find_name_spans(words, name_mask, sentence))
    return LabeledStory(
        words,
        np.array([UNLABELED if label is None else label for label in labels]),
        [words[span] for span in spans],
    )


def quantize(values: np.ndarray, stride: int = 1) -> np.ndarray:
    """Convert to int8 multiples of `stride`. A larger `stride` compresses better."""
    return (np.round(values / QUANTIZATION_STEP / stride) * stride).clip(-127, 127).astype(np.int8)


def encode_corpus(articles: Iterable[str]) -> tuple[list[str], np.ndarray]:
    """Return the vocabulary by descending frequency, and the concatenated articles as word ids.

    The vocabulary starts with "", which denotes unknown words.
    """
    type_ids: dict[str, int] = defaultdict(count().__next__)
    corpus = np.concatenate(
        [
            np.fromiter(map(type_ids.__getitem__, tokenize(article).words), np.int32)
            for article in articles
        ]
    )
    frequent_type_ids = np.argsort(-np.bincount(corpus), kind="stable")[: VOCABULARY_SIZE - 1]
    word_ids = np.zeros(len(type_ids), np.int32)
    word_ids[frequent_type_ids] = np.arange(1, len(frequent_type_ids) + 1)
    types = list(type_ids)
    return ["", *(types[type_id] for type_id in frequent_type_ids)], word_ids[corpus]


def compute_embeddings(corpus: np.ndarray, vocabulary_size: int) -> np.ndarray:
    """Return `FeatureTables.embeddings` for a `corpus` of word ids, by Hellinger PCA."""
    frequencies = np.bincount(corpus, minlength=vocabulary_size)
    context_ids = np.where(corpus < CONTEXT_VOCABULARY_SIZE, corpus, 0)
    distributions = []
    for word_ids, neighbor_ids in ((corpus[1:], context_ids[:-1]), (corpus[:-1], context_ids[1:])):
        counts = np.bincount(
            word_ids * CONTEXT_VOCABULARY_SIZE + neighbor_ids,
            minlength=vocabulary_size * CONTEXT_VOCABULARY_SIZE,
        )
        probabilities = counts.reshape(vocabulary_size, -1) / frequencies.clip(min=1)[:, None]
        # The square root stabilizes the variance for rare words.
        distributions.append(np.sqrt(probabilities, dtype=np.float32))
    centered = np.hstack(distributions)
    centered -= centered.mean(axis=0)
    components = np.linalg.eigh(centered.T @ centered)[1][:, : -EMBEDDING_SIZE - 1 : -1]
    embeddings = centered @ components
    embeddings /= embeddings.std(axis=0)
    return quantize(np.column_stack([np.log1p(frequencies) / 2 - 3, embeddings]), stride=4)


def build_feature_tables(
    stories: list[LabeledStory], vocabulary: list[str], embeddings: np.ndarray
) -> FeatureTables:
    """Count how often each word, bigram and character n-gram of `stories` is part of a name."""
    word_ids = {word: word_id for word_id, word in enumerate(vocabulary)}
    corpus = np.array([word_ids.get(word, 0) for story in stories for word in story.words])
    labels = np.concatenate([story.labels for story in stories])
    labels[corpus == 0] = UNLABELED
    name_counts, non_name_counts = _count_labels(corpus, labels, len(vocabulary))
    label_counts = name_counts + non_name_counts
    log_odds = np.log((name_counts + 0.3) / (non_name_counts + 0.3))
    word_statistics = np.column_stack([log_odds / 2, np.log1p(label_counts) / 2])
    name_rates = name_counts / label_counts.clip(min=1)
    bigram_keys, bigram_log_odds = _select_bigrams(corpus, labels, name_rates)

    ngram_counts = np.ones((2, NGRAM_BUCKET_COUNT))  # [majority label, bucket], add-one smoothed
    for word, word_id in word_ids.items():
        if log_odds[word_id]:
            ngram_counts[int(log_odds[word_id] > 0), hash_character_ngrams(word)] += 1
    return FeatureTables(
        vocabulary=np.frombuffer("\n".join(vocabulary).encode(), np.uint8),
        embeddings=embeddings,
        word_statistics=quantize(word_statistics, stride=2),
        bigram_keys=bigram_keys,
        bigram_log_odds=quantize(bigram_log_odds, stride=2),
        ngram_log_odds=quantize(np.log(ngram_counts[1] / ngram_counts[0]), stride=2),
        candidate_mask=(non_name_counts < 200) | (name_counts > 0.004 * non_name_counts),
    )


def _count_labels(ids: np.ndarray, labels: np.ndarray, id_count: int) -> list[np.ndarray]:
    """Return how often each id has the label 1, and how often the label 0."""
    return [np.bincount(ids[labels == label], minlength=id_count) for label in (1, 0)]


def _select_bigrams(
    corpus: np.ndarray, labels: np.ndarray, name_rates: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the keys and log-odds of the bigrams whose labels deviate from `name_rates` [word]."""
    keys, bigram_ids = np.unique(pack_bigrams(corpus), return_inverse=True)
    first_ids, second_ids = keys >> 16, keys & 0xFFFF
    log_odds, is_selected = [], np.zeros(len(keys), bool)
    for word_labels, word_ids in ((labels[:-1], first_ids), (labels[1:], second_ids)):
        name_counts, non_name_counts = _count_labels(bigram_ids, word_labels, len(keys))
        log_odds.append(np.log((name_counts + 0.5) / (non_name_counts + 0.5)) / 2)
        label_counts = name_counts + non_name_counts
        deviations = np.abs(name_counts - name_rates[word_ids] * label_counts)
        is_selected |= (label_counts >= 2) & (deviations > 0.7)
    is_selected &= (first_ids > 0) & (second_ids > 0)
    return keys[is_selected], np.column_stack(log_odds)[is_selected]


def build_name_masks(
    stories: list[LabeledStory], vocabulary: list[str]
) -> tuple[np.ndarray, np.ndarray]:
    """Return `NameModel.standalone_name_mask` and `given_name_mask`, from document frequencies."""
    standalone_counts: Counter[str] = Counter()
    first_word_counts: Counter[str] = Counter()
    omitted_counts: Counter[str] = Counter()
    for story in stories:
        one_word_names = {name[0] for name in story.names if len(name) == 1}
        multiword_names = [name for name in story.names if len(name) > 1]
        standalone_counts.update(one_word_names.difference(*multiword_names))
        first_word_counts.update({name[0] for name in multiword_names})
        omitted_words = {
            name[0] for name in multiword_names if len(name) == 2 and name[1] in one_word_names
        }
        omitted_counts.update(omitted_words - one_word_names)

    def is_standalone_name(word: str) -> bool:
        return standalone_counts[word] >= max(3, first_word_counts[word] / 2)

    def is_given_name(word: str) -> bool:
        # "Air France ... France" resembles "Bill Quill ... Quill", so dictionary words have higher
        # thresholds.
        min_count, min_fraction = (4, 0.35) if word in load_lexicon() else (1, 0.15)
        story_count = first_word_counts[word] + standalone_counts[word]
        return omitted_counts[word] >= max(min_count, min_fraction * story_count)

    return (
        np.array([is_standalone_name(word) for word in vocabulary]),
        np.array([is_given_name(word) for word in vocabulary]),
    )


def fit_perceptron(
    inputs: Iterable[np.ndarray], labels: list[np.ndarray], hidden_size: int, epoch_count: int
) -> Perceptron:
    """Minimize the logistic loss with Adam, under a learning rate that decays linearly to zero.

    Args:
        inputs: For each document, [candidate, feature].
        labels: For each document, [candidate]. Candidates that are `UNLABELED` are skipped.
    """
    masks = [document_labels != UNLABELED for document_labels in labels]
    features = np.vstack([rows[mask] for rows, mask in zip(inputs, masks, strict=True)])
    targets = np.concatenate(labels)[np.concatenate(masks), None].astype(np.float32)

    keras.utils.set_random_seed(0)
    options = {
        "kernel_initializer": "lecun_normal",
        "kernel_regularizer": keras.regularizers.L2(1e-5),
    }
    network = keras.Sequential(
        [keras.layers.Dense(hidden_size, "relu", **options), keras.layers.Dense(1, **options)]
    )
    step_count = epoch_count * math.ceil(len(targets) / BATCH_SIZE)
    schedule = keras.optimizers.schedules.PolynomialDecay(3e-3, step_count, end_learning_rate=0.0)
    network.compile(
        keras.optimizers.Adam(schedule, beta_2=0.99),
        keras.losses.BinaryCrossentropy(from_logits=True),
    )
    network.fit(features, targets, batch_size=BATCH_SIZE, epochs=epoch_count, verbose=2)
    hidden_kernel, hidden_bias, output_kernel, output_bias = network.get_weights()
    return Perceptron(hidden_kernel, hidden_bias, output_kernel[:, 0], output_bias)


def train_name_model(
    stories: list[LabeledStory], vocabulary: list[str], embeddings: np.ndarray
) -> NameModel:
    """Train both passes on out-of-fold features, and build the final tables from all `stories`."""
    fold_count = len(FOLD_FRACTIONS)
    documents, labels = [], []
    for fold, fraction in enumerate(FOLD_FRACTIONS):
        table_stories = [story for index, story in enumerate(stories) if index % fold_count != fold]
        table_stories = table_stories[: int(fraction * len(table_stories))]
        extractor = FeatureExtractor(build_feature_tables(table_stories, vocabulary, embeddings))
        for story in stories[fold::fold_count]:
            documents.append(extractor.extract_features(story.words))
            labels.append(story.labels[documents[-1].candidate_indices])

    first_inputs = map(build_first_pass_inputs, documents)
    first_pass = fit_perceptron(first_inputs, labels, hidden_size=96, epoch_count=6)
    first_logits = map(first_pass.compute_logits, map(build_first_pass_inputs, documents))
    second_inputs = map(build_second_pass_inputs, documents, first_logits)
    second_pass = fit_perceptron(second_inputs, labels, hidden_size=32, epoch_count=4)
    extractor = FeatureExtractor(build_feature_tables(stories, vocabulary, embeddings))
    return NameModel(extractor, first_pass, second_pass, *build_name_masks(stories, vocabulary))


def read_articles(paths: Iterable[Path]) -> Iterator[str]:
    """Yield the non-empty articles of the corpus files `paths`."""
    articles = (document.article for path in paths for document in read_corpus(path))
    return filter(str.strip, articles)


def main() -> None:
    """Train a model on the files that the command line names, and save it."""
    parser = argparse.ArgumentParser(description="Train the name model.")
    parser.add_argument("stories", type=Path, help="a directory of cased .story files")
    parser.add_argument("corpus", type=Path, nargs="+", help="files of training articles")
    parser.add_argument(
        "--output",
        type=Path,
        default=NAME_MODEL_PATH,
        help="the .npz file to write (default: overwrite the shipped model)",
    )
    arguments = parser.parse_args()
    vocabulary, corpus = encode_corpus(read_articles(arguments.corpus))
    stories = list(map(label_story, read_articles(sorted(arguments.stories.glob("*.story")))))
    model = train_name_model(stories, vocabulary, compute_embeddings(corpus, len(vocabulary)))
    save_name_model(model, arguments.output)


if __name__ == "__main__":
    main()
