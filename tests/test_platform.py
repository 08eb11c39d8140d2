"""Installation stops at once on a platform that TensorFlow does not support."""

import platform
import runpy
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet
from support import ROOT


def check_platform(version, system, machine):
    """Return the script's error message, or None if it accepts the platform."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "version_info", (*version, 0))
        patch.setattr(platform, "system", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        try:
            runpy.run_path(ROOT / "scripts/check_platform.py")
        except SystemExit as error:
            return error.code
    return None


@pytest.mark.parametrize("minor", range(9, 16))
def test_script_and_package_metadata_accept_the_same_versions(minor):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    is_supported = 11 <= minor <= 13
    assert (f"3.{minor}.0" in SpecifierSet(project["requires-python"])) == is_supported
    assert (check_platform((3, minor), "Linux", "x86_64") is None) == is_supported


def test_only_intel_macs_are_rejected():
    assert "Intel Macs" in check_platform((3, 12), "Darwin", "x86_64")
    assert check_platform((3, 12), "Darwin", "arm64") is None
