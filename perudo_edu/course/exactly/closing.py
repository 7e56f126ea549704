"""Lesson 3's last round: the chance of an exact count decides a calza."""

from perudo_edu.game import Calza, Dudo, Move, View
from perudo_edu.rules import PERUDO
from perudo_edu.text.advice import move_name
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import binomial_formula
from perudo_edu.views.html import Child
from perudo_edu.views.parts import aside
from perudo_edu.widgets.closing_round import LikeliestMove, chance_right
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.lesson_round import Position


class CalzaRound(LikeliestMove):
    rules = PERUDO
    positions = (
        Position((2, 2, 2, 6), (2, 1), "3x3 4x2"),
        Position((1, 2, 5), (4, 5, 3), "6x2 7x4"),
        Position((6, 6), (3, 3), "2x5 3x6"),
        Position((4, 5, 5), (2, 1), "2x3 3x5"),
    )

    def hint(self, draft: Draft) -> Child:
        return aside(self.t("First work out the chance that the bid is exact."))

    def working(self, view: View, move: Move) -> list[str]:
        t, odds = self.t, view.odds()
        exact = binomial_formula(odds.hidden, odds.needed).rounded(0, "percent")
        return [
            t(
                "You hold {held} toward {bid}. Calza needs exactly {k} more among {n} hidden dice:",
                held=odds.held,
                bid=odds.bid,
                k=odds.needed,
                n=odds.hidden.n,
            ),
            line(t, exact, f"P(X = {odds.needed})"),
            self._comparison(view, move),
        ]

    def _comparison(self, view: View, move: Move) -> str:
        """The chances side by side, with the likeliest in bold."""
        t = self.t
        moves: list[Move] = [Calza(view.seat), Dudo(), *self.raises(view, move)]

        def entry(one: Move) -> str:
            words = f"{move_name(t, one, view.rules)} {t.percent(chance_right(view, one), 0)}"
            return f"**{words}**" if self.is_sound(view, one) else words

        return t("Chance of being right: {moves}.", moves=" · ".join(map(entry, moves)))
