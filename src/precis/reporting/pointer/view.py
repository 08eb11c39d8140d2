"""Selection of the span pointers' systems."""

from typing import NamedTuple

from precis.evaluation.article_scores import NUMBERS_RESTORED
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.sweep.view import SweepView, find_main_news_model
from precis.reporting.system import FULL_LENGTH, System
from precis.reporting.views import NotRunError, ScoreView


class SamplingView(NamedTuple):
    """The systems that sample from one span pointer.

    Attributes:
        scores: On all of `decode.split` if the systems decoded it, or else on the common subset.
        systems: One per re-ranker.
        length: The suffix of the ROUGE columns to report.
    """

    scores: ScoreView
    systems: list[System]
    length: str


def select_sampling(artifacts: RunArtifacts, *, anonymized: bool) -> SamplingView | None:
    """Select the span pointer of anonymized news, or of plain news. Return None if it has none."""
    config = artifacts.config
    if (model := config.find_pointer_model(anonymized=anonymized)) is None:
        return None
    rows = artifacts.select_run(model).datasets[config.models[model].dataset].scores
    scores = ScoreView(rows, config.seed)
    if not scores.list_sampling_systems(model):
        scores = ScoreView(rows[rows["swept"]], config.seed)
    length = NUMBERS_RESTORED if anonymized else FULL_LENGTH
    return SamplingView(scores, scores.list_sampling_systems(model), length)


class PointerView(SweepView):
    """The `SweepView` of the span pointer of plain news, which the run must have decoded.

    Attributes:
        plain_sampling: That model's sampling systems.
        anonymized_sampling: Those of the span pointer of anonymized news, if there is one.
        sweeps: The view of the thesis's main model, unless that is this model, and this view.
    """

    def __init__(self, artifacts: RunArtifacts, *, quote_corpus: bool = False) -> None:
        model = artifacts.config.find_pointer_model(anonymized=False)
        if model is None:
            raise NotRunError("searches has no model with decoder=pointer and anonymize=false")
        super().__init__(artifacts, model, quote_corpus=quote_corpus)
        self.plain_sampling = select_sampling(artifacts, anonymized=False)
        self.anonymized_sampling = select_sampling(artifacts, anonymized=True)
        self.sweeps: list[SweepView] = [self]
        if (thesis_model := find_main_news_model(self.config)) != model:
            self.sweeps.insert(0, SweepView(artifacts, thesis_model))
