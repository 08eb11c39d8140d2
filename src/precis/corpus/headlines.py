"""Build the headline task's documents: an article's first sentence, paired with its headline."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from precis.config.tasks import HEADLINES
from precis.corpus.document import SPLITS, Document, SplitSizes
from precis.corpus.ingest import read_ingested
from precis.corpus.readers import ReadOptions
from precis.corpus.source import read_source
from precis.text.first_sentence import find_first_sentence

_MIN_NEWS_SENTENCE_TOKENS = 12  # Skips a byline.

# Rush et al. (2015) mask each digit as #, and each rare word as <unk> or UNK.
_MASKED_WORD = re.compile(r"(?<!\S)(?:<unk>|UNK)(?!\S)")
_MASKED_DIGIT = re.compile(r"#(?![a-z]{3})|(?<=#)#")


def read_pairs(
    source: str, root: Path, sizes: SplitSizes, seed: int, options: ReadOptions
) -> Iterator[tuple[str, Document]]:
    """Yield the split and the (first sentence, headline) document of each story in `source`.

    The headline is the first line of the story's summary. The arguments are those of
    `read_source`, except that `options.task` is ignored.
    """
    for split, document in read_source(source, root, sizes, seed, replace(options, task=HEADLINES)):
        yield split, _extract_pair(_replace_masks(document), min_tokens=1)


def derive_pairs(news_directory: Path) -> Iterator[tuple[str, Document]]:
    """Yield the split and the (first sentence, first highlight) document of each news story.

    Args:
        news_directory: The output directory of `write_corpus` for the news corpus.
    """
    for split in SPLITS:
        for document in read_ingested(news_directory / f"{split}.parquet"):
            yield split, _extract_pair(document, _MIN_NEWS_SENTENCE_TOKENS)


def _extract_pair(document: Document, min_tokens: int) -> Document:
    sentence = document.article[find_first_sentence(document.article, min_tokens)]
    return Document(document.id, " ".join(sentence.split()), document.summary.partition("\n")[0])


def _replace_masks(document: Document) -> Document:
    """Replace masks by `unk` and `0`, so that a masked word is one token and ends no sentence.

    A document with an upper-case letter or a digit is not masked text, and is returned unchanged.
    """
    texts = [_MASKED_WORD.sub("unk", text) for text in (document.article, document.summary)]
    if any(text != text.lower() or re.search(r"\d", text) for text in texts):
        return document
    article, summary = (_MASKED_DIGIT.sub("0", text) for text in texts)
    return replace(document, article=article, summary=summary)
