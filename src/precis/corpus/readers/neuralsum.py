"""Parser of the anonymized `.summary` files of Cheng and Lapata (2016)."""

import re

from precis.core.errors import PrecisError
from precis.corpus.document import AnonymizedTexts, Document
from precis.corpus.readers.cleaning import drop_empty_lines, split_clean_lines
from precis.corpus.shards import Shard
from precis.text.bylines import remove_byline

_ENTITY_LINE = re.compile(r"^(@entity\d+):(.*)", re.MULTILINE)
_SENTENCE_LABEL = re.compile(r"(?:\t|\s{3})\d$")
_STARRED_WORD = re.compile(r"(?<!\S)\*\S+\*(?!\S)")  # a highlight's word that the article lacks


def parse_neuralsum(text: str, shard: Shard) -> Document:
    """Return the document in `text`, with names restored and the original texts in `anonymized`.

    A file has four sections, separated by a blank line: the URL, the article's sentences with
    their extraction labels, the highlights, and the `@entityN:name` lines.

    Raises:
        PrecisError: The file does not have that structure.
    """
    from precis.text.entities import restore  # Imports NumPy, which no other reader needs.

    lines = split_clean_lines(text)
    content = "\n".join(_SENTENCE_LABEL.sub("", line).rstrip() for line in lines).strip()
    entities = {placeholder: name.strip() for placeholder, name in _ENTITY_LINE.findall(content)}
    sections = _ENTITY_LINE.sub("", content).rstrip().split("\n\n")
    url, article, summary, *extra_sections = *sections, "", ""  # Missing sections are empty.
    if any(extra_sections) or (" " in url and not article):
        raise PrecisError(
            f"{shard.file}: expected a URL, sentences, highlights and @entityN:name lines, "
            "with one blank line between the sections"
        )
    article = remove_byline(drop_empty_lines(article))
    summary = drop_empty_lines(_STARRED_WORD.sub(lambda match: match[0].strip("*") or "*", summary))
    return Document(
        shard.document_id,
        restore(article, entities),
        restore(summary, entities),
        AnonymizedTexts(article, summary, entities),
    )
