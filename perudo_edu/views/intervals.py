"""Shares with their confidence intervals."""

from collections.abc import Mapping, Sequence
from typing import Any

from perudo_edu.inference.intervals import Gap, Tally
from perudo_edu.text import Language
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import about
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, Trace, percents


def interval_text(t: Language, tally: Tally) -> str:
    low, high = tally.interval
    return t("{low} to {high}", low=t.percent(low), high=t.percent(high))


def points_text(t: Language, gap: Gap, worked: bool = False) -> str:
    """``+3.1 (−1.2 to +7.4)``, in percentage points. ``worked`` begins with ``52.3 − 49.2 =``."""
    first, second = (about(100 * arm.share, 1) for arm in (gap.first, gap.second))
    size = line(t, (first - second).rounded(1, "signed")) if worked else t.signed(100 * gap.size, 1)
    low, high = (t.signed(100 * end, 1) for end in gap.interval)
    return f"{size} ({t('{low} to {high}', low=low, high=high)})"


def whiskers(
    t: Language, tallies: Mapping[Any, Tally], along: str, colour: str, symbol: str = "circle"
) -> Trace:
    """Shares as dots on the axis ``along``, each at its key on the other axis."""
    shown = {place: tally for place, tally in tallies.items() if tally.games}
    found = shown.values()
    return {
        "type": "scatter",
        "mode": "markers",
        along: percents([tally.share for tally in found]),
        "y" if along == "x" else "x": list(shown),
        f"error_{along}": {
            "array": percents([tally.interval[1] - tally.share for tally in found]),
            "arrayminus": percents([tally.share - tally.interval[0] for tally in found]),
            "color": colour,
            "thickness": 2.5,
            "width": 4,
        },
        "marker": {"color": colour, "size": 9, "symbol": symbol},
        "hovertext": [f"{t.percent(one.share)} ({interval_text(t, one)})" for one in found],
        "hoverinfo": "text",
        "cliponaxis": False,
    }


def shares_chart(
    t: Language, tallies: Mapping[str, Tally], title: str, even: bool = False
) -> Figure:
    """A labelled row for each tally. ``even`` marks 50%."""
    rows = dict(enumerate(tallies.values()))
    across = charts.percent_axis(t, 1, title) | {"range": [-3, 103], "dtick": 25}
    down = charts.value_axis("", range=[len(rows) - 0.6, -0.7], dtick=1, showticklabels=False)
    labels = [
        {"text": charts.plain(label), "x": 0, "y": place, "xanchor": "left", "yanchor": "bottom"}
        | {"yshift": 7, "showarrow": False, "bgcolor": theme.CARD, "borderpad": 0}
        for place, label in enumerate(tallies)
    ]
    dots = [whiskers(t, rows, "x", theme.FELT)]
    margin = {"l": 16, "r": 24, "t": 30 if even else 8, "b": 48}
    chart = charts.figure(
        t, dots, across, down, annotations=labels, hovermode="closest", margin=margin
    )
    return charts.mark_line(chart, 50, t("evenly matched")) if even else chart


def runs_chart(t: Language, runs: Sequence[Tally], truth: float) -> Figure:
    """Many runs of one simulation beside the true chance. Those that miss it are red crosses."""
    caught = {n: run for n, run in enumerate(runs, 1) if run.side(truth) == "unclear"}
    missed = {n: run for n, run in enumerate(runs, 1) if n not in caught}
    level = {"x0": 0, "x1": 1, "xref": "paper", "y0": 100 * truth, "y1": 100 * truth}
    line = {"color": theme.INK, "width": 1.5, "dash": "dash"}
    return charts.figure(
        t,
        [whiskers(t, caught, "y", theme.FELT), whiskers(t, missed, "y", theme.RUST, "x")],
        charts.count_axis(t("Simulation number"), 1, len(runs)),
        charts.percent_axis(t, 1) | {"range": [0, 100], "dtick": 20},
        shapes=[{"type": "line", "line": line, **level}],
        hovermode="closest",
    )
