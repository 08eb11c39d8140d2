import csv
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.core.errors import PrecisError
from precis.corpus.tables import convert_cell_to_text, find_column, read_rows

ROWS = [{"id": "007", "text": "“Café”, £5;\nsold"}, {"id": "NA", "text": "1.50"}]
CSV_TEXT = 'id,text\n007,"“Café”, £5;\nsold"\nNA,1.50\n'


@pytest.fixture
def write_file(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [
        CSV_TEXT,
        "\ufeff" + CSV_TEXT,
        CSV_TEXT.replace("\n", "\r\n"),
        CSV_TEXT.rstrip(),
        "\n" + CSV_TEXT.replace("NA", "\n,\nNA") + " \n",
        "News export\n\n" + CSV_TEXT,
        "News export,\n" + CSV_TEXT,
        'id;text\n007;"“Café”, £5;\nsold"\nNA;1.50\n',
        'id\ttext\n007\t"“Café”, £5;\nsold"\nNA\t1.50\n',
        'id, text,\n007, "“Café”, £5;\nsold",\nNA, 1.50,\n',
        ',id,text\n0,007,"“Café”, £5;\nsold"\n1,NA,1.50\n',
    ],
)
def test_csv_dialects_yield_the_same_rows(write_file, content):
    assert list(read_rows(write_file("a.csv", content))) == ROWS


def test_expected_columns_distinguish_the_header_from_a_title_with_commas(write_file):
    path = write_file("a.csv", "News, exported in March\n" + CSV_TEXT)
    assert list(read_rows(path, expected_columns=["text"])) == ROWS


def test_parquet_rows_are_read_across_row_groups(tmp_path):
    pq.write_table(pa.Table.from_pylist(ROWS), tmp_path / "a.parquet", row_group_size=1)
    assert list(read_rows(tmp_path / "a.parquet")) == ROWS


def test_cell_may_exceed_the_default_csv_field_limit(write_file):
    assert list(read_rows(write_file("a.csv", "id,text\n1," + "x" * 500_000))) == [
        {"id": "1", "text": "x" * 500_000}
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"a": 1}\n\n{"a": \n', "a.jsonl, line 3: expected one JSON object"),
        ("a.jsonl", "1\n", "a.jsonl, line 1: expected one JSON object"),
        pytest.param("a.jsonl", "[" * 100_000, "row 1: expected one JSON object", id="nested"),
        (
            "a.csv",
            CSV_TEXT + "1,2,3\n",
            "a.csv, line 5: the header has 2 cells, but this row has 3",
        ),
        ("a.csv", "Title\n" + CSV_TEXT + "1\n", "a.csv, line 6: the header has 2 cells"),
        ("a.csv", CSV_TEXT + '1,"open\n2,x\n', "a.csv, line 5: unbalanced quotes"),
        ("a.csv", "text,Text\na,b\n", "a.csv, line 1: two columns"),
        ("a.csv", CSV_TEXT.encode("cp1252"), "a.csv is not UTF-8.*--encoding"),
        ("a.csv", CSV_TEXT.encode("utf-16"), "a.csv is not UTF-8.*--encoding"),
        ("a.parquet", "PAR1 and no more", "a.parquet: .*corrupt"),
        ("a.xls", "", "a.xls is not a table"),
    ],
)
def test_malformed_table_raises_an_error_with_its_location(write_file, name, content, message):
    with pytest.raises(PrecisError, match=message):
        list(read_rows(write_file(name, content)))


def test_encoding_argument_is_applied(write_file):
    assert list(read_rows(write_file("a.csv", CSV_TEXT.encode("cp1252")), "cp1252")) == ROWS


def test_find_column_follows_precedence_and_ignores_case():
    assert find_column(["Text", "ARTICLE"], ["article", "text"], "a.csv") == "ARTICLE"
    with pytest.raises(PrecisError, match=r"a\.csv: no column named text; found 'id', 'body'"):
        find_column(["id", "body"], ["text"], "a.csv")


def test_cells_are_converted_to_text_or_rejected():
    cells = [None, float("nan"), 0.0, ["a b", "c"]]
    assert [convert_cell_to_text(cell, "row 1") for cell in cells] == ["", "", "0", "a b\nc"]
    for cell in ({"a": 1}, "\ud83d"):
        with pytest.raises(PrecisError, match="row 1"):
            convert_cell_to_text(cell, "row 1")


# A quoted cell with both a tab and a line break can be identical to two unquoted TSV rows.
CELLS = st.text('ab7 ,;\t"\n£\u2028', min_size=1).filter(
    lambda cell: cell == cell.strip() and not {"\t", "\n"} <= set(cell)
)


@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;\t"))
def test_csv_writer_output_round_trips(tmp_path_factory, pairs, delimiter):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows([("a", "b"), *pairs])
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    path.write_bytes(stream.getvalue().encode())
    assert [(row["a"], row["b"]) for row in read_rows(path)] == pairs


@pytest.mark.parametrize(
    "rows",
    [
        [('"We are stuck," he said.', "Stuck"), ("A wait.", "Wait")],
        [("Aground.", '"Stuck, says captain'), ("A wait.", "Wait"), ("A tug.", 'Safe now"')],
        [('" we are safe .', "safe"), ("hail", "hail"), ('it is done "', "done")],
        [('"Never closed', "a"), ("b", "c")],
        [('"Opens here', 'closes here"')],
        [("a", '"Wholly quoted"'), ('He said "no"', "b")],
    ],
)
def test_quotes_in_unquoted_tsv_are_text(write_file, rows):
    content = "".join(f"{first}\t{second}\r\n" for first, second in [("a", "b"), *rows])
    assert [(row["a"], row["b"]) for row in read_rows(write_file("a.tsv", content))] == rows


@pytest.mark.parametrize(
    ("content", "expected_cell"),
    [
        ('a\tb\n1\t"x, y"\n', "x, y"),
        ('a\tb\n1\t"""x"" y"\n', '"x" y'),
        ('a\tb\n1\t"x\ty"\n', "x\ty"),
        ('a\tb\n1\t"x\n\ty"\n', "x\n\ty"),
        ('"a"\t"b"\n1\t"x\nz\ty"\n', "x\nz\ty"),
        ('b\n"x\ny"\n', "x\ny"),
    ],
)
def test_quotes_in_spreadsheet_tsv_delimit_cells(write_file, content, expected_cell):
    assert [row["b"] for row in read_rows(write_file("a.tsv", content))] == [expected_cell]


def test_truncated_spreadsheet_tsv_is_rejected(write_file):
    with pytest.raises(PrecisError, match="line 4: unbalanced quotes"):
        list(read_rows(write_file("a.tsv", 'a\tb\n1\t"x\ny"\n2\t"cut')))


PROSE = st.lists(st.sampled_from(["a", '"b', 'c"', '"d"', '"']), max_size=3).map(" ".join)


@given(st.lists(st.tuples(PROSE, PROSE), max_size=5))
def test_unquoted_tsv_round_trips(tmp_path_factory, pairs):
    pairs = [(f"{first} x".strip(), second) for first, second in [("", 'x "y"'), *pairs]]
    path = tmp_path_factory.getbasetemp() / "unquoted.tsv"
    path.write_text("\n".join(map("\t".join, [("a", "b"), *pairs])))
    assert [(row["a"], row["b"]) for row in read_rows(path)] == pairs


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ROWS),
        "\ufeff\n " + json.dumps(ROWS, indent="\t", ensure_ascii=False).replace("\n", "\r\n"),
        "\n".join(json.dumps(row, indent=2) for row in ROWS),
        "\n".join(json.dumps([row]) for row in ROWS) + "[]",
    ],
)
def test_json_layouts_yield_the_same_rows(write_file, content):
    assert list(read_rows(write_file("a.JSON", content))) == ROWS


def test_json_array_on_one_line_may_exceed_the_line_limit(write_file):
    rows = [{"text": str(index) * 999_983} for index in range(9)]
    assert list(read_rows(write_file("a.json", json.dumps(rows)))) == rows
    with pytest.raises(PrecisError, match="row 2: exceeds the limit"):
        list(read_rows(write_file("a.json", json.dumps([{}, {"text": "x" * 9_000_000}]))))


def test_every_truncation_of_a_json_array_is_rejected(write_file):
    content = json.dumps(ROWS)
    for length in range(1, len(content)):
        with pytest.raises(PrecisError, match=r"a\.json, row \d: .*truncated"):
            list(read_rows(write_file("a.json", content[:length])))


@pytest.mark.parametrize(
    ("cell", "expected_text"),
    [
        ([["it", "sank", "."], ["tugs", "came", "."]], "it sank .\ntugs came ."),
        (["it", "sank", "."], "it sank ."),
        ([["New York", "won"]], "New York won"),
        (["It sank.", "Why?"], "It sank.\nWhy?"),
        ([["It sank.", "Tugs came."], ["It rose."]], "It sank.\nTugs came.\nIt rose."),
        ([[["it", "sank"], ["why"]]], "it sank\nwhy"),
    ],
)
def test_token_lists_are_joined_into_sentences(cell, expected_text):
    assert convert_cell_to_text(cell, "row 1") == expected_text
