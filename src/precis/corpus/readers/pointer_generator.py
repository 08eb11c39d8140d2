"""Reader of the `.bin` files of See et al. (2017): `tf.Example` records, each after its length."""

import struct
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Any

from precis.core.errors import PrecisError
from precis.corpus.document import Document
from precis.corpus.io import (
    MAX_DOCUMENT_CHARACTERS,
    DocumentTooLongError,
    File,
    get_uncompressed_name,
    open_bytes,
    wrap_read_errors,
)
from precis.corpus.readers.cleaning import clean_summary
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard
from precis.corpus.tables import find_column

POINTER_GENERATOR_SUFFIX = ".bin"

_LENGTH_PREFIX = struct.Struct("<Q")
_MAX_RECORD_BYTES = 4 * MAX_DOCUMENT_CHARACTERS  # UTF-8 has up to four bytes per character.
# The part of TensorFlow's example.proto that stores text. Importing TensorFlow takes seconds.
_EXAMPLE_SCHEMA = """
name: "example.proto"
message_type { name: "Example" field { name: "features" number: 1 type_name: "Features" } }
message_type {
  name: "Features" field { name: "entries" number: 1 label: LABEL_REPEATED type_name: "Entry" }
}
message_type {
  name: "Entry"
  field { name: "key" number: 1 type: TYPE_BYTES }
  field { name: "feature" number: 2 type_name: "Feature" }
}
message_type { name: "Feature" field { name: "bytes_list" number: 1 type_name: "BytesList" } }
message_type {
  name: "BytesList" field { name: "values" number: 1 label: LABEL_REPEATED type: TYPE_BYTES }
}
"""


def read_pointer_generator(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield the `article` and `abstract` of each record, with the id `<file stem>-<record number>`.

    Raises:
        PrecisError: The file is truncated or in another format, or a record is too long.
    """
    from google.protobuf.message import DecodeError  # Slow to import.

    stem = get_uncompressed_name(shard.file).stem
    for record_number, (location, record) in enumerate(_iter_records(shard.file), 1):
        with wrap_read_errors(location, DecodeError, UnicodeError):
            texts = {
                entry.key.decode(): b"\n".join(entry.feature.bytes_list.values).decode()
                for entry in _build_example_class().FromString(record).features.entries
            }
        article, summary = (
            texts[find_column(texts, ["article"], location)],
            texts.get("abstract", ""),
        )
        if len(article) + len(summary) > MAX_DOCUMENT_CHARACTERS:
            raise DocumentTooLongError(location)
        # Some copies have sentence tags in the article too.
        yield Document(f"{stem}-{record_number}", clean_summary(article), clean_summary(summary))


def _iter_records(file: File) -> Iterator[tuple[str, bytes]]:
    """Yield the location and the bytes of each record."""
    with open_bytes(file) as stream, wrap_read_errors(file, struct.error):
        for record_number in count(1):
            if not (prefix := stream.read(_LENGTH_PREFIX.size)):
                return
            location = f"{file}, record {record_number}"
            (length,) = _LENGTH_PREFIX.unpack(prefix)
            if length > _MAX_RECORD_BYTES:
                raise PrecisError(
                    f"{location}: not a pointer-generator record (a length, then a tf.Example), or "
                    f"it exceeds the limit of {MAX_DOCUMENT_CHARACTERS:,} characters per document"
                )
            record = stream.read(length)
            if len(record) < length:
                raise EOFError(f"record {record_number} has {len(record):,} of {length:,} bytes")
            yield location, record


@cache
def _build_example_class() -> Any:
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format

    pool = descriptor_pool.DescriptorPool()
    pool.Add(text_format.Parse(_EXAMPLE_SCHEMA, descriptor_pb2.FileDescriptorProto()))
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Example"))
