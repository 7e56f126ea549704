"""Chances against how often they came true."""

from collections.abc import Mapping, Sequence

from perudo_edu.played.sample import Forecasts
from perudo_edu.text import Language
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure
from perudo_edu.views.intervals import whiskers
from perudo_edu.views.traces import line

_LOOKS = (theme.FELT, "circle"), (theme.BLUE, "diamond")


def forecasts_figure(
    t: Language, series: Mapping[str, Sequence[Forecasts]], across: str, up: str
) -> Figure:
    """One or two named series of dots with intervals, and the diagonal on which both agree."""
    traces = [line([0, 100], [0, 100], theme.AMBER, name=t("Model"))]
    for (name, bands), (colour, symbol) in zip(series.items(), _LOOKS, strict=False):
        tallies = {round(100 * band.chance, 2): band.outcomes for band in bands}
        dots = whiskers(t, tallies, "y", colour, symbol) | {"name": name}
        counts = (t("{some} of {all}", some=one.wins, all=one.games) for one in tallies.values())
        labels = zip(counts, dots["hovertext"], strict=True)
        dots["hovertext"] = [f"{count}: {share}" for count, share in labels]
        traces.append(dots)
    scale = {"range": [-3, 103], "dtick": 25}
    x, y = (charts.percent_axis(t, 1, title) | scale for title in (across, up))
    return charts.figure(t, traces, x, y, legend=True, hovermode="closest")
