"""The figures of a pre-trained model's page."""

from precis.reporting.charts import Chart
from precis.reporting.comparisons import plot_differences
from precis.reporting.pretrained.view import PretrainedView


def plot_margins(view: PretrainedView) -> Chart | None:
    """Plot each system's difference from the model's beam search. None if that was not run."""
    margins = {view.format_label(margin.system): margin for margin in view.margins}
    return plot_differences(margins, "margins", view.format_label(view.base)) if view.base else None
