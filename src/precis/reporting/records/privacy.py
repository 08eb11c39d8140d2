"""Removal of what a record must not reveal: paths of the machine, and ids that may be text."""

import re
from pathlib import PurePath
from typing import Any

import pandas as pd

from precis.core.storage import compute_hash

EXTERNAL_DIRECTORY = "<external>"
_OPAQUE_ID = re.compile(r"((train|validation|test)-)?[0-9a-f]+")


def mask_paths(value: Any) -> Any:
    """Return the JSON-like `value` with only the last component of each path outside the study."""
    if isinstance(value, dict):
        return {key: mask_paths(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(mask_paths, value))
    if isinstance(value, str) and (value.startswith(("/", "~")) or ".." in PurePath(value).parts):
        return f"{EXTERNAL_DIRECTORY}/{PurePath(value).name}"
    return value


def mask_ids(table: pd.DataFrame) -> pd.DataFrame:
    """Hash each `id` that is not a number or a digest, because it may be a title or a URL."""
    masked_ids = {
        key: key if _OPAQUE_ID.fullmatch(key) else compute_hash([], key)
        for key in table["id"].unique()
    }
    return table.assign(id=table["id"].map(masked_ids))
