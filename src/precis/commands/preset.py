"""`precis preset`: write a preset into `params.yaml`."""

import argparse
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from precis.core.errors import PrecisError, escape_control_characters
from precis.core.paths import PARAMS_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis preset`."""
    parser.add_argument("name", help="sample, cpu, thesis, or the stem of another file in presets/")
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        metavar="PART",
        help="keep only these models, with their searches and datasets: thesis, pointer, "
        "headlines, pretrained, systems, or keys of models and systems (default: restore all)",
    )
    parser.add_argument(
        "--source",
        metavar="PATH",
        help="a local corpus, hub or sample, for data.source (default: keep a local corpus)",
    )
    parser.add_argument(
        "--headlines",
        metavar="PATH",
        help="a local corpus or sample, for headlines.source (default: keep a local corpus)",
    )


def run(arguments: argparse.Namespace) -> None:
    """Write the preset, and print what changed and each local corpus that was kept."""
    from precis.config import presets
    from precis.core.storage import read_yaml

    preset = presets.load_preset(arguments.name, PARAMS_FILE)
    values, original_values = presets.read_whole_study(PARAMS_FILE), read_yaml(PARAMS_FILE) or {}
    overridden_sections = {"data": arguments.source, "headlines": arguments.headlines}
    for section, source in overridden_sections.items():
        if source:
            values.get(section, {})["source"] = preset.setdefault(section, {})["source"] = source
    for section in presets.keep_local_sources(preset, values):
        if source := values.get(section, {}).get("source"):
            print(f"{section}.source: keeping {escape_control_characters(source)}")
    preset_extras = preset["study"].pop("extras", [])
    previous_extras = _list_preset_extras((values.get("study") or {}).get("preset", ""))
    presets.apply_preset(preset, values)
    _replace_extras(values, previous_extras, preset_extras)
    if arguments.only:
        _keep_only(arguments.only, values)
    presets.write_params(values, PARAMS_FILE)
    _print_changes(original_values, values)
    scope = f"{', '.join(arguments.only)} of " if arguments.only else ""
    print(f"{PARAMS_FILE} holds {scope}the {arguments.name} preset. Next: precis run")


def _list_preset_extras(name: str) -> list[str]:
    """List the extras of the preset `name`, or none if the user has deleted its file."""
    from precis.config.presets import load_preset

    with suppress(PrecisError):
        return list(load_preset(name, PARAMS_FILE)["study"].get("extras", []))
    return []


def _replace_extras(values: Any, previous_extras: Sequence[str], new_extras: Sequence[str]) -> None:
    """In `study.extras`, replace `previous_extras` by those of `new_extras` that have a model."""
    from precis.config.loading import parse_config
    from precis.experiments.definitions import list_extra_subjects

    config = parse_config(values, PARAMS_FILE)
    extras = [name for name in new_extras if list_extra_subjects(config, name)]
    extras += [str(name) for name in config.study.extras if name not in (*previous_extras, *extras)]
    if extras != config.study.extras:
        values["study"]["extras"] = extras


def _keep_only(names: Sequence[str], values: Any) -> None:
    """Reduce `values`, the round-trip YAML of a whole study, to the parts and entries `names`."""
    from precis.config.loading import parse_config
    from precis.config.names import PartName
    from precis.config.omitted import add_entries, omit_entries, override_decode
    from precis.config.presets import load_pretrained_part
    from precis.experiments.selection import select_entries

    config, part = parse_config(values), load_pretrained_part(PARAMS_FILE)
    adds_part = not config.pretrained_models and any(
        name == PartName.PRETRAINED or name in part["models"].keys() - config.systems.keys()
        for name in names
    )
    if adds_part:
        add_entries(values, part)
        config = parse_config(values)
    kept_names = select_entries(config, names)
    if trained_models := [name for name in kept_names["models"] if name in config.trained_models]:
        if adds_part:
            raise PrecisError(
                f"--only pretrained sets decode.{', decode.'.join(part['decode'])}, so it cannot "
                f"be combined with trained models such as {trained_models[0]}; run it separately"
            )
    elif kept_names["models"]:
        override_decode(values, config.decode, part["decode"])
    omit_entries(values, kept_names)


def _print_changes(original_values: Mapping[str, Any], values: Mapping[str, Any]) -> None:
    from precis.config.omitted import ENTRY_SECTIONS, OMITTED
    from precis.config.presets import list_differences

    settings = {key: values[key] for key in values if key not in (*ENTRY_SECTIONS, OMITTED)}
    entry_changes = []
    for section in ENTRY_SECTIONS:
        original_entries, entries = original_values.get(section) or {}, values.get(section, {})
        settings[section] = {name: entries[name] for name in entries if name in original_entries}
        if added_names := [name for name in entries if name not in original_entries]:
            entry_changes.append(f"{section}: adding {', '.join(added_names)}")
        if removed_names := [name for name in original_entries if name not in entries]:
            entry_changes.append(f"{section}: omitting {', '.join(removed_names)}")
    for change in list_differences(settings, original_values):
        print(f"{change.key}: {change.actual} -> {change.preset}")
    for line in entry_changes:
        print(line)
