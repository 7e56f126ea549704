"""The binomial test: its p-value, its critical region, and how often it errs."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import nextafter
from typing import TYPE_CHECKING, Literal, get_args

from perudo_edu.binomial import Binomial, compare
from perudo_edu.chances import Chance, probability
from perudo_edu.errors import BadValue, whole
from perudo_edu.rules import expect

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: What is suspected: more hits than the null hypothesis says, fewer, or either.
Side = Literal["more", "fewer", "either"]
SIDES: tuple[Side, ...] = get_args(Side)
#: The usual significance level.
LEVEL = 0.05
#: Counts whose chances differ by less are equally likely; R and scipy allow the same.
_TIE = 1 + 1e-7
_NEARLY_ONE = nextafter(1.0, 0.0)


@dataclass(frozen=True)
class BinomialTest:
    """A test of the model ``null``. A two-sided test gives each tail half of ``level``.

    >>> BinomialTest(Binomial(60, "1/6"), "more").upper
    16
    """

    null: Binomial
    side: Side
    level: float = LEVEL

    def __post_init__(self) -> None:
        expect(self.null, Binomial, "null")
        if not isinstance(self.side, str) or self.side not in SIDES:
            raise BadValue("value.not-an-option", name="side", value=self.side, options=SIDES)
        with suppress(BadValue):
            if 0 < probability(self.level) < 1:
                return
        raise BadValue("value.not-a-level", value=self.level)

    def p_value(self, hits: int) -> float:
        """The tail from ``hits`` outward. Two-sided, it is the smaller tail doubled."""
        whole(hits, "k", 0, self.null.n)
        above, below = self.null.at_least(hits), self.null.at_most(hits)
        if self.side == "either":
            return min(2 * min(above, below), 1.0) or min(above, below)
        return above if self.side == "more" else below

    def rejects(self, hits: int) -> bool:
        return not self.lower < whole(hits, "k", 0, self.null.n) < self.upper

    def _is_rare(self, low: int, high: int) -> bool:
        """Whether the counts from ``low`` to ``high`` fit into one tail's share of the level."""
        level = self.level if isinstance(self.level, float) else probability(self.level)
        return compare(self.null, low, high, level / 2 if self.side == "either" else level) <= 0

    @cached_property
    def lower(self) -> int:
        """Counts up to this one reject; −1 if no low count does."""
        if self.side == "more":
            return -1
        counts = range(self.null.n + 1)
        return bisect_left(counts, True, key=lambda k: not self._is_rare(0, k)) - 1

    @cached_property
    def upper(self) -> int:
        """Counts from this one on reject; n + 1 if no high count does."""
        if self.side == "fewer":
            return self.null.n + 1
        counts = range(self.null.n + 1)
        return bisect_left(counts, True, key=lambda k: self._is_rare(k, self.null.n))

    @property
    def size(self) -> float:
        """The real chance of a type I error, which is at most ``level``."""
        return self.power(self.null.p)

    def power(self, p: Chance) -> float:
        """The chance of rejecting, if a hit really has the chance ``p``."""
        truth = Binomial(self.null.n, p)
        below, above = truth.at_most(self.lower), truth.at_least(self.upper)
        return min(below + above, _NEARLY_ONE) if below and above else below or above

    def missed(self, p: Chance) -> float:
        """The chance of not rejecting: a type II error, if ``p`` is not the null's."""
        return Binomial(self.null.n, p).between(self.lower + 1, self.upper - 1)

    def figure(self, lang: str | None = None) -> "Figure":
        """The null's distribution as plotly bars, dark where the test rejects."""
        from perudo_edu.views.figures import critical_figure

        return critical_figure(self, lang)


def no_likelier(null: Binomial, hits: int) -> float:
    """R's and scipy's two-sided p-value: the chance of all counts no likelier than ``hits``."""
    limit, peak = null.exactly(whole(hits, "k", 0, null.n)) * _TIE, null.modes[0]
    if null.exactly(peak) <= limit:
        return 1.0
    first = bisect_left(range(peak), True, key=lambda k: null.exactly(k) > limit)
    past = bisect_left(range(null.n + 1), True, lo=peak, key=lambda k: null.exactly(k) <= limit)
    return null.at_most(first - 1) + null.at_least(past) or null.exactly(hits)
