"""The log file of a running stage: its messages, and the state of its progress bar."""

import re
from pathlib import Path
from urllib.parse import quote

LOG_DIRECTORY = Path("results/logs")
# tqdm's statistics, such as `120/1125 [00:20<02:48,` or `300 articles [00:05,`.
_PROGRESS_BAR = re.compile(r"\[[\d:]+(<[\d:?]+)?, ")
_BAR_COUNTS = re.compile(r"(\d+)/(\d+) \[[\d:]+<([\d:]+),")


class StageLog:
    """Creates an empty log for `stage`, and reads what the stage appends.

    Attributes:
        progress: The fraction that the last progress bar shows, if any.
        remaining_seconds: The remaining time that it shows.
    """

    def __init__(self, stage: str) -> None:
        self.path = LOG_DIRECTORY / f"{quote(stage, safe='@+')}.log"
        self.progress: float | None = None
        self.remaining_seconds: float | None = None
        self._offset = 0
        LOG_DIRECTORY.mkdir(parents=True, exist_ok=True)
        self.path.unlink(missing_ok=True)  # A stage that outlived a killed run may still write it.
        self.path.touch()

    def read_messages(self) -> list[str]:
        """Return the complete lines since the last call, except progress bars."""
        with self.path.open("rb") as file:
            file.seek(self._offset)
            content = file.read()
        if counts := _BAR_COUNTS.findall(content.decode(errors="replace")):
            count, total, remaining_time = counts[-1]
            self.progress = int(count) / max(1, int(total))
            fields = reversed(remaining_time.split(":"))
            self.remaining_seconds = sum(int(field) * 60**i for i, field in enumerate(fields))
        complete_length = max(content.rfind(b"\n"), content.rfind(b"\r")) + 1
        self._offset += complete_length
        return _list_messages(content[:complete_length])

    def read_last_messages(self, line_count: int) -> list[str]:
        """Return the last `line_count` lines of the whole log, except progress bars."""
        return _list_messages(self.path.read_bytes())[-line_count:]


def _list_messages(content: bytes) -> list[str]:
    lines = content.decode(errors="replace").splitlines()
    return [line for line in lines if line.strip() and not _PROGRESS_BAR.search(line)]
