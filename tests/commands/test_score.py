import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from backports import zstd
from hypothesis import given
from hypothesis import strategies as st

from precis.cli import main
from precis.commands.score_input.markup import decode_markers
from precis.commands.score_input.pair import Pair

METRICS = ("rouge1", "rouge2", "rougeL")
FERRY = "The ferry ran aground near the point."
TUG = "Forty passengers waited for a tug."


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write_files(tmp_path):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(dict.fromkeys(name.partition("/")[0] for name in files))

    return write


@pytest.fixture
def run_score(write_files, capsys):
    def run(files, *options):
        assert main(["score", *write_files(files), "--json", *options]) == 0
        stdout, stderr = capsys.readouterr()
        return json.loads(stdout) | {"note": stderr}

    return run


def get_means(result):
    return [result[metric] for metric in METRICS]


def build_table(**row):
    return {"t.jsonl": json.dumps(row)}


def test_prints_scores_intervals_pairs_and_signature(write_files, capsys):
    main(["score", *write_files({"p.txt": "a b\n\n", "r.txt": "a b\nc d\n"})])
    *lines, signature = capsys.readouterr().out.splitlines()
    assert lines == [
        "rouge1     50.00  (95% interval 0.00 to 100.00)",
        "rouge2     50.00  (95% interval 0.00 to 100.00)",
        "rougeL     50.00  (95% interval 0.00 to 100.00)",
        "pairs      2",
    ]
    assert signature.startswith("signature  measure:f1|")


@pytest.mark.parametrize(
    "files",
    [
        {"t.jsonl": '{"prediction": "c d\\na b", "reference": ["a b", "c d"]}\n'},
        {"t.csv": '\ufeffid;Predictions;References\r\n1;"c d\r\na b";"a b\r\nc d"\r\n'},
        {"t.tsv": "reference\tprediction\na b <n> c d\tc d <n> a b\n"},
        {"p.txt": "<t> c d </t> <t> a b </t>\n", "r.txt": "<s> a b </s> <s> c d </s>"},
        {"p.txt.gz": gzip.compress(b"c d<q>a b\r\n"), "r": "a b<n>c d\n"},
        {"p.txt": "<pad> c d [X_SEP] a b</s><pad><pad>\n", "r.txt": "<S> a b </S> <S> c d </S>"},
        {"p.txt": "[CLS] c d [SEP] a b [PAD]\n", "r.txt": "a b<S_SEP>c d<|endoftext|>"},
        {"p.txt": "c d <eos> a b <eos>\n", "r.txt": "a b <eos> c d <eos>\n"},
        {"p.txt": "c d ##SENT## a b\n\n", "r.txt": "a b<br />c d\n\n \n"},
        {"t.csv": "hyp,target\n\"['c d', 'a b']\",\"['a b'\n 'c d']\"\n"},
        build_table(decoded=[["c", "d"], ["a", "b"]], ref=["a b <eos>", "c d <eos>"]),
        build_table(summary="c d\na b", references=[["a b", "c d"]]),
        build_table(**{"Generated Summary": "c d\na b", "summary": "a b\nc d"}),
        {"p.txt": "c d\\na b</s>\n", "r.txt": "a b\\nc d\n"},
    ],
)
def test_all_sentence_break_notations_give_the_same_scores(run_score, files):
    result = run_score(files)
    assert get_means(result) == pytest.approx([100, 200 / 3, 100])
    assert result["intervals"]["rougeL"] == [100, 100]
    assert (result["pairs"], result["note"]) == (1, "")


def test_single_line_summaries_are_split_with_a_note_unless_no_split(run_score):
    files = {"p.txt": "Gulls cried. Boats left.\n", "r.txt": "Boats left. Gulls cried.\n"}
    split, unsplit = run_score(files), run_score(files, "--no-split")
    assert (split["rougeL"], unsplit["rougeL"]) == (100, 50)
    assert "--no-split" in split["note"]
    assert split["signature"].endswith("|split:predictions+references")
    assert unsplit["signature"].endswith("|split:none")


def test_byte_limit_excludes_sentence_markers_and_their_whitespace(run_score):
    files = {"p.txt": "<t> ab </t> <t> cd ef </t>\n", "r.txt": "ab<n>cd gh\n"}
    result = run_score(files, "--bytes", "4")
    assert result["rouge2"] == 100
    assert "|bytes:4|" in result["signature"]


@pytest.mark.parametrize(
    "files",
    [
        build_table(prediction=FERRY, references=[TUG, FERRY]),
        build_table(prediction=FERRY, refs=[TUG.split(), None, FERRY.split()]),
        build_table(prediction=FERRY, reference=TUG, reference_2=FERRY),
        build_table(prediction=FERRY, ref0=TUG, ref1=FERRY, ref2=""),
        {"t.csv": pd.DataFrame({"hyp": [FERRY], "references": [[TUG, FERRY]]}).to_csv()},
        {"p.txt": FERRY, "r0.txt": TUG, "r1.txt": FERRY},
        {"p.txt": f"{FERRY} <eos>", "r.txt": f"{TUG}<eos>{FERRY}<eos>"},
        {"p/1.txt": FERRY, "r0/1.txt": TUG, "r1/1.txt": FERRY},
        {"p/text.001.txt": FERRY, "r/text.A.001.txt": TUG, "r/text.B.001.txt": FERRY},
    ],
)
def test_all_notations_of_alternative_references_give_the_same_scores(run_score, files):
    result = run_score(files)
    assert get_means(result) == [100, 100, 100]
    assert "|refs:2|" in result["signature"]
    assert run_score(files, "--compat", "rouge155")["rouge1"] == pytest.approx(51.852, abs=0.001)


@pytest.mark.parametrize("column", ["reference", "references"])
@pytest.mark.parametrize("cell", [["a", "b", "c", "d"], [["a", "b", "c", "d"]]])
def test_token_list_is_one_sentence(run_score, column, cell):
    assert get_means(run_score(build_table(prediction="d c b a", **{column: cell}))) == [100, 0, 25]


def test_single_words_are_alternatives_for_a_one_word_prediction(run_score):
    assert run_score(build_table(prediction="Oban", references=["Mull", "Oban"]))["rouge1"] == 100


def test_options_select_columns(run_score):
    files = build_table(prediction=TUG, reference=TUG, bart=FERRY, first="x y", second=FERRY)
    options = ["--prediction-column", "BART", "--reference-column", "first"]
    assert run_score(files, *options)["rouge1"] == 0
    assert run_score(files, *options, "--reference-column", "second")["rouge1"] == 100


@pytest.mark.parametrize(
    ("prediction_name", "reference_name"),
    [
        ("p/{}.txt", "r/{}.txt"),
        ("p/{}.dec", "r/{}.ref"),
        ("p/hyp{}.txt", "r/ref{}.txt"),
        ("decoded/00000{}_decoded.txt", "reference/00000{}_reference.txt"),
        ("run/decoded/{}_decoded.txt", "run/reference/{}_reference.txt"),
    ],
)
def test_directory_files_are_paired_by_name(run_score, prediction_name, reference_name):
    files = {
        name.format(index): text
        for name in (prediction_name, reference_name)
        for index, text in enumerate([f"{FERRY}\r\n{TUG}\r\n", "Hail fell."])
    }
    result = run_score(files | {prediction_name.rpartition("/")[0] + "/.DS_Store": b"\xff"})
    assert (get_means(result), result["pairs"]) == ([100, 100, 100], 2)


def test_punctuation_prediction_scores_zero_and_trailing_blank_line_is_no_pair(run_score):
    result = run_score({"p.txt": f"{FERRY}\n.\n\n", "r.txt": f"{FERRY}\n{TUG}\n\n"})
    assert (get_means(result), result["pairs"]) == ([50, 50, 50], 2)


@pytest.mark.parametrize("name", ["t.json", "t.xlsx", "t.parquet", "t.csv.zst"])
def test_every_table_format_keeps_lists_of_references(run_score, name):
    table = pd.DataFrame({"prediction": [FERRY], "references": [[TUG, FERRY]]})
    writers = {
        "t.json": lambda path: table.to_json(path, orient="records", indent=2),
        "t.xlsx": table.to_excel,
        "t.parquet": table.to_parquet,
        "t.csv.zst": lambda path: Path(path).write_bytes(zstd.compress(table.to_csv().encode())),
    }
    writers[name](name)
    assert get_means(run_score({}, name)) == [100, 100, 100]


def test_unquoted_tsv_keeps_every_row(run_score):
    table = 'prediction\treference\n" we sailed .\twe sailed\nit is done "\tit is done\n'
    result = run_score({"t.tsv": table})
    assert (result["rouge1"], result["pairs"]) == (100, 2)


@pytest.mark.parametrize(
    ("tokenized", "raw"),
    [
        ("the ferry -lrb- mv isla -rrb- did n't sail .", "The ferry (MV Isla) didn't sail."),
        ("The ferry -LSB- Isla -RSB- sailed .", "The ferry, Isla, sailed."),
        ("it ca n't sail ( today ) .", "It can’t sail (today)."),
        ("ferry does n't sail", "Ferry doesn’t sail"),
        ("it can not sail .", "It cannot sail."),
    ],
)
def test_one_sided_treebank_tokenization_is_undone(run_score, tokenized, raw):
    for prediction, reference in [(tokenized, raw), (raw, tokenized)]:
        result = run_score(build_table(prediction=prediction, reference=reference))
        assert get_means(result) == [100, 100, 100]
        assert "|treebank:undone|" in result["signature"]


@pytest.mark.parametrize(
    ("prediction", "reference"),
    [
        ("it -lrb- isla -rrb- did n't sail .", "it did n't sail ."),
        ("so , it didn’t sail .", "so , it did n't sail ."),
        ("It can not sail.", "It cannot sail."),
    ],
)
def test_equal_tokenization_is_unchanged(run_score, prediction, reference):
    result = run_score(build_table(prediction=prediction, reference=reference))
    assert "|treebank:unchanged|" in result["signature"]


def test_rouge155_compat_scores_treebank_spellings_like_the_script(run_score):
    files = build_table(prediction="it -lrb- isla -rrb- sank .", reference="It (Isla) sank.")
    assert run_score(files, "--compat", "rouge155")["rouge1"] == pytest.approx(75)


def test_rouge_score_compat_neither_splits_nor_detokenizes(run_score):
    files = build_table(prediction="It did n't. Go <brk> on.", reference="Go on. It didn't.")
    result = run_score(files, "--compat", "rouge-score")
    assert (result["rouge1"], result["rougeL"]) == pytest.approx((200 / 3, 100 / 3))
    assert "|compat:rouge-score|" in result["signature"]


def test_separator_option_adds_a_sentence_marker(run_score):
    files = {"p.txt": "c d <brk> a b", "r.txt": "a b <n> c d"}
    assert run_score(files, "--separator", "<brk>")["rougeL"] == 100


@given(
    st.lists(st.sampled_from([FERRY, TUG, "a <unk> b"]), min_size=1, max_size=4),
    st.sampled_from(["<n>", "</s><s>", "[X_SEP]", "[x_sep]", "<S_SEP>", "<sep>", "\\n", "\r\n"]),
    st.sampled_from(["", " ", " <pad> "]),
)
def test_decoding_markers_restores_the_sentences(sentences, marker, padding):
    stored, expected = f"{padding}{marker}{padding}".join(sentences), "\n".join(sentences)
    assert decode_markers([Pair(stored, [stored])], []) == [Pair(expected, [expected])]


def test_null_prediction_is_empty(run_score):
    assert get_means(run_score({"t.jsonl": '{"prediction": null, "reference": "a b"}'})) == [
        0,
        0,
        0,
    ]


def test_only_newline_terminates_a_line(run_score):
    assert run_score({"p.txt": "a\u2028b\x0cc\n", "r.txt": "a b c\n"})["rouge2"] == 100


def test_encoding_option_is_applied(run_score):
    text = "old café\n".encode("utf-16")
    assert run_score({"p.txt": text, "r.txt": text}, "--encoding", "utf-16")["rouge1"] == 100


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"t.csv": "prediction,gold\na,b\n"}, [], "no column named reference"),
        ({"t.csv": "prediction,reference\n"}, [], "t.csv contains no pairs to score"),
        ({"t.jsonl": ""}, [], "t.jsonl contains no pairs to score"),
        ({"t.csv": "prediction,reference\na,b\nc,\n"}, [], "pair 2: the reference is empty"),
        ({"t.csv": "prediction,reference\na,b\n"}, ["--bytes", "0"], "at least 1, not 0"),
        ({"t.csv": "prediction,reference\n渡轮搁浅,b\n"}, [], "written without spaces"),
        ({"p.txt": "a\nb\n", "r.txt": "a\n"}, [], "have 2 and 1"),
        ({"p.txt": "a\n", "r.txt": "a\n", "s.txt": "\na\n"}, [], "p.txt and s.txt must have"),
        ({"t.csv": "hyp,output,ref\na,b,c\n"}, [], "'hyp' and 'output' could each be"),
        ({"t.csv": "x,ref\na,b\n"}, [], "--prediction-column"),
        ({"t.csv": "hyp,ref\na,b\n"}, ["--reference-column", "x"], "no column named x"),
        ({"p.txt": "a", "r.txt": "a"}, ["--prediction-column", "x"], "only to a single table"),
        (build_table(predictions=[FERRY, TUG], references=[FERRY, TUG]), [], "lists 2 predictions"),
        (build_table(prediction=FERRY, references=[]), [], "the reference is empty"),
        ({"t.jsonl": '{"hyp": "a", "ref": "a"}\n{"ref": "a"}'}, [], "line 2: no column named hyp"),
        ({"p.txt": "a <brk> b\nc <brk> d\ne", "r.txt": "a\nc\ne"}, [], "unknown marker <brk>"),
        ({"p.txt": "a\nc", "r.txt": "a [BRK] b\nc [BRK] d"}, [], "references contain the unknown"),
        ({"p.txt": "Паром", "r.txt": "Паром"}, ["--compat", "rouge155"], "only a-z and 0-9"),
        ({"p/1.txt": "a", "p/2.txt": "b", "r/1.txt": "a"}, [], "2.txt has no reference"),
        ({"p/1.txt": "a", "r/1.txt": "a", "r/2.txt": "b"}, [], "2.txt has no prediction"),
        ({"p/1.hyp": "a", "p/1.dec": "b", "r/1.ref": "a"}, [], "predict the same summary"),
        ({"p/1.txt": "a", "r.txt": "a"}, [], "all files or all directories"),
        ({"d/hyp.txt": "a", "d/ref.txt": "a"}, [], "name the file or directory of predictions"),
        ({"p.txt": "a\n", "r.txt": "<t> </t>\n"}, [], "pair 1: the reference is empty"),
        ({"p.txt": "", "r.txt": ""}, [], "p.txt contains no pairs to score"),
        ({"p.txt": b"caf\xe9\n", "r.txt": "a\n"}, [], "--encoding"),
        ({"p.txt": "a\n"}, [], "name the file of references"),
        ({"p.txt": "a\n", "r.jsonl": '{"reference": "a"}\n'}, [], "r.jsonl is a table"),
        ({}, ["absent.csv"], "absent.csv"),
    ],
)
def test_invalid_input_prints_single_line_error(write_files, capsys, files, options, message):
    assert main(["score", *write_files(files), *options]) == 1
    stdout, stderr = capsys.readouterr()
    assert (stdout, stderr.count("\n")) == ("", 1)
    assert message in stderr


def test_output_is_independent_of_the_hash_seed(write_files):
    predictions = "".join(f"{'a b c ' * count}<n> d a\n" for count in range(30))
    files = write_files({"p.txt": predictions, "r.txt": "b a d <n> c a b\n" * 30})
    command = [sys.executable, "-c", "from precis.cli import main; main()", "score", "--json"]
    command += ["--compat", "rouge155"]  # It starts faster, without NLTK.
    first, second = (
        subprocess.check_output([*command, *files], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert json.loads(first)["pairs"] == 30


def test_rouge155_does_not_import_nltk(write_files):
    arguments = ["score", "--compat", "rouge155", *write_files({"p.txt": FERRY, "r.txt": TUG})]
    script = (
        f"import sys, precis.cli; sys.exit(precis.cli.main({arguments}) or 'nltk' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
