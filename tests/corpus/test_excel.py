import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from corpus.builders import build_workbook, build_zip, read_documents, read_text_pairs

from precis.core.errors import PrecisError
from precis.corpus import io as corpus_io
from precis.corpus.document import Document

HEADER = ("ID", "Text", "Summary")
TABLE = [HEADER, (7, "A ferry sank.", "Sunk"), (8.0, "Hail fell.\nIt melted.", 1.5)]
DOCUMENTS = [Document("7", "A ferry sank.", "Sunk"), Document("8", "Hail fell.\nIt melted.", "1.5")]


def replace_in_workbook(content, old, new):
    archive = zipfile.ZipFile(io.BytesIO(content))
    assert any(old in archive.read(name) for name in archive.namelist())
    return build_zip({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize(
    "rows_by_sheet",
    [
        {"News": TABLE},
        {"News": [("Export", "May"), *[()] * 30, *TABLE[:2], (), (" ", None), TABLE[2], ()]},
        {"News": [(None, *row) for row in TABLE]},
        {"News": [*TABLE[:2], (*TABLE[2], None, "check this")]},
        {"Sheet1": [], "Notes": [("Title", "News"), ("Rows", 2)], "News": TABLE, "Sheet3": []},
        {"Hidden": [HEADER, (1, "old", "old")], "News": TABLE},
    ],
)
def test_workbook_layouts_yield_the_same_documents(rows_by_sheet):
    files = {"a.xlsx": build_workbook(rows_by_sheet, ["Hidden"]), "~$a.xlsx": b"\x03Ann"}
    assert read_documents(files) == DOCUMENTS


def test_cells_are_read_as_displayed():
    workbook = openpyxl.Workbook()
    for row in (HEADER, (7, "a_x000D_\nb", "#N/A"), (datetime(2024, 5, 3), "c")):
        workbook.active.append(row)
    workbook.active["A2"].number_format = "000"
    workbook.save(stream := io.BytesIO())
    content = replace_in_workbook(stream.getvalue(), b'ref="A1:C3"', b'ref="A1:A1"')
    expected = [Document("007", "a\nb", ""), Document("2024-05-03", "c", "")]
    assert read_documents({"a.xlsx": content}) == expected


def test_several_data_sheets_must_be_named_after_splits():
    documents = read_documents({"a.xlsx": build_workbook({"Train": TABLE, "Dev": TABLE[:2]})})
    assert [document.split for document in documents] == ["Train", "Train", "Dev"]
    with pytest.raises(PrecisError, match=r"a\.xlsx has several sheets .*'May', 'June'"):
        read_documents({"a.xlsx": build_workbook({"May": TABLE, "June": TABLE})})


def test_malformed_workbook_is_rejected():
    content = build_workbook({"News": TABLE})
    for invalid_content in (
        content[:-100],
        b"id,text\n",
        build_zip({"a.txt": "a"}),
        replace_in_workbook(content, b"</sheetData>", b""),
    ):
        with pytest.raises(PrecisError, match=r"a\.xlsx.* truncated"):
            read_documents({"a.xlsx": invalid_content})


def test_size_limits_apply(monkeypatch):
    content = build_workbook({"News": TABLE})
    files = {"a.xlsx": replace_in_workbook(content, b"Sunk", b"x" * 2_000_001)}
    with pytest.raises(PrecisError, match="sheet News, row 2: exceeds the limit of 2,000,000"):
        read_text_pairs(files)
    monkeypatch.setattr(corpus_io, "MAX_EXPANDED_BYTES", 1 << 20)
    with pytest.raises(PrecisError, match="exceeds the decompression limit"):
        read_text_pairs(files)
