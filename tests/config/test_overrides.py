"""`dvc exp run -S KEY=VALUE` can set every parameter, which requires it to be in `params.yaml`."""

import re

from dvc.utils.hydra import apply_overrides
from support import ROOT

from precis.config.loading import load_config
from precis.config.presets import flatten_keys
from precis.core.storage import read_yaml


def test_params_file_lists_every_key_of_the_schema():
    values = load_config(ROOT / "params.yaml").model_dump(exclude={"omitted"})
    schema_keys = dict(flatten_keys(values)).keys()
    assert dict(flatten_keys(read_yaml(ROOT / "params.yaml"))).keys() == schema_keys


def test_documented_keys_are_in_the_params_file():
    keys = dict(flatten_keys(read_yaml(ROOT / "params.yaml")))
    pages = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    sections = "|".join({key.partition(".")[0] for key in keys})
    documented_keys = set(re.findall(rf"^\| `((?:{sections})\.\w+)`", pages, re.M))
    assert len(documented_keys) > 40
    assert documented_keys <= keys.keys()


def test_dvc_overrides_keys_that_have_defaults(params_path):
    overrides = {
        "backend": "jax",
        "train.optimizer": "muon",
        "network.bridge": False,
        "headlines.encoding": "cp1252",
        "datasets.plain.tag": True,
        "models.LSTM-1.attention": "bilinear",
        "searches.HierEnc-beam.all_articles": True,
    }
    apply_overrides(params_path, [f"{key}={value}" for key, value in overrides.items()])
    assert overrides.items() <= dict(flatten_keys(load_config().model_dump())).items()
