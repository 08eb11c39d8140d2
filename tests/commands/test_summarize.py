import json
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import cache

import pytest
from support import ROOT

from precis import Summarizer
from precis.cli import main

SHOWCASE = ROOT / "notebooks/showcase.jsonl"
STORY = json.loads(SHOWCASE.read_text("utf-8").splitlines()[2])
ARTICLE = STORY["article"].replace("Lindqvist", "Lindqvíst")
STDIN_DESCRIPTOR = 0


@pytest.fixture(scope="module", autouse=True)
def cached_summarizer():
    """Load and compile each model once for all tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Summarizer, "load", cache(Summarizer.load))
        yield


@pytest.fixture
def run_summarize(capsys):
    def run(*arguments):
        return main(["summarize", *map(str, arguments)]), *capsys.readouterr()

    return run


@contextmanager
def redirect_stdin(path):
    saved_descriptor = os.dup(STDIN_DESCRIPTOR)
    try:
        with path.open("rb") as file:
            os.dup2(file.fileno(), STDIN_DESCRIPTOR)
        yield
    finally:
        os.dup2(saved_descriptor, STDIN_DESCRIPTOR)
        os.close(saved_descriptor)


@pytest.fixture
def expected_summary(run_summarize, tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLE, "utf-16")
    status, stdout, _ = run_summarize(tmp_path / "a.txt", "--encoding", "utf-16")
    assert status == 0 and "Lindqvíst" in stdout
    return stdout


def test_stdin_gives_the_same_summary_as_a_file(run_summarize, expected_summary, tmp_path):
    (tmp_path / "stdin").write_text(ARTICLE, "utf-8-sig")
    with redirect_stdin(tmp_path / "stdin"):
        assert run_summarize() == (0, expected_summary, "")


@pytest.mark.slow
def test_new_process_in_the_c_locale_writes_utf8_and_no_stderr(expected_summary, tmp_path):
    result = subprocess.run(
        [
            sys.executable,
            "-c",
            "from precis.cli import main; raise SystemExit(main())",
            "summarize",
        ],
        input=ARTICLE.encode("utf-8-sig"),
        capture_output=True,
        env={"PYTHONPATH": str(ROOT / "src"), "LC_ALL": "C", "HOME": str(tmp_path)}
        | {key: value for key, value in os.environ.items() if key == "KERAS_BACKEND"},
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.decode() == expected_summary


def test_corpus_output_is_valid_input_for_score(run_summarize, tmp_path, capsys):
    status, stdout, stderr = run_summarize(SHOWCASE)
    records = [json.loads(line) for line in stdout.splitlines()]
    assert (status, stderr, len(records)) == (0, "", 3)
    assert (records[2]["id"], records[2]["reference"]) == (STORY["id"], STORY["summary"])
    (tmp_path / "out.jsonl").write_text(stdout, "utf-8")
    assert main(["score", str(tmp_path / "out.jsonl"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["pairs"] == 3


def test_invalid_documents_are_reported_and_valid_ones_are_summarized(run_summarize, tmp_path):
    files = {"a": b"", "b": "café".encode("cp1252"), "c": ARTICLE.encode(), "d": "мост".encode()}
    for stem, content in files.items():
        (tmp_path / f"{stem}.txt").write_bytes(content)
    status, stdout, stderr = run_summarize(tmp_path, "--explain", "--n-best", 2)
    record = json.loads(stdout)
    assert (status, record["id"], len(record["n_best"])) == (1, "c", 2)
    assert "reference" not in record
    assert len(record["sources"]) == len(record["prediction"].split("\n"))
    spans = [span for sentence_spans in record["sources"] for span in sentence_spans]
    assert all(ARTICLE[span["start"] : span["end"]] == span["text"] for span in spans)
    for message in ('"a": the text is empty', "b.txt is not UTF-8", '"d": the text is mostly'):
        assert message in stderr


def test_explain_prints_source_lines_after_each_sentence(run_summarize, tmp_path):
    (tmp_path / "a").write_text(ARTICLE, "utf-8")
    sentences = run_summarize(tmp_path / "a")[1].splitlines()
    explanation = run_summarize(tmp_path / "a", "--explain")[1].splitlines()
    assert [line for line in explanation if not line.startswith("    line ")] == sentences
    assert len(explanation) >= 2 * len(sentences)


def test_utf16_article_without_a_byte_order_mark_is_rejected(run_summarize, tmp_path):
    (tmp_path / "a.txt").write_text("The ferry ran aground on Monday.", "utf-16-le")
    status, stdout, stderr = run_summarize(tmp_path / "a.txt")
    assert (status, stdout) == (1, "") and "a.txt is not UTF-8" in stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "No such file"),
        ([SHOWCASE, "--model", "nowhere"], "it has no model.json"),
        ([SHOWCASE, "--reranker", "oracle"], "reranker must be one of"),
        ([ROOT / "params.yaml"], "unknown format"),
    ],
)
def test_invalid_argument_prints_single_line_error(run_summarize, arguments, message):
    status, stdout, stderr = run_summarize(*arguments)
    assert (status, stdout, stderr.count("\n")) == (1, "", 1)
    assert message in stderr
