import json

import pandas as pd
import pytest

from precis.core.errors import PrecisError
from precis.corpus.predictions import SystemOutput, pool_predictions, read_predictions


def write_rows(directory, *rows):
    path = directory / "system.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"prediction": "A b."}, ["A b."]),
        ({"prediction": ""}, [""]),
        ({"prediction": ["A b.", "C d."]}, ["A b.\nC d."]),
        ({"Generated Summary": "A b."}, ["A b."]),
        ({"summary": "A b."}, ["A b."]),
        ({"candidates": ["A b.", "C d."]}, ["A b.", "C d."]),
        ({"n_best": ["A b.", "", "A b."]}, ["A b.", "", "A b."]),
        ({"n_best": ["Yes", "No"]}, ["Yes", "No"]),
        ({"n_best": [["A b.", "C d."], ["E f."]]}, ["A b.\nC d.", "E f."]),
        ({"prediction": "A b.", "n_best": ["A b.", "C d."]}, ["A b.", "C d."]),
        ({"prediction": "C d.", "n_best": ["A b.", "C d."]}, ["C d.", "A b."]),
        ({"prediction": "E f.", "n_best": ["A b."]}, ["E f.", "A b."]),
        ({"prediction": None, "n_best": ["A b."]}, ["A b."]),
        ({"summary": "The reference.", "n_best": ["A b."]}, ["A b."]),
    ],
)
def test_candidates_start_with_prediction(tmp_path, row, expected):
    assert read_predictions(write_rows(tmp_path, {"id": 7, **row}))["7"].candidates == expected


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".parquet"])
def test_table_formats_give_same_outputs(tmp_path, suffix):
    table = pd.DataFrame(
        {
            "id": [1, 2, 3],
            "prediction": ["It's A.", "C d.", None],
            "n_best": [["It's A.", 'Say "b".\nEnd.'], None, ["E f."]],
            "highlights": ["Reference one.", None, None],
            "article": [None, "Article two.", None],
        }
    )
    path = tmp_path / f"system{suffix}"
    writers = {
        ".jsonl": lambda: table.to_json(path, orient="records", lines=True),
        ".csv": lambda: table.to_csv(path, index=False),
        ".parquet": lambda: table.to_parquet(path),
    }
    writers[suffix]()
    assert read_predictions(path) == {
        "1": SystemOutput(["It's A.", 'Say "b".\nEnd.'], ["Reference one."], ""),
        "2": SystemOutput(["C d."], [], "Article two."),
        "3": SystemOutput(["E f."], [], ""),
    }


def test_row_without_prediction_is_missing_rather_than_empty(tmp_path):
    rows = [{"prediction": None}, {"n_best": []}, {"n_best": ""}, {"prediction": ""}]
    path = write_rows(tmp_path, *({"id": index, **row} for index, row in enumerate(rows)))
    assert list(read_predictions(path)) == ["3"]


def test_explicit_columns_override_conventional_names(tmp_path):
    row = {"id": "x", "key": "a", "n_best": ["No."], "bart": "Yes.", "gold": "R.", "body": "T."}
    outputs = read_predictions(
        write_rows(tmp_path, row),
        id_column="key",
        prediction_column="bart",
        reference_columns=["gold"],
        article_column="body",
    )
    assert outputs == {"a": SystemOutput(["Yes."], ["R."], "T.")}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "contains no rows"),
        ([{"prediction": "A."}], "no column named id"),
        ([{"id": "a", "score": 1}], "no column named prediction"),
        ([{"id": "a", "pred": "A.", "output": "B."}], "could each be the prediction"),
        ([{"id": " ", "prediction": "A."}], "line 1: the column 'id' is empty"),
        ([{"id": "a", "prediction": "A."}] * 2, "line 2: id 'a' is repeated"),
        ([{"id": "a", "prediction": None}], "every prediction is null"),
        ([{"id": "a", "n_best": "['A.', 'B.'"}], "line 1: n_best is .* expected a list"),
        ([{"id": "a", "n_best": [{"text": "A."}]}], "line 1: expected text"),
    ],
)
def test_invalid_table_raises(tmp_path, rows, message):
    with pytest.raises(PrecisError, match=message):
        read_predictions(write_rows(tmp_path, *rows))


def test_pooling_concatenates_candidates_by_id():
    first = {"a": SystemOutput(["A1"], [], ""), "b": SystemOutput(["B1"], ["R"], "")}
    second = {"c": SystemOutput(["C2"], [], ""), "b": SystemOutput(["B2", "B1"], ["S"], "T")}
    assert pool_predictions([first, second]) == {
        "a": first["a"],
        "b": SystemOutput(["B1", "B2", "B1"], ["R"], "T"),
        "c": second["c"],
    }
