"""Pictures of one bid's odds."""

from perudo_edu.events import Event
from perudo_edu.odds import Odds
from perudo_edu.text import Language, working
from perudo_edu.text.catalogue import capital
from perudo_edu.views import charts, theme
from perudo_edu.views.calculator import commands
from perudo_edu.views.charts import Figure
from perudo_edu.views.html import Html, join
from perudo_edu.views.parts import formula, say
from perudo_edu.views.spread import MAX_BARS


def _counts(odds: Odds) -> range | None:
    """The same for every quantity, so that the axis stands still while the bid moves."""
    return range(odds.total_dice + 1) if odds.total_dice < MAX_BARS else None


def _title(t: Language, odds: Odds) -> str:
    faces = t.face(odds.bid.face, odds.rules)
    if len(odds.rules.counting_faces(odds.bid.face, odds.palifico)) > 1:
        return capital(t("{faces} on the table, jokers included", faces=faces))
    return capital(t("{faces} on the table", faces=faces))


def tail_figure(t: Language, odds: Odds) -> Figure:
    """The count on the table, dark where the bid is true."""
    tail = odds.bid.quantity, odds.total_dice
    return charts.distribution(
        t, odds.hidden, _title(t, odds), tail, mean=True, held=odds.held, counts=_counts(odds)
    )


def calza_figure(t: Language, odds: Odds) -> Figure:
    """Exact hits near the likeliest count: the bid in amber, a marker over each mode."""
    hidden, held, quantity = odds.hidden, odds.held, odds.bid.quantity
    modes = [held + mode for mode in hidden.modes]
    reach = max(round(3.5 * hidden.sd), 3)
    counts = range(max(modes[0] - reach, 0), min(modes[-1] + reach, odds.total_dice) + 1)
    chart = charts.distribution(
        t, hidden, _title(t, odds), (modes[0], modes[-1]), quantity, held=held, counts=counts
    )
    peak = hidden.exactly(hidden.modes[0])
    chart["layout"]["yaxis"] = charts.percent_axis(t, 1.15 * peak)
    chart["data"].append(
        {
            "type": "scatter",
            "mode": "markers",
            "x": modes,
            "y": charts.percents([1.07 * peak] * len(modes)),
            "marker": {"symbol": "triangle-down", "size": 11, "color": theme.INK},
            "hoverinfo": "skip",
        }
    )
    words = t("▼ likeliest: {counts}, at {chance}", counts=t.listing(modes), chance=t.percent(peak))
    spot = {"xref": "paper", "yref": "paper", "x": 0, "y": 1, "yanchor": "bottom"}
    chart["layout"]["annotations"] = [{"text": words, "showarrow": False, **spot}]
    return chart


def full_working(t: Language, odds: Odds) -> Html:
    return join(
        say(working.what_x_is(t, odds)),
        formula(working.the_sum(t, odds)),
        commands(t, odds.hidden, Event("at-least", odds.needed)),
    )
