"""The idea behind the chance with the bids read: one factor in place of a bidder's habits."""

from fractions import Fraction
from functools import partial

from perudo_edu.course.bayes.figures import face_weights, shift_figure
from perudo_edu.game import Game
from perudo_edu.played.factor import chance_with
from perudo_edu.rules import FACES, PERUDO, Bid
from perudo_edu.strategy.beliefs import Count, Cup
from perudo_edu.text import N_
from perudo_edu.text.calculation import in_fractions
from perudo_edu.text.reading import cup_chance
from perudo_edu.views.charts import chart
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import ask, columns, formula, stats, status
from perudo_edu.widgets.activity import Activity, Click
from perudo_edu.widgets.controls import slider
from perudo_edu.widgets.fields import Whole

HAND, BID, PLAYERS = (4, 4, 1, 3, 6), Bid(11, 4), 5
#: The big table from the reader's seat, after B's bid. A view holds none of the others' dice.
VIEW = Game.start(hands=[HAND] * PLAYERS, seed=0).bid(BID).view()
TABLE = VIEW.odds()


def hidden_hits(factor: Fraction) -> tuple[float, ...]:
    """The chances of 0, 1, 2, … hits among the hidden dice, given B's bid."""
    fair, in_cup = float(TABLE.hidden.p), PERUDO.dice_per_player
    bidders = Cup(0, in_cup, chance_with(float(factor), fair))
    return Count(0, [bidders, Cup(1, TABLE.hidden.n - in_cup, fair)]).chances


def true_with(factor: Fraction) -> float:
    return sum(hidden_hits(factor)[TABLE.needed :])


class Factor(Activity):
    tenths = Whole(10, 10, 60, N_("Factor for each hit"))

    def done(self) -> bool:
        return true_with(Fraction(self.tenths, 10)) > 0.5

    def on_next(self) -> Click:
        return None if self.done() else partial(setattr, self, "tenths", self.tenths + 5)

    def render(self) -> Child:
        t, factor = self.t, Fraction(self.tenths, 10)
        hits = PERUDO.counting_faces(BID.face)
        weights = {face: factor if face in hits else Fraction(1) for face in FACES}
        drawing = shift_figure(
            t, t("Hits on the table"), TABLE.hidden, hidden_hits(factor), BID.quantity, TABLE.held
        )
        figures = stats(
            (t("Bid true, binomial"), t.percent(TABLE.at_least)),
            (t("With this factor"), t.percent(true_with(factor))),
        )
        weighing = h(
            "div.pe-stack",
            slider(self, "tenths", shown=t.number(factor, 1)),
            face_weights(t, weights, BID.face),
            formula("p = ", in_fractions(t, cup_chance(VIEW, weights, BID.face))),
            status(figures),
        )
        return (
            ask(t("From which factor on is {bid} more likely true than false?", bid=BID)),
            columns(weighing, chart(t, drawing, t("The table, given the raise"), height=240)),
        )
