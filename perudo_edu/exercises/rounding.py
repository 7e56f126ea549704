"""Where sound working leads when it rounds a value on the way, or reads it from a table."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import product
from math import sqrt
from operator import sub

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.text.catalogue import rounded

#: A rounding is sound if it keeps this many significant figures, or the decimals of a table.
SOUND_FIGURES, TABLE_PLACES = 3, 4
# Nobody adds up more terms than this by hand.
_MOST_TERMS = 4


def roundings(value: float, places: int = TABLE_PLACES) -> set[float]:
    """``value`` in full, and rounded to three significant figures or to ``places``, or finer.

    >>> sorted(roundings(1.220656))
    [1.22, 1.220656, 1.22066, 1.2207, 1.221]
    """
    return set(_by_habit(value, places))


def _by_habit(value: float, places: int) -> list[float]:
    """``value`` as each habit of rounding leaves it, always in the same order."""
    value = float(f"{value:.14g}")  # so that 313 · 0.15 is a half, and is rounded up
    coarsest = SOUND_FIGURES - 1 - Decimal(value).adjusted()
    kept = [_to(value, each) for each in (coarsest, coarsest + 1, coarsest + 2, places, places + 1)]
    # A printed value is rounded already, and may be rounded again: 1.1547 to 1.155 to 1.16.
    printed = _to(value, coarsest + 1), _to(value, places)
    return [value, *kept, *(_to(each, coarsest) for each in printed)]


def _to(value: float, decimals: int) -> float:
    return float(rounded(value, max(decimals, 0))) if 1e-12 < abs(value) < 1e12 else value


def from_rounded(step: Callable[..., float], *inputs: float | Iterable[float]) -> set[float]:
    """What ``step`` gives if its inputs are rounded soundly, and all in the same way.

    An input may be the several results of an earlier step.

    >>> sorted(from_rounded(lambda tail: 2 * tail, 0.12341))
    [0.246, 0.2468, 0.24682]
    """
    choices = [given if isinstance(given, Iterable) else [given] for given in inputs]
    return {
        float(step(*shown))
        for values in product(*choices)
        for shown in zip(*(_by_habit(float(value), TABLE_PLACES) for value in values), strict=True)
    }


def roots(variance: float) -> set[float]:
    """σ from a rounded variance."""
    return from_rounded(sqrt, variance)


def binomial_chances(model: Binomial, event: Event) -> set[float]:
    """The chance of ``event`` from rounded cumulative values, or from a few rounded terms."""
    low, high = event.bounds(model.n)
    found = from_rounded(sub, model.at_most(high), model.at_most(low - 1)) if low < high else set()
    if high - low + 1 <= _MOST_TERMS:
        found |= _sums(model, range(low, high + 1))
    if 0 < low + model.n - high <= _MOST_TERMS:
        others = [*range(low), *range(high + 1, model.n + 1)]
        found |= {1 - total for total in _sums(model, others)}
    return found


def _sums(model: Binomial, counts: Iterable[int]) -> set[float]:
    return from_rounded(lambda *terms: sum(terms), *map(model.exactly, counts))
