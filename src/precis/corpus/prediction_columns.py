"""Select the prediction and reference columns of a system's output table, and parse their cells."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from precis.core.errors import PrecisError
from precis.corpus.tables import convert_cell_to_text, find_column, match_column

PREDICTION_NAMES = (
    *("prediction", "pred", "predicted", "hypothesis", "hypo", "hyp", "decoded", "candidate"),
    *("generated", "output", "generated_summary", "predicted_summary", "generated_text"),
)
REFERENCE_NAMES = (
    *("reference", "ref", "target", "tgt", "reference_summary", "target_summary", "gold_summary"),
    "ground_truth",
)


def pluralize_name(name: str) -> str:
    """Return the plural of a name in `PREDICTION_NAMES` or `REFERENCE_NAMES`."""
    if name.endswith("is"):
        return f"{name[:-2]}es"
    return f"{name[:-1]}ies" if name.endswith("y") else f"{name}s"


NAMES_BY_ROLE = {
    role: [form for name in names for form in (name, pluralize_name(name))]
    for role, names in {"prediction": PREDICTION_NAMES, "reference": REFERENCE_NAMES}.items()
}
# `summary` is the prediction beside a reference column, and the reference beside a prediction's.
_FALLBACK_NAMES = {"prediction": ("summary",), "reference": ("highlights", "summary")}
_NUMBERED_REFERENCE = re.compile(rf"(?:{'|'.join(REFERENCE_NAMES)})[ _-]?\d+", re.IGNORECASE)
# A list in a column with such a name holds alternative summaries, not the sentences of one.
_PLURAL_NAME = re.compile(
    r"(?:references|refs|targets|tgts|summaries|golds|truths|answers|predictions|preds|hypotheses"
    r"|hyps|hypos|candidates|outputs)\s*$",
    re.IGNORECASE,
)
_LIST_LITERAL = re.compile(r"""\s*\[[\[\s]*["'].*\]\s*""", re.DOTALL)
_LIST_ITEM_END = re.compile(r"""("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|\])\s*,?""")


def match_role_column(columns: Sequence[str], role: str, path: Path) -> str | None:
    """Return the column named `role`, or the only one with a conventional name for it, or None.

    Args:
        columns: The columns of the table `path` that have no role yet.
        role: A key of `NAMES_BY_ROLE`.
        path: For the error message.

    Raises:
        PrecisError: Several columns have a conventional name for `role`.
    """
    if column := match_column(columns, [role, pluralize_name(role)]):
        return column
    for names in (NAMES_BY_ROLE[role], _FALLBACK_NAMES[role]):
        matches = [column for column in columns if match_column(["_".join(column.split())], names)]
        if len(matches) > 1:
            listed = " and ".join(map(repr, matches))
            raise PrecisError(
                f"{path}: the columns {listed} could each be the {role}; {_format_hint(role)}"
            )
        if matches:
            return matches[0]
    return None


def find_role_column(columns: Sequence[str], role: str, path: Path) -> str:
    """Return the result of `match_role_column`, and raise `PrecisError` instead of None."""
    column = match_role_column(columns, role, path)
    return column or find_column(columns, [role], path, _format_hint(role))


def match_reference_columns(columns: Sequence[str], path: Path) -> list[str]:
    """Return the reference column, and any numbered ones such as `ref_2`. There may be none."""
    numbered = [column for column in columns if _NUMBERED_REFERENCE.fullmatch(column.strip())]
    if numbered and not match_column(columns, NAMES_BY_ROLE["reference"]):
        return numbered
    return list(filter(None, [match_role_column(columns, "reference", path), *numbered]))


def select_reference_columns(columns: Sequence[str], path: Path) -> list[str]:
    """Return the result of `match_reference_columns`, and raise `PrecisError` if it is empty."""
    return match_reference_columns(columns, path) or [find_role_column(columns, "reference", path)]


def list_alternatives(
    cell: object, column: str, location: str, *, allows_tokens: bool = True
) -> list[str]:
    """Return the items of a list in a column with a plural name, or else the cell as one text.

    With `allows_tokens`, a list of single words is the tokens of one text.
    """
    text = convert_cell_to_text(cell, location)
    if not isinstance(cell, list) or not _PLURAL_NAME.search(column):
        return [text]
    if allows_tokens and "\n" not in text:
        return [text]
    return [convert_cell_to_text(item, location) for item in cell]


def parse_list_literal(cell: Any) -> Any:
    """Return the list that a text cell spells, as pandas writes lists to CSV, or else `cell`."""
    if isinstance(cell, str) and _LIST_LITERAL.fullmatch(cell):
        # NumPy prints no commas between items, so Python would concatenate them.
        source = _LIST_ITEM_END.sub(r"\1,", cell.strip())
        with (
            suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError),
            warnings.catch_warnings(action="ignore"),
        ):
            (cell,) = ast.literal_eval(source)
    return cell


def _format_hint(role: str) -> str:
    return f"select one with --{role}-column, or name it {role!r}"
