"""The user-facing error type, and top-level error handling for commands and stages."""

import os
import sys
from collections.abc import Callable

EXIT_FAILURE = 1
EXIT_INTERRUPTED = 130


class PrecisError(Exception):
    """Invalid input or configuration. Commands print it as one line, without a traceback."""


def escape_control_characters(value: object) -> str:
    """Return `str(value)` with line breaks and other non-printable characters escaped."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(value))


def run_with_error_handling(function: Callable[[], object]) -> int:
    """Call `function` as a program's entry point and return the exit status.

    A `PrecisError` or `OSError` is printed to stderr as one line. Other exceptions propagate.
    """
    try:
        function()
        sys.stdout.flush()
    except BrokenPipeError:
        # The consumer (`head`, for example) closed stdout. Silence the flush at interpreter exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (PrecisError, OSError) as error:
        print(f"precis: {escape_control_characters(error)}", file=sys.stderr)
        return EXIT_FAILURE
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return 0
