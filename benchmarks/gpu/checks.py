"""Checks that a model trains and decodes on the GPU repeatably, and as it does on the CPU."""

import hashlib
from pathlib import Path
from typing import NamedTuple

import keras
import numpy as np

from benchmarks.gpu.workload import build_model, generate_examples
from benchmarks.models import train_two_epochs
from precis.config.generation import GenerationConfig
from precis.config.training_run import TrainingRunConfig
from precis.decoding.search import Hypothesis
from precis.features.featurizer import pad_batch
from precis.inference.predictor import Predictor
from precis.models.backend import compile_function, compile_update
from precis.models.base import SummarizationModel
from precis.models.serialization import load_model, save_model
from precis.training.batches import EncodedDataset

TRAINING_ARTICLE_COUNT, BATCH_SIZE, COMPARED_ARTICLE_COUNT = 64, 8, 2
MAX_OUTPUT_LENGTH = 32  # All targets then have one shape, which saves compilations.
SEARCH = GenerationConfig(beam_size=4, group_count=2, diversity_penalty=1.0, beta=1.0, min_length=8)
# A GPU multiplies float32 matrices in TensorFloat-32, which has 10 bits of mantissa.
MAX_RELATIVE_ERROR = 0.01


class DeviceRun(NamedTuple):
    """The results of training and decoding one model."""

    validation_losses: list[float]  # after each epoch
    weights_hash: str
    hypotheses: list[list[Hypothesis]]  # of each compared article


class ModelCheck(NamedTuple):
    """The outcome for one model. The errors are relative to the CPU's values."""

    first_loss: float
    last_loss: float
    is_repeatable: bool
    log_prob_error: float
    gradient_error: float

    @property
    def has_passed(self) -> bool:
        """Whether the loss fell, both runs are equal, and both errors are small. NaN fails."""
        errors = self.log_prob_error, self.gradient_error
        return (
            self.last_loss < self.first_loss
            and self.is_repeatable
            and all(error < MAX_RELATIVE_ERROR for error in errors)
        )


def run_on_device(config: TrainingRunConfig, output_directory: Path | None) -> DeviceRun:
    """Train and decode. Save the model and a gradient in `output_directory`, if it is given."""
    config = config.replace(
        lengths=config.lengths.replace(
            max_output=min(config.lengths.max_output, MAX_OUTPUT_LENGTH)
        ),
        training=config.training.replace(batch_size=BATCH_SIZE),
    )
    model = build_model(config)
    examples = generate_examples(model, TRAINING_ARTICLE_COUNT)
    history = train_two_epochs(model, config, examples)
    batches = Predictor(model).generate_nbest(examples[:COMPARED_ARTICLE_COUNT], SEARCH)
    by_index = {nbest.example_index: nbest.hypotheses for batch, _ in batches for nbest in batch}
    weights_hash = hashlib.sha256(_flatten_weights(model).tobytes()).hexdigest()
    if output_directory:
        save_model(output_directory, model, config.dataset)
        np.save(output_directory / "gradient.npy", _compute_gradient(model))
    return DeviceRun(
        [record.validation_loss for record in history],
        weights_hash,
        [by_index[index] for index in range(COMPARED_ARTICLE_COUNT)],
    )


def compare_with_cpu(run: DeviceRun, repeated_run: DeviceRun, directory: Path) -> ModelCheck:
    """Rescore the best hypotheses of `run` by teacher forcing, and recompute its gradient.

    Call this in a process that sees no GPU. `directory` is the output directory of `run`.
    """
    model = load_model(directory)
    examples = generate_examples(model, COMPARED_ARTICLE_COUNT)
    best_hypotheses = [hypotheses[0] for hypotheses in run.hypotheses]
    losses = compile_function(model, model.compute_token_losses)(
        pad_batch(list(map(model.featurizer.encode_source, examples))),
        pad_batch([np.array(hypothesis.tokens) for hypothesis in best_hypotheses]),
    )
    log_probs = np.array([hypothesis.log_prob for hypothesis in best_hypotheses])
    return ModelCheck(
        run.validation_losses[0],
        run.validation_losses[-1],
        run == repeated_run,
        _compute_relative_error(log_probs, -np.asarray(losses).sum(axis=1)),
        _compute_relative_error(np.load(directory / "gradient.npy"), _compute_gradient(model)),
    )


def _compute_gradient(model: SummarizationModel) -> np.ndarray:
    """Return the gradient on the compared articles, by one step of SGD that modifies `model`."""
    examples = generate_examples(model, COMPARED_ARTICLE_COUNT)
    batch = EncodedDataset.from_examples(examples, model.featurizer).get_batch(
        np.arange(len(examples))
    )
    optimizer, initial_weights = keras.optimizers.SGD(1.0), _flatten_weights(model)
    optimizer.build(model.trainable_variables)
    compile_update(model, optimizer, model.compute_training_loss)(*batch)
    return initial_weights - _flatten_weights(model)


def _flatten_weights(model: SummarizationModel) -> np.ndarray:
    return np.concatenate([weights.ravel() for weights in model.get_weights()])


def _compute_relative_error(actual: np.ndarray, expected: np.ndarray) -> float:
    return float(np.linalg.norm(actual - expected) / np.linalg.norm(expected))
