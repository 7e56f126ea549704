"""One binomial chance in floating point, for tables too large to hold as integers.

This is the saddle-point form of C. Loader, "Fast and Accurate Computation of Binomial
Probabilities" (2000), which keeps its digits where a difference of log-gammas would lose them.
"""

from math import lgamma, log, log1p, tau


def _stirling_error(n: int) -> float:
    """log(n!) less Stirling's approximation of it."""
    if n < 16:
        return lgamma(n + 1) - (n + 0.5) * log(n) + n - 0.5 * log(tau)
    square = float(n * n)
    series = 1 / 1260 - (1 / 1680 - 1 / 1188 / square) / square
    return (1 / 12 - (1 / 360 - series / square) / square) / n


def _deviance(count: int, mean: float) -> float:
    """count·log(count/mean) + mean − count, without cancellation near the mean."""
    excess = count - mean
    ratio = excess / (count + mean)
    if abs(ratio) >= 0.1:
        logarithm = log(count / mean) if mean > 1 else log(count) - log(mean)
        return count * logarithm - excess
    square = ratio * ratio
    rest = 1 / 9 + square * (1 / 11 + square * (1 / 13 + square * (1 / 15 + square / 17)))
    series = 1 / 3 + square * (1 / 5 + square * (1 / 7 + square * rest))
    return ratio * (excess + 2 * count * square * series)


def log_term(n: int, p: float, q: float, k: int) -> float:
    """log P(X = k), with q = 1 − p given apart so that neither is rounded away."""
    if k == n:
        return n * (log(p) if p < 0.5 else log1p(-q))
    if k == 0:
        return log_term(n, q, p, n)
    stirling = _stirling_error(n) - _stirling_error(k) - _stirling_error(n - k)
    deviance = _deviance(k, n * p) + _deviance(n - k, n * q)
    return stirling - deviance + 0.5 * log(n / (tau * k * (n - k)))
