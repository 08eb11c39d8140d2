"""Score name detection against DeepMind's entity maps.

Usage: python benchmarks/anonymizer.py SUMMARY_DIRECTORY

Each article is processed as one line, with its names and periods restored. Precision and recall are
over words, and a word is positive if it lies in an entity. Tune only on the even-indexed files.
"""

import argparse
import re
from pathlib import Path

import numpy as np

from precis.corpus.discovery import read_corpus
from precis.corpus.document import Document
from precis.text.ner.detection import detect_name_tokens
from precis.text.ner.mentions import find_mentions
from precis.text.sentences import split_sentences
from precis.text.tokens import tokenize

BOOTSTRAP_SAMPLE_COUNT = 2000

# In the files, only names are capitalized. These words are capitalized too, so that the cased score
# is not trivially perfect. It is still an upper bound.
_CAPITALIZED_NON_NAME = re.compile(
    r"^\W*\w|\b(?:i|mrs?|ms|dr|prime minister|president|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|january|february|april|june|july|august|september|october|november|december)\b",
    re.MULTILINE,
)


def restore_article(document: Document) -> tuple[str, list[bool]]:
    """Return the cased article as one line, and for each character whether it is in an entity."""
    lines = document.article.splitlines()
    text = "\n".join(line if line.endswith((".", "?", "!")) else line + " ." for line in lines)
    # The reader has restored the names. All other text is lower-cased, so a search locates them.
    assert document.anonymized, f"document {document.id} has no entity map"
    names = sorted(document.anonymized.entities.values(), key=len, reverse=True)
    entity_mask = [False] * len(text)
    for match in re.finditer(rf"(?<!\S)(?:{'|'.join(map(re.escape, names))})(?!\S)", text):
        entity_mask[match.start() : match.end()] = [True] * len(match[0])
    text = _CAPITALIZED_NON_NAME.sub(lambda match: match[0].title(), text)
    return text.replace("\n", " "), entity_mask


def count_name_words(article: str, entity_mask: list[bool]) -> tuple[int, int, int]:
    """Return the numbers of true positive, predicted and gold words. Punctuation is ignored.

    Args:
        article: The text in which to detect names.
        entity_mask: For each character of `article`, whether it is in a gold entity.
    """
    text = tokenize(article)
    sentences = split_sentences(text)
    is_predicted = np.zeros(len(text.words), bool)
    for mentions in find_mentions(text.words, detect_name_tokens(text, sentences), sentences):
        for mention in mentions:
            is_predicted[mention] = True
    is_word = np.array([any(map(str.isalnum, word)) for word in text.words])
    is_gold = is_word & [entity_mask[start] for start, _ in text.spans()]
    return (is_gold & is_predicted).sum(), (is_word & is_predicted).sum(), is_gold.sum()


def format_scores(counts: np.ndarray) -> str:
    """Format precision, recall and F1 with a bootstrap interval, from `counts` [article, 3]."""
    true_positive_count, predicted_count, gold_count = counts.sum(axis=0)
    f1 = 2 * true_positive_count / (predicted_count + gold_count)
    generator = np.random.default_rng(0)
    samples = generator.choice(counts, (BOOTSTRAP_SAMPLE_COUNT, len(counts))).sum(axis=1)
    low, high = np.percentile(2 * samples[:, 0] / (samples[:, 1] + samples[:, 2]), [2.5, 97.5])
    return (
        f"{len(counts):3} files  P {true_positive_count / predicted_count:.3f}  "
        f"R {true_positive_count / gold_count:.3f}  F1 {f1:.3f} (95%: {low:.3f} to {high:.3f})"
    )


def main() -> None:
    """Print the scores on lower-cased and cased text, for the tuning and held-out files."""
    parser = argparse.ArgumentParser(description="Score name detection against entity maps.")
    parser.add_argument("directory", type=Path, help="a directory of .summary files")
    directory = parser.parse_args().directory
    paths = sorted(directory.glob("*.summary"))
    if len(paths) < 2:
        parser.error(f"directory={directory} has {len(paths)} .summary files, expected at least 2")
    articles = [restore_article(document) for path in paths for document in read_corpus(path)]
    for casing, convert_case in (("lower-cased", str.lower), ("cased", str)):
        counts = np.array([count_name_words(convert_case(text), mask) for text, mask in articles])
        subsets = {"tuning": counts[::2], "held out": counts[1::2], "all": counts}
        for subset, subset_counts in subsets.items():
            print(f"{casing:12}{subset:9}{format_scores(subset_counts)}")


if __name__ == "__main__":
    main()
