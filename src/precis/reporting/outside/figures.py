"""The figures of the outside systems' page."""

from precis.reporting.charts import Chart
from precis.reporting.comparisons import plot_differences
from precis.reporting.outside.view import OutsideView


def plot_baseline_differences(view: OutsideView) -> Chart | None:
    """Plot each system's difference from the baseline, on the articles of its file."""
    comparisons = view.list_baseline_comparisons()
    base_label = " or ".join(dict.fromkeys(comparison.base.label for comparison in comparisons))
    by_label = {comparison.system.label: comparison for comparison in comparisons}
    return plot_differences(by_label, "differences", base_label)
