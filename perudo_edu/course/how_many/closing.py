"""Lesson 2's last round: the expected count says what to bid, and when to doubt."""

from fractions import Fraction

from perudo_edu.game import Dudo, Move, View
from perudo_edu.rules import Bid, Rules
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import binomial_mean
from perudo_edu.views.html import Child
from perudo_edu.views.parts import aside
from perudo_edu.widgets.closing_round import ClosingRound
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.lesson_round import Position


def room(view: View, bid: Bid) -> Fraction:
    """How far ``bid`` lies under the count to expect."""
    odds = view.odds(bid)
    return odds.held + odds.hidden.n * odds.hidden.p - bid.quantity


class ExpectedCountRound(ClosingRound):
    rules = Rules.preset("perudo", calza=False)
    positions = (
        Position((2, 6, 6, 6, 6), (5, 3, 4), "6x2 7x6"),
        Position((1, 2, 4, 5, 6), (5, 5, 5), "8x4 9x2"),
        Position((2, 3, 5, 5, 5), (4, 5), "4x4 5x5"),
        Position((2, 3, 4, 5, 6), (4, 4, 4), "6x3 7x4"),
    )

    def hint(self, draft: Draft) -> Child:
        return aside(self.t("First work out the count to expect."))

    def is_sound(self, view: View, move: Move) -> bool:
        if isinstance(move, Bid):
            return room(view, move) >= 0
        return room(view, view.bids[-1].bid) < 0

    def working(self, view: View, move: Move) -> list[str]:
        standing = view.bids[-1].bid
        lines = [self._expected(view, move if isinstance(move, Bid) else standing)]
        best = max(view.lowest_raises, key=lambda bid: room(view, bid))
        if self.is_sound(view, move):
            return lines
        if room(view, best) >= 0:
            return [*lines, f"{self.better(best)} {self._expected(view, best)}"]
        return [*lines, f"{self.better(Dudo())} {self._expected(view, standing)}"]

    def _expected(self, view: View, bid: Bid) -> str:
        t, odds = self.t, view.odds(bid)
        expected = t(
            "For {faces} you hold {held}, and {n} dice are hidden. Expect {sum}.",
            faces=t.face(bid.face),
            held=odds.held,
            n=odds.hidden.n,
            sum=line(t, (odds.held + binomial_mean(odds.hidden)).about(1)),
        )
        if room(view, bid) >= 0:
            return f"{expected} {t('That is enough for {bid}.', bid=bid)}"
        return f"{expected} {t('That is too few for {bid}.', bid=bid)}"
