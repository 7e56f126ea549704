"""The bell around a binomial distribution: the sigma rules and the normal approximation."""

from dataclasses import dataclass
from math import ceil, erf, floor, sqrt
from statistics import NormalDist

from perudo_edu.binomial import Binomial
from perudo_edu.chances import phi
from perudo_edu.discrete import Discrete

#: Schools trust the normal curve once the standard deviation is above this.
TRUSTED_SD = 3


@dataclass(frozen=True, slots=True)
class Band:
    """The counts that lie within some standard deviations of the mean, both ends included."""

    low: int
    high: int
    chance: float


def band(model: Binomial, sigmas: int) -> Band:
    """The possible counts from μ − ``sigmas``·σ to μ + ``sigmas``·σ.

    >>> found = band(Binomial(450, "1/3"), 2)
    >>> found.low, found.high, round(found.chance, 3)
    (130, 170, 0.96)
    """
    # Rounded first, so that an end which is a whole number is not lost to floating point.
    low, high = (round(model.mean + side * sigmas * model.sd, 9) for side in (-1, 1))
    first, last = max(ceil(low), 0), min(floor(high), model.n)
    return Band(first, last, model.between(first, last))


def sigma_rule(sigmas: float) -> float:
    """The share of any normal curve within ``sigmas`` standard deviations of its mean."""
    return erf(sigmas / sqrt(2))


def sigmas_away(model: Binomial, count: float) -> float:
    """By how many standard deviations ``count`` exceeds the mean. Needs σ > 0, as does the rest."""
    return (count - model.mean) / model.sd


def height(model: Discrete, x: float) -> float:
    """The normal curve with the model's mean and standard deviation, at ``x``."""
    return NormalDist(model.mean, model.sd).pdf(x)


def edge(k: int) -> float:
    """Where the bar of ``k`` begins, and so the area for "at least k": continuity correction."""
    return k - 0.5


@dataclass(frozen=True, slots=True)
class Tail:
    """At least ``k`` hits, or else at most ``k``, worked out by the curve as in school."""

    model: Binomial
    k: int
    upward: bool
    corrected: bool

    @property
    def edge(self) -> float:
        return edge(self.k if self.upward else self.k + 1) if self.corrected else self.k

    @property
    def z(self) -> float:
        return sigmas_away(self.model, self.edge)

    def area_from(self, z: float) -> float:
        return phi(-z if self.upward else z)

    @property
    def area(self) -> float:
        return self.area_from(self.z)

    @property
    def exact(self) -> float:
        return self.model.at_least(self.k) if self.upward else self.model.at_most(self.k)


def below_zero(model: Binomial) -> float:
    """The chance that the curve gives to negative counts."""
    return phi(sigmas_away(model, edge(0)))


def trusted(model: Binomial) -> bool:
    return model.variance > TRUSTED_SD**2
