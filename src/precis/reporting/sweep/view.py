"""Selection of a news model's systems by beam size, method and beta."""

import pandas as pd

from precis.config.generation import BEAM, DBS_L
from precis.config.names import ExtraName, RerankerName
from precis.config.study import StudyConfig
from precis.config.tasks import NEWS
from precis.reporting.system import ATTN_SEQ2SEQ, SYSTEM_KEY_COLUMNS, System
from precis.reporting.views import ModelView


def find_main_news_model(config: StudyConfig) -> str:
    """Return AttnSeq2Seq if it has a search, or else the first news model that has one."""
    models = config.list_decoded_models(NEWS)
    return ATTN_SEQ2SEQ if ATTN_SEQ2SEQ in models else models[0]


class SweepView(ModelView):
    """The decoding methods of a news model, and the other models of its dataset."""

    def get_widest_system(self, method: str = BEAM, reranker: str = RerankerName.NONE) -> System:
        """Return the main model's system at the largest beam size. It may have no scores."""
        return System(self.model, self.max_beam_size, method, reranker)

    def list_model_systems(self, beam_size: int) -> list[System]:
        """List each model of the dataset with standard beam search and no re-ranker."""
        return self.scores.filter_systems(
            System(model, beam_size) for model in self.config.trained_models
        )

    def list_beam_variants(self, system: System) -> list[System]:
        """List `system` at each of `beam_sizes`."""
        return [system.with_beam_size(beam_size) for beam_size in self.beam_sizes]

    def list_initial_viewer_systems(self) -> list[System]:
        """List the systems that are selected when the viewer opens."""
        widest = [self.get_widest_system(), self.get_widest_system(DBS_L, RerankerName.TOP5SENT)]
        systems = [
            *self.list_model_systems(self.min_beam_size),
            *self.scores.filter_systems(widest),
            *(system for system in self.scores.systems if system.reranker == RerankerName.COMPOSED),
        ]
        return list(dict.fromkeys(systems))

    def select_comparable_curves(self) -> dict[str, pd.DataFrame]:
        """Return, by name, the curves of the models with the main model's decoder and task."""
        decoder = self.config.trained_models[self.model].decoder
        return {
            name: self.get_curve(name)
            for name, model in self.config.trained_models.items()
            if model.decoder == decoder and self.config.get_task(name) == self.task
        }

    def select_beta_scores(self) -> dict[System, dict[float, pd.DataFrame]]:
        """Return the per-article scores of DBS-L, without and with Top5Sent, by increasing beta.

        The result is empty unless the extra `beta` ran.
        """
        if ExtraName.BETA not in self.config.study.extras:
            return {}
        systems = self.scores.filter_systems(
            self.get_widest_system(DBS_L, reranker)
            for reranker in (RerankerName.NONE, RerankerName.TOP5SENT)
        )
        scores = self.dataset.scores
        groups = scores[scores["swept"]].groupby(SYSTEM_KEY_COLUMNS)
        return {
            system: dict(iter(groups.get_group(system).sort_values("id").groupby("beta")))
            for system in systems
        }
