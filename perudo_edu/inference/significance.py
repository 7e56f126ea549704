"""The binomial test: its p-value, its critical region, and how often it errs."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Literal, get_args

from perudo_edu.binomial import Binomial, compare, rough_quantile
from perudo_edu.chances import NEARLY_ONE, Chance, probability
from perudo_edu.errors import BadValue, whole
from perudo_edu.rules import expect
from perudo_edu.search import first_true

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: What is suspected: more hits than the null hypothesis says, fewer, or either.
Side = Literal["more", "fewer", "either"]
SIDES: tuple[Side, ...] = get_args(Side)
#: The usual significance level.
LEVEL = 0.05
#: Counts whose chances differ by less are equally likely; R and scipy allow the same.
_TIE = 1 + 1e-7


@dataclass(frozen=True)
class BinomialTest:
    """A test of whether a count of hits is too rare for the model ``null``.

    Args:
        null: The ``Binomial`` that holds if the null hypothesis is true.
        side: What is suspected: ``"more"`` hits than that, ``"fewer"``, or ``"either"``.
        level: The significance level. A two-sided test gives each tail half of it.

    Returns:
        A test. Ask it for ``p_value``, ``rejects``, ``lower``, ``upper``, ``size``, ``power``
        or ``figure``.

    Raises:
        ValueError: If ``null`` is no ``Binomial``, ``side`` is none of the three, or ``level``
            does not lie between 0 and 1.

    Example:
        >>> import perudo_edu as pe
        >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")  # too many sixes?
        >>> test.upper, round(test.size, 4), test.rejects(14)
        (16, 0.0338, False)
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
        """The chance of a count at least as far out as ``hits``, if the null hypothesis is true.

        Args:
            hits: The count that was seen.

        Returns:
            The tail from ``hits`` outward. Two-sided, it is the smaller tail doubled, as in
            school; R and scipy add up all counts that are no likelier.

        Raises:
            ValueError: If ``hits`` is no whole number from 0 to n.

        Example:
            >>> import perudo_edu as pe
            >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")
            >>> round(test.p_value(14), 4)
            0.1152
        """
        whole(hits, "k", 0, self.null.n)
        above, below = self.null.at_least(hits), self.null.at_most(hits)
        if self.side == "either":
            return min(2 * min(above, below), 1.0) or min(above, below)
        return above if self.side == "more" else below

    def rejects(self, hits: int) -> bool:
        """Whether ``hits`` lies in the critical region.

        Args:
            hits: The count that was seen.

        Returns:
            True if its p-value is at most ``level``.

        Raises:
            ValueError: If ``hits`` is no whole number from 0 to n.

        Example:
            >>> import perudo_edu as pe
            >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")
            >>> test.rejects(15), test.rejects(16)
            (False, True)
        """
        return not self.lower < whole(hits, "k", 0, self.null.n) < self.upper

    @cached_property
    def _share(self) -> float | Fraction:
        """One tail's share of the level."""
        level = self.level if isinstance(self.level, float) else probability(self.level)
        return level / 2 if self.side == "either" else level

    def _is_rare(self, low: int, high: int) -> bool:
        return compare(self.null, low, high, self._share) <= 0

    @cached_property
    def lower(self) -> int:
        """Counts up to this one reject; −1 if no low count does."""
        if self.side == "more":
            return -1
        guess = rough_quantile(self.null, float(self._share))
        return first_true(lambda k: not self._is_rare(0, k), 0, self.null.n, guess) - 1

    @cached_property
    def upper(self) -> int:
        """Counts from this one on reject; n + 1 if no high count does."""
        if self.side == "fewer":
            return self.null.n + 1
        n, guess = self.null.n, rough_quantile(self.null, float(1 - self._share)) + 1
        return first_true(lambda k: self._is_rare(k, n), 0, n + 1, guess)

    @property
    def size(self) -> float:
        """The real chance of a type I error, which is at most ``level``."""
        return self.power(self.null.p)

    def power(self, p: Chance) -> float:
        """The chance that the test rejects, if a hit really has the chance ``p``.

        Args:
            p: The real chance of a hit.

        Returns:
            The chance of the critical region. At the null's own p, that is ``size``.

        Raises:
            ValueError: If ``p`` is not from 0 to 1.

        Example:
            >>> import perudo_edu as pe
            >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")
            >>> round(test.power(1/3), 4)
            0.8929
        """
        truth = Binomial(self.null.n, p)
        below, above = truth.at_most(self.lower), truth.at_least(self.upper)
        return min(below + above, NEARLY_ONE) if below and above else below or above

    def missed(self, p: Chance) -> float:
        """The chance of not rejecting: a type II error, if ``p`` is not the null's.

        Args:
            p: The real chance of a hit.

        Returns:
            1 − ``power(p)``, with all its digits.

        Raises:
            ValueError: If ``p`` is not from 0 to 1.

        Example:
            >>> import perudo_edu as pe
            >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")
            >>> round(test.missed(1/3), 4)
            0.1071
        """
        return Binomial(self.null.n, p).between(self.lower + 1, self.upper - 1)

    def figure(self, lang: str | None = None) -> "Figure":
        """The null's distribution as bars, dark where the test rejects.

        Args:
            lang: ``"en"``, ``"de"`` or ``"nb"``, for the labels.

        Returns:
            A plotly ``Figure``, with heights in per cent.

        Raises:
            ValueError: If ``lang`` is none of those.

        Example:
            >>> import perudo_edu as pe
            >>> test = pe.BinomialTest(pe.Binomial(60, 1/6), "more")
            >>> figure = test.figure().add_vline(x=14)  # mark the count that was seen
        """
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
