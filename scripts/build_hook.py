"""The Hatch build hook that makes `pip install` fail early on an unsupported platform."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PlatformCheckHook(BuildHookInterface):
    """Runs `check_platform.py`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Exit if the platform is unsupported."""
        runpy.run_path(str(Path(self.root, "scripts", "check_platform.py")))
