"""Reader of line-aligned text files, such as `val.source` with `val.target`."""

from collections.abc import Iterator
from itertools import zip_longest

from precis.core.errors import PrecisError
from precis.corpus.document import Document
from precis.corpus.io import get_uncompressed_name, read_lines
from precis.corpus.readers.cleaning import clean_text
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard
from precis.text.markers import SENTENCE_TAG, replace_sentence_markers


def read_aligned(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield one document per line, with the same line of `shard.summary_file` as its summary.

    The id is `<file stem>-<line number>`. Without a summary file, every summary is empty.

    Raises:
        PrecisError: The files have different line counts, apart from trailing blank lines.
    """
    stem = get_uncompressed_name(shard.file).stem
    articles = read_lines(shard.file, options.encoding)
    summaries = read_lines(shard.summary_file, options.encoding) if shard.summary_file else ()
    for line_number, (article, summary) in enumerate(zip_longest(articles, summaries), 1):
        if shard.summary_file and (article is None or summary is None):
            if not (article or summary).strip():
                continue
            files = (shard.file, shard.summary_file)
            shorter_file, longer_file = files if article is None else reversed(files)
            raise PrecisError(
                f"{shorter_file} ends before line {line_number} of {longer_file}; "
                "the files must be line-aligned"
            )
        yield Document(
            f"{stem}-{line_number}",
            clean_text(replace_sentence_markers(article, SENTENCE_TAG)),
            clean_text(replace_sentence_markers(summary or "")),
        )
