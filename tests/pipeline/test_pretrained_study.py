"""A study that trains nothing: a tiny pre-trained model and an outside system, on a test split."""

import json
import os
import re
import time
from importlib.util import find_spec

import pandas as pd
import pytest
from studies import SPLIT_SIZES, Study, kill_process_group
from support import ROOT

from precis.core.storage import read_json

SAVE_CHECKPOINTS = """
from nli_support import save_tiny_nli_checkpoint
from pretrained_support import save_tiny_checkpoint
save_tiny_checkpoint(Path("data/tiny"), "bart", num_beams=2, max_length=12)
save_tiny_nli_checkpoint(Path("data/judge"))
"""
RUN_STAGES = """
from precis.pretrained.generator import PretrainedGenerator
from studies import run_all_stages

def record_articles(self, articles, *arguments, **options):
    with open("articles.txt", "a") as file:
        print(*articles, file=file)
    return generate_nbest(self, articles, *arguments, **options)

generate_nbest = PretrainedGenerator.generate_nbest
PretrainedGenerator.generate_nbest = record_articles
run_all_stages(skipped_stages=["report"])
assert not {"keras", "tensorflow"} & sys.modules.keys()
"""
SECTIONS = {
    "datasets": {"plain": {"anonymize": False, "tag": False}},
    "models": {"Tiny": {"dataset": "plain", "pretrained": "data/tiny"}},
    "searches": {
        f"Tiny-{method}": {"model": "Tiny", "method": method, "rerankers": rerankers}
        for method, rerankers in {
            "beam": ["none", "learned"],
            "dbs-l": ["none", "top5sent"],
            "beam+dbs-l": ["composed"],
        }.items()
    },
    "systems": {"Theirs": {"dataset": "plain", "path": "data/theirs.jsonl"}},
}
COVERED_COUNT = 5

pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="requires the extra `pretrained`")


def create_study(root, extras):
    study = Study(root, PYTHONPATH=os.pathsep.join([str(ROOT / "src"), str(ROOT / "tests")]))
    study.run_command("precis init .")
    study.write_corpus("data/news")
    for split in ("train", "validation"):
        (root / f"data/news/{split}.jsonl").unlink()
    write_predictions(study, COVERED_COUNT)
    study.edit_parameters(lambda values: values.update(SECTIONS))
    study.set_parameters(
        {
            "study": {"extras": extras},
            "data": {"source": "data/news"},
            "decode": {"beams": [2, 3]},
            "faithfulness": {"judge": "data/judge", "articles": 4},
        }
    )
    return study


def write_predictions(study, count):
    """Use the references of the first `count` articles as the outside system's predictions."""
    rows = pd.read_json(study.root / "data/news/test.jsonl", lines=True)[:count]
    rows = rows.rename(columns={"highlights": "prediction"})[["id", "prediction"]]
    rows.to_json(study.root / "data/theirs.jsonl", orient="records", lines=True)


def run_script(study, code):
    (study.root / "../script.py").write_text(f"import sys\nfrom pathlib import Path\n{code}")
    study.run_command(
        "env PYTHONPATH=.:{PYTHONPATH} python ../script.py".format(**study.environment)
    )


@pytest.fixture(scope="module")
def committed_study(tmp_path_factory):
    study = create_study(tmp_path_factory.mktemp("pretrained") / "study", extras=[])
    run_script(study, SAVE_CHECKPOINTS)
    return study.run_and_commit()


def test_stages_score_every_source_of_candidates_without_keras(tmp_path):
    study = create_study(tmp_path / "study", extras=["faithfulness"])
    run_script(study, SAVE_CHECKPOINTS + RUN_STAGES)
    scores = pd.read_csv(study.root / "results/scores.csv").query("length == 'full'")
    assert scores.groupby("model")["articles"].agg(list).to_dict() == {
        "Tiny": [SPLIT_SIZES["test"]] * 9,
        "Theirs": [COVERED_COUNT],
        "Lead-3": [SPLIT_SIZES["test"]],
    }
    assert scores.query("model == 'Theirs'")["rouge1"].item() == 100
    assert re.fullmatch(
        "[0-9a-f]{16}", read_json(study.root / "models/Tiny/model.json")["revision"]
    )
    article = json.loads(study.read_text("data/news/test.jsonl").splitlines()[0])["article"]
    assert article in study.read_text("articles.txt")
    judged = pd.read_parquet(study.root / "results/faithfulness.parquet")
    assert judged.groupby("model")["id"].count()[["Tiny", "Reference"]].tolist() == [4 * 4, 4]


@pytest.mark.slow
def test_report_has_both_pages_and_a_second_repro_runs_no_stage(study):
    revision = read_json(study.root / "models/Tiny/model.json")["revision"]
    assert f"at revision {revision}" in study.read_text("reports/sample/pretrained/README.md")
    assert "| Theirs | 5 | 3 | 0 |" in study.read_text("reports/sample/systems/README.md")
    assert study.collect_executed_stages("dvc repro") == set()
    study.run_command("dvc plots show --json")


@pytest.mark.slow
def test_changing_beta_decodes_only_dbs_l(study):
    stages = study.collect_executed_stages("dvc exp run -S decode.beta=2.0")
    assert stages == {"plan", "decode@Tiny-dbs-l", "rerank", "score", "report"}


@pytest.mark.slow
def test_enabling_faithfulness_decodes_nothing(study):
    stages = study.collect_executed_stages("dvc exp run -S study.extras=[faithfulness]")
    assert stages == {"plan", "rerank", "judge", "report"}
    page = study.read_text("reports/sample/pretrained/README.md")
    assert "Faithfulness (model-labelled)" in page


@pytest.mark.slow
def test_editing_a_systems_file_decodes_nothing(study):
    try:
        write_predictions(study, COVERED_COUNT + 1)
        assert study.collect_executed_stages("dvc repro") == {"rerank", "score", "report"}
        assert "| Theirs | 6 | 2 | 0 |" in study.read_text("reports/sample/systems/README.md")
    finally:
        write_predictions(study, COVERED_COUNT)


@pytest.mark.slow
def test_editing_the_checkpoint_decodes_again(study):
    path = study.root / "data/tiny/generation_config.json"
    original_text = path.read_text()
    try:
        path.write_text(json.dumps(json.loads(original_text) | {"max_length": 9}))
        stages = study.collect_executed_stages("dvc repro decode@Tiny-beam")
        assert stages == {"plan", "train@Tiny", "decode@Tiny-beam"}
    finally:
        path.write_text(original_text)


@pytest.mark.slow
def test_killed_decoding_resumes_with_the_same_result(study):
    study.set_parameters({"decode": {"beams": list(range(2, 40))}})
    command, nbest_path = (
        "dvc repro decode@Tiny-beam",
        study.root / "results/nbest/Tiny-beam.parquet",
    )
    process = study.start_command(command)
    while process.poll() is None and not list(study.root.glob(".checkpoints/*/test-2.jsonl")):
        time.sleep(0.01)
    kill_process_group(process)
    assert "Resuming K=2 after 8 articles" in study.run_command(command)
    nbest = pd.read_parquet(nbest_path)
    study.run_command("python -m stages decode Tiny-beam")
    pd.testing.assert_frame_equal(pd.read_parquet(nbest_path), nbest)


@pytest.mark.slow
def test_study_of_only_outside_systems_runs(tmp_path):
    study = Study(tmp_path / "study", PYTHONPATH=str(ROOT / "src"))
    study.run_command("precis init .")
    study.write_corpus("data/news")
    write_predictions(study, COVERED_COUNT)
    study.edit_parameters(lambda values: values.update(SECTIONS, models={}, searches={}))
    study.set_parameters({"data": {"source": "data/news"}})
    assert "WARNING" not in study.run_command("dvc repro")
    assert "| Theirs | 5 | 3 | 0 |" in study.read_text("reports/sample/systems/README.md")
    assert study.collect_executed_stages("dvc repro") == set()
    study.run_command("dvc exp run -S +systems.Theirs.rerankers=[none,extractive]")
    assert "| Theirs + extractive |" in study.read_text("reports/sample/systems/README.md")
