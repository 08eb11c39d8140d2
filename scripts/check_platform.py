"""Exit with an explanation if the dependencies of Precis cannot be installed on this platform.

`make install` and the wheel build run this before any dependency is resolved.
"""

import platform
import sys

MIN_PYTHON, MAX_PYTHON = (3, 11), (3, 13)

if not MIN_PYTHON <= sys.version_info[:2] <= MAX_PYTHON:
    sys.exit(
        f"Precis requires Python 3.11 to 3.13, but this is Python {platform.python_version()}. "
        "Select another interpreter, for example with `make PYTHON=python3.13`."
    )
if (platform.system(), platform.machine()) == ("Darwin", "x86_64"):
    sys.exit(
        "Precis requires TensorFlow, which has no current build for Intel Macs (Darwin x86_64). "
        "Use a Linux machine or container or, on Apple silicon, an arm64 Python."
    )
