"""Reader of one article per file: plain text, or DeepMind's CNN/Daily Mail `.story` format."""

import re
from collections.abc import Iterator

from precis.corpus.document import Document
from precis.corpus.io import get_format, read_text
from precis.corpus.readers.cleaning import clean_summary, clean_text, drop_empty_lines
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard

_HIGHLIGHT_MARKER = re.compile(r"^[^\S\n]*@highlight[^\S\n]*$", re.MULTILINE)


def read_story(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield the shard's one document.

    The article is the text before the first `@highlight` line. The summary is the content of
    `shard.summary_file` if there is one, and otherwise the text after each `@highlight` line.
    """
    article, *highlights = _HIGHLIGHT_MARKER.split(read_text(shard.file, options.encoding))
    if shard.summary_file:
        summary = clean_summary(read_text(shard.summary_file, options.encoding))
    else:
        sentences = (drop_empty_lines(clean_text(text)).replace("\n", " ") for text in highlights)
        summary = "\n".join(filter(None, sentences))
    article = clean_text(article)
    if get_format(shard.file) == ".story":
        article = drop_empty_lines(article)
    yield Document(shard.document_id, article, summary)
