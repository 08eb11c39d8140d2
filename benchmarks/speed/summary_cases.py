"""The cases that summarize raw articles. Only `cold-start` times loading."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import precis
from benchmarks.speed.measurement import BenchmarkResult, measure_throughput
from benchmarks.speed.peer_client import call_peer
from benchmarks.speed.workload import Workload
from precis.config.generation import GenerationConfig
from precis.corpus.document import Document
from precis.pretrained.generator import PretrainedGenerator
from precis.pretrained.tokenization import join_lines
from precis.scoring.rouge import score_pairs
from precis.text.prepare import prepare

SUMMARIZED_ARTICLE_COUNT = 200
COLD_START_ARTICLE_PATH, COLD_START_RUN_COUNT = Path("docs/example.txt").absolute(), 5


def benchmark_summarization(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare `Summarizer` with sumy's LexRank, and note the ROUGE scores of both."""
    documents = workload.documents[:SUMMARIZED_ARTICLE_COUNT]
    articles = [document.article for document in documents]
    summarizer = precis.Summarizer.load()
    summarizer.summarize_many([workload.documents[-1].article])  # Loads what is loaded lazily.
    summaries: list[str | None] = []
    throughput = measure_throughput(
        len(articles), lambda: summaries.extend(summarizer.summarize_many(articles))
    )
    lexrank = call_peer(workload.peer_python, "run_lexrank", {}, articles=articles)
    note = (
        f"ROUGE-1 / 2 / L on {len(articles)} articles: "
        f"Precis {_format_rouge(summaries, documents)}, "
        f"LexRank {_format_rouge(lexrank['summaries'], documents)}"
    )
    yield BenchmarkResult("summarize", throughput, lexrank["throughput"], note=note)


def benchmark_cold_start(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare new processes that summarize one article: `precis summarize` and sumy's LexRank."""
    python, path = workload.peer_python, COLD_START_ARTICLE_PATH
    command = [str(Path(sys.executable).with_name("precis")), "summarize", str(path)]
    articles = [path.read_text(encoding="utf-8")]
    runs, baselines = [], []
    for _ in range(COLD_START_RUN_COUNT):
        runs.append(call_peer(python, "run_command", {}, command=command))
        baselines.append(
            measure_throughput(1, lambda: call_peer(python, "run_lexrank", {}, articles=articles))
        )
    seconds, baseline = median(run["seconds"] for run in runs), median(baselines)
    note = (
        f"Precis {seconds:.2f} s and {max(run['peak_megabytes'] for run in runs):.0f} MB, "
        f"LexRank {1 / baseline:.2f} s"
    )
    yield BenchmarkResult("cold-start", 1 / seconds, baseline, unit="runs/s", note=note)


def benchmark_t5(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare beam search on T5-small with `generate`."""
    yield _compare_with_generate(workload, "decode-t5", "google-t5/t5-small", 16, [1, 4])


def benchmark_bart(workload: Workload) -> Iterator[BenchmarkResult]:
    """Compare beam search on BART with `generate`."""
    yield _compare_with_generate(workload, "decode-bart", "facebook/bart-large-cnn", 4, [1, 2])


def _compare_with_generate(
    workload: Workload, case: str, model_name: str, article_count: int, batch_sizes: list[int]
) -> BenchmarkResult:
    """Decode the same articles in every implementation, under the checkpoint's own settings.

    The baseline is `generate` at the fastest of `batch_sizes`. The note gives each peer's
    throughput, its ROUGE scores, and the number of its summaries that equal Precis's.
    """
    documents = workload.documents[:article_count]
    articles = [join_lines(document.article) for document in documents]
    generator = PretrainedGenerator.load(model_name)
    config = GenerationConfig(beam_size=generator.beam_size)
    list(generator.generate_nbest([], config, warm_up=True))
    candidates: list[list[list[str]]] = []
    throughput = measure_throughput(
        len(articles), lambda: candidates.extend(generator.generate(articles, [config]))
    )
    arguments = {"model_name": model_name, "articles": articles}
    peers = call_peer(
        workload.peer_python, "run_generate", {}, **arguments, batch_sizes=batch_sizes
    )
    baseline = max(peer["throughput"] for peer in peers.values())
    peers["CTranslate2 in int8"] = call_peer(
        workload.peer_python, "run_ctranslate2", {}, **arguments
    )
    notes = []
    for name, peer in peers.items():
        pairs = zip(peer["summaries"], candidates, strict=True)
        equal_count = sum(summary == nbest[0] for summary, (nbest,) in pairs)
        notes.append(
            f"{name}: {peer['throughput']:.3g}, {equal_count} of {len(articles)} equal, "
            f"ROUGE {_format_rouge(peer['summaries'], documents)}"
        )
    return BenchmarkResult(case, throughput, baseline, note="; ".join(notes))


def _format_rouge(summaries: Sequence[str | None], documents: Sequence[Document]) -> str:
    """Format the mean ROUGE-1 / 2 / L of the untokenized `summaries` of `documents`."""
    examples = [
        prepare(summary or "", document.summary, anonymize=False).to_example(document.id)
        for summary, document in zip(summaries, documents, strict=True)
    ]
    candidates, references = zip(*((pair.article, pair.summary) for pair in examples), strict=True)
    means = score_pairs(candidates, references, strict=False).mean(axis=0)
    return " / ".join(f"{mean:.1f}" for mean in means)
