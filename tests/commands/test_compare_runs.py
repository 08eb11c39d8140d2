"""`precis compare` on a real DVC repository, whose only stage copies prepared scores."""

import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from dvc.repo import Repo
from support import ROOT

from precis.cli import main
from precis.commands.compare_input import runs
from precis.core import paths

PIPELINE = """
stages:
  score:
    cmd: %s score.py ${beta}
    deps: [score.py]
    outs: [results/articles.parquet, results/times/score.json]
"""
SCRIPT = """
import shutil, sys
from precis.core.timing import record_stage_time
with record_stage_time("score"):
    shutil.copy(f"../{sys.argv[1]}.parquet", "results/articles.parquet")
"""


def build_scores(beta, article_count=20, split="test"):
    """DBS-L scores its beta more than the others. The extra `beta` has rows at beta 9."""
    searches = [("beam", 2, 0), ("dbs-l", 2, beta), ("dbs-l", 20, beta), ("dbs-l", 20, 9)]
    rows = [
        {"dataset": "plain", "split": split, "model": "M", "reranker": "none", "id": str(index)}
        | {"method": method, "beam": beam_size, "beta": float(value), "other_beta": value == 9}
        | {f"rouge{name}_full": index + value for name in "12L"}
        | {f"rouge{name}_75b": index - value for name in "12L"}
        for method, beam_size, value in searches
        for index in range(article_count)
    ]
    return pd.DataFrame(rows).sample(frac=1, random_state=beta).sort_values(["beam", "method"])


@pytest.fixture(scope="module")
def study_root(tmp_path_factory):
    """`dvc repro` at beta 1 with no committed `dvc.lock`, then experiments at beta 2 and 4."""
    root = tmp_path_factory.mktemp("runs") / "study"
    (root / "results").mkdir(parents=True)
    for beta in (1, 2, 4):
        build_scores(beta).to_parquet(root.parent / f"{beta}.parquet")
    files = {"dvc.yaml": PIPELINE % sys.executable, "score.py": SCRIPT, "params.yaml": "beta: 1\n"}
    for name, text in (files | {".gitignore": "/results/\n/.checkpoints/\n"}).items():
        (root / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        patch.setenv("PYTHONPATH", str(ROOT / "src"))
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("DVC_SITE_CACHE_DIR", str(root.parent / "dvc-site"))
        patch.setenv("DVC_NO_ANALYTICS", "1")
        for command in ("init", "config user.name A", "config user.email a@localhost"):
            subprocess.run(["git", *command.split()], check=True)
        with Repo.init() as repo:
            for command in ("commit --allow-empty -m Start", "add --all", "commit -m Configure"):
                subprocess.run(["git", *command.split()], check=True)
            repo.reproduce()
            for name, beta in {"two": 2, "four": 4}.items():
                repo.experiments.run(name=name, params=[f"beta={beta}"])
        yield root


@pytest.fixture
def run_compare(capsys):
    def run(*arguments):
        capsys.readouterr()
        assert main(["compare", "--json", "--resamples", "999", *arguments]) == 0
        stdout, stderr = capsys.readouterr()
        return json.loads(stdout) | {"notes": stderr}

    return run


@pytest.fixture
def set_runs(tmp_path, monkeypatch):
    """Make each keyword the name of a run with the given scores."""

    def write_runs(**tables):
        for name, table in tables.items():
            table.to_parquet(tmp_path / name)
        monkeypatch.setattr(runs, "find_score_files", lambda names: [tmp_path / n for n in names])

    return write_runs


def list_differences(result):
    return [(row["system"], row["difference"]) for row in result["comparisons"]]


@pytest.mark.parametrize(
    ("baseline", "other", "expected"),
    [("two", "four", 2), ("HEAD", "two", 1), ("HEAD", "workspace", 3), ("previous", "four", 2)],
)
def test_runs_are_found_by_name(study_root, run_compare, monkeypatch, baseline, other, expected):
    monkeypatch.chdir(study_root / paths.ARTICLE_SCORES.parent)
    result = run_compare(baseline, other)
    assert {row["difference"] for row in result["comparisons"]} == {expected}


@pytest.mark.parametrize(
    ("name", "expected"),
    [("tow", "tow is not a file, a DVC experiment"), ("HEAD~1", "has no scores in a dvc.lock")],
)
def test_unknown_or_unscored_revision_is_an_error(study_root, capsys, name, expected):
    assert main(["compare", name, "workspace"]) == 1
    assert expected in capsys.readouterr().err


def test_systems_pair_across_betas_and_unchanged_ones_are_only_counted(set_runs, run_compare):
    set_runs(old=build_scores(1), new=build_scores(3))
    result = run_compare("old", "new", "--metric", "rouge1")
    assert list_differences(result) == [("M, DBS-L, K = 2", 2), ("M, DBS-L, K = 20", 2)]
    assert {(row["low"], row["high"], row["p_holm"]) for row in result["comparisons"]} == {
        (2, 2, 0.004)
    }
    assert result["unchanged_systems"] == 1
    assert "beta is 1 in old and 3 in new" in result["notes"]
    assert "|compat:rouge155|" in result["signature"]


def test_options_select_systems_and_length_of_several_runs(set_runs, run_compare):
    set_runs(old=build_scores(1), new=build_scores(3), newer=build_scores(4))
    options = ["--metric", "rougeL", "--bytes", "75", "--system", "*dbs-l*K = 2"]
    assert list_differences(run_compare("old", "new", "newer", *options)) == [
        ("new: M, DBS-L, K = 2", -2),
        ("newer: M, DBS-L, K = 2", -3),
    ]


def test_different_systems_and_articles_are_counted(set_runs, run_compare):
    set_runs(old=build_scores(1), new=build_scores(3, article_count=15).query("beam == 20"))
    result = run_compare("old", "new")
    assert {(row["articles"], row["missing"]) for row in result["comparisons"]} == {(15, 5)}
    assert "between old and new, which are not compared: 2\n" in result["notes"]


def test_equal_runs_have_no_table(set_runs, capsys):
    set_runs(old=build_scores(1), new=build_scores(1))
    assert main(["compare", "old", "new"]) == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "baseline: old",
        "unchanged systems: 3",
        "result: no score differs",
    ]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("tuned", "decode.split is test in old and validation in tuned"),
        ("renamed", "have no system with an article in common"),
        ("foreign", "is not a table of per-article scores"),
        ("old --system DBS-L", "--system 'DBS-L' matches no system's whole name, such as 'M, "),
        ("old --measure recall", "runs store only --measure f1"),
        ("old --bytes 100", "runs store only --measure f1"),
        ("old --references r.jsonl", "--references applies only to files"),
    ],
)
def test_incomparable_runs_are_an_error(set_runs, capsys, arguments, expected):
    scores = build_scores(1)
    set_runs(old=scores, tuned=build_scores(1, split="validation"))
    set_runs(renamed=scores.assign(model="N"), foreign=scores[["id"]])
    assert main(["compare", "old", *arguments.split()]) == 1
    assert expected in capsys.readouterr().err
