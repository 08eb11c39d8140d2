"""The tables that the benchmark prints."""

from tabulate import tabulate

from benchmarks.gpu.checks import ModelCheck
from benchmarks.gpu.timing import BEAM_SIZES, Throughputs

THESIS_ARTICLE_COUNT = 277_554
TARGET_RATIO, TARGET_EPOCH_MINUTES = 2, 5


def format_checks(checks: dict[str, ModelCheck]) -> str:
    """Return a Markdown table with a row per model."""
    headers = ["Model", "Loss", "Repeatable", "Log-probability error", "Gradient error", "Result"]
    rows = [
        [
            name,
            f"{check.first_loss:.2f} to {check.last_loss:.2f}",
            "yes" if check.is_repeatable else "no",
            check.log_prob_error,
            check.gradient_error,
            "passed" if check.has_passed else "FAILED",
        ]
        for name, check in checks.items()
    ]
    return tabulate(rows, headers, "github", floatfmt=".0e")


def format_timings(timings: dict[str, Throughputs], peer: Throughputs | None) -> str:
    """Return a Markdown table of articles per second, with the ratios to any `peer`."""

    def format_row(name: str, throughputs: Throughputs, baseline: Throughputs | None) -> list[str]:
        values = [throughputs.training, *throughputs.decoding]
        cells = [f"{value:,.0f}" for value in values]
        for index, divisor in enumerate(
            [baseline.training, *baseline.decoding] if baseline else []
        ):
            cells[index] += f" ({values[index] / divisor:.1f}×)"
        return [name, *cells, f"{THESIS_ARTICLE_COUNT / throughputs.training / 60:.1f}"]

    headers = ["Articles/s", "Training", *(f"K = {size}" for size in BEAM_SIZES), "Epoch, minutes"]
    rows = [format_row(name, throughputs, peer) for name, throughputs in timings.items()]
    rows += [format_row("OpenNMT-py", peer, None)] if peer else []
    rows.append(
        ["Target", *[f"{TARGET_RATIO}×"] * (1 + len(BEAM_SIZES)), f"{TARGET_EPOCH_MINUTES}"]
    )
    return tabulate(rows, headers, "github", disable_numparse=True)
