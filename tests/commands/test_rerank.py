import json
import sys

import pytest

from precis.cli import main

ARTICLE = "Mayor Ann McKay opened the Elm Street bridge on Friday. Drivers didn't wait long."
LEAD, DETAIL = "Ann McKay opened the Elm Street bridge.", "Drivers didn't wait long."


@pytest.fixture
def run_rerank(capsys, tmp_path, monkeypatch):
    """Write each keyword's rows to `KEYWORD.jsonl`, and return the status, records and stderr."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, **tables):
        for name, rows in tables.items():
            (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        status = main(["rerank", *arguments.split()])
        stdout, stderr = capsys.readouterr()
        return status, list(map(json.loads, stdout.splitlines())), stderr

    return run


@pytest.fixture
def write_reranker(tmp_path, monkeypatch):
    def write(name, expression):
        directory = tmp_path / "src/precis/additions/rerankers"
        directory.mkdir(parents=True)
        (tmp_path / "params.yaml").touch()
        (directory / f"{name}.py").write_text(f"def rerank(case):\n    return {expression}\n")

    monkeypatch.setattr("precis.additions.rerankers.__path__", [])
    yield write
    sys.modules.pop("precis.additions.rerankers.custom", None)


def test_row_with_article_is_reranked(run_rerank):
    rows = [{"id": 1, "n_best": [DETAIL, LEAD], "article": ARTICLE, "reference": "It opened."}]
    expected = {"id": "1", "prediction": LEAD, "reference": "It opened.", "n_best": [LEAD, DETAIL]}
    assert run_rerank("a.jsonl --reranker learned --n-best 5", a=rows) == (0, [expected], "")


def test_files_are_pooled_and_joined_with_corpus_by_id(run_rerank):
    status, records, stderr = run_rerank(
        "a.jsonl b.jsonl --reranker learned --corpus news.jsonl --id-column key",
        a=[{"id": name, "prediction": DETAIL} for name in ("x", "y", "unknown", "blank")],
        b=[{"id": "y", "prediction": LEAD}],
        news=[
            *({"key": name, "article": ARTICLE, "highlights": name} for name in "zyx"),
            {"key": "blank", "article": " "},
        ],
    )
    assert status == 0
    assert records == [
        {"id": "x", "prediction": DETAIL, "reference": "x"},
        {"id": "y", "prediction": LEAD, "reference": "y"},
    ]
    assert stderr.splitlines() == [
        "note: 3 of 4 ids have no candidates in b.jsonl (first: 'x')",
        "note: 1 of 4 ids of news.jsonl have no candidates (first: 'z')",
        "note: 1 of 4 ids are not in news.jsonl, and were skipped (first: 'unknown')",
        "note: 1 of 3 ids have no article, and were skipped (first: 'blank')",
    ]


def test_score_reads_output(run_rerank, tmp_path, capsys):
    rows = [{"id": "x", "n_best": [DETAIL, LEAD], "references": [LEAD, "It opened at last."]}]
    _, (record,), _ = run_rerank("a.jsonl --reranker oracle --n-best 2", a=rows)
    assert record["references"] == rows[0]["references"]
    (tmp_path / "out.jsonl").write_text(json.dumps(record))
    assert main(["score", "out.jsonl", "--json", "--compat", "rouge-score"]) == 0
    assert json.loads(capsys.readouterr().out)["rouge1"] == 100


def test_custom_reranker_reads_id_without_article(run_rerank, write_reranker):
    write_reranker("custom", "[case.candidates[int(case.id)]]")
    rows = [{"id": index, "n_best": [DETAIL, LEAD]} for index in (1, 0)]
    _, records, stderr = run_rerank("a.jsonl --reranker custom", a=rows)
    assert [record["prediction"] for record in records] == [LEAD, DETAIL]
    assert "2 of 2 ids have no article" in stderr


@pytest.mark.parametrize("expression", ["case.candidates[0]", "[]", "None", "[0]"])
def test_custom_reranker_must_return_summaries(run_rerank, write_reranker, expression):
    write_reranker("custom", expression)
    rows = [{"id": "x", "prediction": LEAD, "article": ARTICLE}]
    status, _, stderr = run_rerank("a.jsonl --reranker custom", a=rows)
    assert status == 1 and "expected a non-empty list of strings" in stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.jsonl --reranker best", "--reranker must be one of none, "),
        ("a.jsonl --reranker none --n-best 0", "--n-best must be a positive integer, got 0"),
        ("absent.jsonl --reranker none", "absent.jsonl: no such file"),
        ("a.jsonl --reranker learned", "reads the article, but no row has one"),
        ("a.jsonl --reranker oracle", "reads the reference, but no row has one"),
        ("a.jsonl --reranker none --corpus other.jsonl", "such as 'x', is in other.jsonl"),
        ("a.jsonl --reranker none --corpus twice.jsonl", "different documents have the id 'x'"),
    ],
)
def test_invalid_input_prints_single_line_error(run_rerank, arguments, message):
    status, records, stderr = run_rerank(
        arguments,
        a=[{"id": "x", "prediction": LEAD}],
        other=[{"id": "y", "article": ARTICLE}],
        twice=[{"id": "x", "article": text} for text in (ARTICLE, DETAIL)],
    )
    assert (status, records) == (1, [])
    assert message in stderr and stderr.count("\n") == 1
