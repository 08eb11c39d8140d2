"""Optimizers and the learning-rate schedule."""

import re
from dataclasses import dataclass

import keras
from keras import ops

from precis.config.model import TrainingConfig
from precis.config.names import OptimizerName
from precis.models.backend import Tensor
from precis.models.base import SummarizationModel

OPTIMIZER_CLASSES: dict[str, type[keras.Optimizer]] = {
    OptimizerName.ADAM: keras.optimizers.Adam,
    OptimizerName.ADADELTA: keras.optimizers.Adadelta,
    OptimizerName.MUON: keras.optimizers.Muon,
}


@dataclass
class LinearDecay(keras.optimizers.schedules.LearningRateSchedule):
    """A constant rate that falls linearly to zero over the final `decay` of `step_count` steps.

    The compiled update evaluates it, so no rate is copied to the device at each step.
    """

    learning_rate: float
    decay: float
    step_count: int

    def __call__(self, step: Tensor) -> Tensor:
        """Return the rate of the update that follows `step` updates."""
        remaining_count = self.step_count - ops.cast(step, "float32")
        decay_step_count = self.decay * self.step_count or 1
        return self.learning_rate * ops.minimum(remaining_count / decay_step_count, 1.0)


def build_optimizer(
    config: TrainingConfig, model: SummarizationModel, step_count: int
) -> keras.Optimizer:
    """Build `config.optimizer` for the variables of `model`, with global-norm gradient clipping.

    The schedule spans `step_count` updates.
    Muon updates the weight matrices. It leaves vectors and `model.list_lookup_tables()` to Adam.
    """
    options: dict[str, object] = {"global_clipnorm": config.clip_norm}
    if config.optimizer == OptimizerName.MUON:
        options |= {
            "momentum": 0.9,
            "weight_decay": 0.05,
            # Keras matches these patterns against variable paths, which are unique in a process.
            "exclude_layers": [
                f"^{re.escape(table.path)}$" for table in model.list_lookup_tables()
            ],
            "exclude_embeddings": False,
        }
    schedule = LinearDecay(config.learning_rate, config.decay, step_count)
    optimizer = OPTIMIZER_CLASSES[config.optimizer](schedule, **options)
    optimizer.build(model.trainable_variables)
    return optimizer
