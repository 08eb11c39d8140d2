"""Stream the objects of JSON Lines, of a JSON array, or of consecutive pretty-printed objects."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count

from precis.core.errors import PrecisError
from precis.corpus.io import (
    MAX_DOCUMENT_CHARACTERS,
    DocumentTooLongError,
    File,
    check_line_lengths,
    read_line_fragments,
)
from precis.corpus.tables.columns import Row

_MULTILINE_JSON_START = re.compile(r"\s*(\[|\{\s*\Z)")
_WHITESPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()
# Python limits the nesting depth, and the length of an integer.
_DECODER_LIMIT_ERRORS = (RecursionError, ValueError)


def read_json_rows(file: File, encoding: str) -> Iterator[tuple[str, Row]]:
    """Yield each object after its location. The first non-blank line determines the layout."""
    fragments = read_line_fragments(file, encoding)
    for blank_line_count, fragment in enumerate(fragments):
        if not fragment.isspace():
            all_fragments = chain("\n" * blank_line_count, [fragment], fragments)
            if _MULTILINE_JSON_START.match(fragment):
                yield from _parse_objects(file, _JsonBuffer(all_fragments))
            else:
                yield from _parse_lines(file, check_line_lengths(file, all_fragments))


class _JsonBuffer:
    """A sliding window over JSON text, which always holds a value of the maximum length."""

    def __init__(self, fragments: Iterator[str]) -> None:
        self._fragments = fragments
        self._text = ""
        self._position = 0
        self._is_exhausted = False

    def skip_token(self, token: str) -> bool:
        """Skip whitespace, and then `token` if it is next. Return whether it was."""
        self._skip_whitespace()
        is_next = self._text.startswith(token, self._position)
        self._position += len(token) if is_next else 0
        return is_next

    def is_at_end(self) -> bool:
        """Return whether only whitespace remains."""
        self._skip_whitespace()
        return self._position == len(self._text)

    def decode_object(self, location: str) -> Row:
        """Consume and return the next value, which must be an object."""
        if self.is_at_end():
            raise PrecisError(f"{location}: the file is truncated inside a JSON array")
        try:
            value, end = _DECODER.raw_decode(self._text, self._position)
        except json.JSONDecodeError as error:
            is_unterminated = error.msg.startswith("Unterminated")  # `pos` is the string's start.
            value, end = None, len(self._text) if is_unterminated else error.pos
            if end - self._position <= MAX_DOCUMENT_CHARACTERS:
                reason = error.msg.removesuffix(" at").removesuffix(" starting")
                raise PrecisError(f"{location}: invalid or truncated JSON ({reason})") from None
        except _DECODER_LIMIT_ERRORS:
            value, end = None, self._position
        if end - self._position > MAX_DOCUMENT_CHARACTERS:
            raise DocumentTooLongError(location)
        if not isinstance(value, dict):
            raise PrecisError(f"{location}: expected one JSON object per row")
        self._position = end
        return value

    def _skip_whitespace(self) -> None:
        while True:
            whitespace = _WHITESPACE.match(self._text, self._position)
            self._position = whitespace.end() if whitespace else self._position
            length = len(self._text) - self._position
            if self._is_exhausted or length > MAX_DOCUMENT_CHARACTERS:
                return
            parts = [self._text[self._position :]]
            while length <= 2 * MAX_DOCUMENT_CHARACTERS and not self._is_exhausted:
                parts.append(next(self._fragments, ""))
                length += len(parts[-1])
                self._is_exhausted = not parts[-1]
            self._text, self._position = "".join(parts), 0


def _parse_objects(file: File, buffer: _JsonBuffer) -> Iterator[tuple[str, Row]]:
    """Yield the top-level objects, and the items of top-level arrays."""
    locations = (f"{file}, row {row_number}" for row_number in count(1))
    while not buffer.is_at_end():
        is_array = buffer.skip_token("[")
        while not (is_array and buffer.skip_token("]")):
            location = next(locations)
            yield location, buffer.decode_object(location)
            if not is_array:
                break
            buffer.skip_token(",")


def _parse_lines(file: File, lines: Iterable[str]) -> Iterator[tuple[str, Row]]:
    for line_number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        location = f"{file}, line {line_number}"
        try:
            row = json.loads(line)
        except json.JSONDecodeError as error:
            raise PrecisError(
                f"{location}: expected one JSON object per line, or an array of objects "
                f"({error.msg}: column {error.pos + 1})"
            ) from None
        except _DECODER_LIMIT_ERRORS:
            row = None
        if not isinstance(row, dict):
            raise PrecisError(f"{location}: expected one JSON object per line")
        yield location, row
