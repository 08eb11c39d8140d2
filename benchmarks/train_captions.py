"""Train and cross-validate the caption model, src/precis/layout/caption_model.json.

Usage: python benchmarks/train_captions.py TOKENIZED_FILE CASED_FILE...

TOKENIZED_FILE has CNN/Daily Mail training articles, in which a label such as "tragic :" reveals a
caption. Each CASED_FILE has validation articles of version 3.0.0, in which a detached period
reveals a caption's last sentence. caption_labels.json has, by article id, the character offsets of
the earlier sentences of captions. It is model-labelled.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from precis.core.storage import write_atomically
from precis.corpus.discovery import read_corpus
from precis.layout.affixes import measure_label
from precis.layout.caption_model import (
    CAPTION_MODEL_PATH,
    THRESHOLDS,
    CaptionModel,
    extract_wording_features,
    get_page_format,
    is_cnn_article,
    iter_context_features,
)
from precis.layout.page import apply_rules
from precis.layout.run_ons import iter_break_features, may_have_run_ons
from precis.layout.segments import Page, Role, build_page
from precis.text.lexicon import load_lexicon
from precis.text.sentences import split_sentences
from precis.text.tokens import TokenizedText, tokenize

LABELS_PATH = Path(__file__).with_name("caption_labels.json")
FOLD_COUNT = 4
MIN_LABEL_COUNT = 3  # An article with fewer labels probably has captions without one.
WORDING_FEATURE_COUNT = 24_000
WORDING_PENALTY, CONTEXT_PENALTY = 25.0, 1.0
DAILY_MAIL_SAMPLE_WEIGHT = 4.0
MIN_WEIGHT = 0.02
MIN_BREAK_FEATURE_COUNT = 3
DETACHED_PERIOD = re.compile(r"\s\.(?:\s+|$)")

Feature = TypeVar("Feature", bound=Hashable)


class WordingSample(NamedTuple):
    """A training sentence of the wording model."""

    words: list[str]
    is_caption: bool
    weight: float = 1.0


class LabeledArticle(NamedTuple):
    """An article after the layout rules.

    Attributes:
        pages: For each key of `THRESHOLDS`, the article converted to that format.
        non_body_stops: The `stop` of each segment that a rule or a label marks in the cased text.
    """

    pages: dict[str, Page]
    non_body_stops: set[int]


def iter_weak_samples(path: Path) -> Iterator[WordingSample]:
    """Yield each sentence of the articles with labelled captions, and whether it has a label."""
    for document in read_corpus(path):
        if "cnn" in document.article[:200] or document.article.count(" : ") < MIN_LABEL_COUNT:
            continue
        text = tokenize(document.article)
        sentences = [text.words[sentence] for sentence in split_sentences(text)]
        has_label = [bool(measure_label(words)) for words in sentences]
        labels = {words[0] for words in compress(sentences, has_label)}
        # In interviews and team sheets, labels repeat.
        if len(labels) >= max(MIN_LABEL_COUNT, 0.8 * sum(has_label)):
            for index, words in enumerate(sentences):
                may_continue_caption = index > 0 and has_label[index - 1]
                if has_label[index] or not (may_continue_caption or "pictured" in words):
                    yield WordingSample(words, has_label[index])


def label_article(article: str, caption_offsets: Sequence[int]) -> LabeledArticle:
    """Apply the rules to the cased `article`, and to its copy in each other format."""
    text = tokenize(article)
    sentences, spans = split_sentences(text), text.spans()
    pages = {
        "flattened": build_page(text, sentences),
        "unmarked": build_page(_attach_periods(text), sentences),
        "pretokenized": build_page(tokenize(" ".join(text.words)), sentences),
    }
    for page in pages.values():
        apply_rules(page)
    non_body_stops = {
        segment.stop
        for sentence, segment in zip(sentences, pages["flattened"].segments, strict=True)
        if not segment.is_body or spans[sentence.start][0] in caption_offsets
    }
    return LabeledArticle(pages, non_body_stops)


def _attach_periods(text: TokenizedText) -> TokenizedText:
    tokens = [
        token._replace(has_no_leading_space=True) if token.word == "." else token
        for token in text.tokens
    ]
    return replace(text, tokens=tokens, merged_period_indices=frozenset())


def iter_cased_samples(articles: Iterable[LabeledArticle]) -> Iterator[WordingSample]:
    """Yield each caption and body sentence and whether it is a caption."""
    for pages, non_body_stops in articles:
        page = pages["flattened"]
        # CNN's lines without a period are links to other articles.
        is_cnn = is_cnn_article(page)
        roles = (Role.BODY,) if is_cnn else (Role.BODY, Role.CAPTION)
        weight = 1.0 if is_cnn else DAILY_MAIL_SAMPLE_WEIGHT
        for segment in page.segments:
            if segment.role in roles:
                yield WordingSample(segment.words, segment.stop in non_body_stops, weight)


def build_matrix(rows: Iterable[Mapping[Feature, float]], columns: dict[Feature, int]) -> csr_array:
    """Return the matrix [rows, columns] of the features that `columns` lists."""
    values, indices, row_starts = [], [], [0]
    for row in rows:
        for feature, value in row.items():
            if feature in columns:
                values.append(value)
                indices.append(columns[feature])
        row_starts.append(len(indices))
    return csr_array((values, indices, row_starts), (len(row_starts) - 1, len(columns)), float)


def fit_logistic_regression(
    matrix: csr_array, targets: np.ndarray, sample_weights: np.ndarray | float, penalty: float
) -> np.ndarray:
    """Return the weights that minimize the cross-entropy plus `penalty` times their L2 norm."""

    def compute_loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = matrix @ weights
        loss = np.sum(sample_weights * (np.logaddexp(0, logits) - logits * targets))
        gradient = matrix.T @ (sample_weights * (expit(logits) - targets))
        return loss + penalty / 2 * weights @ weights, gradient + penalty * weights

    initial_weights = np.zeros(matrix.shape[1])
    options = {"maxiter": 120}
    return minimize(
        compute_loss_and_gradient, initial_weights, jac=True, method="L-BFGS-B", options=options
    ).x


def train_wording_models(
    weak_samples: list[WordingSample], folds: list[list[LabeledArticle]]
) -> list[CaptionModel]:
    """Return one wording model without each of `folds`, and then one with all of them."""
    sample_groups = [*(list(iter_cased_samples(fold)) for fold in folds), weak_samples]
    samples = [sample for group in sample_groups for sample in group]
    group_indices = np.repeat(range(len(sample_groups)), list(map(len, sample_groups)))

    lexicon = load_lexicon()

    def iter_rows() -> Iterator[Counter[tuple[str, str]]]:
        for sample in samples:
            fields = extract_wording_features(sample.words).items()
            yield Counter((field, value) for field, values in fields for value in values)

    # Names have no lower-case entry in the lexicon. They would fit single articles.
    counts = Counter(feature for row in iter_rows() for feature in row)
    features = [(field, value) for field, value in counts if value in lexicon or field == "length"]
    features.sort(key=lambda feature: (-counts[feature], feature))
    columns = {feature: index for index, feature in enumerate(features[:WORDING_FEATURE_COUNT])}
    # A word's weight is the sum of its own parameter and that of its POS tag.
    parameter_rows = [
        {(field, value): 1.0, (field, f"tag={lexicon.get(value)}"): 1.0} for field, value in columns
    ]
    parameter_names = sorted(set().union(*parameter_rows))
    expansion = build_matrix(parameter_rows, {name: i for i, name in enumerate(parameter_names)})
    matrix = build_matrix(iter_rows(), columns) @ expansion
    targets = np.array([sample.is_caption for sample in samples])
    all_weights = np.array([sample.weight for sample in samples])
    models = []
    for held_out_index in [*range(len(folds)), None]:
        sample_weights = all_weights * (group_indices != held_out_index)
        weights = expansion @ fit_logistic_regression(
            matrix, targets, sample_weights, WORDING_PENALTY
        )
        wording: dict[str, dict[str, float]] = {}
        for (field, value), weight in zip(columns, weights, strict=True):
            if abs(weight) >= MIN_WEIGHT:
                wording.setdefault(field, {})[value] = round(weight, 2)
        models.append(CaptionModel(wording, context={}, breaks={}))
    return models


def train_context_model(
    page_format: str, folds: list[list[LabeledArticle]], wording_models: list[CaptionModel]
) -> dict[str, float]:
    """Return the weights of the context features for `page_format`."""
    rows, labels, fold_indices = [], [], []
    for fold_index, fold in enumerate(folds):
        for pages, non_body_stops in fold:
            if get_page_format(pages[page_format]) == page_format:
                for segment, row in iter_context_features(
                    pages[page_format], wording_models[fold_index]
                ):
                    rows.append(row)
                    labels.append(segment.stop in non_body_stops)
                    fold_indices.append(fold_index)
    names = sorted(set().union(*rows))
    return fit_with_cross_validation(page_format, rows, names, labels, fold_indices)


def fit_with_cross_validation(
    title: str,
    rows: Sequence[Mapping[str, float]],
    names: Sequence[str],
    labels: Sequence[bool],
    fold_indices: Sequence[int],
) -> dict[str, float]:
    """Print cross-validated precision and recall, and return the weight of each of `names`."""
    columns = {name: index for index, name in enumerate(names)}
    matrix, targets = build_matrix(rows, columns), np.array(labels)
    probabilities = np.zeros(len(rows))
    for fold_index in range(FOLD_COUNT):
        is_held_out = np.equal(fold_indices, fold_index)
        weights = fit_logistic_regression(matrix, targets, ~is_held_out, CONTEXT_PENALTY)
        probabilities[is_held_out] = expit(matrix @ weights)[is_held_out]
    print(f"{title}: {targets.sum():,} positive samples in {len(rows):,}")
    for threshold in (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 0.8, 0.9):
        is_predicted = probabilities > threshold
        precision, recall = targets[is_predicted].mean(), is_predicted[targets].mean()
        print(f"  threshold {threshold:.2f}: precision {precision:.2f}, recall {recall:.2f}")
    weights = fit_logistic_regression(matrix, targets, 1.0, CONTEXT_PENALTY)
    return {name: round(weight, 3) for name, weight in zip(columns, weights, strict=True)}


def train_break_model(articles: Sequence[str]) -> dict[str, float]:
    """Learn where a detached period was, in `articles` from which they are removed."""
    rows, labels, fold_indices = [], [], []
    for article_index, article in enumerate(articles):
        starts = {match.end() for match in DETACHED_PERIOD.finditer(article)}
        text = tokenize(DETACHED_PERIOD.sub(lambda match: " " * len(match[0]), article))
        page, spans = build_page(text, split_sentences(text)), text.spans()
        for _, index, features in iter_break_features(page) if may_have_run_ons(page) else ():
            rows.append(dict.fromkeys(features, 1.0))
            labels.append(spans[index][0] in starts)
            fold_indices.append(article_index % FOLD_COUNT)
    counts = Counter(feature for row in rows for feature in row)
    names = sorted(name for name, count in counts.items() if count >= MIN_BREAK_FEATURE_COUNT)
    weights = fit_with_cross_validation("line breaks", rows, names, labels, fold_indices)
    return {name: weight for name, weight in weights.items() if abs(weight) >= MIN_WEIGHT}


def main() -> None:
    """Train the models, and write them to the package."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tokenized_file", type=Path)
    parser.add_argument("cased_files", type=Path, nargs="+")
    arguments = parser.parse_args()
    offsets_by_id = json.loads(LABELS_PATH.read_bytes())
    documents = [document for path in arguments.cased_files for document in read_corpus(path)]
    articles = [
        label_article(document.article, offsets_by_id.get(document.id, ()))
        for document in documents
    ]
    folds = [articles[index::FOLD_COUNT] for index in range(FOLD_COUNT)]
    weak_samples = list(iter_weak_samples(arguments.tokenized_file))
    *fold_models, model = train_wording_models(weak_samples, folds)
    context = {
        page_format: train_context_model(page_format, folds, fold_models)
        for page_format in THRESHOLDS
    }
    breaks = train_break_model([document.article for document in documents])
    with write_atomically(CAPTION_MODEL_PATH) as path:
        fields = model._replace(context=context, breaks=breaks)._asdict()
        path.write_text(json.dumps(fields, separators=(",", ":"), sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
