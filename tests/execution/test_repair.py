"""Repair of a truncated `dvc.lock`."""

import pytest
from dvc.dvcfile import Lockfile
from dvc.utils.serialize import load_yaml

from precis.core.errors import PrecisError
from precis.execution.repair import repair_lockfile

FIRST_ENTRY = """schema: '2.0'
stages:
  source:
    cmd: python -m stages source
"""
LOCK = f"""{FIRST_ENTRY}  train@a:
    cmd: python -m stages train a
    params:
      params.yaml:
        name: 'café'
    outs:
    - path: a
      md5: b026324c
      size: 2
""".encode()


@pytest.mark.parametrize("padding", [b"", b"\0\0"])
def test_every_prefix_becomes_valid_and_keeps_its_complete_entries(tmp_path, padding):
    path, backup_path = tmp_path / "dvc.lock", tmp_path / "backup"
    for length in range(len(LOCK) + 1):
        path.write_bytes(content := LOCK[:length] + padding)
        is_repaired = repair_lockfile(path, backup_path)
        assert (backup_path if is_repaired else path).read_bytes() == content
        entries = Lockfile.validate(load_yaml(path)).get("stages", {})
        if length > len(FIRST_ENTRY) + 2:
            assert entries["source"] == {"cmd": "python -m stages source"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LOCK + b"<<<<<<< HEAD\n      size: 3\n=======\n>>>>>>> other\n", "conflict markers"),
        (LOCK.replace(b"cmd", b"command", 1), "invalid before its last entry"),
        (b"my notes", "invalid before its last entry"),
    ],
)
def test_other_damage_is_an_error_that_changes_nothing(tmp_path, content, message):
    (path := tmp_path / "dvc.lock").write_bytes(content)
    with pytest.raises(PrecisError, match=message):
        repair_lockfile(path, tmp_path / "backup")
    assert path.read_bytes() == content
