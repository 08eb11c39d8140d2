"""Measure the out-of-vocabulary (OOV) rate with and without normalization.

Usage: python benchmarks/preparation.py TRAIN VALIDATION TEST
"""

import argparse
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from precis.corpus.discovery import read_corpus
from precis.text.tokens import tokenize

VOCABULARY_SIZE = 50_000


def print_oov_rates(label: str, split_words: Callable[[str], list[str]], paths: list[Path]) -> None:
    """Print the validation and test OOV rates under a vocabulary built from the training articles.

    Args:
        label: Names the tokenization in the output.
        split_words: Tokenizes an article.
        paths: The training, validation and test files.
    """
    train_counts, *eval_counts = (
        Counter(word for document in read_corpus(path) for word in split_words(document.article))
        for path in paths
    )
    vocabulary = [word for word, _ in train_counts.most_common(VOCABULARY_SIZE)]
    validation_rate, test_rate = (
        1 - sum(counts[word] for word in vocabulary) / counts.total() for counts in eval_counts
    )
    print(f"OOV tokens, {label}: validation {validation_rate:.2%}, test {test_rate:.2%}")


def main() -> None:
    """Compare whitespace splitting with the tokenizer."""
    parser = argparse.ArgumentParser(description="Measure out-of-vocabulary rates.")
    parser.add_argument("paths", type=Path, nargs=3, help="training, validation and test files")
    paths = parser.parse_args().paths

    print_oov_rates("split at whitespace", str.split, paths)
    print_oov_rates("normalized", lambda text: tokenize(text).words, paths)


if __name__ == "__main__":
    main()
