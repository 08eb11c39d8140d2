"""`precis compare` on prediction files."""

import csv
import json
import random
from io import StringIO
from pathlib import Path

import pytest
from latex_support import compile_tables, requires_latex

from precis.cli import main

IDS = [f"doc{index}" for index in range(60)]
REFERENCE = "a b c d"


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run_compare(capsys):
    def run(*arguments):
        assert main(["compare", "--json", *arguments]) == 0
        stdout, stderr = capsys.readouterr()
        return json.loads(stdout) | {"notes": stderr}

    return run


def write_rows(name, rows):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


def write_system(name, prediction, ids=IDS, **columns):
    return write_rows(name, ({"id": key, "prediction": prediction, **columns} for key in ids))


def write_varied_system(name, seed):
    rng = random.Random(seed)
    rows = [
        {"id": key, "prediction": " ".join(rng.choices("abcdxy", k=4)), "reference": REFERENCE}
        for key in IDS
    ]
    write_rows(name, rows)
    return rows


def test_text_shows_scores_differences_p_values_and_signature(capsys):
    baseline = write_system("base.jsonl", "a b x y", reference=REFERENCE)
    others = [write_system("better.jsonl", "a b c y"), write_system("same.jsonl", "a b x y")]
    assert main(["compare", baseline, *others, "--metric", "rouge1"]) == 0
    _, _, *lines, signature = capsys.readouterr().out.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "better 60 ROUGE-1 50.00 75.00 +25.00 (+25.00 to +25.00) 0.0002 0.0004*",
        "same 60 ROUGE-1 50.00 50.00 +0.00 (+0.00 to +0.00) 1.0000 1.0000",
        "",
        "baseline: base",
        "result: of 2 scores, 1 significantly higher and 0 significantly lower (*: Holm p < 0.05)",
    ]
    assert signature.startswith("signature: measure:f1|compat:none|")
    assert signature.endswith("|test:paired-bootstrap|resamples:10000|seed:0|correction:holm")


def test_rows_are_joined_by_id_and_scored_as_by_precis_score(run_compare, capsys):
    write_varied_system("a.jsonl", seed=0)
    rows = write_varied_system("b.jsonl", seed=1)
    result = run_compare("a.jsonl", "b.jsonl", "--measure", "all")
    write_rows("b.jsonl", rows[::-1])
    assert run_compare("a.jsonl", "b.jsonl", "--measure", "all") == result
    assert len(result["comparisons"]) == 9
    for name, field in (("a.jsonl", "baseline_score"), ("b.jsonl", "score")):
        main(["score", name, "--measure", "all", "--json"])
        means = json.loads(capsys.readouterr().out)
        for row in result["comparisons"]:
            assert row[field] == pytest.approx(means[row["metric"]])


def test_seed_and_resample_count_are_used_and_stated(run_compare):
    write_varied_system("a.jsonl", seed=0)
    write_varied_system("b.jsonl", seed=1)
    first, second = (
        run_compare("a.jsonl", "b.jsonl", "--resamples", "99", "--seed", seed) for seed in "12"
    )
    assert first["comparisons"] != second["comparisons"]
    assert all(round(row["p_value"] * 100, 6).is_integer() for row in first["comparisons"])
    assert "|resamples:99|seed:1|" in first["signature"]
    assert "--resamples 99 is too few for any of 3 tests" in first["notes"]


def test_missing_ids_are_counted_and_not_scored(run_compare):
    write_system("a.jsonl", "a b x y", IDS[:50])
    rows = [{"id": key, "prediction": REFERENCE} for key in [*IDS[10:], "unknown"]]
    write_rows("b.jsonl", [{"id": IDS[0], "prediction": None}, *rows])
    write_rows("corpus.jsonl", ({"id": key, "highlights": REFERENCE} for key in IDS))
    result = run_compare("a.jsonl", "b.jsonl", "--references", "corpus.jsonl")
    row = result["comparisons"][0]
    assert [row[key] for key in ("articles", "missing", "extra", "score")] == [40, 10, 10, 100]
    assert "b: ids that have no reference are not scored: 1\n" in result["notes"]
    assert "without 10 that only a has and 10 that only b has" in result["notes"]
    assert "with fewer than 50 articles" in result["notes"]


def test_empty_prediction_scores_zero_with_a_note(run_compare):
    write_system("a.jsonl", REFERENCE, reference=REFERENCE)
    result = run_compare("a.jsonl", write_system("b.jsonl", ""))
    assert result["comparisons"][0]["difference"] == -100
    assert "b: predictions that are empty score 0: 60" in result["notes"]


def test_tokenization_and_sentence_markers_favor_no_system(run_compare):
    reference = "the crew -lrb- nine men -rrb- did n't sail .\ngulls cried ."
    write_system("a.jsonl", "gulls cried . <n> the -lrb- crew -rrb- did n't .", reference=reference)
    result = run_compare("a.jsonl", write_system("b.jsonl", "Gulls cried. The (crew) didn't."))
    assert [row["difference"] for row in result["comparisons"]] == [0, 0, 0]
    assert "|treebank:undone|split:predictions|" in result["signature"]
    assert "the predictions of b lack sentence breaks" in result["notes"]


@pytest.mark.parametrize(
    "files",
    [
        {"r.csv": "Title\nid;Reference\n1;a b c d\n2;a b\n"},
        {"r.jsonl": '{"id": 3}\n{"id": 2, "refs": ["p q", "a b"]}\n{"id": 1, "refs": "a b c d"}'},
        {"r/1.story": "Text.\n\n@highlight\n\na b c d", "r/2.story": "Text.\n\n@highlight\n\na b"},
    ],
)
def test_references_option_replaces_those_in_the_files(run_compare, files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    write_system("x/out.jsonl", "a b", [1, 2], reference="unused")
    write_rows("y/out.jsonl", [{"id": key, "n_best": ["a b c d", "z"]} for key in "21"])
    result = run_compare("x/out.jsonl", "y/out.jsonl", "--references", name.partition("/")[0])
    row = result["comparisons"][0]
    assert (result["baseline"], row["system"]) == ("x/out.jsonl", "y/out.jsonl")
    assert (row["baseline_score"], row["score"]) == pytest.approx((250 / 3, 250 / 3))


def test_text_files_are_aligned_by_line(run_compare):
    for name, text in {"a": "a x\nc x\n", "b": "a b\nc d\n", "r": "a b\nc d\n"}.items():
        Path(f"{name}.txt").write_text(text)
    row = run_compare("a.txt", "b.txt", "--references", "r.txt")["comparisons"][0]
    assert (row["articles"], row["baseline_score"], row["score"]) == (2, 50, 100)


def test_csv_has_the_values_of_json_and_no_formula(run_compare, capsys):
    write_varied_system("a.jsonl", seed=0)
    write_varied_system("=1+1.jsonl", seed=1)
    result = run_compare("a.jsonl", "=1+1.jsonl")
    main(["compare", "a.jsonl", "=1+1.jsonl", "--format", "csv"])
    constants = {"baseline": "a", "system": "'=1+1", "signature": result["signature"]}
    assert list(csv.DictReader(StringIO(capsys.readouterr().out))) == [
        {key: str(value) for key, value in row.items()} | constants for row in result["comparisons"]
    ]


def test_markdown_escapes_names_and_emboldens_significant_differences(capsys):
    write_system("a.jsonl", REFERENCE, reference=REFERENCE)
    main(["compare", "a.jsonl", write_system("x|*y*.jsonl", "a b x y"), "--format", "markdown"])
    assert capsys.readouterr().out.splitlines()[2] == (
        r"| x\|\*y\* | 60 | ROUGE-1 | 100.00 | 50.00 | **−50.00 (−50.00 to −50.00)** "
        "| 0.0002 | 0.0006 |"
    )


@requires_latex
def test_latex_of_both_commands_compiles_and_fits(tmp_path, capsys):
    ids = [f"[{index}]_%&#{'f' * 40}" for index in range(60)]
    baseline = write_system("a\n\\end.jsonl", REFERENCE, ids, reference=REFERENCE)
    other = write_system("β_2 & 50% {x} #1 $^~\\ 中 bart-large-cnn.jsonl", "a b x y", ids)
    commands = [
        ["compare", baseline, other],
        ["score", baseline],
        ["score", baseline, "--per-pair"],
    ]
    for index, command in enumerate(commands):
        assert main([*command, "--measure", "all", "--format", "latex"]) == 0
        Path(f"{index}.tex").write_text(capsys.readouterr().out, encoding="utf-8")
    assert compile_tables([Path(f"{index}.tex") for index in range(3)], tmp_path) == []


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("a.jsonl repeated.jsonl", "repeated.jsonl, line 2: id 'doc0' is repeated"),
        ("a.jsonl conflict.jsonl", "have different references for id 'doc0'"),
        ("a.jsonl disjoint.jsonl", "have no id in common; they have ids such as 'doc0' and '7'"),
        ("bare.jsonl chinese.jsonl", "the files have no references"),
        ("a.jsonl bare.jsonl --references disjoint.jsonl", "a.jsonl has no id in common with the"),
        ("a.jsonl bare.jsonl --references empty.csv", "empty.csv contains no id with a reference"),
        ("lines.txt empty.txt --references empty.txt", "must have the same number of lines"),
        ("a.jsonl chinese.jsonl", "chinese, id 'doc0': the prediction"),
        ("a.jsonl bare.jsonl --references repeated.jsonl", "repeated with a different reference"),
        ("a.jsonl bare.jsonl --references bare.jsonl", "no column named reference"),
        ("a.jsonl bare.jsonl --references absent.jsonl", "absent.jsonl: no such file"),
        ("a.jsonl bare.jsonl --references lines.txt", "lines.txt has no ids"),
        ("a.jsonl absent.jsonl", "absent.jsonl: no such file"),
        ("a.jsonl ./a.jsonl", "a.jsonl is given twice"),
        ("a.jsonl lines.txt", "lines.txt is not a table"),
        ("lines.txt other.txt", "one reference per line with --references"),
        ("a.jsonl bare.jsonl --system x", "--system applies only to runs"),
        ("a.jsonl bare.jsonl --resamples 0", "--resamples must be from 1"),
        ("a.jsonl bare.jsonl --seed -1", "--seed must not be negative"),
        ("x.jsonl y.jsonl", "x.jsonl: no such file, and the working directory is not in a study"),
    ],
)
def test_invalid_input_prints_single_line_error(capsys, arguments, expected):
    write_system("a.jsonl", "a b", reference=REFERENCE)
    write_system("bare.jsonl", "a b")
    write_system("conflict.jsonl", "a b", reference="x y")
    write_system("disjoint.jsonl", "a b", [7], reference="x y")
    write_system("chinese.jsonl", "渡轮在港口附近搁浅了")
    write_rows("repeated.jsonl", ({"id": "doc0", "pred": "a", "ref": text} for text in "ab"))
    for name in ("lines.txt", "other.txt"):
        Path(name).write_text("a b\n")
    for name in ("empty.csv", "empty.txt"):
        Path(name).touch()
    assert main(["compare", *arguments.split()]) == 1
    stdout, stderr = capsys.readouterr()
    assert (stdout, stderr.count("\n")) == ("", 1)
    assert expected in stderr
