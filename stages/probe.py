"""Store each selector's token probabilities, and the attention weights that the reports plot."""

from precis.config.decoding_run import EvaluationScope
from precis.config.study import StudyConfig
from precis.core import paths
from precis.core.storage import create_tracked_directory


def run(config: StudyConfig) -> None:
    """Probe every model of the evaluation scope."""
    create_tracked_directory(paths.PROBES)
    scope = EvaluationScope.load(paths.EVALUATION_SCOPE)
    for model, article_count in scope.probed_article_counts.items():
        from precis.inference.probes import write_probes  # It imports Keras.

        write_probes(model, config.decode.split, article_count)
