"""Write a command's results to standard output in UTF-8, regardless of the locale."""

import json
import sys
from collections.abc import Mapping


def write_line(text: str) -> None:
    """Write `text` and a newline."""
    sys.stdout.buffer.write(text.encode(errors="replace") + b"\n")


def write_json_line(record: Mapping[str, object]) -> None:
    """Write `record` as one line of JSON, without escaping non-ASCII characters."""
    write_line(json.dumps(record, ensure_ascii=False))
