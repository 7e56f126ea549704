"""What the bids suggest about the hidden dice, by Bayes' rule.

The model of a bidder: each die in their cup makes a bid some times as likely, by its face. The
hidden dice then stay independent, and only the chance of each face changes. So the number of dice
that count in one cup is still binomial, with another p.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate
from math import nextafter
from typing import NamedTuple

from perudo_edu.game import SeatBid, View
from perudo_edu.rules import FACES, Bid

_NEARLY_SURE = nextafter(1, 0)


class Clue(NamedTuple):
    """A bid, and how many times as likely one die in the bidder's cup makes it."""

    made: SeatBid
    #: For a die that shows the named face.
    naming: float
    #: For a die that counts toward the bid, be it a joker or, on top of ``naming``, that face.
    helping: float


class Cup(NamedTuple):
    """The ``n`` dice of one seat that a player cannot see, each counting with the chance ``p``."""

    seat: int
    n: int
    p: float


def sees(view: View, seat: int, cup: int) -> bool:
    """Whether the player in ``seat`` may look into the cup of the seat ``cup`` in this round."""
    if view.obligar == "open":
        return seat != cup
    return seat == cup and (view.obligar is None or view.dice[seat] == 1)


class Beliefs:
    """The hidden dice, given ``clues`` in the order of their bids."""

    def __init__(self, view: View, clues: Iterable[Clue]) -> None:
        self.view = view
        latest: dict[tuple[int, int], Clue] = {}
        for clue in clues:
            seat, bid, shown = clue.made
            if shown:  # the cup was rolled again, so what the bids said of it is gone
                latest = {named: old for named, old in latest.items() if old.made.seat != seat}
            elif seat != view.seat and sees(view, seat, seat):
                latest[seat, bid.face] = clue
        #: Those that tell something. Of a player's bids on one face, it is the last.
        self.clues = tuple(latest.values())
        #: For each seat, a face's chance on a hidden die is its weight over the sum of all six.
        self.weights = [dict.fromkeys(FACES, 1.0) for _ in view.dice]
        for (seat, bid, _), naming, helping in self.clues:
            self.weights[seat][bid.face] *= naming
            for face in view.rules.counting_faces(bid.face, view.palifico):
                self.weights[seat][face] *= helping

    def cups(self, face: int) -> list[Cup]:
        """Each cup with hidden dice, and the chance that one of them counts as ``face``."""
        view = self.view
        counting = view.rules.counting_faces(face, view.palifico)
        cups = []
        for seat, weights in enumerate(self.weights):
            if hidden := view.dice[seat] - len(view.seen[seat]):
                p = sum(weights[helping] for helping in counting) / sum(weights.values())
                cups.append(Cup(seat, hidden, p))
        return cups


class Count:
    """How many dice count as one face: ``held`` for sure, and any number of those in ``cups``."""

    def __init__(self, held: int, cups: Iterable[Cup]) -> None:
        self.held = held
        #: The chances that 0, 1, 2, … dice count in the cups, and that at least so many do.
        self.chances, self._tails = _added_up(tuple(sorted((cup.n, cup.p) for cup in cups)))

    def at_least(self, quantity: int) -> float:
        needed = quantity - self.held
        if needed <= 0:
            return 1.0
        return self._tails[needed] if needed < len(self._tails) else 0.0

    def true(self, quantity: int) -> float:
        """``at_least``, but never rounded up to 1: a reader would take that as certain."""
        return 1.0 if quantity <= self.held else min(self.at_least(quantity), _NEARLY_SURE)

    def false(self, quantity: int) -> float:
        """The chance of fewer. It too is 1 only if that is certain."""
        true = self.true(quantity)
        return min(1 - true, _NEARLY_SURE) if true else 1.0

    def exactly(self, quantity: int) -> float:
        needed = quantity - self.held
        return self.chances[needed] if 0 <= needed < len(self.chances) else 0.0


@lru_cache(maxsize=4096)
def _added_up(cups: tuple[tuple[int, float], ...]) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """P(X = k) and P(X ≥ k) for k = 0, 1, …, where X is a sum of binomials, given as (n, p)."""
    chances = [1.0]
    for n, p in cups:
        for _ in range(n):
            pairs = zip([*chances, 0.0], [0.0, *chances], strict=True)
            chances = [miss * (1 - p) + hit * p for miss, hit in pairs]
    tails = [min(tail, 1.0) for tail in accumulate(reversed(chances))]
    return tuple(chances), tuple(reversed(tails))


def believed_chances(view: View, trust: float) -> Callable[[Bid], float]:
    """The chance that a bid is true, if each die that helps a bid has the factor ``trust``."""
    beliefs = Beliefs(view, (Clue(made, 1, trust) for made in view.bids))

    @cache
    def count(face: int) -> Count:
        return Count(view.rules.count(view.visible, face, view.palifico), beliefs.cups(face))

    return lambda bid: count(bid.face).at_least(bid.quantity)
