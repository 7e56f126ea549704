"""Pictures of what raise, dudo and calza cost, and of the search for k, n or p."""

from collections.abc import Sequence
from functools import lru_cache

from perudo_edu.course.decide.model import Position, best, expected_sum
from perudo_edu.fair_value import Option
from perudo_edu.odds import odds
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.text import N_, Language
from perudo_edu.text.working import move_name
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, level_line
from perudo_edu.views.html import Html, h
from perudo_edu.views.traces import line

_LINES = {
    "raise": (N_("Best raise"), theme.BLUE, "square"),
    "dudo": (N_("Dudo"), theme.FELT, "circle"),
    "calza": (N_("Calza"), theme.AMBER, "diamond"),
}


def cost_bars(t: Language, position: Position, options: Sequence[Option]) -> Html:
    """Each move's expected value with its sum, and a bar whose full length is one die lost."""
    cheapest = best(options)
    moves = (
        h(
            "li",
            h(
                "div.pe-cost-words",
                h("b", option is cheapest and "★ ", move_name(t, option, PERUDO)),
                h("span", expected_sum(t, position, option)),
            ),
            h("div.pe-cost-bar", h("div", style=f"width:{max(-option.change, 0):.1%}")),
            cls=option is cheapest and "pe-cheapest",
        )
        for option in options
    )
    caption = h("figcaption", t("Expected change in your dice. The shortest bar loses least."))
    return h("figure.pe-figure", caption, h("ul.pe-costs", moves))


@lru_cache(maxsize=64)
def ladder(hand: tuple[int, ...], hidden: int, face: int) -> dict[int, list[Option]]:
    """The options against each quantity of ``face``, until the bid is all but hopeless."""
    total = len(hand) + hidden
    first = odds(Bid(1, face), hand, total)
    last = min(round(first.mean + 3 * first.hidden.sd) + 1, total)
    return {q: Position(first.of(Bid(q, face))).options() for q in range(1, last + 1)}


def ladder_figure(t: Language, options: dict[int, list[Option]], face: int) -> Figure:
    """A line for each move: its expected value as the standing bid grows."""
    traces = []
    for move, (name, colour, symbol) in _LINES.items():
        points = {q: o.change for q, found in options.items() for o in found if o.move == move}
        marker = {"symbol": symbol, "size": 9, "line": {"color": theme.INK, "width": 1}}
        trace = line(points, (round(y, 4) for y in points.values()), colour, name=t(name))
        trace |= {"mode": "lines+markers", "marker": marker, "hoverinfo": "text"}
        traces.append(trace | {"hovertext": [t.signed(change) for change in points.values()]})
    return charts.figure(
        t,
        traces,
        charts.count_axis(t("The bid: number of {face}", face=t.face(face)), 1, max(options)),
        charts.value_axis(t("Dice, on average"), range=[-1.05, 0.05], dtick=0.25),
        legend=True,
    )


def search_figure(
    t: Language,
    title: str,
    values: range,
    chances: dict[int, float],
    reached: set[int],
    picked: int,
    target: float,
) -> Figure:
    """The ``chances`` found so far among ``values``, dark where they reach the ``target`` line."""
    colours = [
        theme.AMBER if value == picked else theme.FELT if value in reached else theme.SAND
        for value in chances
    ]
    bars = charts.chance_bars(t, list(chances), list(chances.values()), colours)
    chart = charts.figure(
        t,
        [bars | {"width": 0.88}],
        charts.count_axis(title, values[0], values[-1]),
        {**charts.percent_axis(t, 1.02), "dtick": 25},
    )
    return level_line(chart, target)
