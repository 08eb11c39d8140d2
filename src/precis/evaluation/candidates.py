"""The candidates of every search and outside system, as tables of one form."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from precis.config.generation import DBS_L
from precis.config.sections import SearchConfig
from precis.config.sources import OutsideSystemIndex
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.errors import PrecisError

FILE_METHOD = "file"  # the `method` of an outside system's rows
CANDIDATE_COLUMNS = ["beam", "beta", "id", "rank", "text"]


class CandidateTable(NamedTuple):
    """The candidates of one search, or of one outside system, on one split.

    Attributes:
        model: The key under `models` or `systems`.
        nbest: A row per candidate, with `CANDIDATE_COLUMNS`. The text is tokenized for a trained
            model, and as written for any other source.
    """

    dataset: str
    model: str
    method: str
    rerankers: list[str]
    nbest: pd.DataFrame


def iterate_candidate_tables(config: StudyConfig, split: str) -> Iterator[CandidateTable]:
    """Yield a table per search and then, for `decode.split`, per outside system."""
    for name, search in config.searches.items():
        nbest = (
            _pool_searches(config, search, split)
            if search.pooled_methods
            else _read_nbest(name, split)
        )
        dataset = config.models[search.model].dataset
        yield CandidateTable(dataset, search.model, search.method, search.rerankers, nbest)
    if split == config.decode.split:
        for name, record in OutsideSystemIndex.load(paths.OUTSIDE_SYSTEM_INDEX).by_name.items():
            dataset, rerankers = record.system.dataset, record.system.rerankers
            nbest = _read_outside_candidates(name, dataset, split)
            yield CandidateTable(dataset, name, FILE_METHOD, rerankers, nbest)


def _read_nbest(search: str, split: str) -> pd.DataFrame:
    path = paths.get_nbest_path(search)
    return pd.read_parquet(path, columns=CANDIDATE_COLUMNS, filters=[("split", "==", split)])


def _pool_searches(config: StudyConfig, search: SearchConfig, split: str) -> pd.DataFrame:
    """Concatenate the n-best lists of each pooled method at its largest beam size.

    The result has the articles that all of them decoded, and the sum of their beam sizes.
    """
    members = []
    for method in search.pooled_methods:
        nbest = _read_nbest(str(config.find_search(search.model, method)), split)
        if method == DBS_L:  # The extra `beta` adds passes with other values.
            nbest = nbest[nbest["beta"] == config.decode.beta]
        members.append(nbest[nbest["beam"] == nbest["beam"].max()].sort_values("rank"))
    common_ids = set.intersection(*(set(member["id"]) for member in members))
    pool = pd.concat(members, ignore_index=True)
    pool = pool[pool["id"].isin(common_ids)]
    return pool.assign(
        rank=pool.groupby("id").cumcount(),
        beam=sum(member["beam"].iloc[0] for member in members),
        beta=pool["beta"].max(),
    )


def _read_outside_candidates(name: str, dataset: str, split: str) -> pd.DataFrame:
    """Return the candidates whose id is in `split`, and print the number of missing ids."""
    candidates = pd.read_parquet(paths.get_outside_candidates_path(name))
    split_ids = pd.read_parquet(paths.get_examples_path(dataset, split), columns=["id"])["id"]
    covered_count = split_ids.isin(candidates["id"]).sum()
    if not covered_count:
        raise PrecisError(
            f"systems.{name}: no id of the file is in decode.split={split}; the file has ids such "
            f"as {candidates['id'].iloc[0]!r}, and the split such as {split_ids.iloc[0]!r}"
        )
    print(
        f"systems.{name}: scoring {covered_count:,} of {len(split_ids):,} {split} articles; "
        f"{len(split_ids) - covered_count:,} are missing from the file",
        file=sys.stderr,
    )
    return candidates[candidates["id"].isin(split_ids)].assign(beam=0, beta=0.0)
