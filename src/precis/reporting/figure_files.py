"""The PNG and PDF files of a chart: drawn, cached, or read from a published report."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import TransformNode
from numpy.typing import ArrayLike

from precis.core.storage import compute_hash, write_atomically
from precis.reporting import charts
from precis.reporting.charts import Chart

FIGURE_MIME_TYPES = {"png": "image/png", "pdf": "application/pdf"}  # by file extension
_DECIMALS = 4

ChartSource = Callable[[Chart], dict[str, bytes]]  # returns a chart's files by extension


def draw_chart(chart: Chart) -> dict[str, bytes]:
    """Draw `chart` in both formats."""
    return {"png": chart._repr_png_()[0], "pdf": chart._repr_pdf_()}


def draw_cached_chart(cache_directory: Path, chart: Chart) -> dict[str, bytes]:
    """Draw `chart`, unless an identical figure is cached. An experiment changes few figures."""
    try:
        key = _compute_state_hash(chart.figure)
    except (pickle.PicklingError, AttributeError, TypeError):  # It holds a lambda, for example.
        return draw_chart(chart)
    cache_paths = {name: cache_directory / f"{key}.{name}" for name in FIGURE_MIME_TYPES}
    if not all(map(Path.exists, cache_paths.values())):
        for extension, content in draw_chart(chart).items():
            with write_atomically(cache_paths[extension]) as temporary_path:
                temporary_path.write_bytes(content)
    return {extension: path.read_bytes() for extension, path in cache_paths.items()}


def read_chart(directory: Path, chart: Chart) -> dict[str, bytes]:
    """Read the files that `directory` has under the chart's name. A missing one is empty."""
    file_paths = {name: directory / f"{chart.name}.{name}" for name in FIGURE_MIME_TYPES}
    return {name: path.read_bytes() if path.exists() else b"" for name, path in file_paths.items()}


def compute_data_hash(figure: Figure) -> str:
    """Hash the titles, annotations and plotted values of a figure that is not drawn yet.

    Unlike the figure's pixels, these are the same on every machine.
    """
    labels = [
        [ax.get_title(), ax.get_xlabel(), ax.get_ylabel(), *(text.get_text() for text in ax.texts)]
        for ax in figure.axes
    ]
    values = [
        # Adding 0 turns -0.0 into 0.0.
        (np.asarray(array, float).round(_DECIMALS) + 0).tolist()
        for ax in figure.axes
        for array in _iterate_arrays(ax)
    ]
    return compute_hash([], labels, values)


def _iterate_arrays(ax: Axes) -> Iterator[ArrayLike]:
    """Yield the data of lines, bars, error bars, scattered points and heat maps."""
    yield from (line.get_xydata() for line in ax.lines)
    for patch in ax.patches:
        yield patch.get_patch_transform().transform(patch.get_path().vertices)
    for collection in ax.collections:
        yield collection.get_offsets()
        yield from (path.vertices for path in collection.get_paths())
    yield from (array for image in ax.images if (array := image.get_array()) is not None)


class _StatePickler(pickle.Pickler):
    """Serializes a figure without the memory addresses that its transforms hold."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, TransformNode):
            return type(value), (), vars(value) | {"_parents": None}
        return NotImplemented


def _compute_state_hash(figure: Figure) -> str:
    """Hash everything that decides how `figure` is drawn. The pickle is never loaded."""
    state = BytesIO()
    _StatePickler(state).dump(figure)
    state_digest = hashlib.sha256(state.getvalue()).hexdigest()
    settings = matplotlib.__version__, dict.copy(matplotlib.rcParams) | {"backend": None}
    return compute_hash([Path(charts.__file__)], state_digest, settings)
