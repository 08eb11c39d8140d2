"""Writing a preset into `params.yaml` with `precis preset`."""

import re

import pytest
import support

from precis.cli import main
from precis.config.loading import load_config
from precis.config.presets import flatten_keys, list_differences, load_preset, write_preset
from precis.core.storage import read_yaml
from precis.reporting.published import PUBLISHED


@pytest.mark.parametrize("name", ["cpu", "thesis"])
def test_preset_preserves_comments_and_is_reversible(params_path, name):
    original_text = params_path.read_text()
    assert main(["preset", name, "--source", "data/raw/007"]) == 0
    config = load_config()
    assert (config.study.name, config.decode.beta) == (name, 2.0)
    differences = list_differences(load_preset(name, params_path), read_yaml(params_path))
    assert [difference.key for difference in differences] == ["data.source"]
    assert re.findall("#.*", params_path.read_text()) == re.findall("#.*", original_text)
    assert main(["preset", "sample", "--source", "sample"]) == 0
    assert params_path.read_text() == original_text


def test_preset_preserves_a_user_defined_model(params_path):
    models = "models:\n  Custom: {dataset: anonymized, encoder: words, pos: true}\n"
    params_path.write_text(params_path.read_text().replace("models:\n", models, 1))
    assert main(["preset", "cpu"]) == 0
    assert load_config().models["Custom"].pos


def test_preset_replaces_the_previous_presets_extras_and_keeps_the_users(params_path):
    write_preset({"study": {"extras": ["faithfulness"]}}, params_path)
    assert main(["preset", "cpu", "--only", "thesis"]) == 0
    assert load_config().study.extras == ["beta", "seeds", "faithfulness"]
    assert main(["preset", "sample"]) == 0
    assert load_config().study.extras == ["faithfulness"]


def test_preset_omits_extras_whose_models_the_study_lacks(params_path):
    params_path.write_text((support.RELEASED_DIRECTORY / "0.1.0/params.yaml").read_text())
    assert main(["preset", "cpu"]) == 0
    assert load_config().study.extras == ["beta", "seeds"]


def test_preset_accepts_a_study_whose_preset_was_deleted(params_path):
    write_preset({"study": {"preset": "deleted", "extras": ["beta"]}}, params_path)
    assert main(["preset", "sample"]) == 0
    assert load_config().study.extras == ["beta"]


@pytest.mark.parametrize("value", ["null", "3", "beta"])
def test_preset_names_extras_that_are_not_a_list(params_path, capsys, value):
    text = params_path.read_text().replace("extras: []", f"extras: {value}")
    params_path.write_text(text)
    assert main(["preset", "cpu"]) == 1
    assert "study.extras" in capsys.readouterr().err
    assert params_path.read_text() == text


def test_invalid_or_unknown_preset_leaves_params_unchanged(params_path, capsys):
    original_text = params_path.read_text()
    (params_path.parent / "presets/invalid.yaml").write_text("decode: {beta: -1}")
    assert main(["preset", "invalid"]) == main(["preset", "gpu"]) == 1
    assert "choose from cpu, invalid, sample, thesis" in capsys.readouterr().err
    assert params_path.read_text() == original_text


def test_thesis_preset_has_the_published_settings():
    values = dict(flatten_keys(read_yaml(support.ROOT / "presets/thesis.yaml")))
    for key, (_, published_value) in PUBLISHED["settings"].items():
        assert values[key] == published_value, key


@pytest.mark.parametrize(
    ("initial_sources", "arguments", "expected_sources"),
    [
        (("data/a.csv", None), ["cpu"], ("data/a.csv", None)),
        (("data/a.csv", None), ["sample"], ("data/a.csv", None)),
        (("data/a.csv", "data/b.csv"), ["thesis"], ("data/a.csv", "data/b.csv")),
        (("hub", "data/b.csv"), ["sample"], ("sample", "data/b.csv")),
        (("sample", "sample"), ["cpu"], ("hub", None)),
        (("hub", None), ["sample"], ("sample", "sample")),
        (("data/a.csv", None), ["cpu", "--source", "hub"], ("hub", None)),
        (("data/a.csv", None), ["sample", "--source", "data/c.csv"], ("data/c.csv", None)),
        (("data/a.csv", "data/b.csv"), ["cpu", "--headlines", "sample"], ("data/a.csv", "sample")),
        (("data/a.csv", None), ["local"], ("data/c.csv", None)),
    ],
)
def test_preset_keeps_a_local_source_unless_another_is_named(
    params_path, initial_sources, arguments, expected_sources
):
    (params_path.parent / "presets/local.yaml").write_text("data: {source: data/c.csv}")
    news, headlines = ({"source": source} for source in initial_sources)
    write_preset({"data": news, "headlines": headlines}, params_path)
    assert main(["preset", *arguments]) == 0
    config = load_config()
    assert (config.data.source, config.headlines.source) == expected_sources
