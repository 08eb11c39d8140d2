"""Reader of SGML newswire: the LDC's English Gigaword, and the original Reuters-21578."""

import html
import re
from collections.abc import Iterable, Iterator

from precis.core.errors import PrecisError
from precis.corpus.document import Document
from precis.corpus.io import (
    DEFAULT_ENCODING,
    MAX_DOCUMENT_CHARACTERS,
    DocumentTooLongError,
    File,
    get_uncompressed_name,
    read_lines,
)
from precis.corpus.readers.cleaning import clean_text
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard

SGML_SUFFIXES = (".sgm", ".sgml")

# Reuters-21578's ids are chronological. These give 1,000 distinct stories per held-out split.
_REUTERS_FIRST_IDS = {"test": 20359, "validation": 19127, "train": 0}
_REUTERS_ENCODING = "latin-1"
_REUTERS_SIGN_OFF = re.compile(r"\n *reuters?\s*\Z", re.IGNORECASE)
_GIGAWORD_NAME = re.compile(r"[a-z]{3}(_eng_)?\d{6}", re.IGNORECASE)  # afp_eng_199405, afe199405
_START_TAG = re.compile(r"<(DOC|REUTERS)\b([^<>]*)>")
_END_TAG = re.compile(r"</(?:DOC|REUTERS)>")
_ATTRIBUTE = re.compile(r'\b(\w+)="([^"]*)"')


def is_sgml(file: File) -> bool:
    """Return whether `file` has an SGML suffix or the name of a Gigaword file."""
    name = get_uncompressed_name(file)
    return name.suffix.lower() in SGML_SUFFIXES or bool(_GIGAWORD_NAME.fullmatch(name.name))


def read_sgml(shard: Shard, options: ReadOptions) -> Iterator[Document]:
    """Yield each story, with its headline as the summary. Other Gigaword types are skipped.

    Raises:
        PrecisError: The file is truncated, has unbalanced tags or contains no document element.
    """
    file, encoding = shard.file, options.encoding
    if file.name.lower().startswith("reut2-") and encoding == DEFAULT_ENCODING:
        encoding = _REUTERS_ENCODING
    stem = get_uncompressed_name(file).stem
    for number, (tag, attributes, content) in enumerate(_iter_elements(file, encoding), 1):
        document_id = attributes.get("newid") or attributes.get("id") or f"{stem}-{number}"
        if tag == "REUTERS":
            yield _parse_reuters_story(document_id, content)
        elif attributes.get("type", "story") == "story":
            yield _parse_gigaword_story(document_id, content)


def _parse_reuters_story(document_id: str, content: str) -> Document:
    body = _REUTERS_SIGN_OFF.sub("", html.unescape(_extract_child("BODY", content)).rstrip())
    headline = html.unescape(_extract_child("TITLE", content))
    numeric_id = int(document_id) if document_id.isdecimal() else 0
    split = next(split for split, first_id in _REUTERS_FIRST_IDS.items() if numeric_id >= first_id)
    article = _join_paragraphs(body.split("\n  "))  # Paragraphs are indented.
    return Document(document_id, article, _join_paragraphs([headline]), split=split)


def _parse_gigaword_story(document_id: str, content: str) -> Document:
    paragraphs = map(html.unescape, re.split("</?P>", _extract_child("TEXT", content)))
    headline = html.unescape(_extract_child("HEADLINE", content))
    return Document(document_id, _join_paragraphs(paragraphs), _join_paragraphs([headline]))


def _iter_elements(file: File, encoding: str) -> Iterator[tuple[str, dict[str, str], str]]:
    """Yield the tag, the attributes by lower-cased name, and the content of each document."""
    buffer: list[str] = []
    buffer_length, has_elements = 0, False
    for line_number, line in enumerate(read_lines(file, encoding), 1):
        *closed_fragments, remainder = _END_TAG.split(line)
        for fragment in closed_fragments:
            _, *groups = _START_TAG.split("".join([*buffer, fragment]))
            if len(groups) != 3:
                raise PrecisError(f"{file}, line {line_number}: unbalanced document tags")
            tag, attribute_text, content = groups
            attributes = {name.lower(): value for name, value in _ATTRIBUTE.findall(attribute_text)}
            yield tag, attributes, content
            buffer, buffer_length, has_elements = [], 0, True
        buffer.append(remainder)
        buffer_length += len(remainder)
        if buffer_length > MAX_DOCUMENT_CHARACTERS:
            raise DocumentTooLongError(f"{file}, line {line_number}")
    if re.search(r"<(?:DOC|REUTERS)\b", "".join(buffer)):
        raise PrecisError(f"{file}: the file is truncated inside a document")
    if not has_elements:
        raise PrecisError(f"{file}: expected Gigaword's <DOC> or Reuters-21578's <REUTERS> tags")


def _extract_child(tag: str, content: str) -> str:
    return content.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]


def _join_paragraphs(paragraphs: Iterable[str]) -> str:
    """Return cleaned text with one non-empty paragraph per line."""
    lines = (" ".join(paragraph.split()) for paragraph in paragraphs)
    return clean_text("\n".join(filter(None, lines)))
