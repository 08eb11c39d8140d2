"""Selection of a pre-trained model's systems."""

from functools import cached_property

from precis.config.generation import BEAM, DBS_L
from precis.config.names import RerankerName
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.comparisons import RougeComparison, compare_systems
from precis.reporting.sweep.view import SweepView
from precis.reporting.system import System
from precis.reporting.views import NotRunError

# The oracle reads the reference, and the other two select sentences of the article.
UNCREDITED_RERANKERS = (RerankerName.ORACLE, RerankerName.EXTRACTIVE, RerankerName.FAITHFUL)


class PretrainedView(SweepView):
    """The `SweepView` of a pre-trained model. An empty `model` selects the first with a search.

    Attributes:
        checkpoint: The model's name and resolved revision.
        checkpoint_beam_size: Its own beam size, or None without a search of method `beam`.
        base: The reference point of the margins: beam search without a re-ranker, at the beam size
            nearest to the checkpoint's. None if that was not run.
    """

    def __init__(
        self, artifacts: RunArtifacts, model: str = "", *, quote_corpus: bool = False
    ) -> None:
        if not (models := artifacts.config.list_decoded_pretrained_models()):
            raise NotRunError("searches has no pre-trained model")
        super().__init__(artifacts, model or models[0], quote_corpus=quote_corpus)
        self.checkpoint = artifacts.pretrained_models[self.model]
        self.checkpoint_beam_size: int | None = None
        self.base: System | None = None
        if self.get_widest_system() in self.scores:
            timings = artifacts.searches[self.model, BEAM].timings
            self.checkpoint_beam_size = target_size = int(timings["checkpoint_beam"].iloc[0])
            nearest_size = min(self.beam_sizes, key=lambda size: abs(size - target_size))
            self.base = System(self.model, nearest_size)

    @cached_property
    def margins(self) -> list[RougeComparison]:
        """The re-rankers of `base`, the compared systems and the baseline, each against `base`."""
        if self.base is None:
            return []
        systems = [
            *(
                system
                for system in self.scores.systems
                if self.base == system.with_reranker(RerankerName.NONE)
            ),
            *self.list_compared_systems(),
            self.baseline,
        ]
        base = self.scores.get_scored_system(self.base)
        pairs = [
            (self.scores.get_scored_system(system), base)
            for system in dict.fromkeys(systems)
            if system != self.base
        ]
        return compare_systems(pairs, self.scores.seed)

    def format_label(self, system: System) -> str:
        """Return the system's label without the name of this page's model."""
        return system.label.removeprefix(f"{self.model}, ")

    def find_best_margin(self) -> RougeComparison | None:
        """Return the largest ROUGE-1 margin of a system that uses the model and no reference."""
        margins = [
            margin
            for margin in self.margins
            if margin.system.model == self.model
            and margin.system.reranker not in UNCREDITED_RERANKERS
        ]
        return max(margins, key=lambda margin: margin.results[0].difference.value, default=None)

    def list_initial_viewer_systems(self) -> list[System]:
        """List `base`, the thesis's main system, and the system with the best margin."""
        best_margin = self.find_best_margin()
        systems = [
            self.base,
            self.get_widest_system(DBS_L, RerankerName.TOP5SENT),
            best_margin and best_margin.system,
        ]
        selected = self.scores.filter_systems(dict.fromkeys(filter(None, systems)))
        return selected or [system for system in self.scores.systems if system.model == self.model]
