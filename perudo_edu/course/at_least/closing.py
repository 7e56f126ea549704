"""Lesson 4's last round: the tail decides between dudo and a raise."""

from perudo_edu.game import Dudo, Move, View
from perudo_edu.odds import Odds
from perudo_edu.rules import Rules
from perudo_edu.text.calculation import stated
from perudo_edu.views.html import Child
from perudo_edu.views.parts import table
from perudo_edu.widgets.closing_round import LikeliestMove
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.lesson_round import Position

#: The tails that the reader may look up. They decide each of the positions.
EDGES = range(2, 8)


class TailRound(LikeliestMove):
    rules = Rules.preset("perudo", calza=False)
    positions = (
        Position((1, 2, 3, 6, 6), (5, 5), "5x6 6x2"),
        Position((1, 1, 3, 4, 6), (4, 4, 4), "8x3 9x4"),
        Position((1, 3, 4, 6, 6), (4, 5), "4x4 5x5"),
        Position((3, 4, 5, 5, 6), (5, 3, 4), "6x3 7x4"),
    )

    def hint(self, draft: Draft) -> Child:
        t, hidden = self.t, draft.view.odds().hidden
        tails = (t.percent(hidden.at_least(k), 0) for k in EDGES)
        caption = t("Tails for n = {n} and p = {p}", n=hidden.n, p=hidden.p)
        return table(caption, ("k", *map(t.number, EDGES)), [("P(X ≥ k)", *tails)])

    def working(self, view: View, move: Move) -> list[str]:
        t, standing = self.t, view.odds()
        doubt = t("So dudo is right with {chance}.", chance=t.percent(standing.false, 0))
        raises = self.raises(view, move)
        lines = [f"{self._tail(standing)} {doubt}", *(self._tail(view.odds(b)) for b in raises)]
        if not self.is_sound(view, move):
            lines[-1] += " " + self.better(Dudo() if self.is_sound(view, Dudo()) else raises[0])
        return lines

    def _tail(self, odds: Odds) -> str:
        t = self.t
        tail = stated(t, f"P(X ≥ {odds.needed})", odds.at_least, 0, "percent")
        return t(
            "For {bid} you hold {held}. With n = {n} and p = {p}, {tail}.",
            bid=odds.bid,
            held=odds.held,
            n=odds.hidden.n,
            p=odds.hidden.p,
            tail=tail.replace(" ", "\N{NO-BREAK SPACE}"),
        )
