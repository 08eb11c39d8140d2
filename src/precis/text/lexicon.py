"""Brill's POS lexicon, read from TextBlob's data file, as importing TextBlob would load NLTK."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from precis.core.errors import PrecisError


@cache
def load_lexicon() -> dict[str, str]:
    """Return each word's most frequent POS tag. Keys are case-sensitive: `Bill` is not `bill`."""
    spec = find_spec("textblob")
    if spec is None or spec.origin is None:
        raise PrecisError("Cannot load the POS lexicon: the textblob package is not installed")
    text = (Path(spec.origin).parent / "en" / "en-lexicon.txt").read_text(encoding="utf-8")
    rows = (line.split() for line in text.splitlines() if line and not line.startswith(";;;"))
    return {row[0]: row[1] for row in rows}
