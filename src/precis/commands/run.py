"""`precis run`: run the study's stages in parallel."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Define the arguments of `precis run`."""
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        help="a stage to reproduce with its upstream stages, as for `dvc repro` (default: all)",
    )
    parser.add_argument(
        "-j",
        "--jobs",
        type=_parse_job_count,
        metavar="N",
        help="stages at a time (default: one per GPU, or else per core, and at most one per model)",
    )


def run(arguments: argparse.Namespace) -> None:
    """Reproduce the targets of the study in the working directory."""
    from precis.execution.runner import run_study

    run_study(arguments.targets, arguments.jobs)


def _parse_job_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a positive integer, got {text!r}")
    return int(text)
