"""Where sound working leads when it rounds a value on the way, or reads it from a table."""

from collections.abc import Callable, Iterable
from itertools import product
from math import floor, log10, sqrt

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.text.catalogue import rounded

#: A rounding is sound if it keeps this many significant figures, or the decimals of a table.
SOUND_FIGURES, TABLE_PLACES = 3, 4
# Rounding finer than this many decimals past the coarsest one moves no answer.
_FINER = 2
# Nobody adds up more terms than this by hand.
_MOST_TERMS = 4


def roundings(value: float, places: int = TABLE_PLACES) -> set[float]:
    """``value`` in full, and rounded to three significant figures or to ``places``, or finer.

    >>> sorted(roundings(1.220656))
    [1.22, 1.220656, 1.2207, 1.221]
    """
    if not 1e-12 < abs(value) < 1e12:
        return {value}
    value = float(f"{value:.14g}")  # so that 313 · 0.15 is a half, and is rounded up
    coarsest = max(min(places, SOUND_FIGURES - 1 - floor(log10(abs(value)))), 0)
    kept = range(coarsest, coarsest + _FINER + 1)
    return {value, *(float(rounded(value, decimals)) for decimals in kept)}


def from_rounded(
    step: Callable[..., float], *inputs: float | Iterable[float], places: int = TABLE_PLACES
) -> set[float]:
    """What ``step`` gives for every sound rounding of its inputs.

    An input may be the several results of an earlier step.

    >>> sorted(from_rounded(lambda tail: 2 * tail, 0.12345))
    [0.246, 0.2469, 0.247]
    """
    choices = []
    for given in inputs:
        values = given if isinstance(given, Iterable) else [given]
        choices.append({each for value in values for each in roundings(float(value), places)})
    return {float(step(*chosen)) for chosen in product(*choices)}


def roots(variance: float) -> set[float]:
    """σ from a rounded variance."""
    return from_rounded(sqrt, variance)


def binomial_chances(model: Binomial, event: Event) -> set[float]:
    """The chance of ``event`` from rounded cumulative values, or from a few rounded terms."""
    low, high = event.bounds(model.n)
    found = from_rounded(
        lambda top, below: top - below, model.at_most(high), model.at_most(low - 1)
    )
    if high - low + 1 <= _MOST_TERMS:
        found |= _sums(model, range(low, high + 1))
    if low + model.n - high <= _MOST_TERMS:
        others = [*range(low), *range(high + 1, model.n + 1)]
        found |= {1 - total for total in _sums(model, others)}
    return found


def _sums(model: Binomial, counts: Iterable[int]) -> set[float]:
    return from_rounded(lambda *terms: sum(terms), *map(model.exactly, counts))
