import os
import shutil

import pytest

from precis.core.errors import PrecisError
from precis.corpus import hub
from precis.corpus.source import compute_fingerprint


def test_fingerprint_depends_only_on_file_names_and_contents(tmp_path):
    path = tmp_path / "a/train.csv"
    path.parent.mkdir()
    path.write_text("one")
    original = compute_fingerprint("a", tmp_path)

    shutil.copytree(tmp_path / "a", tmp_path / "b")
    os.utime(tmp_path / "b/train.csv", (0, 0))
    (tmp_path / "b/.DS_Store").touch()
    assert compute_fingerprint(str(tmp_path / "b"), tmp_path / "other-root") == original

    path.write_text("two")
    edited = compute_fingerprint("a", tmp_path)
    path.rename(path.with_name("test.csv"))
    assert original != edited != compute_fingerprint("a", tmp_path)


def test_hub_fingerprint_requires_no_download(tmp_path, monkeypatch):
    monkeypatch.delattr(hub, "download_files")
    assert compute_fingerprint("hub", tmp_path).revision == hub.REVISION


def test_missing_or_empty_directory_is_rejected(tmp_path):
    with pytest.raises(PrecisError, match="no such file or directory"):
        compute_fingerprint("absent", tmp_path)
    with pytest.raises(PrecisError, match="no data files"):
        compute_fingerprint(".", tmp_path)
