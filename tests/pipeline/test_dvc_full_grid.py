"""Every model and search through the real `dvc repro` and `dvc exp run`, on a tiny local corpus."""

import json
import re
import shutil
import time

import pandas as pd
import pytest
from studies import TINY_PRESET, Study, kill_process_group
from support import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def committed_study(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("grid") / "study", PYTHONPATH=str(ROOT / "src"))
    study.write_corpus("data/raw/news")
    study.run_command("precis init . --data data/raw/news --preset sample")
    study.set_parameters(TINY_PRESET)
    return study.run_and_commit()


def filter_training_stages(stages):
    return [stage for stage in stages if stage.startswith("train")]


def select_part(study, name):
    (study.root / "presets/tiny.yaml").write_text("seed: 1")
    study.run_command(f"precis preset tiny --only {name}" if name else "precis preset tiny")


def test_parts_and_the_restored_study_neither_retrain_nor_change_a_score(study):
    def read_rows():
        return set(study.read_text("results/scores.csv").splitlines())

    expected_rows = read_rows()
    for part in ("thesis", "pointer", "HierEnc", None):
        select_part(study, part)
        stages = study.collect_executed_stages("dvc repro")
        assert not [stage for stage in stages if stage.startswith(("train", "decode"))]
        assert read_rows() < expected_rows if part else read_rows() == expected_rows


def test_second_repro_runs_no_stage(study):
    assert study.collect_executed_stages("dvc repro") == set()
    assert "HierEnc+POS" in study.run_command("dvc plots show --json")
    assert study.read_text("reports/tiny/headlines/README.md").count("Not run. Add") == 4


def test_headline_study_runs_alone_and_links_to_no_missing_page(study):
    def collect_links():
        page = study.read_text("reports/tiny/headlines/index.html")
        links = set(re.findall('href="(?!#|https?:)(.+?)"', page))
        assert all((study.root / "reports/tiny/headlines" / link).exists() for link in links)
        return {link for link in links if link.endswith(".html")}

    assert collect_links() == {"../index.html", "viewer.html"}
    select_part(study, "headlines")
    assert not filter_training_stages(study.collect_executed_stages("dvc repro"))
    assert collect_links() == {"viewer.html"}


def test_changing_headline_corpus_and_vectors_reruns_no_news_model(study):
    (study.root / "data/raw/glove.txt").write_text("the" + " 1" * 8 + "\na" + " 2" * 8 + "\n")
    changes = "-S headlines.source=sample -S headlines.vectors=data/raw/glove.txt"
    output = study.run_command(f"dvc exp run {changes} train@LSTM-2 decode@HierEnc-beam")
    assert "glove.txt has 2 of" in output
    assert re.findall(r"Running stage '((?:train|decode).+)'", output) == ["train@LSTM-2"]


def test_extras_run_without_retraining_the_study(study):
    original_scores = pd.read_csv(study.root / "results/scores.csv")
    extras = "[beta,seeds,ablation,vocabulary,optimizer,overfit]"
    stages = study.collect_executed_stages(f"dvc exp run -S study.extras={extras}")
    headlines_page = study.read_text("reports/tiny/headlines/README.md")
    assert "Not run" not in headlines_page
    assert len(re.findall(r"!\[.+\]\(figures/", headlines_page)) == 6
    searches = {"decode@AttnSeq2Seq-dbs-l", "decode@SpanPointer-dbs-l"}
    assert stages == {"plan", *searches, "rerank", "score", "extras", "report"}
    scores = pd.read_csv(study.root / "results/scores.csv")
    assert set(scores.query("variant == 'beta'")["beta"]) == {0, 0.25, 0.5, 2, 4}
    other_scores = scores.query("variant != 'beta'").reset_index(drop=True)
    pd.testing.assert_frame_equal(other_scores, original_scores)
    thesis_page = study.read_text("reports/tiny/README.md")
    assert re.findall("Not run.*", thesis_page) == [
        "Not run. Add `faithfulness` to `study.extras`."
    ]
    assert len(re.findall(r"^\| seed \d", thesis_page, re.M)) == 3
    first_values = re.findall(r"^\| DBS-L \| ([\d.]+) \|", thesis_page, re.M)
    assert first_values[1:] == ["0", "0.25", "0.5", "1", "2", "4"]  # after the control table's row
    pointer_page = study.read_text("reports/tiny/pointer/README.md")
    assert len(re.findall(r"^\| without \w+ \|", pointer_page, re.M)) == 6


def test_parameters_of_the_first_release_still_run(study):
    shutil.copy(ROOT / "tests/released/0.1.0/params.yaml", study.root)
    sections = TINY_PRESET.keys() - {"pointer", "headlines", "decode"}
    preset = {section: TINY_PRESET[section] for section in sections}
    study.set_parameters(preset | {"data": preset["data"] | {"source": "data/raw/news"}})
    assert not filter_training_stages(study.collect_executed_stages("dvc repro"))
    assert "pointer/" not in study.read_text("reports/tiny/README.md")


def test_changing_beta_reruns_every_search_that_uses_it(study):
    stages = study.collect_executed_stages("dvc exp run -S decode.beta=2.0")
    models, methods = ("AttnSeq2Seq", "SpanPointer"), ("dbs-l", "local")
    searches = {f"decode@{model}-{method}" for model in models for method in methods}
    assert stages == {"plan", *searches, "rerank", "score", "report"}


def test_same_seed_gives_same_scores(study):
    original_scores = study.read_text("results/scores.csv")
    for stage in ("rerank", "score"):
        shutil.rmtree(study.root / ".checkpoints" / stage)
    targets = "word2vec train@AttnSeq2Seq train@SpanPointer decode@AttnSeq2Seq-dbs-l"
    targets += " decode@SpanPointer-sample probe rerank score"
    assert len(study.collect_executed_stages(f"dvc repro --force --single-item {targets}")) == 10
    assert study.read_text("results/scores.csv") == original_scores


def test_killed_training_resumes_unless_its_parameters_changed(study):
    command = "dvc repro --force --single-item plan train@HierEnc"
    weights_path = study.root / "models/HierEnc/weights.npz"
    longer_training = {"train": {"max_epochs": 12, "min_epochs": 12}}
    study.set_parameters(longer_training)
    study.run_command(command)
    expected_weights = weights_path.read_bytes()

    process = study.start_command(command)
    while process.poll() is None and not list(study.root.glob(".checkpoints/*/checkpoint.npz")):
        time.sleep(0.01)
    kill_process_group(process)
    assert not weights_path.exists()

    experiment = "dvc exp run -S train.learning_rate=1e-5 --single-item plan train@HierEnc"
    assert "Resuming" not in study.run_command(experiment)
    assert weights_path.read_bytes() != expected_weights

    study.run_command("git checkout HEAD params.yaml")
    study.set_parameters(longer_training)
    assert "Resuming from step" in study.run_command(command)
    assert weights_path.read_bytes() == expected_weights


def test_temporary_experiment_imports_its_copy_of_the_code(study):
    with (study.root / "src/precis/corpus/source.py").open("a") as file:
        print("print('imported from', __file__)", file=file)
    output = study.run_command("dvc exp run --temp source")
    assert re.search(r"imported from \S+/\.dvc/tmp/exps/\S+/src/precis/corpus/source.py", output)


def test_change_in_local_corpus_reruns_ingest(study):
    path = study.root / "data/raw/news/test.jsonl"
    original_text = path.read_text()
    try:
        path.write_text(
            original_text + json.dumps({"id": "blank", "article": "", "highlights": "A"})
        )
        assert study.collect_executed_stages("dvc repro ingest") == {"ingest"}
        assert "blank" in study.read_text("artifacts/corpus/counts.json")
    finally:
        path.write_text(original_text)
