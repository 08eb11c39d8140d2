"""Top-level error handling of commands and stages."""

from unittest.mock import Mock

import pytest
import support

from precis.core.errors import PrecisError, run_with_error_handling

# Replaces stdout with a pipe that has no reader, as `precis ... | head` eventually does.
CLOSED_STDOUT_PROGRAM = """
import os, sys
from precis.core.errors import run_with_error_handling

read_descriptor, write_descriptor = os.pipe()
os.dup2(write_descriptor, sys.stdout.fileno())
os.close(read_descriptor)
sys.exit(run_with_error_handling(lambda: print("summary")))
"""


@pytest.mark.parametrize(
    ("error", "expected_status", "expected_stderr"),
    [
        (None, 0, ""),
        (PrecisError("beta=-1 is negative"), 1, "precis: beta=-1 is negative\n"),
        (PrecisError("zoë\n\x1b[2J.txt"), 1, "precis: zoë\\n\\x1b[2J.txt\n"),
        (OSError(28, "No space left"), 1, "precis: [Errno 28] No space left\n"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_expected_error_sets_exit_status_and_prints_at_most_one_line(
    error, expected_status, expected_stderr, capsys
):
    assert run_with_error_handling(Mock(side_effect=error)) == expected_status
    assert capsys.readouterr() == ("", expected_stderr)


def test_unexpected_exception_propagates():
    with pytest.raises(KeyError):
        run_with_error_handling(Mock(side_effect=KeyError("bug")))


def test_closed_stdout_exits_successfully_without_a_message():
    process = support.start_python(CLOSED_STDOUT_PROGRAM)
    assert process.communicate() == ("", "")
    assert process.returncode == 0
