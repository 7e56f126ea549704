"""The library's values as plotly's own Figures. No page imports this, as plotly loads slowly."""

from typing import Any

from plotly.graph_objects import Figure

from perudo_edu.binomial import Binomial
from perudo_edu.errors import BadValue, whole
from perudo_edu.events import Event
from perudo_edu.inference.significance import BinomialTest
from perudo_edu.odds import Odds
from perudo_edu.sampling import Observed, tally
from perudo_edu.text import Language, language, notation
from perudo_edu.text.calculation import stated
from perudo_edu.views import charts, theme
from perudo_edu.views.odds import calza_figure, tail_figure
from perudo_edu.views.traces import critical_bars, critical_caption


def _language(lang: Any) -> Language:
    if not isinstance(lang, str | None):
        raise BadValue("value.not-a-language", value=lang)
    return language(lang or "en")


def _titled(drawing: charts.Figure, title: str) -> charts.Figure:
    """With a line of text at the top left, clear of the labels above the plot."""
    layout = drawing["layout"]
    place = {"x": 0, "xref": "paper", "y": 1, "yanchor": "top", "pad": {"t": 10}}
    layout["title"] = {"text": charts.plain(title), "font": {"size": 15}, **place}
    layout["margin"]["t"] += 26
    return drawing


def _span(shade: Any) -> tuple[int, int]:
    try:
        low, high = list(() if isinstance(shade, set | dict | range) else shade)
    except (TypeError, ValueError):
        raise BadValue("value.not-a-pair", name="shade", value=shade) from None
    return whole(low, "shade"), whole(high, "shade")


def _shaded_chance(t: Language, model: Binomial, low: int, high: int) -> str:
    if low == high:
        event = Event("exactly", low)
    elif high >= model.n:
        event = Event("at-least", max(low, 0))
    else:
        event = Event("at-most", high) if low <= 0 else Event("between", low, high)
    return stated(t, notation.symbol(event), model.between(low, high), 1, "percent")


def _add_observed(t: Language, drawing: charts.Figure, seen: dict[int, int]) -> None:
    total, layout = sum(seen.values()), drawing["layout"]
    counts, shares = list(seen), [times / total for times in seen.values()]
    dots = charts.model_dots(t, counts, shares, t("Observed ({n} in all)", n=total))
    if len(counts) > 40:
        dots["marker"] |= {"size": 5, "line": {"color": theme.INK, "width": 0.5}}
    drawing["data"][0]["name"] = t("The model")
    drawing["data"].append(dots)
    layout["yaxis"]["range"][1] = max(layout["yaxis"]["range"][1], 105 * max(shares))
    legend = {"orientation": "h", "x": 0, "y": 0, "yref": "container", "yanchor": "bottom"}
    layout |= {"showlegend": True, "legend": legend}


def binomial_figure(
    model: Binomial, lang: str | None, shade: Any, observed: Observed | None
) -> Figure:
    t = _language(lang)
    lit = None if shade is None else _span(shade)
    seen = {} if observed is None else tally(observed, model.n)
    counts = charts.shown_counts(model, model.modes[0], *seen)
    drawing = charts.distribution(t, model, t("Number of hits"), lit, mean=True, counts=counts)
    if seen:
        _add_observed(t, drawing, seen)
    return Figure(_titled(drawing, _shaded_chance(t, model, *lit)) if lit else drawing)


def odds_figure(odds: Odds, lang: str | None) -> Figure:
    return Figure(tail_figure(_language(lang), odds))


def exact_figure(odds: Odds, lang: str | None) -> Figure:
    return Figure(calza_figure(_language(lang), odds))


def critical_figure(test: BinomialTest, lang: str | None) -> Figure:
    t = _language(lang)
    return Figure(_titled(critical_bars(t, test), critical_caption(t, test)))
