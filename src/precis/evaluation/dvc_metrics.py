"""The excerpts of `scores.csv` that `dvc exp show` and `dvc plots` display."""

import pandas as pd

from precis.config.generation import BEAM, DBS_L
from precis.config.names import RerankerName
from precis.config.tasks import LEAD_BASELINE
from precis.scoring.rouge import METRICS


def select_metrics(table: pd.DataFrame) -> dict[str, float]:
    """Return the scores of the first model at its largest beam size, and of its baseline.

    A metric whose system was not run is omitted.
    """
    table = table[(table["dataset"] == table["dataset"].iloc[0]) & (table["variant"] == "default")]
    full_length = table[table["length"] == "full"].sort_values("beam", kind="stable")
    first_model = full_length[full_length["model"] == table["model"].iloc[0]]
    diverse_search = _filter_system(first_model, DBS_L, RerankerName.TOP5SENT)
    sources = {
        "lead3_rouge1": (full_length[full_length["model"] == LEAD_BASELINE], "rouge1"),
        "beam_rouge1": (_filter_system(first_model, BEAM, RerankerName.NONE), "rouge1"),
        **{f"dbsl_{column}": (diverse_search, column) for column in (*METRICS, "repetition")},
    }
    return {
        name: round(float(rows[column].iloc[-1]), 3)
        for name, (rows, column) in sources.items()
        if len(rows)
    }


def select_penalty_point(table: pd.DataFrame) -> pd.DataFrame:
    """Return this run's point in a sweep of beta: the first DBS-L model, at its largest beam."""
    rows = _filter_system(table[table["length"] == "full"], DBS_L, RerankerName.NONE)
    rows = rows[(rows["variant"] == "default") & rows["model"].isin(rows["model"].head(1))]
    return rows.nlargest(1, "beam")[["model", "beta", "rouge1", "repetition"]]


def _filter_system(table: pd.DataFrame, method: str, reranker: str) -> pd.DataFrame:
    return table[(table["method"] == method) & (table["reranker"] == reranker)]
