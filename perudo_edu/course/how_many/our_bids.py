"""The bids of real rounds against the dice in play, and a line to lay between true and false."""

from dataclasses import replace
from fractions import Fraction
from math import sqrt

from perudo_edu.inference.intervals import Tally
from perudo_edu.played.sample import Spread
from perudo_edu.rules import FACES
from perudo_edu.text import N_, Language
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure, Trace
from perudo_edu.views.html import Child
from perudo_edu.views.parts import ask, say, stats, status
from perudo_edu.views.traces import line
from perudo_edu.widgets.fields import Whole
from perudo_edu.widgets.from_rounds import FromRounds
from perudo_edu.widgets.quiz import Estimate
from perudo_edu.widgets.voting import Poll

#: True and false bids of one kind stand this far to either side of their place.
_APART = 0.17


def _markers(t: Language, spread: Spread, true: bool) -> Trace:
    """A marker for each kind of bid, which grows with the number of such bids."""
    kinds = [(dice, bid, n) for (dice, bid, held), n in sorted(spread.bids.items()) if held == true]
    most = max(*spread.bids.values(), 6)
    return {
        "type": "scatter",
        "mode": "markers",
        "name": t("True bids") if true else t("False bids"),
        "x": [dice + (-_APART if true else _APART) for dice, _, _ in kinds],
        "y": [bid for _, bid, _ in kinds],
        "marker": {
            "color": theme.FELT if true else theme.RUST,
            "symbol": "circle" if true else "x",
            "size": [round(3 + 9 * sqrt(n / most), 1) for _, _, n in kinds],
            "opacity": 0.9,
            "line": {"width": 0},
        },
        "hovertext": [t.plural("{n} bid", "{n} bids", n) for _, _, n in kinds],
        "hoverinfo": "text",
    }


def spread_figure(t: Language, spread: Spread, own: Fraction | None, expected: bool) -> Figure:
    """``own`` is the reader's line, as a share of the dice. ``expected`` adds n · p."""
    most = max(dice for dice, _, _ in spread.bids)
    highest = max(bid for _, bid, _ in spread.bids)
    traces = [_markers(t, spread, True), _markers(t, spread, False)]
    ends = [0, most + 1]
    if own is not None:
        traces.append(line(ends, [float(own * n) for n in ends], theme.AMBER, showlegend=False))
    if expected:
        dashed = {"color": theme.INK, "width": 1.5, "dash": "dash"}
        heights = [float(spread.p * n) for n in ends]
        traces.append(line(ends, heights, theme.INK, line=dashed, showlegend=False))
    x = charts.count_axis(t("Dice in play"), 0, most)
    y = charts.value_axis(t("Quantity"), range=[0, highest + 1], dtick=1 + highest // 7)
    return charts.figure(t, traces, x, y, legend=True, hovermode="closest")


def _left_out(t: Language, spread: Spread) -> str:
    if not spread.left_out:
        return ""
    if spread.p == Fraction(1, len(FACES)):
        return t.plural(
            "{n} bid is left out: where jokers help, p is another.",
            "{n} bids are left out: where jokers help, p is another.",
            spread.left_out,
        )
    return t.plural(
        "{n} bid is left out: where no joker helps, p is another.",
        "{n} bids are left out: where no joker helps, p is another.",
        spread.left_out,
    )


def _true_ones(t: Language, bids: Tally) -> str:
    count = t("{some} of {all}", some=bids.wins, all=bids.games)
    return f"{count} ({t.percent(bids.share, 0)})" if bids.games else count


class OurBids(FromRounds, Estimate):
    guess = Whole(60, 0, 100, N_("Your line, as a share of the dice"))

    def _picture(self, own: Fraction | None) -> Child:
        t, sample = self.t, self.sample()
        spread = sample.spread
        drawing = spread_figure(t, spread, own, expected=self.locked)
        return (
            ask(t("Where is the line between true and false bids?")),
            charts.chart(t, drawing, t("A larger mark stands for more bids"), height=250),
            self.small_print(sample, _left_out(t, spread), rounds=spread.rounds),
        )

    def question(self) -> Child:
        t, share = self.t, Fraction(self.guess, 100)
        under, over = self.sample().spread.either_side(share)
        figures = stats(
            (t("True, up to the line"), _true_ones(t, under)),
            (t("True, above it"), _true_ones(t, over)),
        )
        if self.guesser == "nobody":
            return self._picture(None)
        return self._picture(share), status(figures)

    def poll(self) -> Poll:
        return replace(super().poll(), question=self._picture(None))

    def reveal(self) -> Child:
        t = self.t
        own = t("Your line is at {share}.", share=self.shown())
        words = t(
            "Dashed: the expected count, {p} of the dice. A bid just above it can still be good,"
            " since the bidder has seen some of them.",
            p=self.sample().spread.p,
        )
        return say(words if self.guesser == "nobody" else f"{own} {words}")
