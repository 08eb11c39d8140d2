"""Selection of the headline study's systems and extras."""

import pandas as pd

from precis.config.model import ATTENTION_DECODER
from precis.config.names import ExtraName
from precis.config.tasks import HEADLINES
from precis.experiments.definitions import (
    UNK_ALLOWED,
    find_bilinear_headline_model,
    format_vocabulary_run_name,
)
from precis.reporting.artifacts import RunArtifacts
from precis.reporting.published import HEADLINE_REPORT
from precis.reporting.system import System, get_greedy_system
from precis.reporting.views import ModelView, NotRunError


class HeadlineView(ModelView):
    """The view of the bilinear headline model if it was decoded, or else of the first that was.

    Attributes:
        models: The decoded models of the main model's dataset.
        vocabulary_sizes: The sizes of the extra `vocabulary`, in increasing order.
    """

    def __init__(self, artifacts: RunArtifacts, *, quote_corpus: bool = False) -> None:
        config = artifacts.config
        models = config.list_decoded_models(HEADLINES)
        bilinear_model = find_bilinear_headline_model(config)
        model = bilinear_model if bilinear_model in models else models[0]
        super().__init__(artifacts, model, quote_corpus=quote_corpus)
        dataset = config.trained_models[model].dataset
        self.models = [name for name in models if config.trained_models[name].dataset == dataset]
        self.vocabulary_sizes = sorted(self.config.headlines.vocabularies)

    def list_non_oracle_systems(self) -> list[System]:
        """List the models' systems that do not read the reference. The baseline is excluded."""
        return [
            system
            for system in self.scores.systems
            if not system.is_oracle and system.model in self.models
        ]

    def list_initial_viewer_systems(self) -> list[System]:
        """List the systems that are selected when the viewer opens: each greedy search."""
        return self.scores.filter_systems(map(get_greedy_system, self.config.trained_models))

    def select_vocabulary_run(
        self, size: int, decoder: str = ATTENTION_DECODER, search: str = UNK_ALLOWED
    ) -> pd.DataFrame:
        """Return the per-article scores of one search of one run of the extra `vocabulary`.

        Raises:
            NotRunError: The extra did not run, or has no run for `size` and `decoder`.
        """
        runs = self.get_extra(ExtraName.VOCABULARY).scores
        if (rows := runs.get(format_vocabulary_run_name(decoder, size))) is None:
            raise NotRunError(f"the extra vocabulary has no run for {decoder=} and {size=}")
        return rows[rows["search"] == search]

    def select_optimizer_run(self, name: str, search: str = UNK_ALLOWED) -> pd.DataFrame:
        """Return the per-article scores of one search of one run of the extra `optimizer`."""
        rows = self.get_extra(ExtraName.OPTIMIZER).scores[name]
        return rows[rows["search"] == search]

    def select_optimizer_curves(self) -> dict[str, pd.DataFrame]:
        """Return, by label, the curves of the extra `optimizer` and then the main model's."""
        section = self.config.headlines
        label = f"{section.optimizer.capitalize()} {section.learning_rate}, as above"
        return {**self.get_extra(ExtraName.OPTIMIZER).curves, label: self.get_curve(self.model)}

    def get_overfit_curve(self) -> pd.DataFrame:
        """Return the learning curve of the extra `overfit`."""
        (curve,) = self.get_extra(ExtraName.OVERFIT).curves.values()
        return curve

    def select_overfit_scores(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Return the scores of the extra `overfit` at every `epoch`: training, then held-out."""
        (rows,) = self.get_extra(ExtraName.OVERFIT).scores.values()
        return rows[rows["split"] == "train"], rows[rows["split"] != "train"]

    def find_published_stop_epoch(self) -> float:
        """Return the validated epoch of the extra `overfit` nearest to the report's last epoch."""
        epochs = self.get_overfit_curve()["epoch"]
        return min(epochs, key=lambda epoch: abs(epoch - HEADLINE_REPORT["overfit_stopped"]))


def format_system_label(system: System) -> str:
    """Return the system's label, shortened to the model's name for plain greedy search."""
    return system.model if system == get_greedy_system(system.model) else system.label
