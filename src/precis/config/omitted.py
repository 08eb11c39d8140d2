"""Edits of the key `omitted` of `params.yaml`, which `sections.OmittedSection` describes.

Each function modifies `values`, the round-trip YAML of `params.yaml`, in place.
"""

from collections.abc import Collection, Mapping
from typing import Any

from pydantic import ValidationError
from ruamel.yaml.comments import CommentedMap

from precis.config.base import format_validation_errors
from precis.config.sections import KEPT, DecodeSection, OmittedSection
from precis.core.errors import PrecisError

OMITTED = "omitted"
ENTRY_SECTIONS = ("datasets", "models", "searches", "systems")


def add_entries(values: CommentedMap, part: Mapping[str, Any]) -> None:
    """Add the entries of `part` that `values` lacks. `restore_omitted` removes them again."""
    _create_omitted(values)
    for section in filter(part.__contains__, ENTRY_SECTIONS):
        for name, entry in part[section].items():
            values[section].setdefault(name, entry)


def override_decode(
    values: CommentedMap, decode: DecodeSection, overrides: Mapping[str, Any]
) -> None:
    """Set the keys `overrides` of `decode`, and store their previous values."""
    _create_omitted(values)["decode"] = decode.model_dump(include=set(overrides))
    values["decode"].update(overrides)


def omit_entries(values: CommentedMap, kept_names: Mapping[str, Collection[str]]) -> None:
    """Move all entries and extras to `omitted`, except `kept_names[section or "extras"]`."""
    omitted = _create_omitted(values)
    for section in filter(values.__contains__, ENTRY_SECTIONS):
        _attach_leading_comment(values, section)
        for name in [name for name in values[section] if name not in kept_names[section]]:
            _move_entry(name, values[section], omitted[section])
        if not values[section]:
            values[section].fa.set_flow_style()  # ruamel writes invalid YAML for an empty block.
    extras = values["study"].get("extras", [])
    if omitted_extras := [name for name in extras if name not in kept_names["extras"]]:
        omitted["extras"] = omitted_extras
        values["study"]["extras"] = [name for name in extras if name not in omitted_extras]


def restore_omitted(values: CommentedMap, part: Mapping[str, Any]) -> None:
    """Revert the other functions of this module, and preserve the user's edits since then.

    The entries of `add_entries(values, part)` stay if any entry was edited or added afterwards.

    Raises:
        PrecisError: `omitted` is invalid, or has a name that a different entry now has.
    """
    if not (omitted := values.pop(OMITTED, None)):
        return
    try:
        OmittedSection.model_validate(omitted)
    except ValidationError as error:
        raise PrecisError(f"{OMITTED}: {format_validation_errors(error)}") from None
    added_keys = [
        (section, name)
        for section in ENTRY_SECTIONS
        for name in values.get(section) or {}
        if name not in omitted.get(section, {})
    ]
    has_only_entries_of_part = "decode" in omitted and all(
        values[section][name] == part.get(section, {}).get(name) for section, name in added_keys
    )
    for section, name in added_keys if has_only_entries_of_part else []:
        del values[section][name]
    for section in filter(omitted.__contains__, ENTRY_SECTIONS):
        _attach_leading_comment(omitted, section)
        _attach_leading_comment(values, section)
        if values.get(section) is None:
            values[section] = CommentedMap()
        _restore_section(section, values[section], omitted[section])
    if "extras" in omitted:
        extras = [*values["study"].get("extras", []), *omitted["extras"]]
        values["study"]["extras"] = list(dict.fromkeys(extras))
    values["decode"].update(omitted.get("decode", {}))


def _create_omitted(values: CommentedMap) -> CommentedMap:
    """Return `omitted`. If it does not exist, create it with every current entry as `KEPT`."""
    if OMITTED not in values:
        values[OMITTED] = CommentedMap(
            (section, CommentedMap((name, KEPT) for name in values[section]))
            for section in ENTRY_SECTIONS
            if values.get(section)
        )
        comment = "# by `precis preset --only`; the next `precis preset` restores it"
        values.yaml_add_eol_comment(comment, OMITTED, column=32)
    return values[OMITTED]


def _restore_section(section: str, entries: CommentedMap, omitted_entries: CommentedMap) -> None:
    names = list(dict.fromkeys([*omitted_entries, *entries]))
    for name in [name for name, entry in omitted_entries.items() if entry != KEPT]:
        if entries.get(name, omitted_entries[name]) != omitted_entries[name]:
            raise PrecisError(
                f"{section}.{name} differs from {OMITTED}.{section}.{name}; rename or delete one"
            )
        _move_entry(name, omitted_entries, entries)
    for name in filter(entries.__contains__, names):
        entries.move_to_end(name)


def _attach_leading_comment(values: CommentedMap, section: str) -> None:
    """Attach the comment lines that start `section` to its first entry, so that they move too."""
    entries, comments = values.get(section), values.ca.items.get(section)
    if entries and comments and (lines := comments[3]):
        entries.ca.items.setdefault(next(iter(entries)), [None] * 4)[1] = lines
        comments[3] = entries.ca.comment[1] = None


def _move_entry(name: str, source: CommentedMap, destination: CommentedMap) -> None:
    """Move the entry `name` with its comments."""
    destination.fa.set_block_style()
    if comments := source.ca.items.pop(name, None):
        destination.ca.items[name] = comments
    destination[name] = source.pop(name)
