"""Pictures of what raise, dudo and calza cost, and of the search for k, n or p."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from perudo_edu.course.decide.model import Position, expected_change, option_name
from perudo_edu.fair_value import Option
from perudo_edu.odds import odds
from perudo_edu.rules import Bid
from perudo_edu.text import N_, Language, calculation
from perudo_edu.text.terms import Term, about
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, level_line
from perudo_edu.views.html import Html, h
from perudo_edu.views.traces import line

_LINES = {
    "raise": (N_("Best raise"), theme.BLUE, "square"),
    "dudo": (N_("Dudo"), theme.FELT, "circle"),
    "calza": (N_("Calza"), theme.AMBER, "diamond"),
}


def loss_bars(t: Language, sums: Mapping[str, Term], caption: str) -> Html:
    """For each named move its expected value's sum, and a bar whose length is the dice lost."""
    worths = {name: round(float(term.unrounded()), 12) for name, term in sums.items()}
    first = max(worths, key=lambda name: worths[name])
    moves = (
        h(
            "li",
            h(
                "div.pe-cost-words",
                h("b", name == first and "★ ", name),
                h("span", calculation.line(t, sums[name])),
            ),
            h("div.pe-cost-bar", h("div", style=f"width:{max(-worth, 0):.1%}")),
            cls=name == first and "pe-cheapest",
        )
        for name, worth in worths.items()
    )
    return h("figure.pe-figure", h("figcaption", caption), h("ul.pe-costs", moves))


def cost_bars(t: Language, position: Position, options: Sequence[Option]) -> Html:
    sums = {
        option_name(t, option): expected_change(position, option, about(option.success, 3))
        for option in options
    }
    return loss_bars(t, sums, t("Expected change in your dice. The shortest bar loses least."))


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
