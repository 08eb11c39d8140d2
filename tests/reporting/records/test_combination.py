import numpy as np
import pytest
from reporting.known_parts import replace_config, replace_metadata, replace_table, select_part
from support import ROOT

from precis.config.presets import load_preset, load_pretrained_part
from precis.config.sources import CorpusFingerprint
from precis.reporting.artifacts import combine_artifacts
from precis.reporting.outside.view import OutsideView
from precis.reporting.pointer.view import PointerView
from precis.reporting.pretrained.view import PretrainedView
from precis.reporting.records.compatibility import list_conflicts
from precis.reporting.system import LEAD_3, System
from precis.reporting.thesis.view import ThesisView


@pytest.fixture(scope="module")
def parts(record):
    names = ("thesis", "pointer", "headlines", "pretrained", "systems")
    return {name: select_part(record, name) for name in names}


def test_parts_combine_to_the_scores_of_the_whole_run(parts, artifacts):
    combined = combine_artifacts(parts, "published", {})
    for view_class in (ThesisView, PointerView, PretrainedView):
        actual, expected = view_class(combined).scores, view_class(artifacts).scores
        assert set(actual.systems) == set(expected.systems)
        for system in expected.systems:
            np.testing.assert_array_equal(actual.get_values(system), expected.get_values(system))
    assert OutsideView(combined).comparisons == OutsideView(artifacts).comparisons
    assert combined.extras.keys() == artifacts.extras.keys()
    assert len(combined.datasets["plain"].faithfulness) == len(
        artifacts.datasets["plain"].faithfulness
    )


def test_each_model_keeps_its_own_articles_and_beam_sizes(parts):
    scores = parts["pretrained"].tables["scores"]
    scores = scores.assign(swept=scores["id"].isin(["test-0", "test-1"]))
    scores = scores[(scores["swept"] & (scores["beam"] < 10)) | (scores["method"] == "lead")]
    pretrained = replace_config(parts["pretrained"], decode={"beams": [2, 5], "articles": 2})
    records = parts | {"pretrained": replace_table(pretrained, "scores", scores)}
    assert not list_conflicts(records["pretrained"], records["pointer"])
    combined = combine_artifacts(records, "published", {})
    view = PretrainedView(combined)
    assert (view.scores.article_count, view.max_beam_size) == (2, 5)
    assert LEAD_3 in view.scores
    view = PointerView(view.artifacts)
    assert (view.scores.article_count, view.max_beam_size) == (4, 20)
    assert System("AttnSeq2Seq", 20) in view.sweeps[0].scores
    assert "T5" in {comparison.base.model for comparison in OutsideView(combined).comparisons}


def test_each_section_and_its_preset_come_from_the_record_that_it_decides(parts):
    records = {}
    for size, name in ((16, "thesis"), (32, "pointer"), (64, "headlines")):
        values = {"headlines": {"hidden": size}, "pointer": {"hidden": size}}
        records[name] = replace_metadata(replace_config(parts[name], **values), preset=values)
    combined = combine_artifacts(records, "published", {})
    assert (combined.config.pointer.hidden, combined.config.headlines.hidden) == (32, 64)
    assert combined.preset == {"pointer": {"hidden": 32}, "headlines": {"hidden": 64}}


def test_pretrained_part_combines_with_the_other_parts_of_the_cpu_preset(parts):
    decode = load_preset("cpu", ROOT / "params.yaml")["decode"]
    part_decode = load_pretrained_part(ROOT / "params.yaml")["decode"]
    pretrained = replace_config(parts["pretrained"], decode=decode | part_decode)
    for name in ("thesis", "pointer", "headlines", "systems"):
        assert list_conflicts(pretrained, replace_config(parts[name], decode=decode)) == []


def test_part_split_by_model_has_the_stages_and_extras_of_all_its_runs(record):
    records = {name: select_part(record, name) for name in ("AttnSeq2Seq", "HierEnc", "HierEnc-SW")}
    combined = combine_artifacts(records, "published", {})
    assert combined.record_names == list(records)
    assert len(combined.stage_attempts["ingest"]) == len(records)
    assert len(combined.stage_attempts["train@HierEnc"]) == 2
    assert set(combined.extras["seeds"].models.values()) == {"HierEnc-SW"}


@pytest.mark.parametrize(
    ("other", "changes", "expected"),
    [
        ("pointer", {"seed": 2}, ["seed (2 against 1)"]),
        ("pointer", {"decode": {"articles": 3}}, ["decode.articles (3 against 4)"]),
        ("pointer", {"data": {"source": "elsewhere"}, "train": {"max_epochs": 7}}, []),
        ("HierEnc", {"train": {"max_epochs": 7}}, ["train.max_epochs (7 against 9)"]),
        ("HierEnc", {"headlines": {"epochs": 1}}, []),
        ("headlines", {"data": {"train": 7}}, []),
        ("AttnSeq2Seq", {}, ["the results of AttnSeq2Seq"]),
    ],
)
def test_only_settings_that_decide_both_records_conflict(record, other, changes, expected):
    changed = replace_config(select_part(record, "AttnSeq2Seq"), **changes)
    assert list_conflicts(changed, select_part(record, other)) == expected


def test_other_code_or_data_conflicts(parts):
    dataset = parts["pretrained"].metadata.datasets["plain"]
    dataset = dataset.model_copy(update={"fingerprint": CorpusFingerprint(kind="local", hash="x")})
    changed = replace_metadata(parts["pretrained"], code_hash="y", datasets={"plain": dataset})
    code_conflict, data_conflict = list_conflicts(changed, parts["thesis"])
    assert code_conflict.startswith("the hash of the code that decides results (y against")
    assert data_conflict == "the fingerprint of the news corpus (x against abc)"
