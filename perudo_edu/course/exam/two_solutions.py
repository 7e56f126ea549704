"""The chance of one count as a curve over p, on which the reader finds both solutions."""

from fractions import Fraction
from functools import cache, partial

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam.examples import REDS, SPINS, WANTED
from perudo_edu.course.exam.finding_p import solution_for
from perudo_edu.text import N_
from perudo_edu.text.calculation import stated
from perudo_edu.views import charts, theme
from perudo_edu.views.html import Child
from perudo_edu.views.parts import formula, note, status
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import slider
from perudo_edu.widgets.fields import Data, Whole, wholes


@cache
def _solutions() -> tuple[int, ...]:
    """In hundredths, as the slider has them."""
    return tuple(round(100 * solution_for(SPINS, REDS, WANTED, side)) for side in (False, True))


@cache
def _chance(hundredths: int) -> float:
    return Binomial(SPINS, Fraction(hundredths, 100)).exactly(REDS)


class TwoSolutions(Activity):
    hundredths = Whole(5, 0, 100, N_("Chance of red, p"))
    found = Data[list[int]]([], wholes(0, 100, longest=2))

    def changed(self, name: str) -> None:
        self.found = [p for p in _solutions() if p in (*self.found, self.hundredths)]

    def done(self) -> bool:
        return len(self.found) == len(_solutions())

    def on_next(self) -> Click:
        missing = [p for p in _solutions() if p not in self.found]
        return partial(self.handle, {"set": "hundredths", "value": missing[0]}) if missing else None

    def render(self) -> Child:
        t, symbol = self.t, f"P(X = {REDS})"
        found = t("Found: {values}.", values=t.listing(t.number(p / 100, 2) for p in self.found))
        if self.done():
            verdict = note(found, tone="good")
        else:
            verdict = note(found, " ", t("Is there another?"))
        return (
            slider(self, "hundredths", shown=t.number(self.hundredths / 100, 2)),
            charts.chart(t, self._curve(), t("The chance for each p"), height=240),
            status(
                formula(stated(t, symbol, _chance(self.hundredths), 3)),
                bool(self.found) and verdict,
            ),
        )

    def _curve(self) -> charts.Figure:
        t, every = self.t, range(101)
        line = {"type": "scatter", "mode": "lines", "hoverinfo": "skip"}
        curve = line | {
            "x": [p / 100 for p in every],
            "y": charts.percents([_chance(p) for p in every]),
            "line": {"color": theme.FELT},
        }
        wanted = line | {
            "x": [0, 1],
            "y": charts.percents([float(WANTED)] * 2),
            "line": {"color": theme.RUST, "dash": "dash"},
        }
        dot = charts.model_dots(t, [self.hundredths / 100], [_chance(self.hundredths)], "")
        x = charts.value_axis("p", range=[0, 1])
        return charts.figure(t, [curve, wanted, dot], x, charts.percent_axis(t, 0.3))
