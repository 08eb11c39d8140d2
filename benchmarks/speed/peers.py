"""The baselines from other packages. This runs in the peers' environment, and cannot import Precis.

    python peers.py FUNCTION DIRECTORY < ARGUMENTS

It calls FUNCTION in DIRECTORY, which holds its input files, with the keyword arguments of the JSON
object ARGUMENTS. It writes the result to `peer.json` in DIRECTORY.
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

# OpenNMT-py's checkpoints are pickles. The only one loaded here is written by this process.
os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"

BART_POSITION_COUNT = 1024  # Its tokenizer states no limit.
HYPOTHESES_PER_BATCH = (40, 200)


def train(
    attention: str,
    step_count: int,
    batch_size: int,
    word_dim: int,
    hidden_size: int,
    uses_gpu: bool = False,
) -> float:
    """Train OpenNMT-py on `source.txt` and `target.txt`, with `vocabulary.txt`.

    The model is saved as `model_step_<step_count>.pt`.

    Returns:
        The articles per second over the second half of the steps.
    """
    import torch
    from onmt.bin import train as train_command
    from onmt.trainer import Trainer

    torch.backends.cuda.matmul.allow_tf32 = True  # JAX and TensorFlow enable it by default.
    step_seconds, article_counts = [], []
    update = Trainer._gradient_accumulation

    def time_update(trainer: Any, batches: list[Any], *arguments: Any) -> None:
        start_time = time.perf_counter()
        update(trainer, batches, *arguments)
        if uses_gpu:
            torch.cuda.synchronize()
        step_seconds.append(time.perf_counter() - start_time)
        article_counts.append(sum(len(batch["srclen"]) for batch in batches))

    Trainer._gradient_accumulation = time_update
    config = {"data": {"corpus": {"path_src": "source.txt", "path_tgt": "target.txt"}}}
    Path("data.yaml").write_text(json.dumps(config), encoding="utf-8")
    warmup_step_count = step_count // 2
    flags = _format_flags(
        config="data.yaml",
        src_vocab="vocabulary.txt",
        src_vocab_size=10**6,
        share_vocab=True,
        num_workers=0,
        bucket_size=batch_size * max(1, warmup_step_count),
        encoder_type="brnn",
        rnn_type="GRU",
        layers=1,
        global_attention=attention,
        word_vec_size=word_dim,
        hidden_size=hidden_size,
        share_embeddings=True,
        dropout=0,
        optim="adam",
        learning_rate=0.001,
        batch_size=batch_size,
        train_steps=step_count,
        seed=1,
        **({"gpu_ranks": 0} if uses_gpu else {}),
    )
    train_command.train(train_command._get_parser().parse_args(flags))
    return sum(article_counts[warmup_step_count:]) / sum(step_seconds[warmup_step_count:])


def decode(
    article_counts: dict[str, int],
    output_length: int,
    hypothesis_counts: Sequence[int] = HYPOTHESES_PER_BATCH,
    uses_gpu: bool = False,
    **network: Any,
) -> dict[str, float]:
    """Run OpenNMT-py's beam search on `source.txt`, with a model that is trained for one step.

    Args:
        article_counts: The number of articles to decode at each beam size.
        output_length: The forced token count of every hypothesis.
        hypothesis_counts: The batch sizes to time. The fastest counts.
        uses_gpu: Whether to run on the first GPU instead of the CPU.
        network: The `attention`, `word_dim` and `hidden_size` of `train`.

    Returns:
        The articles per second at each beam size.
    """
    from onmt.bin.translate import _get_parser
    from onmt.inference_engine import InferenceEnginePY

    train(step_count=1, batch_size=1, uses_gpu=uses_gpu, **network)
    sources = Path("source.txt").read_text(encoding="utf-8").splitlines()

    def measure_throughput(beam_size: int, article_count: int, hypothesis_count: int) -> float:
        flags = _format_flags(
            model="model_step_1.pt",
            src="source.txt",
            beam_size=beam_size,
            min_length=output_length,
            max_length=output_length,
            max_length_ratio=0,
            batch_size=hypothesis_count // beam_size,
            gpu=0 if uses_gpu else -1,
        )
        options = _get_parser().parse_args(flags)
        options._all_transform = set()
        engine = InferenceEnginePY(options)
        engine.infer_list(sources[:1])
        start_time = time.perf_counter()
        _, outputs = engine.infer_list(sources[:article_count])
        assert all(len(nbest[0].split(" ")) == output_length for nbest in outputs)
        return article_count / (time.perf_counter() - start_time)

    return {
        beam_size: max(
            measure_throughput(int(beam_size), article_count, hypothesis_count)
            for hypothesis_count in hypothesis_counts
        )
        for beam_size, article_count in article_counts.items()
    }


def run_lexrank(articles: list[str]) -> dict[str, Any]:
    """Select three sentences with sumy's LexRank, with its stemmer and its stop words."""
    import sentencex
    from nltk.tokenize import NLTKWordTokenizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    # sumy's own tokenizer has to download NLTK's sentence model. This one splits like Precis.
    split_words = NLTKWordTokenizer().tokenize
    tokenizer = SimpleNamespace(
        to_sentences=lambda text: sentencex.segment("en", text),
        to_words=lambda text: [word for word in split_words(text) if word[0].isalpha()],
    )
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    def summarize_batch(batch: list[str]) -> list[str]:
        documents = (PlaintextParser.from_string(text, tokenizer).document for text in batch)
        return ["\n".join(map(str, summarizer(document, 3))) for document in documents]

    summarize_batch(articles[:1])
    return _time_summaries(summarize_batch, articles, len(articles))


def run_generate(model_name: str, articles: list[str], batch_sizes: list[int]) -> dict[str, Any]:
    """Time Transformers' `generate` at each of `batch_sizes`, keyed by a description of it."""
    from transformers import AutoModelForSeq2SeqLM

    model = AutoModelForSeq2SeqLM.from_pretrained(model_name)
    tokenizer, prefix, options = _load_summarization_settings(model_name)

    def summarize_batch(batch: list[str]) -> list[str]:
        texts = [prefix + article for article in batch]
        inputs = tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
        return tokenizer.batch_decode(model.generate(**inputs, **options), skip_special_tokens=True)

    model.generate(**tokenizer("Warm up.", return_tensors="pt"), min_length=0, max_length=4)
    return {
        f"generate at batch size {size}": _time_summaries(summarize_batch, articles, size)
        for size in batch_sizes
    }


def run_ctranslate2(model_name: str, articles: list[str]) -> dict[str, Any]:
    """Time CTranslate2's beam search on one batch, with int8 weights."""
    import ctranslate2
    import torch

    ctranslate2.converters.TransformersConverter(model_name).convert("model", quantization="int8")
    translator = ctranslate2.Translator("model", intra_threads=torch.get_num_threads())
    tokenizer, prefix, options = _load_summarization_settings(model_name)

    def summarize_batch(batch: list[str]) -> list[str]:
        sources = tokenizer([prefix + article for article in batch], truncation=True).input_ids
        results = translator.translate_batch(
            list(map(tokenizer.convert_ids_to_tokens, sources)),
            beam_size=options["num_beams"],
            length_penalty=options["length_penalty"],
            no_repeat_ngram_size=options["no_repeat_ngram_size"],
            # Transformers' lengths count the start token.
            min_decoding_length=options["min_length"] - 1,
            max_decoding_length=options["max_length"] - 1,
        )
        token_ids = [tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]
        return tokenizer.batch_decode(token_ids, skip_special_tokens=True)

    translator.translate_batch([[tokenizer.eos_token]], max_decoding_length=4)
    return _time_summaries(summarize_batch, articles, len(articles))


def run_command(command: list[str]) -> dict[str, float]:
    """Run `command`, and return its `seconds` and its `peak_megabytes` of resident memory.

    A process inherits its parent's peak, so the parent must be as small as this one.
    """
    start_time = time.perf_counter()
    subprocess.run(command, check=True)
    seconds = time.perf_counter() - start_time
    peak_kilobytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss  # The unit on Linux.
    return {"seconds": seconds, "peak_megabytes": peak_kilobytes / 1024}


def _load_summarization_settings(model_name: str) -> tuple[Any, str, dict[str, Any]]:
    """Return a checkpoint's tokenizer, task prefix and arguments for `generate`."""
    from transformers import AutoConfig, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model_name)
    tokenizer.model_max_length = min(tokenizer.model_max_length, BART_POSITION_COUNT)
    options = AutoConfig.from_pretrained(model_name).task_specific_params["summarization"]
    return tokenizer, options.pop("prefix", ""), options


def _time_summaries(
    summarize_batch: Callable[[list[str]], list[str]], articles: list[str], batch_size: int
) -> dict[str, Any]:
    """Return the `summaries` and the `throughput`, in batches of articles of similar length."""
    order = sorted(range(len(articles)), key=lambda index: len(articles[index]))
    summaries: list[str] = []
    start_time = time.perf_counter()
    for start in range(0, len(order), batch_size):
        summaries += summarize_batch([articles[i] for i in order[start : start + batch_size]])
    throughput = len(articles) / (time.perf_counter() - start_time)
    ordered = [summary.strip() for _, summary in sorted(zip(order, summaries, strict=True))]
    return {"throughput": throughput, "summaries": ordered}


def _format_flags(**options: object) -> list[str]:
    """Convert `options` to OpenNMT-py's command-line arguments. True yields a bare flag."""
    flags = []
    for key, value in options.items():
        flags += [f"-{key}"] if value is True else [f"-{key}", str(value)]
    return flags


def main(function_name: str, directory: str) -> None:
    """Call one of this module's functions in `directory`, and write its result there."""
    os.chdir(directory)
    result = globals()[function_name](**json.load(sys.stdin))
    Path("peer.json").write_text(json.dumps(result), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
