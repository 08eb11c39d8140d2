"""Reader of `.summary` files, a suffix that two corpora use for different formats."""

from collections.abc import Iterator

from precis.corpus.document import Document
from precis.corpus.io import read_text
from precis.corpus.readers.neuralsum import parse_neuralsum
from precis.corpus.readers.options import ReadOptions
from precis.corpus.readers.xsum import is_xsum, parse_xsum
from precis.corpus.shards import Shard


def read_summary_file(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield the shard's one document, which is in XSum's format or in Cheng and Lapata's."""
    text = read_text(shard.file, options.encoding)
    yield parse_xsum(text, shard, options) if is_xsum(text) else parse_neuralsum(text, shard)
