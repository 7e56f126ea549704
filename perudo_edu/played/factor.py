"""How many times as likely each helping die makes a bid, estimated from bidders' cups.

With the factor f, a die of the bidder's counts with the chance f·p / (f·p + 1 − p).
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf, sqrt
from typing import NamedTuple

from perudo_edu.inference.intervals import Z
from perudo_edu.played.records import BiddersCup
from perudo_edu.search import first_true

#: Factors are looked for in steps of 1/_STEPS, and one beyond ``LARGEST`` is given as infinite.
_STEPS, LARGEST = 1_000, 100


class Factor(NamedTuple):
    """The likeliest factor, and its 95% confidence interval."""

    estimate: float
    low: float
    high: float


def chance_with(factor: float, p: float) -> float:
    """The chance that one of the bidder's dice counts, given the bid.

    >>> round(chance_with(2, 1 / 3), 9)
    0.5
    """
    return factor * p / (factor * p + (1 - p))


class _Dice:
    """All the dice of some cups, and the hits that a factor leads one to expect of them."""

    def __init__(self, cups: Sequence[BiddersCup]) -> None:
        self._by_p: Counter[float] = Counter()
        for cup in cups:
            self._by_p[float(cup.model.p)] += cup.model.n

    def mean(self, factor: float) -> float:
        return sum(n * chance_with(factor, p) for p, n in self._by_p.items())

    def variance(self, factor: float) -> float:
        chances = ((n, chance_with(factor, p)) for p, n in self._by_p.items())
        return sum(n * chance * (1 - chance) for n, chance in chances)

    def factor_for(self, hits: float) -> float:
        return _first_factor(lambda factor: self.mean(factor) >= hits)


def estimate(cups: Sequence[BiddersCup]) -> Factor:
    """The factor that expects as many hits as there were, from at least one cup.

    The interval holds every factor that is within 1.96 deviations of doing so, as Wilson's does.
    It is widened where the cups vary more than binomial ones, as when some bidders bluff.
    """
    dice, hits = _Dice(cups), sum(cup.hits for cup in cups)
    best, widening = dice.factor_for(hits), 1.0
    if 0 < best < inf and len(cups) > 1:
        misses = (cup.hits - cup.model.n * chance_with(best, float(cup.model.p)) for cup in cups)
        variance = sum(miss**2 for miss in misses) * len(cups) / (len(cups) - 1)
        widening = max(variance / dice.variance(best), 1)

    def margin(factor: float) -> float:
        return Z * sqrt(widening * dice.variance(factor))

    return Factor(
        best,
        _first_factor(lambda factor: dice.mean(factor) + margin(factor) >= hits),
        _first_factor(lambda factor: dice.mean(factor) - margin(factor) > hits),
    )


def of_the_advice(cups: Sequence[BiddersCup]) -> float:
    """The one factor that expects as many hits in these cups as the advice did."""
    return _Dice(cups).factor_for(sum(cup.model.n * cup.read_p for cup in cups))


def _first_factor(holds: Callable[[float], bool]) -> float:
    beyond = LARGEST * _STEPS + 1
    steps = first_true(lambda steps: holds(steps / _STEPS), 0, beyond, guess=_STEPS)
    return inf if steps == beyond else steps / _STEPS
