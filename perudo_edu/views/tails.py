"""A column of tails for a chart or a table, without numpy.

A tail of a large table is a long sum, so each is the last one with a little added.
"""

from itertools import accumulate, pairwise

from perudo_edu.binomial import MAX_FRACTION_N, Binomial
from perudo_edu.chances import uncertain


def lower_tails(model: Binomial, counts: range) -> list[float]:
    """P(X ≤ k) for each of the rising ``counts``."""
    if model.n <= MAX_FRACTION_N or not model.sd:
        return [model.at_most(k) for k in counts]
    steps = (model.between(before + 1, k) for before, k in pairwise(counts))
    sums = accumulate(steps, initial=model.at_most(counts[0]))
    return [1.0 if k == model.n else uncertain(tail) for k, tail in zip(counts, sums, strict=True)]


def upper_tails(model: Binomial, counts: range) -> list[float]:
    """P(X ≥ k) for each: at least k hits are at most n − k misses."""
    n = model.n
    misses = range(n - counts[-1], n - counts[0] + 1, counts.step)
    return lower_tails(Binomial(n, 1 - model.p), misses)[::-1]
