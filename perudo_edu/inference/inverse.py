"""P(X ≥ k) ≥ target, solved for n, for k or for p. Each is a search, as the chance is monotone."""

import struct
from fractions import Fraction
from math import exp, log

from perudo_edu.binomial import MAX_N, Binomial, compare, rough_quantile
from perudo_edu.chances import NEARLY_ONE, Chance, probability
from perudo_edu.errors import BadValue, whole
from perudo_edu.search import first_true

_ROUGH_STEPS = 40


def reaches(model: Binomial, k: int, target: Chance) -> bool:
    """Whether P(X ≥ k) ≥ ``target``."""
    return compare(model, k, model.n, target) >= 0


def largest_k(model: Binomial, target: Chance) -> int:
    """The most hits that can be claimed with a chance of ``target`` or more.

    >>> largest_k(Binomial(20, "1/3"), 0.8)
    5
    """
    guess = rough_quantile(model, float(1 - probability(target)))
    return first_true(lambda k: not reaches(model, k + 1, target), 0, model.n, guess)


def fewest_trials(p: Chance, k: int, target: Chance) -> int:
    """How many trials it takes for at least ``k`` hits to have the chance ``target`` or more.

    Args:
        p: The chance of a hit in one trial.
        k: The hits that are needed.
        target: The chance that P(X ≥ k) must reach.

    Returns:
        The smallest such n.

    Raises:
        ValueError: If a chance is not from 0 to 1, or 1,000,000 trials are not enough.

    Example:
        >>> import perudo_edu as pe
        >>> pe.fewest_trials(p=1/6, k=1, target=0.95)  # dice for at least one six
        17
    """
    wanted, k = probability(target, "target"), whole(k, "k")
    guess = _rough_n(probability(p), k, wanted)
    found = first_true(lambda n: reaches(Binomial(n, p), k, target), 0, MAX_N + 1, guess)
    if found > MAX_N:
        raise BadValue("inverse.out-of-reach", limit=MAX_N)
    return found


def _rough_n(p: Fraction, k: int, wanted: Fraction) -> int:
    """Each step adds the trials that would bring the missing hits on average."""
    n = 0
    for _ in range(3 if p else 0):  # the spread depends on n, but little
        missing = k - rough_quantile(Binomial(n, p), float(1 - wanted)) if n else k
        n = min(max(n + missing // p, 0), MAX_N)
    return n


def smallest_p(n: int, k: int, target: Chance) -> float:
    """How likely a hit must be for at least ``k`` hits to have the chance ``target`` or more.

    Args:
        n: The number of trials.
        k: The hits that are needed, from 0 to ``n``.
        target: The chance that P(X ≥ k) must reach.

    Returns:
        The smallest such p, as a float.

    Raises:
        ValueError: If ``k`` is above ``n``, or ``target`` is not from 0 to 1.

    Example:
        >>> import perudo_edu as pe
        >>> round(pe.smallest_p(n=10, k=1, target=0.95), 5)
        0.25887
    """
    n = whole(n, "n", 0, MAX_N)
    k, wanted = whole(k, "k", 0, n), probability(target, "target")
    if k == 0 or wanted in (0, 1):
        return float(wanted) if k else 0.0

    def enough(p: float) -> bool:
        return Binomial(n, p).at_least(k) >= float(wanted)

    guess = _rank(_rough_p(n, k, float(wanted)))
    least = _ranked(first_true(lambda rank: enough(_ranked(rank)), 1, _rank(1.0), guess))
    simple = float(probability(least))
    return simple if enough(simple) else least


def _rough_p(n: int, k: int, wanted: float) -> float:
    """By Newton's method, on the logarithms of both p and the tail."""
    p = k / (n + 1)
    for _ in range(_ROUGH_STEPS):
        model = Binomial(n, p)
        tail, slope = model.at_least(k), k * model.exactly(k)
        if not (wanted and slope):
            break
        step = (log(wanted) - log(tail)) * tail / slope
        p = min(p * exp(min(step, 1)), NEARLY_ONE)
        if abs(step) < 1e-13:
            break
    return p


def _rank(number: float) -> int:
    """How many floats from 0 up come before ``number``."""
    return int(struct.unpack("q", struct.pack("d", number))[0])


def _ranked(rank: int) -> float:
    return float(struct.unpack("d", struct.pack("q", rank))[0])
