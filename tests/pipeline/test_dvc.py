"""The real `dvc repro` and `dvc exp run` from the built wheel, on one model and sample data."""

import re

import pytest
from studies import SPLIT_SIZES, TINY_PRESET, Study, install_wheel
from support import ROOT


@pytest.fixture(scope="module")
def committed_study(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dvc")
    study = Study(directory / "study", PYTHONPATH=install_wheel(ROOT, directory))
    study.run_command("precis init .")
    study.set_parameters(TINY_PRESET | {"data": SPLIT_SIZES})
    study.keep_searches("AttnSeq2Seq-beam", "AttnSeq2Seq-dbs-l")
    return study.run_and_commit()


def test_wheel_summarizes_and_contains_the_pipeline(committed_study):
    study = committed_study
    assert "/site/precis/" in study.run_command("python -m pydoc precis.core.errors")
    assert "metformin" in study.run_command(f"precis summarize {ROOT / 'docs/example.txt'}")
    assert study.read_text("dvc.yaml") == (ROOT / "dvc.yaml").read_text(encoding="utf-8")


def test_second_repro_runs_no_stage_and_the_curves_plot(committed_study):
    study = committed_study
    assert "The corpus is synthetic" in study.read_text("reports/tiny/README.md")
    assert study.collect_executed_stages("dvc repro") == set()
    plots = study.run_command("dvc plots show --json")
    assert "validation_loss" in plots
    assert "AttnSeq2Seq" in plots
    assert study.read_text("results/penalty.csv").splitlines()[1].startswith("AttnSeq2Seq,1.0,")


def test_changing_beta_reruns_only_the_stages_that_use_it(study):
    stages = study.collect_executed_stages("dvc exp run -S decode.beta=2.0")
    assert stages == {"plan", "decode@AttnSeq2Seq-dbs-l", "rerank", "score", "report"}
    assert "| decode.beta | 1.0 | 2.0 |" in study.read_text("reports/tiny/README.md")
    assert "AttnSeq2Seq, DBS-L, K = 20" in study.run_command("precis compare HEAD~1 workspace")
    header = study.run_command("dvc exp show --csv").splitlines()[0].split(",")
    assert 2 <= sum("rouge" in column for column in header) <= 6


def test_experiments_keep_other_reports_user_files_and_stage_times(study):
    user_paths = ["reports/tiny/notes.md", "reports/published/a.md", "models/AttnSeq2Seq/notes.md"]
    for path in [*user_paths, "data/corpus/user.csv"]:
        (study.root / path).parent.mkdir(parents=True, exist_ok=True)
        (study.root / path).write_text("user data")
    first_page = study.read_text("reports/tiny/README.md")
    output = study.run_command("dvc exp run -S study.name=published", expect_success=False)
    assert "reserved" in output
    study.run_command("dvc exp run -S study.name=second")
    assert {study.read_text(path) for path in [*user_paths, "data/corpus/user.csv"]} == {
        "user data"
    }
    assert study.read_text("reports/tiny/README.md") == first_page
    training_time = re.search(r"\| train@AttnSeq2Seq \|.+", first_page)[0]
    assert training_time in study.read_text("reports/second/README.md")


def test_unused_parameter_and_reranker_edit_neither_retrain_nor_decode(study):
    study.set_parameters({"network": {"cnn_maps": [5, 5, 5]}, "text": {"max_sentence_length": 9}})
    with (study.root / "src/precis/reranking/rerankers.py").open("a") as file:
        file.write("# edited\n")
    assert study.collect_executed_stages("dvc repro rerank") == {"plan", "rerank"}


@pytest.mark.slow
def test_editing_the_search_invalidates_decoding_but_not_training(study):
    with (study.root / "src/precis/decoding/search.py").open("a") as file:
        file.write("# edited\n")
    assert study.collect_executed_stages("dvc repro train") == {"plan"}
    assert "artifacts/configs/code/decode.json" in study.run_command("dvc status decode")


def test_invalid_parameter_stops_the_first_stage(study):
    output = study.run_command("dvc exp run -S decode.beta=-1", expect_success=False)
    assert re.search(r"precis: params\.yaml: decode\.beta: .+, got -1", output)
    assert "Traceback" not in output
    assert len(re.findall("Running stage", output)) == 1
