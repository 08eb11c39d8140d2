import json

import pytest
from corpus.builders import PAIRS, format_table, read_documents, read_text_pairs

from precis.config.tasks import HEADLINES
from precis.core.errors import PrecisError
from precis.corpus.document import Document


def test_conventional_columns_are_selected_and_ids_default_to_the_row_number():
    content = (
        '{"ID": 0, "Text": "a", "Abstract": ["b b", "c"]}\n\n'
        '{"text": " d ", "abstract": "e\\r\\n\\r\\nf"}\n'
        '{"Text": null, "Abstract": "g"}\n'
    )
    assert read_documents({"news.jsonl": content}) == [
        Document("0", "a", "b b\nc"),
        Document("news-2", "d", "e\nf"),
        Document("news-3", "", "g"),
    ]


def test_options_select_unconventional_columns():
    files = {"a.csv": "Export of 3 May\n" + format_table(PAIRS, ";", ("Summary", "Short form"))}
    assert read_text_pairs(files, article_column="summary", summary_column="SHORT FORM") == PAIRS
    with pytest.raises(PrecisError, match=r"a\.csv, line 3: .*'Short form'; .*--article-column"):
        read_documents(files)


def test_summary_column_is_required_by_default():
    files = {"a.csv": "id,article\n1,a\n"}
    with pytest.raises(PrecisError, match=r"a\.csv, line 2: .*found 'id', 'article'"):
        read_documents(files)
    assert read_documents(files, requires_summary=False) == [Document("1", "a", "")]


@pytest.mark.parametrize("name", ["Summary Text", "gold_summary", "TL;DR", "shortDesc", "target"])
@pytest.mark.parametrize("title", ["title", "Headline"])
def test_title_beside_a_summary_like_column_is_ambiguous(name, title):
    files = {"a.csv": f"{title},text,{name}\nFerry,It sank.,Sunk\n"}
    with pytest.raises(PrecisError, match=f"could be '{name}' or '{title}'.*--summary-column"):
        read_documents(files)
    assert read_text_pairs(files, summary_column=name) == [("It sank.", "Sunk")]
    assert read_text_pairs(files, summary_column=title) == [("It sank.", "Ferry")]
    assert read_text_pairs(files, task=HEADLINES) == [("It sank.", "Ferry")]
    assert read_text_pairs(files, requires_summary=False) == [("It sank.", "")]


def test_title_beside_metadata_is_the_summary():
    files = {"a.csv": "title,text,summary_length,referrer,date\nFerry,It sank.,1,x,May\n"}
    assert read_text_pairs(files) == [("It sank.", "Ferry")]


@pytest.mark.parametrize("step", [1, -1])
def test_row_without_the_summary_column_does_not_fall_back_to_its_title(step):
    rows = [{"title": "T", "text": "a", "summary": "b"}, {"title": "T", "text": "c"}][::step]
    for content in (json.dumps(rows), "\n".join(map(json.dumps, rows))):
        assert read_text_pairs({"a.json": content}) == [("a", "b"), ("c", "")][::step]


def test_src_is_the_article_only_beside_tgt():
    row = {"src": [["it", "sank", "."], ["tugs", "came", "."]], "tgt": [["ferry", "sank", "."]]}
    assert read_text_pairs({"a.jsonl": json.dumps(row)}) == [
        ("it sank .\ntugs came .", "ferry sank .")
    ]
    with pytest.raises(PrecisError, match="--article-column"):
        read_documents({"a.csv": "src,body,summary\nAP,It sank.,Sunk\n"})


def test_control_characters_in_ids_are_escaped():
    ids = ["a\x1b[2J", "a\nb", "a\rb", "a\u202eb", "Zoë\u00a01"]
    rows = [{"id": document_id, "text": "a", "summary": "b"} for document_id in ids]
    documents = read_documents({"a.json": json.dumps(rows), "b\x07.txt": "a"})
    expected_ids = [r"a\x1b[2J", r"a\nb", r"a\rb", r"a\u202eb", "Zoë\u00a01", r"b\x07"]
    assert [document.id for document in documents] == expected_ids
