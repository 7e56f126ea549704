"""P(X ≥ k) ≥ target, solved for n, for k or for p. Each is a search, as the chance is monotone."""

from bisect import bisect_left

from perudo_edu.binomial import MAX_N, Binomial, compare
from perudo_edu.chances import Chance, probability
from perudo_edu.errors import BadValue, whole


def reaches(model: Binomial, k: int, target: Chance) -> bool:
    """Whether P(X ≥ k) ≥ ``target``."""
    return compare(model, k, model.n, target) >= 0


def largest_k(model: Binomial, target: Chance) -> int:
    """The most hits that can be claimed with a chance of ``target`` or more.

    >>> largest_k(Binomial(20, "1/3"), 0.8)
    5
    """
    return bisect_left(range(1, model.n + 1), True, key=lambda k: not reaches(model, k, target))


def fewest_trials(p: Chance, k: int, target: Chance) -> int:
    """The smallest n that gives at least ``k`` hits with a chance of ``target`` or more.

    >>> fewest_trials("1/6", 1, 0.95)
    17
    """
    probability(target, "target")

    def enough(n: int) -> bool:
        return reaches(Binomial(n, p), k, target)

    most = 1
    while not enough(most):
        if most == MAX_N:
            raise BadValue("inverse.out-of-reach", limit=MAX_N)
        most = min(2 * most, MAX_N)
    return bisect_left(range(most), True, key=enough)


def smallest_p(n: int, k: int, target: Chance) -> float:
    """The smallest p that gives at least ``k`` hits in ``n`` trials with the chance ``target``.

    >>> round(smallest_p(10, 1, 0.95), 5)
    0.25887
    """
    k = whole(k, "k", 0, whole(n, "n", 0, MAX_N))
    wanted = probability(target, "target")
    if k == 0 or wanted in (0, 1):
        return float(wanted) if k else 0.0

    def enough(p: float) -> bool:
        return Binomial(n, p).at_least(k) >= float(wanted)

    low, high = 0.0, 1.0
    while low < (middle := (low + high) / 2) < high:
        low, high = (low, middle) if enough(middle) else (middle, high)
    simple = float(probability(high))
    return simple if enough(simple) else high
