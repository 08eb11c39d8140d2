"""Selection of what only the thesis's page displays: timings and n-best lists."""

import pandas as pd

from precis.reporting.artifacts import RunArtifacts
from precis.reporting.sweep.view import SweepView, find_main_news_model
from precis.reporting.system import System
from precis.reporting.views import NotRunError


class ThesisView(SweepView):
    """The `SweepView` of the main news model, which is AttnSeq2Seq if that was decoded."""

    def __init__(self, artifacts: RunArtifacts, *, quote_corpus: bool = False) -> None:
        model = find_main_news_model(artifacts.config)
        super().__init__(artifacts, model, quote_corpus=quote_corpus)

    def select_timings(self, system: System) -> pd.DataFrame:
        """Return the `articles` and `seconds` of each batch of `decode.split`.

        Raises:
            NotRunError: `system` has no scores.
        """
        beta = self.scores.get_beta(system)
        timings = self.artifacts.searches[system.model, system.method].timings
        return _select_pass(timings, self.config.decode.split, system.beam_size, beta)

    def list_hypotheses(self, system: System, split: str, article_id: str) -> list[str]:
        """List the n-best texts of a displayed article, best first."""
        beta = self.scores.get_beta(system)
        nbest = self.artifacts.searches[system.model, system.method].nbest
        if nbest is None:
            raise NotRunError(f"n-best lists are not loaded for method={system.method}")
        rows = _select_pass(nbest, split, system.beam_size, beta)
        return rows.loc[rows["id"] == article_id, "text"].tolist()


def _select_pass(rows: pd.DataFrame, split: str, beam_size: int, beta: float) -> pd.DataFrame:
    return rows[(rows["split"] == split) & (rows["beam"] == beam_size) & (rows["beta"] == beta)]
