import shutil

import pytest
from support import ROOT

from precis.config.presets import load_preset, read_whole_study, write_params, write_preset


@pytest.fixture(scope="session")
def sample_params_text(tmp_path_factory):
    """The checkout's `params.yaml` under the `sample` preset, whichever preset it has now."""
    path = tmp_path_factory.mktemp("params") / "params.yaml"
    write_params(read_whole_study(ROOT / "params.yaml"), path)
    write_preset(load_preset("sample", ROOT / "params.yaml"), path)
    return path.read_text()


@pytest.fixture
def params_path(sample_params_text, tmp_path, monkeypatch):
    """An editable `params.yaml`, next to a copy of the presets, in the working directory."""
    shutil.copytree(ROOT / "presets", tmp_path / "presets")
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "params.yaml"
    path.write_text(sample_params_text)
    return path
