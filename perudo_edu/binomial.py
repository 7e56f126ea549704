"""The binomial distribution: the number of hits in n independent trials with chance p each."""

import re
from bisect import bisect_left
from contextlib import suppress
from fractions import Fraction
from math import exp, nextafter, sqrt, ulp
from numbers import Number, Rational
from typing import TYPE_CHECKING, Any, Literal, overload

from perudo_edu import _tails
from perudo_edu.errors import BadValue, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from plotly.graph_objects import Figure

    from perudo_edu.sampling import Observed

Chance = float | Fraction | str
MAX_N = 1_000_000
MAX_FRACTION_N = 1_000
MAX_FRACTION_DIGITS = 50_000
# Up to these sizes floats come from integer weights too, and so are correctly rounded.
_INTEGER_BITS = 2_000
_INTEGER_DENOMINATOR = 10_000
# Chances this close, relative to their size, may be in the wrong order as floats.
_NEAR = 1e-9

_COMMON = {top / parts: Fraction(top, parts) for parts in (6, 100) for top in range(parts + 1)}
_WRITTEN = re.compile(r"\d{1,40}\s*/\s*\d{1,40}|(\d{1,40}\.?\d{0,40}|\.\d{1,40})(e[-+]?\d{1,3})?")


class Tiny(float):
    """A chance too small for a float. It equals 0.0, yet is never shown as impossible."""


def probability(value: Any, name: str = "p") -> Fraction:
    """The fraction that ``value`` stands for: the float 1/3 is a third, and 0.123 is 123/1000.

    Text may be written as 1/3, 0.25, 0,25 or 25%.
    """
    if type(value) is float and 0 <= value <= 1:
        return _COMMON[value] if value in _COMMON else _simplest(value)
    p = None
    if isinstance(value, str):
        written, percent, rest = value.lower().replace(",", ".").partition("%")
        if _WRITTEN.fullmatch(written.strip()) and not rest.strip():
            with suppress(ZeroDivisionError):
                p = Fraction("".join(written.split())) / (100 if percent else 1)
    elif isinstance(value, Rational):
        if not isinstance(value, bool):  # a Fraction may hold numpy's integers, which overflow
            p = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Number) and not isinstance(value, complex):
        number = float(value)  # type: ignore[arg-type]
        p = _simplest(number) if 0 <= number <= 1 else None
    if p is None or not 0 <= p <= 1:
        raise BadValue("value.not-a-chance", name=name, value=value)
    return p


def _simplest(number: float) -> Fraction:
    """A simple fraction that is ``number`` but for rounding, or else the decimal as it prints."""
    if (thousandths := round(number * 1000)) / 1000 == number:
        return Fraction(thousandths, 1000)
    simple = Fraction(number).limit_denominator(1_000_000)
    # 1 - 1/3 is one step off the float 2/3. Near 0 and 1 such a step would matter.
    slack = 2 * ulp(number) if 0.001 < number < 0.999 else 0
    return simple if abs(float(simple) - number) <= slack else Fraction(repr(number))


def _uncertain(chance: float) -> float:
    """Keep an event that may or may not happen from being rounded to never or always."""
    return min(chance, nextafter(1.0, 0.0)) if chance else Tiny()


class Binomial:
    """The number of hits in ``n`` trials. ``p`` is a float, a Fraction or text such as ``"1/3"``.

    >>> round(Binomial(20, 1/3).at_least(8), 4)
    0.3385
    >>> Binomial(2, "1/6").exactly(1, as_fraction=True)
    Fraction(5, 18)
    """

    __slots__ = ("_float", "_n", "_p", "_total", "_weights")

    def __init__(self, n: int, p: Chance) -> None:
        self._n = whole(n, "n", 0, MAX_N)
        self._p = probability(p)
        self._float = p if isinstance(p, float) else None
        self._weights: list[int] | None = None
        sides = self._p.denominator
        small = 1 < sides <= _INTEGER_DENOMINATOR and self._n * sides.bit_length() <= _INTEGER_BITS
        #: All equally likely outcomes of a table that is counted in integers; otherwise 0.
        self._total: int = sides**self._n if small else 0

    @property
    def n(self) -> int:
        return self._n

    @property
    def p(self) -> Fraction:
        return self._p

    @overload
    def exactly(self, k: int, *, as_fraction: Literal[False] = False) -> float: ...
    @overload
    def exactly(self, k: int, *, as_fraction: Literal[True]) -> Fraction: ...
    def exactly(self, k: int, *, as_fraction: bool = False) -> float | Fraction:
        """P(X = k)."""
        return self._chance(k, k, as_fraction)

    @overload
    def at_least(self, k: int, *, as_fraction: Literal[False] = False) -> float: ...
    @overload
    def at_least(self, k: int, *, as_fraction: Literal[True]) -> Fraction: ...
    def at_least(self, k: int, *, as_fraction: bool = False) -> float | Fraction:
        """P(X ≥ k)."""
        return self._chance(k, self._n, as_fraction)

    @overload
    def at_most(self, k: int, *, as_fraction: Literal[False] = False) -> float: ...
    @overload
    def at_most(self, k: int, *, as_fraction: Literal[True]) -> Fraction: ...
    def at_most(self, k: int, *, as_fraction: bool = False) -> float | Fraction:
        """P(X ≤ k)."""
        return self._chance(0, k, as_fraction)

    @overload
    def between(self, low: int, high: int, *, as_fraction: Literal[False] = False) -> float: ...
    @overload
    def between(self, low: int, high: int, *, as_fraction: Literal[True]) -> Fraction: ...
    def between(self, low: int, high: int, *, as_fraction: bool = False) -> float | Fraction:
        """P(low ≤ X ≤ high); 0 when ``low`` is above ``high``."""
        return self._chance(low, high, as_fraction)

    def table(self) -> list[float]:
        """P(X = k) for k = 0, 1, … n."""
        if not (total := self._total):
            return [self.exactly(k) for k in range(self._n + 1)]
        chances = [weight / total for weight in self._integer_weights()]
        if chances[0] and chances[-1]:
            return chances
        return [chance or self.exactly(k) for k, chance in enumerate(chances)]

    @property
    def mean(self) -> float:
        return float(self._n * self._p)

    @property
    def variance(self) -> float:
        return float(self._n * self._p * (1 - self._p))

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    @property
    def median(self) -> int:
        """The smallest k with P(X ≤ k) ≥ 1/2."""
        if self._p == Fraction(1, 2):  # an exact tie for odd n, which floats could tip
            return self._n // 2
        return bisect_left(range(self._n), True, key=lambda k: self.at_most(k) >= 0.5)

    def quantile(self, q: Chance) -> int:
        """The smallest k from 0 to n with P(X ≤ k) ≥ ``q``."""
        probability(q, "q")
        return bisect_left(range(self._n), True, key=lambda k: compare(self, 0, k, q) >= 0)

    def sample(self, times: int, seed: int | None = None) -> "NDArray[np.int64]":
        """The number of hits in each of ``times`` runs of all n trials."""
        from perudo_edu.sampling import sample

        return sample(self._n, float(self._p), times, seed)

    @property
    def modes(self) -> tuple[int, ...]:
        """The likeliest count, or the two that tie."""
        peak, rest = divmod((self._n + 1) * self._p, 1)
        return (peak - 1, peak) if rest == 0 and 0 < self._p < 1 else (min(peak, self._n),)

    def figure(
        self,
        lang: str | None = None,
        *,
        shade: tuple[int, int] | None = None,
        observed: "Observed | None" = None,
    ) -> "Figure":
        """The distribution as plotly bars, in per cent, dark from ``shade[0]`` to ``shade[1]``.

        ``observed`` adds dots: counts as ``sample`` gives them, or ``{count: times seen}``.
        """
        from perudo_edu.views.figures import binomial_figure

        return binomial_figure(self, lang, shade, observed)

    def _chance(self, low: int, high: int, as_fraction: bool) -> float | Fraction:
        n, p = self._n, self._p
        low, high = max(whole(low, "k"), 0), min(whole(high, "k"), n)
        if as_fraction:
            self._check_fraction_size()
        first, last = (0, n) if self._total or p.denominator > 1 else (n * p.numerator,) * 2
        certain = low <= first and last <= high
        if certain or low > min(high, last) or high < first:
            return Fraction(certain) if as_fraction else float(certain)
        if not as_fraction and not self._total:
            return _uncertain(self._float_chance(low, high))
        ways, total = sum(self._integer_weights()[low : high + 1]), self._total or p.denominator**n
        return Fraction(ways, total) if as_fraction else _uncertain(ways / total)

    def _float_chance(self, low: int, high: int) -> float:
        given = self._p if self._float is None else self._float
        p, q = (max(float(share), 5e-324) for share in (given, 1 - given))
        if low == high:
            return exp(_tails.log_term(self._n, p, q, low))
        return _tails.stretch(self._n, p, q, low, high)

    def _check_fraction_size(self) -> None:
        if self._n > MAX_FRACTION_N:
            raise BadValue("value.fraction-n", n=self._n, limit=MAX_FRACTION_N)
        if self._n * self._p.denominator.bit_length() * 0.30103 > MAX_FRACTION_DIGITS:
            raise BadValue("value.fraction-digits", limit=MAX_FRACTION_DIGITS)

    def _integer_weights(self) -> list[int]:
        """For p = hit/sides: how many of the sides**n equally likely outcomes have k hits."""
        if self._weights is None:
            n, hit = self._n, self._p.numerator
            miss = self._p.denominator - hit
            weight = miss**n
            weights = [weight]
            over = 0
            for times in range(n * hit, 0, -hit):  # from k to k + 1: (n − k)·hit / ((k + 1)·miss)
                over += miss
                weight = weight * times // over
                weights.append(weight)
            self._weights = weights
        return self._weights

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Binomial) and (self._n, self._p) == (other._n, other._p)

    def __hash__(self) -> int:
        return hash((self._n, self._p))

    def __repr__(self) -> str:
        return f"Binomial({self._n}, '{self._p}')"

    def _repr_html_(self, lang: str = "en") -> str:
        from perudo_edu.views.display import binomial_html

        return binomial_html(self, lang)


def compare(model: Binomial, low: int, high: int, chance: Chance) -> float | Fraction:
    """A number with the sign of P(low ≤ X ≤ high) − ``chance``, which rounding does not tip.

    The float that ``model`` itself gives for the event counts as a tie.
    """
    wanted, found = probability(chance), model.between(low, high)
    if found in (0, 1) and not isinstance(found, Tiny):
        return Fraction(found) - wanted
    if wanted in (0, 1):
        return 0.5 - wanted
    if isinstance(chance, float) and found == chance:
        return 0
    if wanted <= 0.5:
        gap = found - wanted
    else:  # a float keeps more digits of the small rest
        gap = (1 - wanted) - (model.at_most(low - 1) + model.at_least(high + 1))
    if abs(gap) > _NEAR * min(wanted, 1 - wanted):
        return gap
    tail = low == 0 or high == model.n
    if model.p == 0.5 and tail and 2 * (high - low + 1) == model.n + 1:
        return Fraction(1, 2) - wanted  # one half of a symmetric table
    with suppress(BadValue):  # too large for fractions
        return model.between(low, high, as_fraction=True) - wanted
    return gap
