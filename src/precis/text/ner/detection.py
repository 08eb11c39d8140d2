"""Token-level name detection: by capitalization where informative, and by a model elsewhere."""

from collections.abc import Mapping, Sequence

from precis.text.lexicon import load_lexicon
from precis.text.ner.capitalization import label_by_capitalization
from precis.text.ner.model import load_name_model
from precis.text.ner.word_lists import NON_NAMES
from precis.text.tokens import ENTITY_PLACEHOLDER, TokenizedText


def detect_name_tokens(
    text: TokenizedText, sentences: list[slice], word_labels: Mapping[str, bool] | None = None
) -> list[bool]:
    """Return for each token whether it is part of a name.

    A token whose case is uninformative takes the label of the word's other occurrences in `text`,
    or else its label in `word_labels`, or else the model's prediction.

    Args:
        text: The tokens to label.
        sentences: The sentences of `text`, as token slices.
        word_labels: `infer_word_labels` of a related text, so that a summary follows its article.
    """
    words = text.words
    labels = label_by_capitalization(text, sentences)
    unlabeled_indices = [index for index, label in enumerate(labels) if label is None]
    if len(unlabeled_indices) < len(words):
        word_labels = {**(word_labels or {}), **infer_word_labels(words, labels)}
    if unlabeled_indices:
        predictions = load_name_model().predict_name_mask(words)
        if word_labels:
            predictions = list(map(word_labels.get, words, predictions))
        for index in unlabeled_indices:
            labels[index] = predictions[index]
    return [
        bool(label) and word not in NON_NAMES and not ENTITY_PLACEHOLDER.fullmatch(word)
        for word, label in zip(words, labels, strict=True)
    ]


def infer_word_labels(words: list[str], labels: Sequence[bool | None]) -> dict[str, bool]:
    """Map each word that is always part of a name to True, and each that never is to False.

    Args:
        words: A text's lower-cased tokens.
        labels: Whether each token is part of a name. Tokens labeled None are ignored.
    """
    name_indices = [index for index, label in enumerate(labels) if label]
    name_words = {words[index] for index in name_indices}
    non_name_words = {word for word, label in zip(words, labels, strict=True) if label is False}
    # "New York" implies nothing about "new" elsewhere, but "Price" alone does about "price".
    padded_labels = [False, *labels, False]
    reliable_name_words = {
        words[index]
        for index in name_indices
        if words[index] not in load_lexicon()
        or not (padded_labels[index] or padded_labels[index + 2])
    }
    return {
        **dict.fromkeys(reliable_name_words - non_name_words, True),
        **dict.fromkeys(non_name_words - name_words, False),
    }
