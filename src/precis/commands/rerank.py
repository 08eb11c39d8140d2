"""`precis rerank`: re-rank any system's candidate summaries, and write JSON Lines."""

import argparse
from collections.abc import Collection, Mapping
from itertools import islice
from pathlib import Path

from precis.commands.output import write_json_line
from precis.commands.reader_arguments import add_reader_arguments, build_read_options
from precis.commands.table_output import print_notes
from precis.core.errors import PrecisError
from precis.corpus.discovery import read_corpus
from precis.corpus.predictions import SystemOutput, pool_predictions, read_predictions

_Outputs = Mapping[str, SystemOutput]  # by article id


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis rerank`."""
    parser.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="a table with the columns id and n_best or prediction; "
        "several files pool their candidates by id",
    )
    parser.add_argument(
        "--reranker",
        required=True,
        help="learned, coherent, composed, consensus, oracle, or another built-in or custom name",
    )
    parser.add_argument(
        "--corpus",
        type=Path,
        metavar="PATH",
        help="articles and references to join by id (default: those in the rows of FILE); "
        "the article, summary and id column options then apply to it instead of FILE",
    )
    parser.add_argument(
        "--n-best", type=int, default=1, metavar="N", help="also write up to N summaries as n_best"
    )
    parser.add_argument(
        "--prediction-column",
        metavar="NAME",
        help="FILE's column of summaries (default: selected by its conventional names)",
    )
    add_reader_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    """Write one JSON line per id, and count on standard error the ids that lack an input."""
    from precis.config.names import list_reranker_names

    name, choices = arguments.reranker, list_reranker_names()
    if name not in choices:
        raise PrecisError(f"--reranker must be one of {', '.join(choices)}, got {name!r}")
    if arguments.n_best < 1:
        raise PrecisError(f"--n-best must be a positive integer, got {arguments.n_best}")
    outputs = _read_pooled_outputs(arguments)
    if arguments.corpus:
        outputs = _join_corpus(outputs, arguments)
    outputs = _select_rankable_outputs(outputs, name)

    from threadpoolctl import threadpool_limits

    from precis.reranking.raw_text import RawCandidates

    # Re-ranking multiplies many small matrices, for which BLAS threads only add overhead.
    with threadpool_limits(1, "blas"):
        for article_id, (candidates, references, article) in outputs.items():
            reference = references[0] if references else ""
            summaries = RawCandidates(candidates, article).rerank(
                name, reference=reference, article_id=article_id
            )
            ranking = list(islice(summaries, arguments.n_best))
            record: dict[str, object] = {"id": article_id, "prediction": ranking[0]}
            if references:
                record |= {"references": references} if references[1:] else {"reference": reference}
            if arguments.n_best > 1:
                record["n_best"] = ranking
            write_json_line(record)


def _read_pooled_outputs(arguments: argparse.Namespace) -> _Outputs:
    columns = {"prediction_column": arguments.prediction_column}
    if not arguments.corpus:
        columns |= {
            "id_column": arguments.id_column,
            "article_column": arguments.article_column,
            "reference_columns": [arguments.summary_column] if arguments.summary_column else [],
        }
    systems = {
        path: read_predictions(path, arguments.encoding, **columns) for path in arguments.files
    }
    pooled = pool_predictions(systems.values())
    for path, outputs in systems.items():
        _report_missing_ids(pooled, outputs, f"have no candidates in {path}")
    return pooled


def _join_corpus(outputs: _Outputs, arguments: argparse.Namespace) -> _Outputs:
    """Return the outputs whose id is in `arguments.corpus`, with its articles and references."""
    corpus = arguments.corpus
    joined: dict[str, SystemOutput] = {}
    corpus_ids: dict[str, None] = {}  # an ordered set
    for document in read_corpus(corpus, build_read_options(arguments, requires_summary=False)):
        corpus_ids[document.id] = None
        if output := outputs.get(document.id):
            references = [document.summary] if document.summary else output.references
            output = output._replace(article=document.article, references=references)
            if joined.setdefault(document.id, output) != output:
                raise PrecisError(f"{corpus}: different documents have the id {document.id!r}")
    if not joined:
        example = f"has ids such as {next(iter(corpus_ids))!r}" if corpus_ids else "is empty"
        raise PrecisError(
            f"no id of the candidates, such as {next(iter(outputs))!r}, is in {corpus}, "
            f"which {example}"
        )
    _report_missing_ids(corpus_ids, outputs, f"of {corpus} have no candidates")
    _report_missing_ids(outputs, joined, f"are not in {corpus}, and were skipped")
    return {article_id: joined[article_id] for article_id in outputs if article_id in joined}


def _select_rankable_outputs(outputs: _Outputs, reranker_name: str) -> _Outputs:
    """Return the outputs that have the reference or the article that the re-ranker reads."""
    from precis.config.additions import CUSTOM_RERANKERS
    from precis.config.names import RerankerName

    if reranker_name in (RerankerName.NONE, RerankerName.CONSENSUS):
        return outputs
    is_oracle = reranker_name == RerankerName.ORACLE
    field = "reference" if is_oracle else "article"
    rankable = {
        article_id: output
        for article_id, output in outputs.items()
        if (output.references if is_oracle else output.article)
    }
    if rankable:
        _report_missing_ids(outputs, rankable, f"have no {field}, and were skipped")
        return rankable
    if reranker_name in CUSTOM_RERANKERS.list_names():  # It may read only the candidates.
        _report_missing_ids(outputs, rankable, "have no article, so case.article is empty")
        return outputs
    raise PrecisError(
        f"--reranker {reranker_name} reads the {field}, but no row has one; "
        f"add the column {field!r}, or join a corpus by id with --corpus PATH"
    )


def _report_missing_ids(ids: Collection[str], present_ids: Collection[str], problem: str) -> None:
    if missing_ids := [article_id for article_id in ids if article_id not in present_ids]:
        note = f"{len(missing_ids):,} of {len(ids):,} ids {problem} (first: {missing_ids[0]!r})"
        print_notes([note])
