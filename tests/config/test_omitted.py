"""`precis preset --only`: which entries it keeps, and that a later preset restores the others."""

import pytest
from support import build_study_config

from precis.cli import main
from precis.config.loading import load_config
from precis.config.names import ExtraName
from precis.config.presets import list_differences, load_study_preset, write_preset
from precis.config.splits import resolve_corpus_splits
from precis.core.paths import PARAMS_FILE
from precis.core.storage import read_yaml
from precis.corpus.external_inputs import FingerprintStore, resolve_news_fingerprint
from precis.experiments.definitions import define_experiments

ALL_EXTRAS = [extra.value for extra in ExtraName]
USER_MODEL = "  Custom: {dataset: anonymized, encoder: words, pos: true}  # a trailing comment\n"
USER_SEARCH = "  # a comment line\n  Custom-beam:\n    model: Custom\n    method: beam\n"
USER_SYSTEM = "  # a first line\n  Theirs: {dataset: plain, path: a.csv}\n"


pytestmark = pytest.mark.usefixtures("params_path")


def run_preset(arguments, expected_status=0):
    assert main(["preset", *arguments.split()]) == expected_status
    return load_config()


def replace_text(old, new):
    assert old in PARAMS_FILE.read_text()
    PARAMS_FILE.write_text(PARAMS_FILE.read_text().replace(old, new, 1))


@pytest.mark.parametrize(
    ("names", "model_count", "datasets", "extras"),
    [
        ("thesis", 4, "anonymized", "beta seeds faithfulness"),
        ("pointer", 2, "anonymized plain", "beta ablation faithfulness"),
        ("headlines", 7, "headlines", "seeds vocabulary optimizer overfit"),
        ("pretrained", 1, "plain", "beta faithfulness"),
        ("HierEnc LSTM-1", 2, "anonymized headlines", "faithfulness"),
        ("HierEnc-SW --only SpanPointer-anon", 2, "anonymized", "seeds faithfulness"),
    ],
)
def test_part_is_a_valid_study_that_matches_its_preset(names, model_count, datasets, extras):
    preset_path = PARAMS_FILE.parent / "presets/all.yaml"
    preset_path.write_text(f"study: {{extras: {ALL_EXTRAS}}}\ndecode: {{articles: 1000}}")
    original_models = set(build_study_config().models)
    config = run_preset(f"all --only {names}")
    assert (len(config.models), list(config.datasets)) == (model_count, datasets.split())
    assert {search.model for search in config.searches.values()} == set(config.models)
    assert set(config.omitted_models) == original_models - config.models.keys()
    assert config.study.extras == extras.split()
    assert all(define_experiments(config).runs_by_extra.values())
    assert list_differences(load_study_preset(config, PARAMS_FILE), read_yaml(PARAMS_FILE)) == []


def test_sequence_of_selections_restores_the_original_text(capsys):
    replace_text("  HierEnc:", f"{USER_MODEL}  HierEnc:")
    replace_text("  HierEnc-beam:", f"{USER_SEARCH}  HierEnc-beam:")
    replace_text("models:\n", "models:\n  # a leading comment\n")
    replace_text("systems: {}", "systems:   ")
    PARAMS_FILE.write_text(PARAMS_FILE.read_text() + USER_SYSTEM)
    original_text, original_config = PARAMS_FILE.read_text(), load_config()
    for names in ("pointer", "systems", "Custom HierEnc", "pretrained", "thesis"):
        config = run_preset(f"sample --only {names}")
        assert ("Custom" in config.models) == (names in ("thesis", "Custom HierEnc"))
        assert bool(config.systems) == (names in ("pointer", "pretrained", "systems"))
    assert "systems: omitting Theirs" in capsys.readouterr().out
    assert run_preset("sample") == original_config
    assert PARAMS_FILE.read_text().split() == original_text.split()


def test_edits_made_within_a_part_survive_the_next_preset():
    write_preset({"study": {"extras": ["ablation"]}}, PARAMS_FILE)
    run_preset("sample --only thesis")
    replace_text("  HierEnc:", f"{USER_MODEL}  HierEnc:")
    replace_text("method: blocked, rerankers: [none]", "method: blocked, rerankers: [oracle]")
    replace_text("  HierEnc-beam:", "  # HierEnc-beam:")
    replace_text("extras: []", "extras: [beta]")
    replace_text("systems: {}", "")
    config = run_preset("sample")
    assert config.searches["AttnSeq2Seq-blocked"].rerankers == ["oracle"]
    assert {"Custom", "SpanPointer"} <= config.models.keys()
    assert "HierEnc-beam" not in config.searches
    assert config.study.extras == ["beta", "ablation"]


def test_pretrained_part_overrides_decode_until_the_next_preset():
    (PARAMS_FILE.parent / "presets/other.yaml").write_text("seed: 2")
    replace_text("  betas:", "  # betas:")
    original_decode = load_config().decode
    config = run_preset("cpu --only pretrained")
    assert config.models["BART"].pretrained == "facebook/bart-large-cnn"
    assert (config.decode.beams, config.decode.articles) == ([2, 4], 128)
    config = run_preset("other")
    assert (config.pretrained_models, config.decode.betas) == ({}, original_decode.betas)
    assert config.decode.beams == original_decode.beams


def test_edited_pretrained_model_is_kept_as_a_user_entry():
    run_preset("sample --only pretrained")
    replace_text("facebook/bart-large-cnn", "data/bart")
    assert run_preset("sample --only thesis").pretrained_models == {}
    config = run_preset("sample --only pretrained")
    assert (config.models["BART"].pretrained, config.decode.articles) == ("data/bart", 128)


@pytest.mark.parametrize(
    ("names", "expected_message"),
    [
        ("thesis Pointer", "'Pointer' selects nothing; choose from thesis, pointer, headlines, "),
        ("systems", "pretrained, AttnSeq2Seq, HierEnc, "),
        ("pointer pretrained", "cannot be combined with trained models such as SpanPointer"),
    ],
)
def test_invalid_selection_leaves_params_unchanged(names, expected_message, capsys):
    original_text = PARAMS_FILE.read_text()
    run_preset(f"cpu --only {names}", expected_status=1)
    assert expected_message in capsys.readouterr().err
    assert PARAMS_FILE.read_text() == original_text


def test_entry_with_the_name_of_an_omitted_one_is_an_error(capsys):
    run_preset("sample --only thesis")
    replace_text("  HierEnc:", USER_MODEL.replace("Custom", "SpanPointer") + "  HierEnc:")
    run_preset("sample", expected_status=1)
    assert "models.SpanPointer differs from omitted.models.SpanPointer" in capsys.readouterr().err


def test_headlines_with_their_own_source_do_not_read_the_news_corpus():
    config = run_preset("cpu --only headlines --source missing --headlines sample")
    assert resolve_corpus_splits(config).names == []
    assert resolve_news_fingerprint(config, FingerprintStore()).kind == "unused"
    derived = config.replace(headlines=config.headlines.replace(source=None))
    assert resolve_corpus_splits(derived).includes_training
