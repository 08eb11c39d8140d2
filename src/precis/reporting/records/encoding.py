"""The compact form of a table of per-article scores: fixed-point integers, some as differences."""

import pandas as pd

from precis.scoring.rouge import METRICS

# A score is stored as `round(score * scale)`. With a power of two, the sum of any resample is exact
# in float64, so a mean, an interval or a tie does not depend on a machine's order of summation.
SCALES = {
    **{f"{metric}_{length}": 64 for length in ("full", "75b", "numbers") for metric in METRICS},
    **dict.fromkeys(["rouge1_shuffled", "equal_length_gain", "faithfulness"], 64),
    **dict.fromkeys(["repetition", "verbatim"], 1024),
    **dict.fromkeys(["novel_1", "novel_2", "diversity"], 256),
}
# These columns are often equal to another, and are stored as that one minus their own value.
BASE_COLUMNS = {
    "rougeL_full": "rouge1_full",
    "rougeL_75b": "rouge1_75b",
    **{f"{metric}_numbers": f"{metric}_full" for metric in METRICS},
}


def encode_scores(table: pd.DataFrame, key_columns: list[str]) -> pd.DataFrame:
    """Convert the columns of `SCALES` to integers, and sort each system's rows by `id`.

    `key_columns` identify a row, and end with `id`. Systems keep the order of their first rows.
    """
    system_indices = table.groupby(key_columns[:-1], sort=False).ngroup()
    table = table.assign(system_index=system_indices).sort_values(["system_index", "id"])
    integers = {
        column: (table[column].astype(float) * scale).round().astype("Int32")
        for column, scale in SCALES.items()
        if column in table
    }
    differences = {
        column: integers[base] - integers[column]
        for column, base in BASE_COLUMNS.items()
        if column in table
    }
    return table.drop(columns="system_index").assign(**integers | differences)


def decode_scores(table: pd.DataFrame) -> pd.DataFrame:
    """Invert `encode_scores`, up to its rounding and its order of rows."""
    values = {column: table[column].astype(float) for column in SCALES if column in table}
    for column, base in BASE_COLUMNS.items():  # A base precedes the columns that depend on it.
        if column in table:
            values[column] = values[base] - values[column]
    return table.assign(**{column: values[column] / SCALES[column] for column in values})
