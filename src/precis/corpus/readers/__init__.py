"""One reader per corpus format, and the dispatch from a shard to its reader.

A reader takes a `Shard` and `ReadOptions`, and yields every `Document`, including empty ones.
To add a format, write its module and add its suffix to `_READERS_BY_SUFFIX`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from precis.core.errors import escape_control_characters
from precis.corpus.document import Document
from precis.corpus.io import get_format
from precis.corpus.readers.aligned import read_aligned
from precis.corpus.readers.markup import MARKUP_SUFFIXES, read_markup
from precis.corpus.readers.options import ReadOptions
from precis.corpus.readers.pointer_generator import POINTER_GENERATOR_SUFFIX, read_pointer_generator
from precis.corpus.readers.sgml import SGML_SUFFIXES, is_sgml, read_sgml
from precis.corpus.readers.story import read_story
from precis.corpus.readers.summary_file import read_summary_file
from precis.corpus.readers.table import read_table
from precis.corpus.shards import PAIRABLE_SUFFIXES, Shard
from precis.corpus.tables import TABLE_SUFFIXES
from precis.text.bylines import remove_byline

__all__ = [
    "SUPPORTED_SUFFIXES",
    "ReadOptions",
    "has_multiple_documents",
    "is_supported",
    "read_shard",
]

Reader = Callable[[Shard, ReadOptions], Iterator[Document]]

_READERS_BY_SUFFIX: dict[str, Reader] = {
    **dict.fromkeys(TABLE_SUFFIXES, read_table),
    ".story": read_story,
    ".summary": read_summary_file,
    POINTER_GENERATOR_SUFFIX: read_pointer_generator,
    **dict.fromkeys(SGML_SUFFIXES, read_sgml),
    **dict.fromkeys(PAIRABLE_SUFFIXES, read_story),  # unless the shard is line-aligned
    **dict.fromkeys(MARKUP_SUFFIXES, read_markup),
}
_MULTI_DOCUMENT_READERS = (read_table, read_aligned, read_sgml, read_pointer_generator)
# C0 and C1 controls, line separators, bidirectional controls, and a file name's undecodable bytes.
_CONTROL_CHARACTER = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)

SUPPORTED_SUFFIXES = tuple(_READERS_BY_SUFFIX)


def read_shard(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield every document of a shard from `open_shards`, including empty ones.

    Bylines are removed from articles other than markup, and control characters in ids are escaped.
    """
    reader = _find_reader(shard)
    if reader is None:
        raise ValueError(f"no reader for shard.file={shard.file}")
    removes_byline = reader is not read_markup
    return (_clean_document(document, removes_byline) for document in reader(shard, options))


def is_supported(shard: Shard) -> bool:
    """Return whether there is a reader for the format of `shard`."""
    return _find_reader(shard) is not None


def has_multiple_documents(shard: Shard) -> bool:
    """Return whether the format of `shard` stores any number of documents in one file."""
    return _find_reader(shard) in _MULTI_DOCUMENT_READERS


def _clean_document(document: Document, removes_byline: bool) -> Document:
    document_id = _CONTROL_CHARACTER.sub(
        lambda match: escape_control_characters(match[0]), document.id
    )
    article = remove_byline(document.article) if removes_byline else document.article
    if (document_id, article) == (document.id, document.article):
        return document
    return replace(document, id=document_id, article=article)


def _find_reader(shard: Shard) -> Reader | None:
    if shard.is_line_aligned:
        return read_aligned
    if is_sgml(shard.file):  # Gigaword's files have no suffix.
        return read_sgml
    return _READERS_BY_SUFFIX.get(get_format(shard.file))
