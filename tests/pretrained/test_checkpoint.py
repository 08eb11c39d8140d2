"""Revisions, safe loading, and the errors of `load_checkpoint`."""

import json
import shutil
import sys
from types import SimpleNamespace

import huggingface_hub
import pytest
import support
from huggingface_hub import constants, errors
from pretrained_support import build_tiny_model, save_tiny_checkpoint, torch, transformers

from precis.core.errors import PrecisError
from precis.pretrained.checkpoint import load_checkpoint, resolve_revision

COMMIT = "1234abcd" * 5


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def directory(tmp_path):
    return save_tiny_checkpoint(tmp_path / "my model")


def assert_load_fails(name, pattern, revision=None):
    with pytest.raises(PrecisError, match=pattern) as error_info:
        load_checkpoint(name, revision)
    assert str(name) in str(error_info.value) and "\n" not in str(error_info.value)


def update_config(directory, **changes):
    path = directory / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_directory_revision_changes_only_with_the_checkpoint(directory):
    revision = resolve_revision(directory)
    (directory / "optimizer.pt").write_text("state")
    assert load_checkpoint(directory, revision)[2] == revision
    save_tiny_checkpoint(directory, seed=1)
    assert_load_fails(directory, f"expected {revision}", revision)


def test_cached_hub_model_loads_offline_with_its_commit(directory, cache_directory, capfd):
    repository = cache_directory / "models--owner--tiny"
    shutil.copytree(directory, repository / "snapshots" / COMMIT)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(COMMIT)
    capfd.readouterr()
    assert load_checkpoint("owner/tiny")[2] == load_checkpoint("owner/tiny", COMMIT)[2] == COMMIT
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("./models/bart", "no such directory"),
        ("runs/1/best", "no such directory"),
        ("owner/tiny", "neither a directory nor in the Hugging Face cache"),
        (__file__, "not a directory that contains config.json"),
    ],
)
def test_missing_model_is_a_single_line_error(name, pattern):
    assert_load_fails(name, pattern)


@pytest.mark.parametrize("status_code", [403, 404])
def test_hub_error_names_the_revision_and_the_status(status_code, monkeypatch):
    def raise_error(*_, **__):
        response = SimpleNamespace(status_code=status_code, headers={}, request=None)
        error = errors.HfHubHTTPError("Failed.\nDetails", response=response)
        if status_code == 403:
            raise errors.LocalEntryNotFoundError("Not cached") from error
        raise error

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", raise_error)
    assert_load_fails("owner/tiny", rf"revision=v2 .* hub \(HTTP {status_code}\)", "v2")


def test_decoder_only_model_is_rejected(tmp_path):
    transformers.GPT2Config().save_pretrained(tmp_path)
    assert_load_fails(tmp_path, "model_type=gpt2 is not an encoder-decoder")


@pytest.mark.parametrize(
    ("glob", "pattern"), [("tokenizer*", "tokenizer"), ("*.safetensors", "model.safetensors")]
)
def test_missing_file_is_named(directory, glob, pattern):
    for path in directory.glob(glob):
        path.unlink()
    assert_load_fails(directory, pattern)


def test_missing_weights_are_not_initialized_at_random(directory):
    update_config(directory, decoder_layers=3)
    assert_load_fails(directory, r"lacks \d+ weights, such as model.decoder.layers.2")


def test_custom_code_is_not_imported(directory):
    (directory / "custom.py").write_text("raise SystemExit('imported')")
    update_config(directory, model_type="custom", auto_map={"AutoConfig": "custom.Config"})
    assert_load_fails(directory, "custom code")


def test_pickle_may_contain_only_tensors(directory):
    (directory / "model.safetensors").unlink()
    weights = build_tiny_model(seed=1).state_dict()
    torch.save(weights, directory / "pytorch_model.bin")
    assert load_checkpoint(directory)[0].lm_head.weight.cpu().equal(weights["lm_head.weight"])
    torch.save(weights | {"extra": SimpleNamespace()}, directory / "pytorch_model.bin")
    assert_load_fails(directory, "objects other than tensors")


def test_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    assert_load_fails("owner/tiny", r"not a directory, .* requires .*pip install .*\[pretrained\]")


def test_import_loads_neither_torch_nor_keras():
    program = "import sys, precis.pretrained.generator; print(*sys.modules)"
    assert not {"keras", "torch", "transformers"} & set(support.run_python(program).split())
