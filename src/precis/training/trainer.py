"""The training loop: updates, validation, checkpoints and early stopping."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from precis.config.model import TrainingConfig
from precis.models.backend import Tensor, compile_function, compile_update
from precis.models.base import SummarizationModel
from precis.models.devices import resolve_precision
from precis.training import checkpoints
from precis.training.batches import EncodedDataset
from precis.training.checkpoints import TrainingProgress, check_finite
from precis.training.class_sampler import ClassSampler
from precis.training.distributed import DistributedContext
from precis.training.history import ValidationRecord, compute_validation_steps, should_stop
from precis.training.optimizers import build_optimizer

CHECKPOINT_INTERVAL_SECONDS = 120
# Reading a loss waits for the device, so losses are read only after this many updates.
MAX_PENDING_LOSSES = 64

Batch = tuple[np.ndarray, ...]  # the sources, the targets and any class sample
ValidationCallback = Callable[[list[ValidationRecord]], None]


def train_model(
    model: SummarizationModel,
    train_data: EncodedDataset,
    validation_data: EncodedDataset,
    config: TrainingConfig,
    seed: int,
    checkpoint_directory: Path,
    on_validation: ValidationCallback | None = None,
    context: DistributedContext | None = None,
) -> list[ValidationRecord]:
    """Train `model` in place, and leave it with the weights of its lowest validation loss.

    Args:
        model: An initialized model.
        train_data: The training examples.
        validation_data: The examples for validation and early stopping.
        config: The optimizer and schedule.
        seed: Seed of the batch order and the softmax samples.
        checkpoint_directory: Training resumes exactly from a checkpoint in it, if there is one.
        on_validation: Called with the history after each validation, before the checkpoint.
        context: The devices to train on. The default is one device.

    Returns:
        The record of every validation.
    """
    context = context or DistributedContext()
    steps_per_epoch = -(-len(train_data) // config.batch_size)
    total_steps = steps_per_epoch * config.max_epochs
    validation_steps = compute_validation_steps(config, steps_per_epoch)
    optimizer = build_optimizer(config, model, total_steps)
    precision = resolve_precision(config.precision)
    update = compile_update(
        model, optimizer, model.compute_training_loss, precision, context.strategy
    )
    validate = _compile_validation(model, validation_data, config.batch_size)
    sampler = ClassSampler(model.featurizer.output_size, config.sampled_classes)
    variables = model.variables + optimizer.variables
    context.broadcast_file(checkpoint_directory / checkpoints.CHECKPOINT_FILE)
    progress = checkpoints.restore_checkpoint(checkpoint_directory, variables)
    if progress.step:
        print(f"Resuming from step {progress.step}", file=sys.stderr)

    batches = _prefetch_batches(_iterate_batches(train_data, config, sampler, seed, progress.step))
    last_save_time = time.monotonic()
    with closing(batches), _create_progress_bar(progress.step, total_steps) as progress_bar:
        while not should_stop(progress.history, config):
            save_time, start_time = last_save_time + CHECKPOINT_INTERVAL_SECONDS, time.monotonic()
            pending_losses = []
            for step in range(progress.step + 1, progress.step + 1 + MAX_PENDING_LOSSES):
                batch = next(batches)
                pending_losses.append((update(*batch), len(batch[0])))
                progress_bar.update()
                if step in validation_steps or time.monotonic() > save_time:
                    break
            _record_losses(progress, pending_losses)
            progress.seconds += time.monotonic() - start_time

            is_validation_step = progress.step in validation_steps
            if is_validation_step:
                # All processes use the chief's loss, so that they stop at the same step.
                (validation_loss,) = context.broadcast(np.array([validate()])).tolist()
                epochs = progress.step / steps_per_epoch
                _record_validation(progress, epochs, validation_loss, model)
                progress_bar.set_postfix(epoch=epochs, validation=validation_loss, refresh=False)
                if on_validation:
                    on_validation(progress.history)  # Before saving, so that a kill cannot skip it.
            if is_validation_step or time.monotonic() > save_time:
                checkpoints.save_checkpoint(checkpoint_directory, progress, variables)
                last_save_time = time.monotonic()
    model.set_weights(progress.best_weights)
    return progress.history


def _iterate_batches(
    data: EncodedDataset, config: TrainingConfig, sampler: ClassSampler, seed: int, start_step: int
) -> Iterator[Batch]:
    """Yield the arguments of each update from `start_step` on, applying `config.input_limits`."""
    steps_per_epoch, limits = -(-len(data) // config.batch_size), config.input_limits
    for epoch in range(start_step // steps_per_epoch, config.max_epochs):
        if limits:
            data = data.truncate_sources(limits[min(epoch, len(limits) - 1)])
        batches = data.shuffle_into_batches(
            config.batch_size, seed, epoch, bucket_sources=bool(limits)
        )
        for step, indices in enumerate(batches, epoch * steps_per_epoch):
            if step >= start_step:
                yield *data.get_batch(indices), *sampler.draw(seed, step)


def _prefetch_batches(batches: Iterator[Batch]) -> Generator[Batch, None, None]:
    """Assemble each batch in another thread while the caller uses the previous one."""
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(next, batches, ())
        while batch := future.result():
            future = executor.submit(next, batches, ())
            yield batch


def _record_losses(progress: TrainingProgress, losses: list[tuple[Tensor, int]]) -> None:
    """Wait for each update's loss, and add it and its batch's article count to `progress`."""
    for loss, article_count in losses:
        progress.step += 1
        check_finite(float(loss), progress.step)
        progress.loss_sum += float(loss) * article_count
        progress.article_count += article_count


def _compile_validation(
    model: SummarizationModel, data: EncodedDataset, batch_size: int
) -> Callable[[], float]:
    """Return a function that computes the full-softmax loss per target token of `data`."""
    compute_losses = compile_function(model, model.compute_token_losses)
    batches = data.shuffle_into_batches(batch_size, seed=0, epoch=0, bucket_sources=True)
    token_count = sum(map(len, data.targets))

    def validate() -> float:
        losses = [compute_losses(*data.get_batch(indices)) for indices in batches]
        return sum(float(np.sum(np.asarray(loss))) for loss in losses) / token_count

    return validate


def _record_validation(
    progress: TrainingProgress, epoch: float, loss: float, model: SummarizationModel
) -> None:
    check_finite(loss, progress.step)
    if all(loss < record.validation_loss for record in progress.history):
        progress.best_weights = model.get_weights()
    train_loss = progress.loss_sum / progress.article_count
    progress.history.append(
        ValidationRecord(
            progress.step, epoch, train_loss, loss, progress.article_count, progress.seconds
        )
    )
    progress.loss_sum, progress.article_count, progress.seconds = 0.0, 0, 0.0


def _create_progress_bar(step: int, total_steps: int) -> tqdm:
    # A log file keeps every refresh, so refresh rarely unless stderr is a terminal.
    interval = 0.2 if sys.stderr.isatty() else 20
    return tqdm(initial=step, total=total_steps, unit="batch", mininterval=interval, smoothing=0.05)
