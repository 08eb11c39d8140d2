"""Copying a rendered report into a directory that may also contain the user's own files."""

import shutil
from contextlib import suppress
from pathlib import Path

from precis.core.storage import compute_hash, read_json, write_atomically, write_json

MANIFEST_FILE = ".generated.json"  # the hash of each exported file, by relative path
BACKUP_DIRECTORY = "backup"


def remove_exported_files(directory: Path) -> None:
    """Delete the files that `export_files` wrote in `directory`, unless they were edited since."""
    manifest_path = directory / MANIFEST_FILE
    manifest = read_json(manifest_path) if manifest_path.exists() else {}
    for path in sorted(directory.rglob("*"), reverse=True):
        expected_hash = manifest.get(path.relative_to(directory).as_posix())
        if expected_hash and path.is_file() and compute_hash([path]) == expected_hash:
            path.unlink()
            for parent in path.relative_to(directory).parents[:-1]:
                with suppress(OSError):  # It is not empty.
                    (directory / parent).rmdir()


def export_files(source: Path, destination: Path) -> None:
    """Copy all files under `source` to `destination`.

    A different file that already has one of their names is first moved to `BACKUP_DIRECTORY`.
    """
    manifest = {
        path.relative_to(source).as_posix(): compute_hash([path])
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    write_json(destination / MANIFEST_FILE, manifest)
    for name, new_hash in manifest.items():
        path = destination / name
        if path.is_file() and (old_hash := compute_hash([path])) != new_hash:
            backup_path = (destination / BACKUP_DIRECTORY / name).with_stem(
                f"{path.stem}-{old_hash}"
            )
            backup_path.parent.mkdir(parents=True, exist_ok=True)
            path.replace(backup_path)
        with write_atomically(path) as temporary_path:
            shutil.copyfile(source / name, temporary_path)
