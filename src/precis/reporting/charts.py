"""The style that all figures share. Series differ by marker and line style as well as by color."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from precis.scoring.bootstrap import Interval

# Okabe and Ito's palette.
COLORS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "os^Dv<x"
LINE_STYLES = ("-", "--", "-.", ":")
MAX_SINGLE_ROW_LEGEND_ENTRIES = 4

_TRUETYPE = 42  # a value of `pdf.fonttype`


@dataclass(frozen=True)
class Chart:
    """A figure that a notebook displays, and `render` saves as `figures/<name>.png` and `.pdf`."""

    figure: Figure
    name: str
    alt_text: str

    def _repr_png_(self) -> tuple[bytes, dict[str, str]]:
        buffer = BytesIO()
        self.figure.savefig(buffer, format="png", dpi=110)
        self.figure.set_layout_engine(None)  # The PDF reuses this layout.
        return buffer.getvalue(), {"name": self.name, "alt": self.alt_text}

    def _repr_pdf_(self) -> bytes:
        buffer = BytesIO()
        # Publishers reject the default Type 3 fonts, and a date would change the bytes of each run.
        with rc_context({"pdf.fonttype": _TRUETYPE}):
            self.figure.savefig(buffer, format="pdf", metadata={"CreationDate": None})
        return buffer.getvalue()


def create_subplots(
    row_count: int, column_count: int, *, height: float, sharey: bool = False
) -> tuple[Figure, list[Axes]]:
    """Create a figure `height` inches high, and return it with its axes in row-major order."""
    figure = Figure(figsize=(10, height), layout="constrained")
    axes = list(figure.subplots(row_count, column_count, sharey=sharey, squeeze=False).flat)
    for ax in axes:
        ax.spines[["top", "right"]].set_visible(False)
        ax.grid(color="#e5e5e5")
        ax.set_axisbelow(True)
    return figure, axes


def get_series_style(index: int) -> dict[str, Any]:
    """Return the keyword arguments of `Axes.plot` for the series numbered `index`."""
    return {
        "color": COLORS[index % len(COLORS)],
        "linestyle": LINE_STYLES[index % len(LINE_STYLES)],
        "linewidth": 1.3,
        "marker": MARKERS[index % len(MARKERS)],
        "markersize": 5,
        "markerfacecolor": "none",  # Overlapping markers stay visible if they are hollow.
    }


def convert_to_error_bars(intervals: Sequence[Interval]) -> tuple[np.ndarray, np.ndarray]:
    """Return the estimates [n], and their distances to the lower and upper bounds [2, n]."""
    values, lows, highs = np.reshape(intervals, (-1, 3)).T
    return values, np.abs([values - lows, highs - values])


def set_log_x_axis(ax: Axes, ticks: list[int], label: str) -> None:
    """Make the x-axis logarithmic, with only the given `ticks`, which must be increasing."""
    ax.set(xscale="log", xlabel=label, xlim=(ticks[0] / 1.2, ticks[-1] * 1.2))
    ax.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    ax.xaxis.set_minor_locator(NullLocator())


def add_legend(figure: Figure, ax: Axes) -> None:
    """Add a legend of the series of `ax` at the top of `figure`, in one or two rows."""
    handles, labels = ax.get_legend_handles_labels()
    row_count = 1 if len(labels) <= MAX_SINGLE_ROW_LEGEND_ENTRIES else 2
    column_count = ceil(len(labels) / row_count)
    figure.legend(handles, labels, loc="outside upper center", ncols=column_count, frameon=False)


def plot_losses(curves: Mapping[str, pd.DataFrame]) -> Chart:
    """Plot training and validation loss by epoch. `curves` is keyed by model name."""
    figure, axes = create_subplots(1, 2, height=3.6, sharey=True)
    titles = {"train_loss": "Training", "validation_loss": "Validation"}
    for ax, (column, title) in zip(axes, titles.items(), strict=True):
        for index, (model, curve) in enumerate(curves.items()):
            ax.plot(curve["epoch"], curve[column], label=model, **get_series_style(index))
        ax.set(title=title, xlabel="Epoch")
    axes[0].set_ylabel("Cross-entropy for each token")
    add_legend(figure, axes[0])
    return Chart(figure, "curves", "Training and validation loss of each model")
