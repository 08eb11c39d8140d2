"""Parser of the `.summary` files of XSum (Narayan et al., 2018)."""

import re

from precis.core.errors import PrecisError
from precis.corpus.document import Document
from precis.corpus.readers.cleaning import clean_text, drop_empty_lines
from precis.corpus.readers.options import ReadOptions
from precis.corpus.shards import Shard

_SECTION_MARKER = re.compile(r"\[(?:SN|XSUM)\]([A-Z-]+)\[(?:SN|XSUM)\]")


def is_xsum(text: str) -> bool:
    """Return whether `text` starts with a section marker, such as `[SN]URL[SN]`."""
    return bool(_SECTION_MARKER.match(text.lstrip()))


def parse_xsum(text: str, shard: Shard, options: ReadOptions) -> Document:
    """Return the document whose article is the RESTBODY section of `text`.

    The summary is the FIRST-SENTENCE section, or the TITLE if the task prefers titles.

    Raises:
        PrecisError: RESTBODY is missing, or a section is repeated.
    """
    parts = _SECTION_MARKER.split(text)
    names, contents = parts[1::2], parts[2::2]
    if "RESTBODY" not in names or len(set(names)) < len(names):
        raise PrecisError(
            f"{shard.file}: expected one XSum document with a [SN]RESTBODY[SN] section, "
            f"found the sections {', '.join(names[:10])}"
        )
    sections = dict(zip(names, map(clean_text, contents), strict=True))
    preferred_names = map(str.upper, options.task.preferred_summary_columns)
    summaries = map(sections.get, (*preferred_names, "FIRST-SENTENCE", "INTRODUCTION"))
    summary = " ".join(next(filter(None, summaries), "").split())
    return Document(shard.document_id, drop_empty_lines(sections["RESTBODY"]), summary)
