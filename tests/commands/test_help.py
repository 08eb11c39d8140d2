import subprocess
import sys

from precis.cli import COMMANDS

SLOW_IMPORTS = {"fsspec", "keras", "nltk", "numpy", "pandas", "pyarrow", "pydantic"}
HELP_SCRIPT = """
import contextlib, sys
from precis.cli import COMMANDS, main
for command in COMMANDS:
    with contextlib.suppress(SystemExit):
        main([command, "--help"])
print(*sys.modules, file=sys.stderr)
"""


def test_help_of_every_command_avoids_slow_imports():
    command = [sys.executable, "-c", HELP_SCRIPT]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(f"usage: precis {name} " in result.stdout for name in COMMANDS)
    assert SLOW_IMPORTS.isdisjoint(result.stderr.split())
