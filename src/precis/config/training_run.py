"""The resolved config of one training run.

It holds only the values that determine the model's weights, so no other parameter retrains it.
"""

from typing import Any, Self

from precis.config.additions import CUSTOM_ATTENTION
from precis.config.base import BaseConfig
from precis.config.hyperparameters import resolve_hyperparameters
from precis.config.model import (
    LengthConfig,
    ModelConfig,
    NetworkConfig,
    PointerNetworkConfig,
    TrainingConfig,
)
from precis.config.names import AttentionName
from precis.config.sections import DatasetConfig
from precis.config.study import StudyConfig


class TrainingRunConfig(BaseConfig):
    """Everything, apart from data and code, that determines a trained model.

    Attributes:
        input_vocabulary_size: If set, the model has its own vocabulary of this size, counted on
            its training articles. Otherwise it uses the dataset's.
        article_count: If set, only this many training articles are used.
        addition_hash: The hash of the model's custom attention module, if it has one.
    """

    seed: int
    dataset: DatasetConfig
    model: ModelConfig
    lengths: LengthConfig
    network: NetworkConfig | PointerNetworkConfig
    training: TrainingConfig
    output_vocabulary_size: int
    input_vocabulary_size: int | None = None
    article_count: int | None = None
    addition_hash: str | None = None

    def with_epoch_count(self, epoch_count: int, **training_changes: Any) -> Self:
        """Return a copy that trains for exactly `epoch_count` epochs, without early stopping."""
        training = self.training.replace(
            max_epochs=epoch_count, min_epochs=None, patience=None, **training_changes
        )
        return self.replace(training=training)

    def with_vocabulary_size(self, size: int) -> Self:
        """Return a copy with one vocabulary of `size` words for both sides, and a full softmax."""
        return self.replace(
            input_vocabulary_size=size,
            output_vocabulary_size=size,
            training=self.training.replace(sampled_classes=None),
        )


def resolve_training_run(config: StudyConfig, model: ModelConfig) -> TrainingRunConfig:
    """Select the parameters of `config` that `model` uses."""
    dataset = config.datasets[model.dataset]
    available = resolve_hyperparameters(config, dataset.task).get_for_model(model)
    unused_keys = _list_unused_keys(model)

    def drop_unused_keys(section: BaseConfig) -> Any:
        return type(section)(**section.model_dump(exclude=unused_keys))

    return TrainingRunConfig(
        seed=config.seed,
        dataset=dataset,
        model=model,
        lengths=drop_unused_keys(available.lengths),
        network=drop_unused_keys(available.network),
        training=available.training,
        output_vocabulary_size=available.output_vocabulary_size,
        input_vocabulary_size=available.input_vocabulary_size,
        addition_hash=CUSTOM_ATTENTION.compute_hash(model.attention),
    )


def _list_unused_keys(model: ModelConfig) -> set[str]:
    """List the optional length and network keys that have no effect on `model`."""
    scores_without_hidden_layer = set(AttentionName) - {AttentionName.ADDITIVE}
    is_used = {
        "max_input": not model.is_hierarchical,
        "max_sentences": model.has_sentence_limit,
        "max_sentence_length": model.is_hierarchical,
        "pos_dim": model.pos,
        "attention": model.attention not in scores_without_hidden_layer,
        "cnn_kernels": model.is_hierarchical,
        "cnn_maps": model.is_hierarchical,
    }
    return {key for key, used in is_used.items() if not used}
