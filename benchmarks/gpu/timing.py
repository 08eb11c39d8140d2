"""Throughputs of training and beam search, in articles per second. Compilation is not timed."""

from pathlib import Path
from typing import NamedTuple

from benchmarks.gpu.workload import build_model, generate_examples
from benchmarks.models import OUTPUT_LENGTH, train_two_epochs
from benchmarks.speed.measurement import measure_throughput
from benchmarks.speed.peer_client import call_opennmt
from precis.config.generation import GenerationConfig
from precis.config.training_run import TrainingRunConfig
from precis.inference.predictor import Predictor

BEAM_SIZES = (5, 20)
PEER_HYPOTHESES_PER_BATCH = (640, 2560)  # The faster one counts.
PEER_STEP_COUNT = 64


class ArticleCounts(NamedTuple):
    """The size of the timed workload."""

    training: int = 3072  # per epoch
    decoding: int = 500  # as in the thesis's test set


class Throughputs(NamedTuple):
    """Articles per second."""

    training: float
    decoding: list[float]  # at each of BEAM_SIZES


def measure_precis(config: TrainingRunConfig, counts: ArticleCounts) -> Throughputs:
    """Time the second epoch of training, and the second pass of each search."""
    model = build_model(config)
    examples = generate_examples(model, max(counts))
    record = train_two_epochs(model, config, examples[: counts.training])[-1]
    length = min(OUTPUT_LENGTH, config.lengths.max_output)
    predictor = Predictor(
        build_model(config.replace(lengths=config.lengths.replace(max_output=length)))
    )

    def measure_search(beam_size: int) -> float:
        search = GenerationConfig(beam_size=beam_size, ban_unk=False, min_length=length)
        articles = examples[: counts.decoding]
        predictor.predict(articles, search)
        return measure_throughput(len(articles), lambda: predictor.predict(articles, search))

    return Throughputs(record.articles / record.seconds, list(map(measure_search, BEAM_SIZES)))


def measure_opennmt(config: TrainingRunConfig, counts: ArticleCounts, python: Path) -> Throughputs:
    """Time OpenNMT-py on the GPU, with the sizes and the output vocabulary of `config`."""
    model = build_model(config.with_vocabulary_size(config.output_vocabulary_size))
    examples = generate_examples(model, max(counts))
    training = call_opennmt(
        python,
        "train",
        model,
        examples,
        step_count=PEER_STEP_COUNT,
        batch_size=config.training.batch_size,
        uses_gpu=True,
    )
    decoding = call_opennmt(
        python,
        "decode",
        model,
        examples,
        article_counts=dict.fromkeys(BEAM_SIZES, counts.decoding),
        output_length=OUTPUT_LENGTH,
        hypothesis_counts=PEER_HYPOTHESES_PER_BATCH,
        uses_gpu=True,
    )
    return Throughputs(training, list(decoding.values()))
