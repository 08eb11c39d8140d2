"""Resolution of the pre-trained models and of the judge to exact revisions. It loads no model."""

from precis.config.names import ExtraName
from precis.config.sources import FaithfulnessRunConfig, JudgeConfig, PretrainedRevisions
from precis.config.study import StudyConfig
from precis.config.tasks import NEWS
from precis.core import paths
from precis.core.errors import PrecisError
from precis.faithfulness.judge import DEFAULT_JUDGE
from precis.pretrained.checkpoint import resolve_revision


def resolve_pretrained_revisions(config: StudyConfig) -> PretrainedRevisions:
    """Resolve the revision of each entry of `models` that has the key `pretrained`."""
    return PretrainedRevisions(
        by_model={
            name: _resolve_revision(f"models.{name}", model.pretrained, model.revision)
            for name, model in config.pretrained_models.items()
        }
    )


def resolve_faithfulness_run(config: StudyConfig) -> FaithfulnessRunConfig:
    """Select the parameters of the extra `faithfulness`, and resolve its judge's revision."""
    if ExtraName.FAITHFULNESS not in config.study.extras:
        return FaithfulnessRunConfig()
    datasets = [key for key in config.list_scored_datasets() if config.datasets[key].task == NEWS]
    if not datasets:
        raise PrecisError("study.extras: faithfulness requires a search or a system on news")
    section = config.faithfulness
    name = section.judge or DEFAULT_JUDGE
    judge = JudgeConfig(
        name=name,
        revision=_resolve_revision("faithfulness.judge", name, section.revision),
        datasets=datasets,
        article_count=min(section.articles, config.decode.articles or section.articles),
        rerankers=section.rerankers,
    )
    return FaithfulnessRunConfig(judge=judge)


def _resolve_revision(key: str, name: str, revision: str | None) -> str:
    try:
        return resolve_revision(paths.resolve_model_location(name), revision)
    except PrecisError as error:
        raise PrecisError(f"{key}: {error}") from None
