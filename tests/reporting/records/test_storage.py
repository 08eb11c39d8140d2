import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from reporting.known_parts import replace_metadata, replace_table
from support import ROOT

from precis.config.presets import write_preset
from precis.core import paths
from precis.core.errors import PrecisError
from precis.reporting.artifacts import build_artifacts, load_artifacts
from precis.reporting.records.collection import collect_record
from precis.reporting.records.encoding import SCALES
from precis.reporting.records.fingerprints import compute_result_code_hash
from precis.reporting.records.privacy import mask_ids
from precis.reporting.records.storage import read_record, write_record
from precis.reporting.statistics import compute_mean_rouge
from precis.reporting.system import System
from precis.reporting.thesis.view import ThesisView

MAX_PUBLISHED_BYTES = 10_000_000


def read_all_text(directory):
    return "".join(
        pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text()
        for path in directory.iterdir()
    )


@pytest.mark.parametrize("seed", range(2))
def test_scores_are_rounded_once_by_at_most_half_a_step(record, tmp_path, seed):
    scores, rng = record.tables["scores"].copy(), np.random.default_rng(seed)
    columns = [column for column in SCALES if column in scores]
    scores[columns] = rng.uniform(0, 100, scores[columns].shape)
    scores.loc[::7, ["diversity", "equal_length_gain"]] = np.nan
    write_record(tmp_path / "first", replace_table(record, "scores", scores))
    stored = read_record(tmp_path / "first")
    assert (stored.config, stored.metadata) == (record.config, record.metadata)
    keys = ["dataset", "model", "method", "reranker", "beam", "beta", "id"]
    actual, expected = (
        table.set_index(keys).sort_index() for table in (stored.tables["scores"], scores)
    )
    for column in columns:
        np.testing.assert_allclose(actual[column], expected[column], 0, 0.5 / SCALES[column])
    write_record(tmp_path / "second", stored)
    for name, table in read_record(tmp_path / "second").tables.items():
        pd.testing.assert_frame_equal(table, stored.tables[name])


def test_record_of_format_1_opens():
    artifacts = build_artifacts(read_record(Path(__file__).with_name("format-1")), "published")
    view = ThesisView(artifacts)
    means = compute_mean_rouge(view.scores, System("HierEnc", 2))
    assert means == pytest.approx([21.8, 3.9, 19.9], abs=0.008)
    assert view.get_curve("HierEnc")["articles"].sum() == 3000
    assert len(view.get_summaries(System("HierEnc", 2), "showcase")) == 3


def test_only_the_quotes_have_corpus_text(run_directory):
    text = read_all_text(run_directory / paths.RECORD)
    assert "showcase text" in text
    assert "restricted" not in text
    for name in ("summaries", "nbest", "attention"):
        table = pd.read_parquet(run_directory / paths.RECORD / f"{name}.parquet")
        assert set(table["split"]) == {"showcase"}
    examples = load_artifacts(run_directory, "known").datasets["plain"].examples
    assert "restricted" in examples["test"][0].article


def test_synthetic_articles_are_recorded(record, tmp_path):
    datasets = {
        name: dataset.model_copy(update={"counts": dataset.counts | {"synthetic": True}})
        for name, dataset in record.metadata.datasets.items()
    }
    write_record(tmp_path, replace_metadata(record, datasets=datasets))
    assert set(read_record(tmp_path).tables["summaries"]["split"]) == {"showcase", "test"}


def test_record_has_no_path_of_the_machine_and_no_dropped_id(run_directory, tmp_path):
    root = shutil.copytree(run_directory, tmp_path / "study")
    values = {"data": {"source": "/home/alice/news"}, "word2vec": {"vectors": "~alice/glove.txt"}}
    write_preset(values | {"systems": {"Full": {"path": "../alice/a.csv"}}}, root / "params.yaml")
    counts_path = root / paths.NEWS_CORPUS / "counts.json"
    text = counts_path.read_text().replace('"news"', '"/home/alice/news"')
    counts_path.write_text(text.replace('"x"', '"alice-wins"'))
    write_record(tmp_path / "record", collect_record(root))
    assert "alice" not in read_all_text(tmp_path / "record")
    assert read_record(tmp_path / "record").config.data.source == "<external>/news"


def test_only_ids_that_may_be_text_are_hashed():
    ids = ["20360", "0a" * 20, "test-00001", "mayor-visits-cafe", "https://example.org/1"]
    masked_ids = mask_ids(pd.DataFrame({"id": ids}))["id"].tolist()
    assert masked_ids[:3] == ids[:3]
    assert len({*ids, *masked_ids}) == len(ids) + 2


def test_extra_runs_name_their_models(artifacts):
    assert artifacts.extras["seeds"].models["seed 2"] == "HierEnc-SW"
    assert set(artifacts.extras["ablation"].models.values()) == {"SpanPointer"}
    assert artifacts.extras["vocabulary"].models["pointer 20"] == "SpanPointer-headlines"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("record.json", json.dumps({"format": 2}), "format=2.+upgrade Precis"),
        ("record.json", json.dumps({"format": 1}), "code_hash: Field required"),
        ("record.json", "[1]", "record.json"),
        ("params.json", "{", "params.json"),
        ("scores.parquet", "", "scores.parquet"),
    ],
)
def test_damaged_or_newer_record_is_named(run_directory, tmp_path, name, content, message):
    directory = shutil.copytree(run_directory / paths.RECORD, tmp_path / "record")
    (directory / name).write_text(content)
    with pytest.raises(PrecisError, match=message):
        read_record(directory)


def test_code_hash_covers_only_code_that_decides_results(tmp_path):
    shutil.copy(ROOT / "dvc.yaml", tmp_path)

    def changes_hash(name):
        original_hash = compute_result_code_hash(tmp_path)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
        return compute_result_code_hash(tmp_path) != original_hash

    for name in ("models/base.py", "reranking/mbr.py", "scoring/rouge.py"):
        assert changes_hash(f"src/precis/{name}")
    for name in ("reporting/views.py", "shipped/model.json", "text/.DS_Store", "cli.py"):
        assert not changes_hash(f"src/precis/{name}")
    assert not changes_hash("src/precis/text/__pycache__/pos.pyc")
    assert changes_hash("notebooks/showcase.jsonl")
    assert not changes_hash("notebooks/thesis.ipynb")


def test_published_records_fit_their_size_limit():
    record_paths = (ROOT / "reports/published").rglob("records/*/*")
    assert sum(path.stat().st_size for path in record_paths) <= MAX_PUBLISHED_BYTES
