"""Convert a table's cell, which may be a list of sentences or of tokens, to text."""

from precis.core.errors import PrecisError
from precis.corpus.io import File

_MAX_LIST_DEPTH = 4  # documents, paragraphs, sentences, tokens


def convert_cell_to_text(cell: object, location: File | str) -> str:
    """Return `cell` as a string. A null is empty, and a list has one sentence per line.

    A list's items are sentences, each a string or a list of tokens. A flat list of single words
    is one sentence.

    Raises:
        PrecisError: The cell at `location` has another type, or is not valid Unicode.
    """
    return _convert_value(cell, location, depth=0)


def _convert_value(value: object, location: File | str, depth: int) -> str:
    if isinstance(value, str) and value.isascii():  # the most frequent case
        return value
    if value is None or value != value:  # pandas writes a missing value as NaN.
        return ""
    if isinstance(value, list) and depth < _MAX_LIST_DEPTH:
        items = [_convert_value(item, location, depth + 1) for item in value]
        is_flat = not any(isinstance(item, list) for item in value)
        if is_flat and _is_token_list(items, is_nested=depth > 0):
            return " ".join(filter(None, map(str.strip, items)))
        return "\n".join(items)
    if not isinstance(value, str | int | float):
        type_name = type(value).__name__
        raise PrecisError(f"{location}: expected text, found a value of type {type_name}")
    # pandas stores integer ids as floats if one is missing.
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    try:
        text.encode()
    except UnicodeEncodeError as error:  # JSON escapes can encode a lone surrogate.
        raise PrecisError(f"{location}: {text[error.start]!a} is an unpaired surrogate") from None
    return text


def _is_token_list(items: list[str], *, is_nested: bool) -> bool:
    """Return whether `items` are tokens. In a nested list, up to half may be like `New York`."""
    multiword_count = sum(" " in item.strip() for item in items)
    return multiword_count <= (len(items) // 2 if is_nested else 0)
