"""Lesson 1: four real rounds, each with one rule more than the last."""

from perudo_edu.game import View
from perudo_edu.rules import PERUDO, Bid, Rules
from perudo_edu.views.html import Child
from perudo_edu.views.parts import aside
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.lesson_round import LessonRound, Position


class BidsAndDudo(LessonRound):
    rules = Rules.preset("plain")
    positions = (
        Position((2, 4, 4, 4, 6), (5, 5)),
        Position((2, 3, 3, 5, 6), (5, 5), "2x5 4x5"),
        Position((1, 3, 6, 6, 6), (5, 5), "2x2 3x4"),
    )

    def draft_at(self, view: View, on_jokers: bool = True) -> Draft:
        """The usual start, “one one”, would be a poor first example of a bid."""
        is_new = self._draft is None
        draft = super().draft_at(view, on_jokers)
        if is_new and not view.bid:
            draft.bid = Bid(2, 3)
        return draft

    def hint(self, draft: Draft) -> Child:
        return aside(
            self.t(
                "This bid says: at least {bid} among all {total} dice.",
                bid=self.t.bid(draft.bid, self.rules),
                total=draft.view.total_dice,
            )
        )


class WithJokers(LessonRound):
    rules = Rules.preset("perudo", calza=False)
    on_jokers = False
    positions = (
        Position((1, 1, 3, 5, 5), (5, 5), "4x3 5x4"),
        Position((2, 3, 3, 4, 5), (5, 5), "5x6 6x6"),
        Position((1, 2, 2, 2, 6), (5, 5)),
    )

    def hint(self, draft: Draft) -> Child:
        t, face = self.t, draft.bid.face
        held = self.rules.count(draft.view.hand, face)
        return aside(t("With your jokers, you hold {dice}.", dice=t.dice(held, face)))


class OnOnes(LessonRound):
    rules = Rules.preset("perudo", calza=False)
    positions = (
        Position((1, 1, 1, 2, 4), (5, 5), "6x3 7x5"),
        Position((1, 5, 5, 5, 5), (5, 5), "5x4 3x1"),
    )

    def hint(self, draft: Draft) -> Child:
        """The sum behind the lowest switch, to ones or back."""
        t, standing = self.t, draft.view.bids[-1].bid
        old = standing.quantity
        if standing.face == self.rules.joker:
            words = t(
                "Double {old} is {double}, and one more makes {new}.",
                old=old,
                double=2 * old,
                new=2 * old + 1,
            )
        else:
            words = t(
                "For ones, halve {old} and round up: {new}.", old=old, new=draft.quantity_on(1)
            )
        return aside(words)


class WithCalza(LessonRound):
    rules = PERUDO
    positions = (
        Position((3, 3, 4, 5), (2, 1), "2x5 3x3"),
        Position((1, 2, 6, 6), (2, 1), "3x5 4x6"),
        Position((2, 4, 5), (4, 4), "4x6 5x6"),
    )

    def hint(self, draft: Draft) -> Child:
        odds = draft.view.odds()
        if odds.held > odds.bid.quantity:
            return None
        return aside(
            self.t(
                "You hold {held}. Calza is right if the other cups hold exactly {needed}.",
                held=odds.held,
                needed=odds.needed,
            )
        )
