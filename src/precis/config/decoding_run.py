"""The resolved configs of the `decode`, `probe` and `score` stages."""

from functools import partial

from precis.config.additions import CUSTOM_PENALTIES
from precis.config.base import BaseConfig
from precis.config.generation import DBS_L, GenerationConfig, build_generation_configs, get_methods
from precis.config.names import AttentionName, ExtraName
from precis.config.sections import SearchConfig
from precis.config.splits import get_documents_path
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES
from precis.core import paths
from precis.core.storage import compute_hash


class DecodingPass(BaseConfig):
    """One search over the first `article_count` articles of the split, or over all of them."""

    generation: GenerationConfig
    article_count: int | None = None


class DecodingRunConfig(BaseConfig):
    """Everything, apart from the model and the code, that determines a search's n-best lists.

    Attributes:
        examples_hash: Hash of the examples to decode, or of the documents for a pre-trained model.
            `dvc.yaml` cannot name a search's dataset, so this stands in for that dependency.
        addition_hash: Hash of the method's custom penalty, if it has one.
    """

    split: str
    passes: list[DecodingPass]
    examples_hash: str
    addition_hash: str | None = None


class EvaluationScope(BaseConfig):
    """Which articles and models the stages after `decode` process.

    Attributes:
        sweep_article_count: The articles that every search decodes. None means the whole split.
        selector_article_counts: For each trained model with a selector, the articles for which
            re-ranking needs its token probabilities. None means the whole split.
        attention_models: Other models whose attention weights the report plots.
    """

    sweep_article_count: int | None = None
    selector_article_counts: dict[str, int | None]
    attention_models: list[str]

    @property
    def probed_article_counts(self) -> dict[str, int | None]:
        """The models that the `probe` stage runs, each with its number of articles."""
        return dict.fromkeys(self.attention_models, 1) | self.selector_article_counts


def resolve_decoding_run(config: StudyConfig, search: SearchConfig) -> DecodingRunConfig:
    """Select the parameters of `config` that `search` uses, and hash its input examples."""
    if search.pooled_methods:
        return DecodingRunConfig(split=config.decode.split, passes=[], examples_hash="")
    get_input_path = (
        partial(get_documents_path, config.get_task(search.model))
        if search.model in config.pretrained_models
        else partial(paths.get_examples_path, config.models[search.model].dataset)
    )
    return DecodingRunConfig(
        split=config.decode.split,
        passes=list_decoding_passes(config, search),
        examples_hash=compute_hash(
            map(get_input_path, (config.decode.split, paths.SHOWCASE_SPLIT))
        ),
        addition_hash=CUSTOM_PENALTIES.compute_hash(get_methods()[search.method].custom_penalty),
    )


def list_decoding_passes(config: StudyConfig, search: SearchConfig) -> list[DecodingPass]:
    """List a pass per beam size of `search`, followed by those of the extra `beta`."""
    decode = config.decode
    sweep = build_generation_configs(search.method, decode, config.seed)
    by_option = {True: sweep, False: [], "narrowest": sweep[:1], "widest": sweep[-1:]}
    article_counts = {
        generation: None if generation in by_option[search.all_articles] else decode.articles
        for generation in sweep
    }
    if search.method == DBS_L and ExtraName.BETA in config.study.extras:
        for beta in sorted(decode.betas):
            article_counts.setdefault(sweep[-1].replace(beta=beta), decode.articles)
    return [
        DecodingPass(generation=generation, article_count=article_count)
        for generation, article_count in article_counts.items()
    ]


def resolve_evaluation_scope(config: StudyConfig) -> EvaluationScope:
    """Derive the scope from the searches of `config`."""
    selector_article_counts: dict[str, int | None] = {}
    for search in config.searches.values():
        if (model := config.trained_models.get(search.model)) and model.has_selector:
            selector_article_counts.setdefault(search.model, config.decode.articles)
            if search.all_articles:
                selector_article_counts[search.model] = None
    return EvaluationScope(
        sweep_article_count=config.decode.articles,
        selector_article_counts=selector_article_counts,
        attention_models=[
            name
            for name in config.list_decoded_models(HEADLINES)
            if config.trained_models[name].attention != AttentionName.NONE
        ],
    )
