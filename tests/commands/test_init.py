import os
import subprocess

import pytest

from precis.cli import main
from precis.commands import scaffolding
from precis.config.loading import load_config
from precis.core.errors import PrecisError
from precis.corpus.discovery import read_corpus


@pytest.fixture
def run_init(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for name, word in (("train.source", "Story"), ("train.target", "Gist")):
        (tmp_path / name).write_text("".join(f"{word} {index}\n" for index in range(200)))
    (tmp_path / "small.csv").write_text("text,summary\na,b\n")
    return lambda *arguments: (main(["init", *arguments]), *capsys.readouterr())


def test_study_is_committed_and_links_both_files_of_an_aligned_corpus(run_init, tmp_path):
    assert run_init("a b", "--data", "train.source")[0] == 0
    study = tmp_path / "a b"
    config = load_config(study / "params.yaml")
    assert (config.study.preset, config.data.source) == ("cpu", "data/raw/train.source")
    assert config.study.extras == []
    assert next(read_corpus(study / config.data.source)).summary == "Gist 0"
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=study) == b""
    assert (study / "src/precis/cli.py").is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--data", "small.csv"], "too small to split"),
        (["--data", "small.csv", "--article-column", "body"], "no column named body"),
        (["--data", "absent.csv"], "no such file"),
        (["--preset", "gpu"], "unknown preset 'gpu'"),
    ],
)
def test_invalid_argument_prints_single_line_error_and_creates_nothing(
    run_init, tmp_path, arguments, message
):
    status, _, stderr = run_init("study", *arguments)
    assert (status, stderr.count("\n")) == (1, 1) and message in stderr
    assert not (tmp_path / "study").exists()


@pytest.mark.parametrize("name", ["params.yaml", "models/user.bin", "artifacts/a.txt"])
def test_existing_files_are_not_overwritten(run_init, tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("user data")
    assert "already contains" in run_init(".")[2]
    assert (tmp_path / name).read_text() == "user data"


@pytest.mark.parametrize("name", ["data/headlines.json", "data/corpus/news.jsonl"])
def test_corpus_under_data_is_used_in_place(run_init, tmp_path, name):
    text = "".join(f'{{"text": "Story {index}", "summary": "Gist"}}\n' for index in range(200))
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(text)
    assert run_init(".", "--data", name)[0] == 0
    assert load_config(tmp_path / "params.yaml").data.source == name
    assert (tmp_path / name).read_text() == text


def test_failure_removes_only_the_created_paths(run_init, tmp_path, monkeypatch):
    def raise_git_error(directory):
        raise PrecisError("git failed")

    monkeypatch.setattr(scaffolding, "_initialize_repository", raise_git_error)
    original_files = sorted(path for path in tmp_path.rglob("*") if not path.is_dir())
    status, _, stderr = run_init(".", "--data", "train.source")
    assert (status, stderr) == (1, "precis: git failed\n")
    assert sorted(path for path in tmp_path.rglob("*") if not path.is_dir()) == original_files
