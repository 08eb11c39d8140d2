"""Commands find the additions of the study that they run in, and import only those named."""

import sys

import pytest
from support import ROOT

from precis.additions import penalties, rerankers
from precis.cli import main

RERANKER = "def rerank(case):\n    return [case.article.splitlines()[-1]]\n"
FAILING_MODULE = "raise AssertionError('imported without being named')\n"


@pytest.fixture
def write_addition(params_path, monkeypatch):
    for package in (penalties, rerankers):
        monkeypatch.setattr(package, "__path__", list(package.__path__))

    def write_module(name, source):
        path = params_path.parent / "src/precis/additions" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)

    yield write_module
    sys.modules.pop("precis.additions.rerankers.last", None)


def test_preset_accepts_a_study_addition_without_importing_it(params_path, write_addition):
    params_path.write_text(params_path.read_text().replace("method: local", "method: recent", 1))
    assert main(["preset", "cpu"]) == 1
    write_addition("penalties/recent.py", FAILING_MODULE)
    assert main(["preset", "cpu"]) == 0


@pytest.mark.parametrize("name", ["penalties/beam.py", "penalties/l.py", "rerankers/oracle.py"])
def test_addition_with_a_builtin_name_is_rejected(write_addition, capsys, name):
    write_addition(name, FAILING_MODULE)
    assert main(["preset", "cpu"]) == 1
    assert f"additions/{name} shadows" in capsys.readouterr().err


def test_summarize_imports_only_the_named_addition(write_addition, monkeypatch, capsys):
    write_addition("rerankers/last.py", RERANKER)
    for name in ("rerankers/unused.py", "rerankers/faithful.py", "penalties/sample.py"):
        write_addition(name, FAILING_MODULE)
    monkeypatch.chdir("presets")  # any directory of the study
    article_path = ROOT / "docs/example.txt"
    assert main(["summarize", str(article_path)]) == 0
    assert "metformin" in capsys.readouterr().out
    assert main(["summarize", "--reranker", "last", str(article_path)]) == 0
    assert article_path.read_text(encoding="utf-8").endswith(capsys.readouterr().out)
