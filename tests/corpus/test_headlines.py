from pathlib import Path

from corpus.builders import compress_files, write_files
from hypothesis import given
from hypothesis import strategies as st

from precis.corpus.discovery import read_corpus
from precis.corpus.document import SPLITS, Document
from precis.corpus.headlines import derive_pairs, read_pairs
from precis.corpus.ingest import write_corpus
from precis.corpus.readers import ReadOptions
from precis.text.first_sentence import find_first_sentence


def to_tuples(pairs):
    return [(split, document.article, document.summary) for split, document in pairs]


def read_headline_pairs(root, source="."):
    return to_tuples(read_pairs(source, root, {}, 0, ReadOptions()))


def test_rush_gigaword_files_are_paired_and_masks_end_no_sentence(tmp_path):
    articles = {"train/train.article.txt": "shares in <unk> rose #.# percent to ##,### points .\n"}
    files = {
        **compress_files(".gz", articles),
        "train/train.title.txt": "<unk> up #.# percent\n\n",
        "train/valid.article.filter.txt": "the #nd #storm hit .",
        "train/valid.title.filter.txt": "storm hits",
        "Giga/input.txt": "UNK won .\n",
        "Giga/task1_ref0.txt": "UNK wins\n",
        "DUC2004/input.txt": "not gigaword .\n",
        "train/train.article.dict": "the 5\n",
    }
    write_files(tmp_path, files)
    train_pair = ("shares in unk rose 0.0 percent to 00,000 points .", "unk up 0.0 percent")
    assert read_headline_pairs(tmp_path) == [
        ("test", "unk won .", "unk wins"),
        ("train", *train_pair),
        ("validation", "the 0nd #storm hit .", "storm hits"),
    ]
    assert read_headline_pairs(tmp_path, "train/train.title.txt") == [("train", *train_pair)]


def test_headline_column_takes_precedence_only_for_the_headline_task(tmp_path):
    table = 'Text,highlights,Title\n"Rain fell on pier #9. It was wet.",Wet day,"Rain\nfalls"\n'
    write_files(tmp_path, {"test.csv": table})
    assert read_headline_pairs(tmp_path) == [("train", "Rain fell on pier #9.", "Rain falls")]
    assert next(read_corpus(tmp_path / "test.csv")).summary == "Wet day"


def test_derived_pairs_skip_a_byline_and_keep_their_split(tmp_path):
    lead = "a {} was rescued from the roof of a flooded barn on monday ."
    documents = [
        (split, Document("", f"by . ada pell . {lead.format(split)} more {index} .", "a\nb"))
        for split in SPLITS
        for index in range(2)
    ]
    write_corpus(documents, "news", tmp_path, dict.fromkeys(SPLITS), 0)
    expected = [(split, lead.format(split), "a") for split in SPLITS for _ in range(2)]
    assert to_tuples(derive_pairs(tmp_path)) == expected


def test_synthetic_headline_uses_only_names_and_numbers_of_the_first_sentence():
    sizes = {"train": 300, "validation": 1, "test": 1}
    for _, document in read_pairs("sample", Path(), sizes, 1, ReadOptions()):
        assert document.article.count(".") == 1
        names_and_numbers = [word for word in document.summary.split()[1:] if not word.islower()]
        assert all(word in document.article for word in names_and_numbers)


@given(st.text(), st.integers(1, 5))
def test_first_sentence_has_no_surrounding_whitespace(text, min_tokens):
    sentence = text[find_first_sentence(text, min_tokens)]
    assert sentence == sentence.strip()
    assert sentence or not any(map(str.isalnum, text))
