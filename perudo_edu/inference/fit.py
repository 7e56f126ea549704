"""Do the counts of all the faces fit a fair die? Pearson's goodness-of-fit test."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import erfc, exp, factorial, lgamma, log, prod, sqrt

from perudo_edu.chances import Tiny
from perudo_edu.errors import whole

#: Up to this many dice every outcome is counted. Above it the chi-squared curve is close.
EXACT_UP_TO = 60


@dataclass(frozen=True, slots=True)
class Fit:
    statistic: float
    degrees: int
    #: The chance that fair dice stray from equal counts at least this far.
    p_value: float
    exact: bool


def fairness(counts: Sequence[int]) -> Fit:
    """Test the counts of a die's faces against equal chances."""
    return _fairness(tuple(sorted(counts)))


@lru_cache(maxsize=32)
def _fairness(counts: tuple[int, ...]) -> Fit:
    n, sides = whole(sum(counts), "n", 1), whole(len(counts), "faces", 2, 6)
    squares = sum(count * count for count in counts)
    statistic = (sides * squares - n * n) / n
    if n > EXACT_UP_TO:
        return Fit(statistic, sides - 1, chi_squared_tail(statistic, sides - 1), exact=False)
    as_far = (split for split in _splits(n, sides, n) if sum(c * c for c in split) >= squares)
    return Fit(statistic, sides - 1, sum(map(_ways, as_far)) / sides**n, exact=True)


def _splits(n: int, parts: int, largest: int) -> Iterator[tuple[int, ...]]:
    """Every way to write n as a sum of ``parts`` counts, largest first."""
    if parts == 1:
        yield (n,)
        return
    for first in range(-(-n // parts), min(n, largest) + 1):
        for rest in _splits(n - first, parts - 1, first):
            yield (first, *rest)


def _ways(split: tuple[int, ...]) -> int:
    """How many sequences of rolls give these counts, to whichever faces."""
    faces = factorial(len(split)) // prod(map(factorial, Counter(split).values()))
    return faces * (factorial(sum(split)) // prod(map(factorial, split)))


def chi_squared_tail(statistic: float, degrees: int) -> float:
    """P(χ² ≥ statistic), which for whole degrees of freedom is a finite sum."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(terms + odd * erfc(sqrt(half)), 1.0) or Tiny()
