"""`precis summarize`: summarize an article, or every document of a corpus."""

import argparse
import json
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Any

from precis.commands.output import write_json_line, write_line
from precis.commands.reader_arguments import add_reader_arguments, build_read_options
from precis.core.errors import PrecisError, escape_control_characters
from precis.core.process import import_keras
from precis.corpus.discovery import open_articles
from precis.corpus.document import Document
from precis.corpus.io import MAX_MARKUP_CHARACTERS, STANDARD_INPUT, get_format, read_prefix
from precis.corpus.readers import ReadOptions, read_shard
from precis.corpus.readers.markup import MARKUP_SUFFIXES
from precis.corpus.shards import PLAIN_TEXT_SUFFIXES, Shard
from precis.layout.markup import extract_article
from precis.summarization.validation import MAX_WORDS, validate_text

if TYPE_CHECKING:
    from precis.summarization.backend import Summary
    from precis.summarization.summarizer import Summarizer

_ARTICLE_SUFFIXES = ("", *MARKUP_SUFFIXES, *PLAIN_TEXT_SUFFIXES)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis summarize`."""
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help=f"an English article of up to {MAX_WORDS:,} words, as text, Markdown or HTML "
        "(default: standard input); for a corpus file, a directory or several files, "
        "the output is JSON Lines",
    )
    parser.add_argument(
        "--model",
        help="a model directory, or a Hugging Face model such as facebook/bart-large-cnn for "
        "abstractive summaries (default: the bundled, extractive model)",
    )
    parser.add_argument(
        "--method",
        help="decoding method: sample, greedy, beam, blocked, dbs-g, dbs-l or local "
        "(default: none, as the bundled model selects sentences); for a pre-trained model, "
        "beam is the default, and a list such as beam,sample pools the candidates",
    )
    parser.add_argument(
        "--beam",
        type=int,
        metavar="K",
        help="beam size (default: 5, or a pre-trained model's own) or sample count (16, or 8)",
    )
    parser.add_argument(
        "--beta",
        type=float,
        help="repetition penalty (default in dbs-l and local: 2, or 1 for a pre-trained model)",
    )
    parser.add_argument(
        "--reranker",
        help="faithful (default), extractive, coherent (default for a pre-trained model), "
        "composed, learned, consensus, top5sent or none",
    )
    parser.add_argument(
        "--max-words", type=int, metavar="N", help="maximum summary length in words"
    )
    parser.add_argument(
        "--n-best", type=int, default=1, metavar="N", help="print up to N summaries, best first"
    )
    parser.add_argument(
        "--explain", action="store_true", help="show the source spans of each sentence"
    )
    add_reader_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    """Print the summary of one article as text, or the summaries of a corpus as JSON Lines."""
    from precis.summarization.options import SummaryOptions

    options = {field.name: getattr(arguments, field.name) for field in fields(SummaryOptions)}
    SummaryOptions(**options)  # Validates them before any input is read.
    path, *other_paths = arguments.paths or [STANDARD_INPUT]
    is_article = not other_paths and not path.is_dir() and get_format(path) in _ARTICLE_SUFFIXES
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: print(f"note: {message}", file=sys.stderr)
        if is_article:
            _summarize_article(path, arguments, options)
        else:
            with _open_inputs(arguments.paths) as shards:
                _summarize_corpus(shards, arguments, options)


def _load_summarizer(model: str | None, options: dict[str, Any]) -> "Summarizer":
    from precis.summarization.options import SummaryOptions
    from precis.summarization.summarizer import Summarizer, is_trained_model

    if is_trained_model(model) if model else SummaryOptions(**options).requires_search:
        import_keras()
    return Summarizer.load(model)


def _summarize_article(path: Path, arguments: argparse.Namespace, options: dict[str, Any]) -> None:
    from precis.postprocessing.explanation import format_explanation
    from precis.summarization.summarizer import format_summary

    if not arguments.paths and sys.stdin.isatty():
        raise PrecisError("no input: specify PATH, or pipe an article to standard input")
    text = read_prefix(path, arguments.encoding, MAX_MARKUP_CHARACTERS + 1)
    if arguments.model:  # Loading it takes seconds, so reject an invalid text first.
        validate_text(extract_article(text).text)
    summaries = _load_summarizer(arguments.model, options).explain(text, **options)
    paragraphs = (
        format_explanation(summary, text) if arguments.explain else format_summary(summary)
        for summary in summaries
    )
    write_line("\n\n".join(paragraphs))


@contextmanager
def _open_inputs(paths: Iterable[Path]) -> Iterator[list[Shard]]:
    """Yield the distinct shards of `paths`. Both files of a pair select the same shard."""
    shards: dict[str, Shard] = {}
    with ExitStack() as stack:
        for path in paths:
            shards |= {str(shard.file): shard for shard in stack.enter_context(open_articles(path))}
        yield list(shards.values())


def _summarize_corpus(
    shards: list[Shard], arguments: argparse.Namespace, options: dict[str, Any]
) -> None:
    """Write one JSON line per document. Report each failure, continue, and raise at the end."""
    errors: list[str] = []
    read_options = build_read_options(arguments, requires_summary=False)
    documents = _read_documents(shards, read_options, errors)
    written_count = 0
    if first_document := next(documents, None):  # An empty corpus does not load the model.
        input_documents, output_documents = tee(chain([first_document], documents))
        articles = (document.article for document in input_documents)
        results = _load_summarizer(arguments.model, options).stream(articles, **options)
        for result, document in zip(results, output_documents, strict=True):
            if isinstance(result, PrecisError):
                _report_error(f"{json.dumps(document.id, ensure_ascii=False)}: {result}", errors)
            else:
                write_json_line(_build_record(document, result, arguments))
                sys.stdout.flush()
                written_count += 1
    if errors:
        raise PrecisError(f"{written_count:,} summarized; {len(errors):,} failed, as listed above")
    if not written_count:
        raise PrecisError(f"{arguments.paths[0]} contains no documents")


def _read_documents(
    shards: list[Shard], options: ReadOptions, errors: list[str]
) -> Iterator[Document]:
    """Yield the documents of `shards`. A read error is reported, and ends only its own shard.

    If the only shard fails before its first document, the error is raised instead.
    """
    has_documents = False
    for shard in shards:
        try:
            for document in read_shard(shard, options):
                has_documents = True
                yield document
        except (PrecisError, OSError) as error:
            if len(shards) == 1 and not has_documents:
                raise
            _report_error(str(error), errors)


def _report_error(message: str, errors: list[str]) -> None:
    errors.append(message)
    print(f"precis: {escape_control_characters(message)}", file=sys.stderr)


def _build_record(
    document: Document, summaries: list["Summary"], arguments: argparse.Namespace
) -> dict[str, object]:
    from precis.summarization.summarizer import format_summary

    record: dict[str, object] = {"id": document.id, "prediction": format_summary(summaries[0])}
    if document.summary:
        record["reference"] = document.summary
    if arguments.n_best > 1:
        record["n_best"] = [format_summary(summary) for summary in summaries]
    if arguments.explain:
        record["sources"] = [
            [
                {"start": start, "end": end, "text": document.article[start:end]}
                for start, end in sentence.sources
            ]
            for sentence in summaries[0]
        ]
    return record
