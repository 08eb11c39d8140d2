import json

import pytest

from precis.cli import main

TABLE = (
    "id,article,summary\n007,Zoë Bell paid £5.,Bell paid\nNA,,Alone\n3,Zoë Bell paid £5.,Again\n"
)


@pytest.fixture
def run_inspect(tmp_path, capsys):
    def run(content, *options, file_encoding="utf-8"):
        (tmp_path / "test.csv").write_text(content, encoding=file_encoding)
        status = main(["inspect", str(tmp_path / "test.csv"), *options])
        return status, *capsys.readouterr()

    return run


def test_statistics_include_counts_lengths_and_dropped_ids(run_inspect):
    status, stdout, _ = run_inspect(TABLE)
    assert status == 0
    assert stdout.splitlines() == [
        "train: 3 read, 1 kept",
        "  article words: median 4, from 4 to 4",
        "  summary words: median 2, from 2 to 2",
        "  summary lines: median 1, from 1 to 1",
        "  casing: cased",
        "  dropped 1 (no article): NA",
        "  dropped 1 (duplicate): 3",
        "validation: 0 read, 0 kept",
        "test: 0 read, 0 kept",
        "columns: id='id', article='article', summary='summary' (rows: 3)",
        "split rule: a hash of the article (90/5/5) (documents: 3)",
    ]


def test_statistics_name_the_split_column_and_the_splits_taken_from_train(run_inspect):
    rows = "".join(f"Story {index},Title,{'train' if index else 'test'}\n" for index in range(99))
    _, stdout, _ = run_inspect("Text,Title,Split\n" + rows)
    assert stdout.splitlines()[-3:] == [
        "columns: article='Text', summary='Title', split='Split' (rows: 99)",
        "split rule: the split column (documents: 99)",
        "split rule: a hash of the article moves 5% of train to the empty validation split",
    ]


def test_dump_is_unescaped_and_lists_dropped_ids_on_stderr(run_inspect):
    _, stdout, stderr = run_inspect(TABLE, "--dump")
    assert stdout.splitlines() == [
        '{"id": "007", "article": "Zoë Bell paid £5.", "summary": "Bell paid"}',
        '{"id": "3", "article": "Zoë Bell paid £5.", "summary": "Again"}',
    ]
    assert stderr == "dropped NA: no article\n"


def test_non_utf8_file_requires_the_encoding_option(run_inspect):
    status, _, stderr = run_inspect(TABLE, file_encoding="cp1252")
    assert status == 1 and "test.csv" in stderr and "--encoding" in stderr
    result = run_inspect(TABLE, "--dump", "--encoding", "cp1252", file_encoding="cp1252")
    assert result == run_inspect(TABLE, "--dump")


def test_anonymize_requires_no_summaries(run_inspect):
    _, stdout, _ = run_inspect("text\nPolice held Zoë Bell. They freed Bell.\n", "--anonymize")
    record = json.loads(stdout)
    assert record["article"] == "police held @entity0 .\nthey freed @entity0 ."
    assert record["summary"] == ""
    assert record["entities"] == {"@entity0": "Zoë Bell"}


@pytest.mark.parametrize("options", [[], ["--dump"]])
def test_file_without_documents_is_rejected(run_inspect, options):
    status, stdout, stderr = run_inspect("id,article,summary\n", *options)
    assert (status, stdout) == (1, "") and "contains no documents" in stderr
