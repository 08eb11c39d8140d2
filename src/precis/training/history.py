"""The validation schedule, its records, and early stopping (thesis §4.2)."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from precis.config.model import TrainingConfig
from precis.core.storage import write_atomically


class ValidationRecord(NamedTuple):
    """One validation, and the training since the previous one. The fields are a curve's columns."""

    step: int
    epoch: float  # an integer at the end of an epoch
    train_loss: float  # with the sampled softmax, if that is used
    validation_loss: float  # with the full softmax
    articles: int
    seconds: float


def compute_validation_steps(config: TrainingConfig, steps_per_epoch: int) -> set[int]:
    """Return the steps after which the model is validated. They include the last step."""
    count = config.checks_per_epoch
    offsets = [-(-steps_per_epoch * index // count) for index in range(1, count + 1)]
    interval = config.epochs_per_check
    epochs = [*range(interval, config.max_epochs, interval), config.max_epochs]
    return {(epoch - 1) * steps_per_epoch + offset for epoch in epochs for offset in offsets}


def should_stop(history: Sequence[ValidationRecord], config: TrainingConfig) -> bool:
    """Return whether training ends after the last record of `history`.

    It ends at `max_epochs`, or, from `min_epochs` on, after `patience` epochs without a new lowest
    validation loss. Only validations at the end of an epoch count.
    """
    if not history or history[-1].epoch % 1:
        return False
    epoch = history[-1].epoch
    if epoch >= config.max_epochs:
        return True
    if config.patience is None or epoch < (config.min_epochs or 0):
        return False
    epoch_ends = [record for record in history if record.epoch % 1 == 0]
    best_epoch = min(epoch_ends, key=lambda record: record.validation_loss).epoch
    return epoch - best_epoch >= config.patience


def write_curve(path: Path, history: Sequence[ValidationRecord]) -> None:
    """Write `history` to `path` as CSV."""
    with write_atomically(path) as temporary_path, temporary_path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([ValidationRecord._fields, *history])
