"""Selection of the outside systems, and of the systems that each is compared with."""

from functools import cached_property
from itertools import combinations

from precis.config.names import RerankerName
from precis.evaluation.candidates import FILE_METHOD
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.comparisons import RougeComparison, compare_systems, select_scored_system
from precis.reporting.statistics import find_best_system
from precis.reporting.system import System, get_baseline
from precis.reporting.views import DatasetView, NotRunError, ScoredSystem, ScoreView


class OutsideView(DatasetView):
    """The outside systems of all datasets. The page's own dataset is that of the first.

    Attributes:
        systems: By key under `systems`, one per re-ranker, each on the articles of its file.
        baselines: By key under `systems`, the baseline of its dataset on the whole split.
    """

    def __init__(self, artifacts: RunArtifacts, *, quote_corpus: bool = False) -> None:
        entries = artifacts.config.systems
        if not entries:
            raise NotRunError("systems is empty")
        artifacts = artifacts.select_run(next(iter(entries)))
        super().__init__(artifacts, next(iter(entries.values())).dataset, quote_corpus=quote_corpus)
        self.systems = {
            name: [
                self._select_scores(entry.dataset, System(name, 0, FILE_METHOD, reranker))
                for reranker in entry.rerankers
            ]
            for name, entry in entries.items()
        }
        self.baselines = {
            name: self._select_scores(
                entry.dataset, get_baseline(self.config.datasets[entry.dataset].task)
            )
            for name, entry in entries.items()
        }

    @cached_property
    def comparisons(self) -> list[RougeComparison]:
        """The paired tests, as one family.

        Every system is compared with the baseline, and a re-ranked one with its file's first
        choice. The first system of each file is compared with that of each other file of its
        dataset, and with the best system of each model.
        """
        entries, pairs = self.config.systems, []
        for name, variants in self.systems.items():
            pairs += [(variant, self.baselines[name]) for variant in variants]
        for variants in self.systems.values():
            pairs += [
                (variant, base)
                for base in variants
                for variant in variants
                if base.system.reranker == RerankerName.NONE and variant is not base
            ]
        for name, other_name in combinations(entries, 2):
            if entries[name].dataset == entries[other_name].dataset:
                pairs.append((self.systems[name][0], self.systems[other_name][0]))
        for name, entry in entries.items():
            pairs += [(self.systems[name][0], base) for base in self._list_best(entry.dataset)]
        return compare_systems(pairs, self.config.seed)

    def list_baseline_comparisons(self) -> list[RougeComparison]:
        """List the comparison of each system with its baseline."""
        baselines = {baseline.system for baseline in self.baselines.values()}
        return [comparison for comparison in self.comparisons if comparison.base in baselines]

    def _list_best(self, dataset: str) -> list[ScoredSystem]:
        """List each model's best system without an oracle, chosen on its run's common articles."""
        best_systems = []
        for model in dict.fromkeys(search.model for search in self.config.searches.values()):
            if self.config.models[model].dataset != dataset:
                continue
            rows = self.artifacts.select_run(model).datasets[dataset].scores
            scores = ScoreView(rows[rows["swept"] & (rows["model"] == model)], self.config.seed)
            systems = [system for system in scores.systems if not system.is_oracle]
            if systems:
                best_systems.append(self._select_scores(dataset, find_best_system(scores, systems)))
        return best_systems

    def _select_scores(self, dataset: str, system: System) -> ScoredSystem:
        return select_scored_system(self.artifacts.datasets[dataset].scores, system)
