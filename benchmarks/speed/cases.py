"""The cases for text processing and for Precis's own models. Loading and tracing are untimed."""

from collections.abc import Iterator

from nltk.tokenize import NLTKWordTokenizer
from rouge_score.rouge_scorer import RougeScorer

from benchmarks.models import OUTPUT_LENGTH, train_two_epochs
from benchmarks.speed.measurement import BenchmarkResult, measure_throughput
from benchmarks.speed.peer_client import call_opennmt
from benchmarks.speed.workload import Workload, build_small_config, build_thesis_config
from precis.config.generation import GenerationConfig
from precis.config.names import AttentionName
from precis.config.training_run import TrainingRunConfig
from precis.inference.predictor import Predictor
from precis.models.base import SummarizationModel
from precis.models.serialization import load_model
from precis.reporting.published import PUBLISHED
from precis.reporting.system import ATTN_SEQ2SEQ
from precis.reranking.shipped_selector import SHIPPED_MODEL_DIRECTORY
from precis.scoring.rouge import score_pairs
from precis.text.tokens import tokenize

SCORED_ARTICLE_COUNT = 100
TRAINING_ARTICLE_COUNT = 256  # Training runs for two epochs, and only the second is timed.
SAMPLED_CLASS_COUNT = 1024
DECODED_ARTICLE_COUNTS = {5: 80, 20: 20}  # By beam size. OpenNMT-py decodes half as many.


BEAM_SEARCH = GenerationConfig(beam_size=20, ban_unk=False, min_length=OUTPUT_LENGTH)
DBS_L_SEARCH = BEAM_SEARCH.replace(group_count=20, diversity_penalty=1.0, beta=2.0)


def benchmark_tokenization(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare with NLTK. This must run first, while the tokenizer's cache is empty."""
    texts, baseline = [document.article for document in workload.documents], NLTKWordTokenizer()
    yield BenchmarkResult(
        "tokenize",
        measure_throughput(len(texts), lambda: sum(len(tokenize(text).words) for text in texts)),
        measure_throughput(len(texts), lambda: sum(map(len, map(baseline.tokenize, texts)))),
    )


def benchmark_scoring(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare with `rouge-score` on the shipped model's 20-best lists, from an empty stem cache."""
    examples = workload.examples[:SCORED_ARTICLE_COUNT]
    search = GenerationConfig(beam_size=20, group_count=20, diversity_penalty=1.0)
    predictions = Predictor(load_model(SHIPPED_MODEL_DIRECTORY)).predict(examples, search)
    pairs = [
        (example.summary, candidate)
        for example, prediction in zip(examples, predictions, strict=True)
        for candidate in prediction.candidates
    ]
    references, candidates = zip(*pairs, strict=True)
    baseline = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
    yield BenchmarkResult(
        "score",
        measure_throughput(len(pairs), lambda: score_pairs(candidates, references, strict=False)),
        measure_throughput(len(pairs), lambda: [baseline.score(*pair) for pair in pairs]),
        unit="pairs/s",
    )


def benchmark_training(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare the sampled and the full softmax with OpenNMT-py's full softmax."""
    config, examples = build_small_config(), workload.examples[:TRAINING_ARTICLE_COUNT]
    batch_size = config.training.batch_size
    baseline = call_opennmt(
        workload.peer_python,
        "train",
        workload.build_model(config),
        examples,
        step_count=2 * (len(examples) // batch_size),
        batch_size=batch_size,
    )
    sampled = config.replace(training=config.training.replace(sampled_classes=SAMPLED_CLASS_COUNT))
    yield BenchmarkResult("train-sampled", _measure_training(workload, sampled), baseline)
    yield BenchmarkResult("train-full", _measure_training(workload, config), baseline)


def benchmark_decoding(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare beam search with OpenNMT-py's, and report the beam size with the lower ratio."""
    for attention in (AttentionName.ADDITIVE, AttentionName.BILINEAR):
        model = _build_decoding_model(workload, build_small_config(attention))
        baselines = call_opennmt(
            workload.peer_python,
            "decode",
            model,
            workload.examples[: max(DECODED_ARTICLE_COUNTS.values())],
            article_counts={size: count // 2 for size, count in DECODED_ARTICLE_COUNTS.items()},
            output_length=OUTPUT_LENGTH,
        )
        results = {
            beam_size: BenchmarkResult(
                f"decode-{attention}",
                _measure_decoding(workload, model, BEAM_SEARCH.replace(beam_size=beam_size)),
                baselines[str(beam_size)],
            )
            for beam_size in DECODED_ARTICLE_COUNTS
        }
        note = "; ".join(
            f"K = {beam_size}: {result.throughput:.1f} against {result.baseline_throughput:.2f}"
            for beam_size, result in results.items()
        )
        yield min(results.values(), key=lambda result: result.ratio)._replace(note=note)


def benchmark_diverse_decoding(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare DBS-L with Precis's standard beam search."""
    model = _build_decoding_model(workload, build_small_config())
    yield BenchmarkResult(
        "decode-dbs-l",
        _measure_decoding(workload, model, DBS_L_SEARCH),
        _measure_decoding(workload, model, BEAM_SEARCH),
    )


def benchmark_thesis_size(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare training and decoding at the thesis's size with its figures for a Tesla K40m."""
    config, corpus = build_thesis_config(), PUBLISHED["corpus"]
    epoch_seconds = 3600 * PUBLISHED["training"][ATTN_SEQ2SEQ]["hours"]
    yield BenchmarkResult(
        "train-thesis", _measure_training(workload, config), corpus["train"]["used"] / epoch_seconds
    )
    yield BenchmarkResult(
        "decode-thesis",
        _measure_decoding(workload, _build_decoding_model(workload, config), BEAM_SEARCH),
        corpus["test"]["used"] / PUBLISHED["decoding_seconds"][ATTN_SEQ2SEQ][-1],
    )


def _measure_training(workload: Workload, config: TrainingRunConfig) -> float:
    """Return the articles per second of the second epoch."""
    config = config.replace(training=config.training.replace(precision="float32"))
    examples = workload.examples[:TRAINING_ARTICLE_COUNT]
    record = train_two_epochs(workload.build_model(config), config, examples)[-1]
    return record.articles / record.seconds


def _build_decoding_model(workload: Workload, config: TrainingRunConfig) -> SummarizationModel:
    lengths = config.lengths.replace(max_output=OUTPUT_LENGTH)
    return workload.build_model(config.replace(lengths=lengths))


def _measure_decoding(
    workload: Workload, model: SummarizationModel, search: GenerationConfig
) -> float:
    predictor = Predictor(model)
    predictor.predict(workload.examples[-1:], search)  # Traces the graphs.
    examples = workload.examples[: DECODED_ARTICLE_COUNTS[search.beam_size]]
    return measure_throughput(len(examples), lambda: predictor.predict(examples, search))
