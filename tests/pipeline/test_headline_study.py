"""A study of one headline model on its own corpus, without the news corpus, and a clone of it."""

import pandas as pd
import pytest
from studies import TINY_PRESET, Study
from support import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def committed_study(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("headlines") / "study", PYTHONPATH=str(ROOT / "src"))
    study.run_command("precis init .")
    study.write_corpus("data/pairs")
    sources = "--source data/missing --headlines data/pairs"
    study.run_command(f"precis preset sample --only LSTM-3-bilinear {sources}")
    study.set_parameters(TINY_PRESET)
    return study.run_and_commit()


def test_report_needs_no_news_corpus(committed_study):
    assert "LSTM-3-bilinear" in committed_study.read_text("reports/tiny/headlines/README.md")
    assert [path.name for path in committed_study.root.glob("artifacts/corpus/*")] == [
        "counts.json"
    ]


def test_clone_without_the_corpus_pulls_the_study_and_decodes_again(committed_study, tmp_path):
    add_remote = f"dvc remote add --local --default shared {tmp_path / 'remote'}"
    committed_study.run_command(add_remote)
    committed_study.run_command("dvc push")
    clone = Study(tmp_path / "clone", PYTHONPATH=str(ROOT / "src"))
    for command in (f"git clone {committed_study.root} .", add_remote, "dvc pull"):
        clone.run_command(command)
    clone.set_parameters({"decode": {"articles": 4}})
    stages = clone.collect_executed_stages("dvc repro score")
    assert stages == {"plan", "decode@LSTM-3-bilinear-greedy", "probe", "rerank", "score"}
    assert pd.read_csv(clone.root / "results/scores.csv")["articles"].iloc[0] == 4
