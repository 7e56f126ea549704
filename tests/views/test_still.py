"""Stills by themselves. tests/views/test_charts_in_a_browser.py sets them beside plotly."""

import subprocess
import sys
from urllib.request import urlopen
from xml.etree import ElementTree

import plotly.graph_objects as go
import pytest

from perudo_edu.text import language
from perudo_edu.views.charts import chart, plain
from perudo_edu.views.still import still, with_stills


def drawn(*traces, **layout):
    return ElementTree.fromstring(still(go.Figure(list(traces), layout).to_dict()))


def labels(svg):
    return [text.text for text in svg.iterfind(".//{*}text")]


def bars(svg):
    """Left edge, width and height, in percent of the plot."""
    found = svg.iterfind(".//{*}g[@class='bars']/{*}rect")
    return [tuple(float(bar.get(name)[:-1]) for name in ("x", "width", "height")) for bar in found]


def test_grouped_bars_share_a_slot_and_overlaid_ones_each_fill_it():
    two = go.Bar(x=[0, 1], y=[1, 2]), go.Bar(x=[0, 1], y=[4, 3])
    grouped = bars(drawn(*two, yaxis={"range": [0, 4]}))
    assert grouped == [(5, 20, 25), (55, 20, 50), (25, 20, 100), (75, 20, 75)]
    assert [bar[:2] for bar in bars(drawn(*two, barmode="overlay"))] == [(5, 40), (55, 40)] * 2
    assert [bar[2] for bar in bars(drawn(*two, barmode="stack"))] == [19, 38, 76, 57]


def test_a_histogram_of_whole_numbers_has_a_bar_for_each():
    histogram = go.Histogram(x=[1, 2, 2, 4] * 50, histnorm="percent")
    assert bars(drawn(histogram, yaxis={"range": [0, 100]})) == [
        (0, 25, 25),
        (25, 25, 50),
        (75, 25, 25),
    ]


def test_ticks_are_round_numbers_in_the_readers_notation():
    line = go.Scatter(x=["a", "b"], y=[-0.2, 0.75])
    svg = drawn(line, separators=",.", yaxis={"nticks": 4, "ticksuffix": " %"})
    assert labels(svg) == ["a", "b", "0 %", "0,5 %"]


def test_a_legend_at_the_bottom_of_the_figure_is_drawn_under_the_plot():
    two = go.Bar(y=[1], name="first"), go.Bar(y=[2], name="second")
    plot = drawn(*two, legend={"y": 0, "yref": "container"}).find("{*}svg")
    entry = next(g for g in plot.iterfind("{*}g") if "first" in labels(g))
    top = float(entry.get("transform").rstrip(")").split()[1])
    assert float(plot.get("height")) < top < 320 - float(plot.get("y"))


def test_words_stay_words():
    words = '<script>"a" & b</script>'
    trace = go.Bar(y=[1], name=plain(words))
    svg = drawn(trace, showlegend=True, title=words, xaxis={"title": "<b>k</b><br>hits\x01"})
    assert labels(svg).count(words) == 2
    assert {"k", "hits"} <= set(labels(svg))


@pytest.mark.parametrize("kind", [go.Bar, go.Scatter, go.Histogram])
@pytest.mark.parametrize("values", [[], [0], [3, 3], [1, None, float("nan"), 2]])
def test_few_values_and_gaps_give_a_sound_picture(kind, values):
    svg = ElementTree.tostring(drawn(kind(y=values)), encoding="unicode")
    assert "nan" not in svg and "inf" not in svg


def test_a_trace_that_cannot_be_shown_is_named():
    with pytest.raises(ValueError, match="heatmap"):
        drawn(go.Heatmap(z=[[1]]))


@pytest.mark.parametrize(
    ("trace", "axis", "stills"),
    [
        ({"y": [1, 2]}, {}, 1),
        ({"type": "pie", "values": [1]}, {}, 0),
        ({"x": ["2024-01-01"], "y": [1]}, {"range": ["2024-01-01", "2024-02-01"]}, 0),
        ({"y": list(range(20_000))}, {}, 0),
    ],
)
def test_a_page_goes_without_a_still_that_cannot_be_made(trace, axis, stills):
    html = chart(language("en"), {"data": [trace], "layout": {"xaxis": axis}}, "Mine")
    assert with_stills(html).count("pe-still") == stills


def test_it_needs_neither_plotly_nor_numpy():
    code = (
        "import sys, perudo_edu.views.still; sys.exit(bool({'plotly', 'numpy'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_served_dashboard_brings_its_stills(server):
    with urlopen(f"{server}/voila/render/en/dashboard.ipynb") as reply:
        assert reply.read().count(b"pe-still") == 2
