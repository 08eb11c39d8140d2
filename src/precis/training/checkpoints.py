"""The complete state of a training run, in one atomically replaced file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import keras
import numpy as np
from numpy.typing import ArrayLike

from precis.core.errors import PrecisError
from precis.core.storage import write_atomically
from precis.training.history import ValidationRecord

CHECKPOINT_FILE = "checkpoint.npz"


@dataclass
class TrainingProgress:
    """The trainer's state, apart from the variables of the model and the optimizer.

    `loss_sum`, `article_count` and `seconds` accumulate since the last validation.
    """

    step: int = 0
    history: list[ValidationRecord] = field(default_factory=list)
    best_weights: list[np.ndarray] = field(default_factory=list)  # at the lowest validation loss
    loss_sum: float = 0.0
    article_count: int = 0
    seconds: float = 0.0


def save_checkpoint(
    directory: Path, progress: TrainingProgress, variables: Sequence[keras.Variable]
) -> None:
    """Replace the checkpoint in `directory`. Non-finite variables raise and are not written."""
    arrays = [variable.numpy() for variable in variables]
    for array in arrays:
        check_finite(array, progress.step)
    counters = json.dumps({**vars(progress), "best_weights": len(progress.best_weights)})
    with write_atomically(directory / CHECKPOINT_FILE) as temporary_path:
        np.savez(temporary_path, *arrays, *progress.best_weights, counters=counters)


def restore_checkpoint(directory: Path, variables: Sequence[keras.Variable]) -> TrainingProgress:
    """Assign `variables` from the checkpoint in `directory`, if any, and return its progress."""
    if not (directory / CHECKPOINT_FILE).exists():
        return TrainingProgress()
    with np.load(directory / CHECKPOINT_FILE, allow_pickle=False) as archive:
        counters = json.loads(str(archive["counters"]))
        array_count = len(variables) + counters["best_weights"]
        arrays = [archive[f"arr_{index}"] for index in range(array_count)]
    for variable, array in zip(variables, arrays, strict=False):
        variable.assign(array)
    counters["history"] = [ValidationRecord(*row) for row in counters["history"]]
    counters["best_weights"] = arrays[len(variables) :]
    return TrainingProgress(**counters)


def check_finite(values: ArrayLike, step: int) -> None:
    """Raise `PrecisError` if a loss or a weight is NaN or infinite at `step`."""
    if not np.isfinite(values).all():
        raise PrecisError(f"training diverged at step {step}; lower the model's learning_rate")
