"""What a bid leads to: whether the next player doubts it, and who then loses dice."""

from itertools import count
from typing import NamedTuple

from perudo_edu.game import View
from perudo_edu.game.rounds import dudo_changes
from perudo_edu.rules import MAX_DICE_PER_PLAYER
from perudo_edu.strategy.beliefs import Beliefs, Count, Cup, sees


class Stakes:
    """What a dudo between two seats is worth to the player who sees ``view``.

    A lost die of their own counts −1. A rival's is a gain that all the others share.
    """

    def __init__(self, view: View, bidder: int, doubter: int) -> None:
        self.doubter = doubter

        def worth(surplus: int) -> float:
            changes = dudo_changes(view.rules, view.dice, bidder, doubter, 0, surplus)
            own = changes.pop(view.seat)
            return own - sum(changes) / (view.players - 1)

        # A count that is further off the bid than this costs no more.
        reach = MAX_DICE_PER_PLAYER if view.rules.lose_difference else 1
        self._far_too_few = worth(-reach)
        steps = {over: worth(over) - worth(over - 1) for over in range(1 - reach, reach + 1)}
        self._steps = [(over, step) for over, step in steps.items() if step]

    def mean(self, counted: Count, quantity: int) -> float:
        """The worth on average: each step in it, times the chance that the count gets there."""
        reached = (step * counted.at_least(quantity + over) for over, step in self._steps)
        return self._far_too_few + sum(reached)


class Answer(NamedTuple):
    """What comes of a bid if ``held`` dice count in the next player's cup."""

    held: int
    #: The chance that so many do.
    chance: float
    #: How likely the bid then looks from their seat, with the dice hidden from them taken as fair.
    looks: float
    doubts: bool
    #: The chance that the bid is then true, with the bids read.
    true: float


class Outlook:
    """The player's bids on one face. With ``show``, they lay those dice open and roll the rest."""

    def __init__(
        self,
        beliefs: Beliefs,
        stakes: Stakes,
        doubts_below: float,
        face: int,
        show: tuple[int, ...],
    ) -> None:
        view, cups = beliefs.view, beliefs.cups(face)
        p = len(view.rules.counting_faces(face, view.palifico)) / 6
        seen, shown = list(view.seen), list(view.shown)
        if show:
            seen[view.seat] = shown[view.seat] = shown[view.seat] + show
            cups.append(Cup(view.seat, len(view.in_cup) - len(show), p))
        held = view.rules.count(sum(seen, ()), face, view.palifico)
        #: The count on the whole table: with the bids read, and with fair dice.
        self.read = Count(held, cups)
        self.fair = Count(held, [Cup(view.seat, sum(cup.n for cup in cups), p)])

        # The same count in two parts: the dice that only the next player sees, and the rest.
        seats = range(len(view.dice))
        they_see = [sees(view, stakes.doubter, seat) for seat in seats]
        self._theirs = Count(0, [cup for cup in cups if they_see[cup.seat]])
        self._rest = Count(held, [cup for cup in cups if not they_see[cup.seat]])

        # To the next player that rest is fair, but for the dice that both players see.
        both_see = [die for seat in seats for die in (seen if they_see[seat] else shown)[seat]]
        unseen = sum(view.dice[seat] - len(shown[seat]) for seat in seats if not they_see[seat])
        known = view.rules.count(both_see, face, view.palifico)
        self._rest_to_them = Count(known, [Cup(stakes.doubter, unseen, p)])

        # They doubt if the bid needs too much of that rest. For each such need, what that is worth:
        least = next(k for k in count() if self._rest_to_them.at_least(k) < doubts_below)
        needs = range(least, view.total_dice + 1)
        self._if_doubted = {needed: stakes.mean(self._rest, needed) for needed in needs}

    def answers(self, quantity: int) -> list[Answer]:
        """A row for each number of dice that may count in the next player's cup."""
        rows = []
        for held, chance in enumerate(self._theirs.chances):
            needed = quantity - held
            looks, true = self._rest_to_them.true(needed), self._rest.true(needed)
            rows.append(Answer(held, chance, looks, needed in self._if_doubted, true))
        return rows

    def worth_and_doubt(self, quantity: int) -> tuple[float, float]:
        """Over all ``answers``: the bid's worth, and the chance that it is doubted."""
        worth = 0.0
        for held, chance in enumerate(self._theirs.chances):
            if quantity - held not in self._if_doubted:  # and with more, they doubt still less
                return worth, 1 - self._theirs.at_least(held)
            worth += chance * self._if_doubted[quantity - held]
        return worth, 1.0
