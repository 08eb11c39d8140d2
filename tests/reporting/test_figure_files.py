import pytest
from matplotlib.figure import Figure

from precis.reporting import figure_files
from precis.reporting.charts import Chart


def build_chart(height=1.0, color="red", label="a"):
    figure = Figure(figsize=(1, 1))
    figure.subplots().bar([label], [height], yerr=[0.1], color=color)
    return Chart(figure, "name", "text")


@pytest.mark.parametrize("change", [{"height": 1.001}, {"color": "blue"}, {"label": "b"}])
def test_cache_draws_only_a_figure_that_differs(tmp_path, monkeypatch, change):
    contents = iter([b"first", b"second"])
    monkeypatch.setattr(
        figure_files, "draw_chart", lambda _: dict.fromkeys(["png", "pdf"], next(contents))
    )
    charts = build_chart(), build_chart(**change), build_chart()
    files = [figure_files.draw_cached_chart(tmp_path, chart)["pdf"] for chart in charts]
    assert files == [b"first", b"second", b"first"]


def test_figure_that_cannot_be_hashed_is_drawn(tmp_path):
    chart = build_chart()
    chart.figure.axes[0].yaxis.set_major_formatter(lambda value, position: "")
    assert figure_files.draw_cached_chart(tmp_path, chart)["png"].startswith(b"\x89PNG")


def test_data_hash_depends_on_the_values_and_not_on_the_style():
    charts = build_chart(), build_chart(color="blue"), build_chart(height=1.001)
    first, recolored, changed = (figure_files.compute_data_hash(chart.figure) for chart in charts)
    assert first == recolored != changed
