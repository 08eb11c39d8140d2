"""Which sections of `params.yaml` supply the hyperparameters of each task and architecture."""

from typing import Any, NamedTuple

from precis.config.base import BaseConfig, NonEmptyString, PositiveInt
from precis.config.model import (
    POINTER_DECODER,
    LengthConfig,
    ModelConfig,
    NetworkConfig,
    PointerNetworkConfig,
    TrainingConfig,
)
from precis.config.study import StudyConfig
from precis.config.tasks import HEADLINES, NEWS, TaskConfig

DEFAULT_CLIP_NORM = 2.0  # for the sections that have no `clip_norm` key


class EmbeddingConfig(BaseConfig):
    """How a dataset's word vectors are obtained: by CBOW, or from `pretrained` vectors."""

    size: PositiveInt
    epochs: PositiveInt | None = None
    window: PositiveInt | None = None
    pretrained: NonEmptyString | None = None  # a path, or a name that gensim downloads
    file_stamp: list[int] | None = None  # size and modification time of a `pretrained` file


class ModelHyperparameters(NamedTuple):
    """The hyperparameters that are available to an architecture on one task."""

    lengths: LengthConfig
    network: NetworkConfig | PointerNetworkConfig
    training: TrainingConfig
    output_vocabulary_size: int
    input_vocabulary_size: int | None = None  # None uses the dataset's vocabulary


class TaskHyperparameters(NamedTuple):
    """All hyperparameters of one task."""

    embeddings: EmbeddingConfig
    default: ModelHyperparameters
    by_decoder: dict[str, ModelHyperparameters]  # for architectures with their own section

    def get_for_model(self, model: ModelConfig) -> ModelHyperparameters:
        """Return the hyperparameters of `model`'s architecture."""
        return self.by_decoder.get(model.decoder, self.default)


def resolve_hyperparameters(config: StudyConfig, task: TaskConfig) -> TaskHyperparameters:
    """Collect the hyperparameters of `task` from the sections of `config`."""
    return {NEWS: _resolve_news, HEADLINES: _resolve_headlines}[task](config)


def _resolve_news(config: StudyConfig) -> TaskHyperparameters:
    pointer, word_dim = config.pointer, config.network.word_dim
    return TaskHyperparameters(
        embeddings=_build_embedding_config(
            word_dim, config.word2vec.vectors, config.word2vec.epochs, config.word2vec.window
        ),
        default=ModelHyperparameters(
            LengthConfig(**dict(config.text)),
            NetworkConfig(**dict(config.network)),
            TrainingConfig(**dict(config.train)),
            config.vocabulary.output,
        ),
        by_decoder={
            POINTER_DECODER: ModelHyperparameters(
                LengthConfig(max_input=pointer.max_input, max_output=pointer.max_output),
                PointerNetworkConfig(word_dim=word_dim, hidden=pointer.hidden, focus=pointer.focus),
                _build_training_config(pointer, max_epochs=len(pointer.input_limits)),
                pointer.output_words,
            )
        },
    )


def _resolve_headlines(config: StudyConfig) -> TaskHyperparameters:
    section = config.headlines
    word_dim, hidden = section.word_dim, section.hidden
    default = ModelHyperparameters(
        LengthConfig(max_input=section.max_input, max_output=section.max_output),
        NetworkConfig(word_dim=word_dim, hidden=hidden, attention=hidden, bridge=False),
        _build_training_config(section, max_epochs=section.epochs),
        output_vocabulary_size=section.words,
        input_vocabulary_size=section.words,
    )
    optimizer = config.pointer.model_dump(include={"optimizer", "learning_rate", "decay"})
    pointer = default._replace(
        # The pointer's `hidden` is per direction. Halving it matches the LSTMs' state size.
        network=PointerNetworkConfig(
            word_dim=word_dim, hidden=hidden // 2, focus=section.max_input
        ),
        training=default.training.replace(max_epochs=section.pointer_epochs, **optimizer),
    )
    embeddings = _build_embedding_config(
        word_dim, section.vectors, section.word2vec_epochs, config.word2vec.window
    )
    return TaskHyperparameters(embeddings, default, {POINTER_DECODER: pointer})


def _build_embedding_config(
    size: int, pretrained: str | None, epochs: int, window: int
) -> EmbeddingConfig:
    if pretrained:
        return EmbeddingConfig(size=size, pretrained=pretrained)
    return EmbeddingConfig(size=size, epochs=epochs, window=window)


def _build_training_config(section: BaseConfig, max_epochs: int) -> TrainingConfig:
    """Build a fixed-length schedule from the keys that `section` shares with `train`."""
    values: dict[str, Any] = section.model_dump(include=set(TrainingConfig.model_fields))
    return TrainingConfig(**values, max_epochs=max_epochs, clip_norm=DEFAULT_CLIP_NORM)
