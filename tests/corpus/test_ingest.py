import json

import pyarrow.parquet as pq
import pytest
from corpus.builders import write_files

from precis.core.errors import PrecisError
from precis.corpus.document import SPLITS
from precis.corpus.examples import to_example
from precis.corpus.ingest import read_ingested, write_corpus
from precis.corpus.readers import ReadOptions
from precis.corpus.source import read_source

UNLIMITED = dict.fromkeys(SPLITS)


def write_split(root, split, rows):
    lines = (json.dumps(dict(zip(("id", "article", "summary"), row, strict=True))) for row in rows)
    write_files(root, {f"news/{split}.jsonl": "\n".join(lines)})


def run_ingest(root, sizes=UNLIMITED, seed=0, source="news", output_name="out"):
    """Return the rows of each split, and the content of `counts.json`."""
    directory = root / output_name
    documents = read_source(source, root, sizes, seed, ReadOptions())
    write_corpus(documents, source, directory, sizes, seed)
    tables = {split: pq.read_table(directory / f"{split}.parquet").to_pylist() for split in SPLITS}
    return tables, json.loads((directory / "counts.json").read_text())


@pytest.fixture
def root(tmp_path):
    for split in SPLITS:
        write_split(
            tmp_path, split, [(index, f"{split} “é” {index}", f"£{index}") for index in range(100)]
        )
    return tmp_path


def test_text_is_preserved_and_ids_are_unique(root):
    tables, counts = run_ingest(root)
    for split, rows in tables.items():
        pairs = {(row["article"], row["summary"]) for row in rows}
        assert pairs == {(f"{split} “é” {index}", f"£{index}") for index in range(100)}
    assert len({row["id"] for rows in tables.values() for row in rows}) == 300
    assert (counts["source"], counts["synthetic"], counts["lower_cased"]) == ("news", False, True)


def test_sample_is_seeded_and_is_a_prefix_of_a_larger_sample(root):
    def draw_sample(size, seed):
        tables, _ = run_ingest(root, UNLIMITED | {"test": size}, seed)
        return [row["summary"] for row in tables["test"]]

    assert draw_sample(10, 0) == draw_sample(1000, 0)[:10]
    assert (
        set(draw_sample(10, 1)) != set(draw_sample(10, 0)) != {f"£{index}" for index in range(10)}
    )


def test_repeated_runs_write_identical_bytes(root):
    def read_outputs(output_name):
        run_ingest(root, output_name=output_name)
        return {path.name: path.read_bytes() for path in (root / output_name).iterdir()}

    outputs = read_outputs("a")
    assert outputs == read_outputs("b")
    assert len(outputs) == 4


def test_dropped_ids_are_listed_by_reason(root):
    rows = [
        ("kept", "Fine", "s"),
        ("repeat", "Fine", "t"),
        ("blank", " \n", ""),
        ("summary-only", "", "s"),
        ("article-only", "Text", " "),
        ("test-leak", "test “é” 1", "s"),
        ("validation-leak", "validation “é” 1", "s"),
    ]
    write_split(root, "train", rows)
    assert run_ingest(root, UNLIMITED | {"test": 1})[1]["splits"]["train"] == {
        "read": 7,
        "used": 1,
        "dropped": {
            "duplicate": ["repeat"],
            "empty": ["blank"],
            "no article": ["summary-only"],
            "no summary": ["article-only"],
            "also in test": ["test-leak"],
            "also in validation": ["validation-leak"],
        },
    }


@pytest.mark.parametrize(
    ("split", "rows", "message"),
    [
        (
            "validation",
            [("x", "", "s")],
            "validation split of news is empty: all 1 .*no article: 1",
        ),
        ("validation", [("x", "Alone", "s")], "too small to split: it has 100 train, 1 val"),
        ("test", [("x", "Мост", "Мост открыт")], "summary that ROUGE cannot read: 1"),
        ("train", [], "news has no training split"),
    ],
)
def test_corpus_with_an_undersized_split_is_rejected(root, split, rows, message):
    write_split(root, split, rows)
    with pytest.raises(PrecisError, match=message):
        run_ingest(root)


def test_missing_split_is_taken_only_from_train(root):
    original_tables, _ = run_ingest(root)
    (root / "news/validation.jsonl").unlink()
    tables, counts = run_ingest(root)
    expected_articles = [row["article"] for row in original_tables["test"]]
    assert [row["article"] for row in tables["test"]] == expected_articles
    assert all(row["article"].startswith("train") for row in tables["validation"])
    assert len(tables["train"]) + len(tables["validation"]) == 100
    assert counts["splits"]["validation"]["read"] == len(tables["validation"]) >= 2


def test_sentence_breaks_are_restored_in_single_line_summaries(root):
    for split in SPLITS:
        write_split(
            root,
            split,
            [(index, f"{split} {index}", "Dr. Bell won. She left.") for index in range(3)],
        )
    summaries = {row["summary"] for rows in run_ingest(root)[0].values() for row in rows}
    assert summaries == {"Dr. Bell won.\nShe left."}


def test_corpus_entity_annotations_are_preserved_in_examples(tmp_path):
    content = "url\n\n@entity7 met ada bell in @entity2 {}\t\t\t1\n\n@entity9 , @entity2\n\n"
    for index, split in enumerate(SPLITS * 2):
        (tmp_path / "news" / split).mkdir(parents=True, exist_ok=True)
        text = content.format(index) + "@entity2:Ulm\n@entity7:the Mayor\n@entity9:Danube"
        (tmp_path / f"news/{split}/{index}.summary").write_text(text)
    run_ingest(tmp_path)
    document = next(read_ingested(tmp_path / "out/test.parquet"))
    example = to_example(document, anonymize=True, tagged_sentences=1)
    assert example.article == "@entity0 met ada bell in @entity1 <DIGIT>"
    assert example.summary == "@entity2 , @entity1"
    assert example.entities == {"@entity0": "the Mayor", "@entity1": "Ulm", "@entity2": "Danube"}
    assert example.tags.startswith("NNP ")
    assert to_example(document, anonymize=False).summary == "danube , ulm"


def test_split_size_below_one_is_rejected(root):
    with pytest.raises(PrecisError, match="train split must be at least 1"):
        run_ingest(root, UNLIMITED | {"train": 0})


def test_synthetic_held_out_splits_are_independent_of_the_training_size(tmp_path):
    sizes = {"train": 5, "validation": 6, "test": 7}
    small, counts = run_ingest(tmp_path, sizes, source="sample")
    large, _ = run_ingest(tmp_path, sizes | {"train": 50}, source="sample")
    assert {split: len(rows) for split, rows in small.items()} == sizes
    assert small | {"train": None} == large | {"train": None}
    assert counts["synthetic"] and not counts["lower_cased"]


def test_lone_test_file_is_the_test_split_of_a_study_that_trains_nothing(tmp_path):
    def ingest(split):
        options = ReadOptions(requires_all_splits=False)
        documents = read_source("news/test.jsonl", tmp_path, UNLIMITED, 0, options)
        write_corpus(documents, "news", tmp_path, UNLIMITED, 0, required_splits=[split])
        return list(read_ingested(tmp_path / f"{split}.parquet"))

    write_split(tmp_path, "test", [(key, f"Story {key}.", "It rained. It froze.") for key in "abc"])
    assert [document.summary for document in ingest("test")] == ["It rained.\nIt froze."] * 3
    with pytest.raises(PrecisError, match=r"decode\.split=validation .+ 0 validation, 3 test"):
        ingest("validation")
