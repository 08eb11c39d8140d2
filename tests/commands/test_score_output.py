"""The measures and formats of `precis score`."""

import json
from pathlib import Path

import pytest

from precis.cli import main

# ROUGE-1 precision and recall are 100 and 50 for the first pair, and 25 and 100 for the second.
FILES = {
    "t.csv": "ID,prediction,reference\n007,a b,a b c d\n=x|y,a b c d,a\n",
    "anonymous.csv": "prediction,reference\na b,a b c d\na b c d,a\n",
    "p.txt": "a b\na b c d\n",
    "r.txt": "a b c d\na\n",
    **{"p/7.dec": "a b", "p/8.dec": "a b c d", "r/7.ref": "a b c d", "r/8.ref": "a"},
}


@pytest.fixture
def run_score(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)

    def run(arguments):
        assert main(["score", *arguments.split()]) == 0
        return capsys.readouterr().out

    return run


def test_default_json_has_only_f1(run_score):
    text = run_score("t.csv --json")
    assert text == run_score("t.csv --format json")
    assert list(json.loads(text)) == [
        "rouge1",
        "rouge2",
        "rougeL",
        "intervals",
        "pairs",
        "signature",
    ]


def test_text_has_a_line_per_measure(run_score):
    *lines, signature = run_score("t.csv --measure all --metric rouge1").splitlines()
    assert lines == [
        "rouge1_precision  62.50  (95% interval 25.00 to 100.00)",
        "rouge1_recall     75.00  (95% interval 50.00 to 100.00)",
        "rouge1            53.33  (95% interval 40.00 to 66.67)",
        "pairs             2",
    ]
    assert signature.split()[1].startswith("measure:precision+recall+f1|")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("csv", "metric,mean,low,high,pairs,signature\nrouge1_recall,75.0,50.0,100.0,2,measure:re"),
        ("markdown", "| ROUGE-1 recall | 75.00 | 50.00 to 100.00 |\n\n- pairs: 2\n- signature: "),
        ("latex", "ROUGE-1 recall & 75.00 & 50.00~to~100.00 \\\\\n\\bottomrule"),
        ("csv --per-pair", "id,rouge1_recall\n007,50.0\n'=x|y,100.0\n"),
        ("text --per-pair", "007             50.00\n=x|y           100.00\n\npairs: 2\n"),
        ("markdown --per-pair", "| 007 | 50.00 |\n| =x\\|y | 100.00 |\n"),
        ("latex --per-pair", "007 & 50.00 \\\\\n=x\\textbar{}y & 100.00 \\\\\n"),
    ],
)
def test_formats(run_score, options, expected):
    assert expected in run_score(f"t.csv --metric rouge1 --measure recall --format {options}")


@pytest.mark.parametrize(
    ("paths", "expected_ids"),
    [
        ("t.csv", ["007", "=x|y"]),
        ("anonymous.csv", ["1", "2"]),
        ("p.txt r.txt", ["1", "2"]),
        ("p r", ["7.dec", "8.dec"]),
    ],
)
def test_per_pair_json_identifies_each_pair(run_score, paths, expected_ids):
    result = json.loads(run_score(f"{paths} --json --per-pair --measure precision --metric rouge1"))
    assert result["rouge1_precision"] == 62.5
    assert result["per_pair"] == [
        {"id": pair_id, "rouge1_precision": precision}
        for pair_id, precision in zip(expected_ids, [100, 25], strict=True)
    ]
