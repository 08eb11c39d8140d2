"""Each system's summary of each article. A system is a source of candidates and a re-ranker."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pandas as pd

from precis.config.names import RerankerName
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.storage import compute_hash
from precis.evaluation.baselines import BASELINE_BUILDERS, Baseline
from precis.evaluation.candidates import CANDIDATE_COLUMNS, CandidateTable, iterate_candidate_tables
from precis.evaluation.table_cache import TableCache, compute_table_hash
from precis.features.token_probabilities import TokenProbabilities, read_token_probabilities
from precis.reranking.raw_text import tokenize_summary
from precis.reranking.rerankers import (
    RERANKERS_WITHOUT_SELECTOR,
    Reranker,
    RerankingInput,
    get_reranker,
)
from precis.reranking.shipped_selector import load_shipped_selector
from precis.scoring.measures import diversity
from precis.text.examples import Example, read_examples, read_examples_by_id

SYSTEM_COLUMNS = ["dataset", "split", "model", "method", "reranker", "beam", "beta"]
SUMMARY_COLUMNS = [*SYSTEM_COLUMNS, "id", "text", "diversity"]
BASELINE_LABELS = {"method": "lead", "reranker": RerankerName.NONE.value, "beam": 0, "beta": 0.0}

Row = dict[str, Any]
MapFunction = Callable[..., Iterable[Any]]  # `map`, or an order-preserving parallel equivalent


def select_summaries(
    config: StudyConfig, table_cache: TableCache, map_function: MapFunction = map
) -> Iterator[pd.DataFrame]:
    """Re-rank each search and outside system by itself, and apply each dataset's baseline.

    Yields:
        For each of these and each split, a table of `SUMMARY_COLUMNS` with a row per system and
        article. `diversity` is that of the candidates.
    """

    @cache
    def build_baseline(dataset: str) -> Baseline:
        examples = read_examples(paths.get_examples_path(dataset, "validation"))
        return BASELINE_BUILDERS[config.datasets[dataset].task.baseline](examples)

    for split in (config.decode.split, paths.SHOWCASE_SPLIT):
        reranker = _SplitReranker(config, split, table_cache, map_function)
        yield from map(reranker.rerank_table, iterate_candidate_tables(config, split))
        for dataset in config.datasets:
            yield reranker.apply_baseline(dataset, build_baseline)


class _SplitReranker:
    """Selects the summaries of one split. It reads examples only for a table that is not cached."""

    def __init__(
        self, config: StudyConfig, split: str, table_cache: TableCache, map_function: MapFunction
    ) -> None:
        self._config, self._split = config, split
        self._table_cache, self._map = table_cache, map_function
        self._hash_file = cache(lambda path: compute_hash([path]))
        self._read_examples = lru_cache(maxsize=1)(read_examples_by_id)
        self._read_probabilities = lru_cache(maxsize=1)(read_token_probabilities)
        self._shipped_probabilities: dict[str, dict[str, TokenProbabilities]] = defaultdict(dict)

    def rerank_table(self, table: CandidateTable) -> pd.DataFrame:
        """Return the rows of `apply_rerankers` for every n-best list of `table`."""
        if not set(table.rerankers).issubset(RerankerName):
            return self._rerank_table(table)  # A custom re-ranker may read any file.
        input_paths = [self._get_examples_path(table.dataset), self._get_probabilities_path(table)]
        key = (
            self._split,
            table._replace(nbest=compute_table_hash(table.nbest)),
            table.model in self._config.trained_models,
            [path and self._hash_file(path) for path in input_paths],
        )
        return self._table_cache.load_or_compute(key, partial(self._rerank_table, table))

    def apply_baseline(
        self, dataset: str, build_baseline: Callable[[str], Baseline]
    ) -> pd.DataFrame:
        """Return the summaries of the baseline of `dataset`, which is tuned on validation data."""
        name = self._config.datasets[dataset].task.baseline
        labels = {"dataset": dataset, "split": self._split, "model": name, **BASELINE_LABELS}
        path = self._get_examples_path(dataset)
        validation_path = paths.get_examples_path(dataset, "validation")

        def summarize_examples() -> pd.DataFrame:
            summarize = build_baseline(dataset)
            rows = [
                {"id": article_id, "text": summarize(example.article)}
                for article_id, example in sorted(self._read_examples(path).items())
            ]
            return _build_summary_table(rows, labels)

        key = labels, self._hash_file(path), self._hash_file(validation_path)
        return self._table_cache.load_or_compute(key, summarize_examples)

    def _rerank_table(self, table: CandidateTable) -> pd.DataFrame:
        nbest = table.nbest
        if table.model not in self._config.trained_models:
            nbest = nbest.assign(text=list(self._map(tokenize_summary, nbest["text"])))
        examples = self._read_examples(self._get_examples_path(table.dataset))
        inputs = iterate_reranking_inputs(
            nbest, examples, self._load_probabilities(table, examples)
        )
        rows = chain.from_iterable(self._map(partial(apply_rerankers, table.rerankers), inputs))
        labels = {"dataset": table.dataset, "model": table.model, "method": table.method}
        return _build_summary_table(rows, labels | {"split": self._split})

    def _get_examples_path(self, dataset: str) -> Path:
        return paths.get_examples_path(dataset, self._split)

    def _get_probabilities_path(self, table: CandidateTable) -> Path | None:
        """Return the stored output of the model's own selector, if the re-rankers may read one."""
        model = self._config.trained_models.get(table.model)
        if model and model.has_selector and _needs_selector(table):
            return paths.get_token_probabilities_path(table.model, self._split)
        return None

    def _load_probabilities(
        self, table: CandidateTable, examples: Mapping[str, Example]
    ) -> Mapping[str, TokenProbabilities]:
        """Return a trained model's own selector output by id, or else the shipped selector's."""
        if path := self._get_probabilities_path(table):
            return self._read_probabilities(path)
        if table.model in self._config.trained_models or not _needs_selector(table):
            return {}
        by_id = self._shipped_probabilities[table.dataset]
        new_ids = sorted(set(table.nbest["id"]) - by_id.keys())
        articles = [examples[article_id].article for article_id in new_ids]
        by_id |= zip(new_ids, self._map(_run_shipped_selector, articles), strict=True)
        return by_id


def iterate_reranking_inputs(
    nbest: pd.DataFrame,
    examples: Mapping[str, Example],
    probabilities: Mapping[str, TokenProbabilities],
) -> Iterator[tuple[Row, RerankingInput]]:
    """Yield the `beam`, `beta` and `id` of each n-best list of one split, with its input.

    `examples` and `probabilities` are keyed by article id.
    """
    rows = sorted(zip(*(nbest[column].tolist() for column in CANDIDATE_COLUMNS), strict=True))
    for (beam_size, beta, article_id), candidates in groupby(rows, itemgetter(0, 1, 2)):
        example = examples[article_id]
        case = RerankingInput(
            [text for *_, text in candidates],
            example.article,
            example.summary,
            probabilities.get(article_id),
            id=article_id,
        )
        yield {"beam": beam_size, "beta": beta, "id": article_id}, case


def apply_rerankers(names: Sequence[str], labelled_input: tuple[Row, RerankingInput]) -> list[Row]:
    """Return a row with the best summary under each of the re-rankers `names`."""
    labels, case = labelled_input
    candidate_diversity = diversity([text.split() for text in case.candidates])
    return [
        {
            "reranker": name,
            **labels,
            "text": rerank(case)[0],
            "diversity": candidate_diversity,
        }
        for name, rerank in _resolve_rerankers(*names).items()
    ]


@cache
def _resolve_rerankers(*names: str) -> dict[str, Reranker]:
    """Look up `names` once per process. Workers get names, as a custom one may not be picklable."""
    return {name: get_reranker(name) for name in names}


def _needs_selector(table: CandidateTable) -> bool:
    return not RERANKERS_WITHOUT_SELECTOR.issuperset(table.rerankers)


def _build_summary_table(rows: Iterable[Row], labels: Row) -> pd.DataFrame:
    return pd.DataFrame(rows).assign(**labels).reindex(columns=SUMMARY_COLUMNS)


def _run_shipped_selector(article: str) -> TokenProbabilities:
    return load_shipped_selector().predict(article)
