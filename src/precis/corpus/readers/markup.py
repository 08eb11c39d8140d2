"""Reader of one Markdown or HTML article per file. The summarizer extracts its text."""

from collections.abc import Iterator

from precis.corpus.document import Document
from precis.corpus.io import MAX_MARKUP_CHARACTERS, read_text
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard

MARKUP_SUFFIXES = (".md", ".markdown", ".html", ".htm", ".xhtml")


def read_markup(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield the shard's one document, whose article is the unmodified markup."""
    markup = read_text(shard.file, options.encoding, MAX_MARKUP_CHARACTERS)
    yield Document(shard.document_id, markup, "")
