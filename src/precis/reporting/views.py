"""Selections from a run's artifacts that every page uses. Views read no files."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from precis.config.generation import GREEDY, SAMPLE, get_methods
from precis.core.paths import SHOWCASE_SPLIT
from precis.evaluation.candidates import FILE_METHOD
from precis.reporting.artifacts import ExtraArtifacts, RunArtifacts
from precis.reporting.system import ROUGE1, SYSTEM_KEY_COLUMNS, System, get_baseline


class NotRunError(LookupError):
    """The run's parameters omit a system, a model or an extra that a comparison requires."""


class ScoredSystem(NamedTuple):
    """A system and its rows of `articles.parquet`, indexed and ordered by article id."""

    system: System
    scores: pd.DataFrame


class ScoreView:
    """Per-article scores of the systems that decoded all of one set of articles.

    Args:
        scores: Rows of `articles.parquet` for one dataset. Those of the extra `beta` and of
            outside systems are ignored.
        seed: Seed for bootstrap intervals over these scores.
    """

    def __init__(self, scores: pd.DataFrame, seed: int) -> None:
        scores = scores[~scores["other_beta"] & (scores["method"] != FILE_METHOD)]
        self.seed = seed
        self.article_count: int = scores["id"].nunique()
        self._rows_by_system = {
            System(*key): rows.sort_values("id")
            for key, rows in scores.groupby(SYSTEM_KEY_COLUMNS, sort=False)
            if len(rows) == self.article_count
        }
        self.systems = list(self._rows_by_system)

    def __contains__(self, system: System) -> bool:
        return system in self._rows_by_system

    def filter_systems(self, systems: Iterable[System]) -> list[System]:
        """Return those of `systems` that have scores, in the given order."""
        return [system for system in systems if system in self]

    def list_sampling_systems(self, model: str) -> list[System]:
        """List the systems that sample from `model`, one per re-ranker."""
        return [
            system for system in self.systems if (system.model, system.method) == (model, SAMPLE)
        ]

    def get_values(self, system: System, column: str = ROUGE1) -> np.ndarray:
        """Return `column` [articles], ordered by article id so that systems can be paired.

        Raises:
            NotRunError: `system` has no scores.
        """
        if system not in self:
            raise NotRunError(f"no scores for system={system.label!r}")
        return self._rows_by_system[system][column].to_numpy()

    def get_scored_system(self, system: System) -> ScoredSystem:
        """Return all score columns of `system`, which must have scores."""
        return ScoredSystem(system, self._rows_by_system[system].set_index("id"))

    def get_beta(self, system: System) -> float:
        """Return the weight of the repetition penalty with which `system` was decoded."""
        return float(self.get_values(system, "beta")[0])


class DatasetView:
    """The dataset that a page describes.

    Args:
        artifacts: The run.
        dataset_name: A key of `artifacts.datasets`.
        quote_corpus: Whether the page may contain text of the corpus.

    Attributes:
        quotable_splits: The splits from which the page displays text.
    """

    def __init__(
        self, artifacts: RunArtifacts, dataset_name: str, *, quote_corpus: bool = False
    ) -> None:
        self.artifacts, self.dataset_name = artifacts, dataset_name
        self.config = config = artifacts.config
        self.task = config.datasets[dataset_name].task
        self.dataset = artifacts.datasets[dataset_name]
        self.baseline = get_baseline(self.task)
        self.quotable_splits = [SHOWCASE_SPLIT]
        if self.dataset.counts["synthetic"]:
            # The showcase articles are out of vocabulary for a model of synthetic text.
            self.quotable_splits = [config.decode.split]
        elif quote_corpus:
            self.quotable_splits.append(config.decode.split)


class ModelView(DatasetView):
    """A page's main model, and the systems that share its dataset.

    Args:
        artifacts: The run. The view takes the settings of the run that decoded `model`.
        model: The main model, which must have a search.
        quote_corpus: Whether the page may contain text of the corpus.

    Attributes:
        scores: On the articles that every search decoded.
        beam_sizes: The values of `decode.beams`, in increasing order.
    """

    def __init__(self, artifacts: RunArtifacts, model: str, *, quote_corpus: bool = False) -> None:
        artifacts = artifacts.select_run(model)
        self.model, config = model, artifacts.config
        super().__init__(artifacts, config.models[model].dataset, quote_corpus=quote_corpus)
        self.scores = ScoreView(self.dataset.scores[self.dataset.scores["swept"]], config.seed)
        self.beam_sizes = sorted(set(config.decode.beams))
        self.min_beam_size, self.max_beam_size = self.beam_sizes[0], self.beam_sizes[-1]

    def list_widest_systems(self) -> list[System]:
        """List the main model's searches at the largest beam size, with each re-ranker."""
        beam_methods = _list_beam_methods()
        return self.scores.filter_systems(
            System(self.model, self.max_beam_size, search.method, reranker)
            for search in self.config.searches.values()
            if search.model == self.model and search.method in beam_methods
            for reranker in search.rerankers
        )

    def list_compared_systems(self) -> list[System]:
        """List the systems of `list_widest_systems`, then those that ignore `decode.beams`.

        The latter sample or pool. Greedy search is omitted.
        """
        excluded_methods = {GREEDY, *_list_beam_methods()}
        return self.list_widest_systems() + [
            system
            for system in self.scores.systems
            if system.model == self.model and system.method not in excluded_methods
        ]

    def get_curve(self, model: str) -> pd.DataFrame:
        """Return the learning curve of `model`. Raise `NotRunError` if it was not trained."""
        if model not in self.artifacts.models:
            raise NotRunError(f"models has no entry {model!r}")
        return self.artifacts.models[model].curve

    def get_extra(self, name: str) -> ExtraArtifacts:
        """Return the outputs of the extra `name`. Raise `NotRunError` if it did not run."""
        if name not in self.artifacts.extras:
            raise NotRunError(f"study.extras does not contain '{name}'")
        return self.artifacts.extras[name]

    def get_summaries(self, system: System, split: str) -> dict[str, str]:
        """Return the system's summaries of the loaded articles of `split`, by article id."""
        rows = self._summary_rows[(*system, self.scores.get_beta(system), split)]
        return dict(zip(rows["id"], rows["text"], strict=True))

    @cached_property
    def _summary_rows(self) -> dict[tuple, pd.DataFrame]:
        return dict(iter(self.dataset.summaries.groupby([*SYSTEM_KEY_COLUMNS, "beta", "split"])))


def _list_beam_methods() -> list[str]:
    return [name for name, method in get_methods().items() if method.uses_beams]
