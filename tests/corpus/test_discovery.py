from collections import Counter
from pathlib import Path

import pytest
from corpus.builders import build_zip, format_table, write_files

from precis.core.errors import PrecisError
from precis.corpus.discovery import (
    get_split_from_path,
    list_files,
    open_articles,
    open_shards,
    read_splits,
)
from precis.corpus.readers import ReadOptions, read_shard
from precis.corpus.shards import Shard


def read_split_by_article(path):
    with open_shards(list_files(path)) as shards:
        return {document.article: split for split, document in read_splits(shards, ReadOptions())}


@pytest.mark.parametrize(
    ("name", "expected_split"),
    [
        ("train-00.jsonl.xz", "train"),
        ("cnn/training/0a.story", "train"),
        ("news_Val.csv", "validation"),
        ("dev/part1.tsv", "validation"),
        ("train/test.parquet", "test"),
        ("latest.csv", None),
        ("values.csv", None),
        ("train_test.csv", None),
        ("train-crash.story", None),
    ],
)
def test_split_is_parsed_from_the_path(name, expected_split):
    assert get_split_from_path(Shard(name, Path(name))) == expected_split


def test_directory_listing_is_sorted_follows_symlinks_and_skips_non_data_files(tmp_path):
    names = ("in/b.story", "in/.x.story", "in/README.md", "in/.git/c.story", "outside/a.story")
    write_files(tmp_path, dict.fromkeys(names, ""))
    (tmp_path / "in/a").symlink_to(tmp_path / "outside")
    (tmp_path / "in/cycle").symlink_to(tmp_path / "in")
    assert list(list_files(tmp_path / "in")) == ["a/a.story", "b.story"]


def list_article_names(path):
    with open_articles(path) as shards:
        return [shard.name for shard in shards]


def test_markup_files_are_articles_without_their_assets(tmp_path):
    articles = ["a.md", "b.txt", "c.markdown", "saved/d.htm", "saved/e.html"]
    assets = [
        "README.md",
        "images/a.png",
        "saved/e_files/ad.html",
        "saved/e_files/main.js.download",
    ]
    write_files(tmp_path / "in", dict.fromkeys(articles + assets, "Rain fell."))
    assert list_article_names(tmp_path / "in") == articles
    write_files(tmp_path, {"in.zip": build_zip(dict.fromkeys(articles + assets, "Rain fell."))})
    assert list_article_names(tmp_path / "in.zip") == articles


def test_markup_files_beside_a_corpus_are_skipped(tmp_path):
    write_files(tmp_path, dict.fromkeys(["news.jsonl", "notes.md", "index.html"], ""))
    assert list_article_names(tmp_path) == list(list_files(tmp_path)) == ["news.jsonl"]


def test_markup_file_is_read_unmodified(tmp_path):
    markup = "By Ann Lee\n\n    code\n" + "a" * 2_000_000
    write_files(tmp_path, {"a.md": markup})
    with open_articles(tmp_path / "a.md") as shards:
        assert [document.article for document in read_shard(shards[0], ReadOptions())] == [markup]


@pytest.mark.parametrize("name", ["news.xls", "news.7z"])
def test_unknown_format_is_rejected(tmp_path, name):
    (tmp_path / name).touch()
    with pytest.raises(PrecisError, match=f"{name}: unknown format"):
        read_split_by_article(tmp_path)


def test_hashed_split_depends_only_on_the_article(tmp_path):
    def assign_splits(articles):
        write_files(tmp_path, {"all.csv": format_table((article, "s") for article in articles)})
        return read_split_by_article(tmp_path)

    splits = assign_splits(range(1000))
    assert assign_splits(range(999, 0, -3)).items() <= splits.items()
    counts = Counter(splits.values())
    assert 30 < counts["test"] < 70 and 30 < counts["validation"] < 70


def test_mixing_paths_with_and_without_a_split_is_rejected(tmp_path):
    write_files(tmp_path, dict.fromkeys(["test.csv", "extra.csv"], format_table([("a", "s")])))
    with pytest.raises(PrecisError, match=r"extra\.csv: other files are named"):
        read_split_by_article(tmp_path)


def test_split_column_assigns_the_split(tmp_path):
    table = "text,summary,Split\na,s,Train\nb,s,dev\nc,s,test\n"
    (tmp_path / "all.csv").write_text(table)
    assert read_split_by_article(tmp_path) == {"a": "train", "b": "validation", "c": "test"}
    (tmp_path / "all.csv").write_text(table + "d,s,tset\n")
    with pytest.raises(PrecisError, match="the split of all-4 is 'tset'"):
        read_split_by_article(tmp_path)


def test_member_names_assign_splits_and_the_archive_name_does_not(tmp_path):
    members = {f"{split}.csv": format_table([(split, "s")]) for split in ("dev", "train")}
    write_files(tmp_path, {"test-corpus.zip": build_zip(members)})
    splits = read_split_by_article(tmp_path / "test-corpus.zip")
    assert list(splits.items()) == [("dev", "validation"), ("train", "train")]


def test_split_column_outranks_file_and_directory_names(tmp_path):
    header = "text,summary,split\n"
    files = {
        "training_data.csv": header + "a,s,test\nb,s,\n",
        "test/part.csv": header + "c,s,train\n",
        "extra.csv": header + "d,s,dev\n",
    }
    write_files(tmp_path, files)
    expected = {"a": "test", "b": "train", "c": "train", "d": "validation"}
    assert read_split_by_article(tmp_path) == expected


@pytest.mark.parametrize("name", ["test.csv", "web-dev-news.csv", "validation/part.csv"])
def test_lone_file_is_split_by_hash(tmp_path, name):
    table = format_table((article, "s") for article in range(100))
    write_files(tmp_path, {"all.csv": table, f"corpus/{name}": table})
    expected = read_split_by_article(tmp_path / "all.csv")
    assert read_split_by_article(tmp_path / "corpus" / name) == expected
    assert read_split_by_article(tmp_path / "corpus") == expected


@pytest.mark.parametrize(
    "pattern",
    ["valid.{}.filter.4K.txt", "valid.{}.1000.TXT", "valid_{}_small.txt", "{}-dev-part2.txt"],
)
def test_gigaword_subset_is_line_aligned(tmp_path, pattern):
    write_files(tmp_path, {pattern.format("article"): "a\nb\n", pattern.format("title"): "s\nt\n"})
    for path in (tmp_path, tmp_path / pattern.format("title")):
        assert read_split_by_article(path) == {"a": "validation", "b": "validation"}
