"""What the bids suggest about the hidden dice, by Bayes' rule.

The model of a bidder: each die that they see and that helps a bid makes that bid some times as
likely. The hidden dice then stay independent, and only the chance of each face changes. So the
number of dice that count in one cup is still binomial, with another p.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from perudo_edu.game import View
from perudo_edu.rules import FACES, Bid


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
    """The hidden dice, where the standing bid has the factor ``standing`` and each earlier bid
    ``earlier``. A factor of 1 reads nothing into a bid. A face that is named again counts once.
    """

    def __init__(self, view: View, standing: float, earlier: float) -> None:
        self.view = view
        factors: dict[tuple[int, int], float] = {}
        for number, (seat, bid, shown) in enumerate(view.bids, start=1):
            factors[seat, bid.face] = standing if number == len(view.bids) else earlier
            if shown:  # the cup was rolled again, so what the bids said of it is gone
                factors = {named: factor for named, factor in factors.items() if named[0] != seat}
        self._weights = [dict.fromkeys(FACES, 1.0) for _ in view.dice]
        for (seat, face), factor in factors.items():
            if sees(view, seat, seat):
                for helping in view.rules.counting_faces(face, view.palifico):
                    self._weights[seat][helping] *= factor

    def cups(self, face: int) -> list[Cup]:
        """Each cup with hidden dice, and the chance that one of them counts as ``face``."""
        view = self.view
        counting = view.rules.counting_faces(face, view.palifico)
        cups = []
        for seat, weights in enumerate(self._weights):
            if hidden := view.dice[seat] - len(view.seen[seat]):
                p = sum(weights[helping] for helping in counting) / sum(weights.values())
                cups.append(Cup(seat, hidden, p))
        return cups


def count_chances(cups: Iterable[Cup]) -> tuple[float, ...]:
    """The chances that 0, 1, 2, … dice count in all of ``cups`` together."""
    return _count_chances(tuple(sorted((cup.n, cup.p) for cup in cups)))


@lru_cache(maxsize=4096)
def _count_chances(cups: tuple[tuple[int, float], ...]) -> tuple[float, ...]:
    chances = [1.0]
    for n, p in cups:
        for _ in range(n):
            pairs = zip([*chances, 0.0], [0.0, *chances], strict=True)
            chances = [miss * (1 - p) + hit * p for miss, hit in pairs]
    return tuple(chances)


def believed_chances(view: View, trust: float) -> Callable[[Bid], float]:
    """The chance that a bid is true, where every bid of the round has the factor ``trust``."""
    beliefs = Beliefs(view, trust, trust)

    def true(bid: Bid) -> float:
        needed = bid.quantity - view.rules.count(view.visible, bid.face, view.palifico)
        return 1.0 if needed <= 0 else sum(count_chances(beliefs.cups(bid.face))[needed:])

    return true
