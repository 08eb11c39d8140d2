"""Serializers of (article, summary) pairs into every corpus format and container.

A corpus is a dict from relative file name to content, as `str` or `bytes`.
"""

import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import tempfile
import zipfile
from functools import partial
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
from backports import zstd

from precis.corpus.discovery import read_corpus
from precis.corpus.readers import ReadOptions

PARAGRAPHS = (
    "The well-known ferry to Tromsø ran aground on Monday, and its 40 passengers waited for six "
    'hours until the tide lifted it off. "It was cold," one of them said.',
    "Repairs will cost £5m; the owner, Zoë Bell, said that they would take until the spring.",
)
PAIRS = [("\n".join(PARAGRAPHS), "A ferry ran aground\nIt will cost £5m"), ("NA", "007")]


def to_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def write_files(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(to_bytes(content))


def read_documents(files, **options):
    with tempfile.TemporaryDirectory() as directory:
        write_files(Path(directory), files)
        return list(read_corpus(Path(directory), ReadOptions(**options)))


def read_text_pairs(files, **options):
    return [(document.article, document.summary) for document in read_documents(files, **options)]


def format_table(pairs, delimiter=",", header=("Text", "SUMMARY")):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows([header, *pairs])
    return stream.getvalue()


def format_jsonl(pairs):
    rows = ({"Article": article, "highlights": summary} for article, summary in pairs)
    return "\n".join(map(json.dumps, rows))


def build_parquet(pairs):
    rows = [{"document": article, "abstract": summary} for article, summary in pairs]
    stream = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(rows), stream)
    return stream.getvalue()


def format_json_array(pairs):
    return json.dumps(
        [{"text": article, "summary": summary} for article, summary in pairs], indent=2
    )


def build_workbook(rows_by_sheet, hidden_sheets=()):
    workbook = openpyxl.Workbook(write_only=True)
    for name, rows in rows_by_sheet.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden_sheets else "visible"
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    workbook.save(stream)
    return stream.getvalue()


def build_pointer_generator_file(pairs):
    def encode_field(number, payload):
        length, varint = len(payload), b""
        while length > 0x7F:
            length, varint = length >> 7, varint + bytes([length & 0x7F | 0x80])
        return bytes([number << 3 | 2]) + varint + bytes([length]) + payload

    def encode_entry(key, text):
        feature = encode_field(1, encode_field(1, text.encode()))
        return encode_field(1, encode_field(1, key) + encode_field(2, feature))

    records = (
        encode_field(1, encode_entry(b"article", article) + encode_entry(b"abstract", summary))
        for article, summary in pairs
    )
    return b"".join(len(record).to_bytes(8, "little") + record for record in records)


def build_story_files(pairs):
    return {
        f"{index}.story": article.replace("\n", "\n\n")
        + f"\n{summary}".replace("\n", "\n\n@highlight\n\n")
        for index, (article, summary) in enumerate(pairs)
    }


def build_aligned_files(article_name, summary_name, tag, pairs):
    def format_line(text):
        return " ".join(f"<{tag}> {sentence} </{tag}>" for sentence in text.split("\n")) + "\n"

    return {
        article_name: "".join(format_line(article) for article, _ in pairs),
        summary_name: "".join(format_line(summary) for _, summary in pairs),
    }


def build_paired_files(article_pattern, summary_pattern, pairs):
    return {
        pattern.format(index): text
        for index, pair in enumerate(pairs)
        for pattern, text in zip((article_pattern, summary_pattern), pair, strict=True)
    }


# Each converts pairs to a corpus.
FORMATS = {
    "csv": lambda pairs: {"a.csv": format_table(pairs)},
    "tsv": lambda pairs: {"a.tsv": format_table(pairs, "\t")},
    "jsonl": lambda pairs: {"a.jsonl": format_jsonl(pairs)},
    "json": lambda pairs: {"a.json": format_json_array(pairs)},
    "xlsx": lambda pairs: {"a.XLSX": build_workbook({"News": [("Text", "Summary"), *pairs]})},
    "parquet": lambda pairs: {"a.parquet": build_parquet(pairs)},
    "bin": lambda pairs: {"a.bin": build_pointer_generator_file(pairs)},
    "story": build_story_files,
    "source-target": partial(build_aligned_files, "val.source", "val.target", "s"),
    "opennmt-suffix": partial(build_aligned_files, "val.txt.src", "val.txt.tgt.tagged", "t"),
    "opennmt-prefix": partial(build_aligned_files, "src-train.txt", "tgt-train.txt", "t"),
    "plural-names": partial(build_aligned_files, "articles.txt", "summaries.txt", "s"),
    "parallel-directories": partial(
        build_paired_files, "News Articles/sport/{}.txt", "Summaries/sport/{}.txt"
    ),
    "sibling-files": partial(build_paired_files, "{}.txt", "{}.summary.txt"),
    "directory-per-document": partial(build_paired_files, "{}/article.txt", "{}/summary.txt"),
}


def build_tar(files, compression=""):
    """Store the members in reverse order, so that the reader must sort them."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as tar:
        for name, content in reversed(files.items()):
            header = tarfile.TarInfo(name)
            header.size = len(to_bytes(content))
            tar.addfile(header, io.BytesIO(to_bytes(content)))
    return stream.getvalue()


def build_zip(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as zip_file:
        for name, content in files.items():
            zip_file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


COMPRESSORS = {
    ".gz": partial(gzip.compress, mtime=0),
    ".xz": partial(lzma.compress, preset=0),
    ".bz2": bz2.compress,
    ".zst": zstd.compress,
}


def compress_files(suffix, files):
    return {name + suffix: COMPRESSORS[suffix](to_bytes(text)) for name, text in files.items()}


# Each converts a corpus to an equivalent one.
CONTAINERS = {
    "none": lambda files: files,
    "gz": partial(compress_files, ".gz"),
    "xz": partial(compress_files, ".xz"),
    "bz2": partial(compress_files, ".bz2"),
    "zst": partial(compress_files, ".zst"),
    "tar": lambda files: {"c.tar": build_tar({f"./c/{name}": files[name] for name in files})},
    "tgz": lambda files: {"c.tgz": COMPRESSORS[".gz"](build_tar(files))},
    "zip": lambda files: {"c.ZIP": build_zip(files | {"__MACOSX/._a": b"\0", "README.txt": "Hi"})},
    "gz-in-tar.xz": lambda files: compress_files(
        ".xz", {"c.tar": build_tar(compress_files(".gz", files))}
    ),
}
