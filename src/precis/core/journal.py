"""An append-only log from which an interrupted stage resumes."""

import json
from pathlib import Path
from typing import Any


class Journal:
    """A JSON Lines file of records. Opening it discards a truncated last line.

    Attributes:
        records: The complete records, oldest first.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("a+b") as file:
            file.seek(0)
            complete_lines = [line for line in file if line.endswith(b"\n")]
            file.truncate(sum(map(len, complete_lines)))
        self.records: list[Any] = list(map(json.loads, complete_lines))

    def append(self, record: Any) -> None:
        """Write a JSON-serializable `record` to the file and add it to `records`."""
        with self._path.open("a", encoding="ascii") as file:
            file.write(json.dumps(record) + "\n")
        self.records.append(record)
