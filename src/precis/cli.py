"""The `precis` entry point. Only the module of the requested subcommand is imported."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from precis.core.errors import run_with_error_handling
from precis.core.process import reduce_gc_frequency

# The description of each subcommand, by the name of its module in `precis.commands`.
COMMANDS = {
    "summarize": "summarize an article, or every document of a corpus",
    "init": "create a study in a directory",
    "run": "run the study's stages in parallel, with the results of `dvc repro`",
    "preset": "write a preset into params.yaml",
    "inspect": "print a corpus's statistics and dropped documents",
    "score": "score predictions against references with ROUGE",
    "compare": "test whether systems or DVC experiments differ in ROUGE",
    "rerank": "re-rank any system's candidate summaries",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the subcommand in `argv` (default: `sys.argv[1:]`) and return the exit status."""
    reduce_gc_frequency()
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="precis", description="News summarization, reproduced.")
    subparsers = parser.add_subparsers(dest="command", required=True)
    for name, description in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=description, description=description)
        if argv and argv[0] == name:
            command = importlib.import_module(f"precis.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    return run_with_error_handling(lambda: arguments.run(arguments))
