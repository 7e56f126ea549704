"""Parts of a figure dict that several lessons draw."""

from collections.abc import Iterable, Sequence
from typing import Any

from perudo_edu.binomial import Binomial
from perudo_edu.inference import normal
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.text import Language
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, Trace
from perudo_edu.views.spread import shown_counts

CURVE_POINTS = 90


def line(x: Iterable[float], y: Iterable[float], colour: str, **settings: Any) -> Trace:
    """A line with no hover label, unless ``settings``, which are plotly's, say otherwise."""
    look = {"mode": "lines", "line": {"color": colour, "width": 2.5}, "hoverinfo": "skip"}
    return {"type": "scatter", "x": list(x), "y": list(y), **look, **settings}


def tally_bars(tally: Sequence[int], colours: Sequence[str]) -> Trace:
    """How often 0, 1, 2, … came up. An amber bar gets an outline."""
    outline = {"color": theme.INK, "width": [2 * (colour == theme.AMBER) for colour in colours]}
    look = {"marker": {"color": colours, "line": outline}, "hoverinfo": "x+y"}
    return {"type": "bar", "x": list(range(len(tally))), "y": list(tally), **look}


def curve(model: Binomial, start: float, stop: float) -> Trace:
    """The model's normal curve."""
    xs = [start + (stop - start) * step / CURVE_POINTS for step in range(CURVE_POINTS + 1)]
    heights = charts.percents([normal.height(model, x) for x in xs])
    return line((round(x, 3) for x in xs), heights, theme.RUST)


def add_curve(chart: Figure, model: Binomial) -> Figure:
    """Lay the normal curve over a chart of the model's bars."""
    chart["data"].append(curve(model, *chart["layout"]["xaxis"]["range"]))
    return chart


def critical_bars(t: Language, test: BinomialTest, *also: int) -> Figure:
    """The null's bars, dark where the test rejects, and stretched to reach ``also``."""
    null, edges = test.null, []
    if test.lower >= 0:
        edges.append((test.lower, 0.5, f"X ≤ {test.lower}"))
    if test.upper <= null.n:
        edges.append((test.upper, -0.5, f"X ≥ {test.upper}"))
    counts = shown_counts(null, null.modes[0], *also, *(count for count, _, _ in edges))
    drawing = charts.distribution(t, null, t("Number of hits"), counts=counts)
    colours = [theme.FELT if test.rejects(count) else theme.SAND for count in counts]
    drawing["data"][0]["marker"]["color"] = colours
    for count, inward, label in edges:
        charts.mark_line(drawing, count + inward, label)
    return drawing


def critical_caption(t: Language, test: BinomialTest) -> str:
    if test.lower < 0 and test.upper > test.null.n:
        return t("No count rejects H₀ at this level")
    return t("Dark bars: H₀ is rejected")
