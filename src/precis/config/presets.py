"""Presets: named sets of values for `params.yaml`, stored in the `presets` directory next to it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from precis.config.loading import parse_config
from precis.config.names import PartName
from precis.config.omitted import OMITTED, restore_omitted
from precis.config.sources import HUB_SOURCE, SAMPLE_SOURCE
from precis.config.study import StudyConfig
from precis.core.errors import PrecisError
from precis.core.storage import read_yaml, write_atomically

PRESETS_DIRECTORY = "presets"


class Difference(NamedTuple):
    """A dotted key whose actual value differs from the preset's."""

    key: str
    preset: Any
    actual: Any


def load_preset(name: str, params_path: Path) -> dict[str, Any]:
    """Read the preset `name` of the study that `params_path` belongs to.

    `study.name` and `study.preset` default to `name`.
    """
    directory = params_path.parent / PRESETS_DIRECTORY
    preset_paths = {path.stem: path for path in sorted(directory.glob("*.yaml"))}
    if not preset_paths:
        raise PrecisError(f"no presets in {directory.resolve()}; run this in a study's root")
    if name not in preset_paths:
        raise PrecisError(f"unknown preset '{name}'; choose from {', '.join(preset_paths)}")
    preset = read_yaml(preset_paths[name])
    return {"study": {"name": name, "preset": name, **preset.pop("study", {})}, **preset}


def load_pretrained_part(params_path: Path) -> dict[str, Any]:
    """Read the entries and `decode` values of `--only pretrained`, as round-trip YAML."""
    path = params_path.parent / PRESETS_DIRECTORY / "parts" / f"{PartName.PRETRAINED}.yaml"
    return read_yaml(path, keep_comments=True)


def read_whole_study(params_path: Path) -> Any:
    """Read `params_path` as round-trip YAML, with everything that `--only` omitted restored."""
    values = read_yaml(params_path, keep_comments=True) or CommentedMap()
    if OMITTED in values:
        restore_omitted(values, load_pretrained_part(params_path))
    return values


def load_study_preset(config: StudyConfig, params_path: Path) -> dict[str, Any]:
    """Return the values that `precis preset` sets for `study.preset` and the selected part."""
    preset = load_preset(config.study.preset, params_path)
    if config.omitted and "extras" in preset["study"]:
        extras = preset["study"]["extras"]
        preset["study"]["extras"] = [name for name in extras if name not in config.omitted.extras]
    if config.is_pretrained_part:
        preset.setdefault("decode", {}).update(load_pretrained_part(params_path)["decode"])
    return preset


def keep_local_sources(preset: dict[str, Any], values: Mapping[str, Any]) -> list[str]:
    """Remove from `preset` each built-in `source` that would replace the user's own corpus.

    Args:
        preset: Modified in place. A source that names a path is left in it.
        values: The current content of `params.yaml`.

    Returns:
        The sections whose source is kept.
    """

    def is_local(source: object) -> bool:
        return source not in (None, SAMPLE_SOURCE, HUB_SOURCE)

    sources = dict(flatten_keys(values))
    news_source = sources.get("data.source")
    # A `headlines.source` of null derives its pairs from the news corpus.
    corpora = {"data": news_source, "headlines": sources.get("headlines.source") or news_source}
    kept_sections = []
    for section, corpus in corpora.items():
        if is_local(corpus) and not is_local(preset.get(section, {}).get("source")):
            preset.get(section, {}).pop("source", None)
            kept_sections.append(section)
    return kept_sections


def list_differences(preset: Mapping[str, Any], values: Mapping[str, Any]) -> list[Difference]:
    """List the keys of `preset` that are missing from `values` or have another value there."""
    actual = dict(flatten_keys(values))
    return [
        Difference(key, value, actual.get(key))
        for key, value in flatten_keys(preset)
        if key not in actual or actual[key] != value
    ]


def write_preset(preset: Mapping[str, Any], params_path: Path) -> None:
    """Write the preset's values into `params_path`, keeping its comments and other keys."""
    values = read_yaml(params_path, keep_comments=True) or {}
    apply_preset(preset, values)
    write_params(values, params_path)


def apply_preset(preset: Mapping[str, Any], values: dict[str, Any]) -> None:
    """Set the preset's values in `values`, the content of `params.yaml`."""
    for key, value in preset.items():
        if isinstance(value, Mapping):
            apply_preset(value, values.setdefault(key, {}))
        elif key not in values or values[key] != value:
            values[key] = value


def write_params(values: Mapping[str, Any], params_path: Path) -> None:
    """Write round-trip `values` to `params_path`, which is left unchanged if they are invalid."""
    writer = YAML()
    writer.width, writer.default_flow_style = 400, None  # Keep each list on one line.
    writer.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    with write_atomically(params_path) as temporary_path:
        writer.dump(values, temporary_path)
        parse_config(read_yaml(temporary_path), params_path)


def flatten_keys(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each leaf of a nested mapping with its dotted key, such as `decode.beta`."""
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from flatten_keys(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
