"""The library beside scipy.stats.binom: python -m benchmarks.binomial [single] [arrays] [large]

single  one chance and one quantile
arrays  whole tables, and arrays of k
large   tests, inverse problems and the explorer, up to the largest n

Each call makes a new Binomial. A cell is our time as a share of scipy's: the median, and in
brackets the worst, over all p and over counts from the middle to far out in either tail.
"""

import argparse
import itertools
from functools import partial
from timeit import timeit

import numpy as np
from scipy.stats import binom, binomtest

import perudo_edu as pe
from benchmarks.serving import print_table
from perudo_edu.course.slots import Slot

SIZES = (5, 20, 100, 300, 1_000, 10_000, 100_000, 1_000_000)
CHANCES = (1 / 3, 0.37, 0.5, 0.123456789, 2**-0.5, 1e-5, 0.999)
SIGMAS = (-6, -1, 0, 1, 6)
LEVELS = (1e-12, 0.05, 0.5, 0.975)
#: The two take turns, so that a change in the machine's speed hits both.
TURNS = 7
SECONDS_A_TURN = 0.0005


def seconds(*jobs):
    calls = [1 + int(SECONDS_A_TURN / timeit(job, number=1)) for job in jobs]
    turns = [
        [timeit(job, number=number) / number for job, number in zip(jobs, calls, strict=True)]
        for _ in range(TURNS)
    ]
    return np.min(turns, axis=0)


def ours(method, n, p, *arguments):
    return getattr(pe.Binomial(n, p), method)(*arguments)


def pairs(n, p, k):
    yield partial(ours, "exactly", n, p, k), partial(binom.pmf, k, n, p)
    yield partial(ours, "at_most", n, p, k), partial(binom.cdf, k, n, p)
    yield partial(ours, "at_least", n, p, k), partial(binom.sf, k - 1, n, p)


def near_mean(n, p, sigmas):
    return np.clip(np.round(n * p + np.multiply(sigmas, (n * p * (1 - p)) ** 0.5)), 0, n).astype(
        int
    )


def timed(jobs):
    """Our times and scipy's. The results must agree."""
    times = []
    for mine, theirs in jobs:
        np.testing.assert_allclose(mine(), theirs(), rtol=1e-9, atol=1e-290)
        times.append(seconds(mine, theirs))
    return np.transpose(times)


def shares(times):
    mine, theirs = times
    return f"{np.median(mine / theirs):.2f} ({max(mine / theirs):.2f})"


def single():
    rows = []
    for n in SIZES:
        chances = (
            pair
            for p in CHANCES
            for k in near_mean(n, p, SIGMAS).tolist()
            for pair in pairs(n, p, k)
        )
        quantiles = (
            (partial(ours, "quantile", n, p, q), partial(binom.ppf, q, n, p))
            for p in CHANCES
            for q in LEVELS
        )
        both = timed(chances), timed(quantiles)
        longest = max(max(mine) for mine, _ in both)
        rows.append([f"{n:,}", *map(shares, both), f"{1000 * longest:.2f} ms"])
    print_table(["n", "One chance", "One quantile", "Our longest"], rows)


def arrays():
    rows, rng = [], np.random.default_rng(1)
    for n in SIZES:
        every = np.arange(n + 1)
        tables = ((partial(ours, "table", n, p), partial(binom.pmf, every, n, p)) for p in CHANCES)
        cells = [timed(tables), timed(pair for p in CHANCES for pair in pairs(n, p, every))]
        for size in (1_000, 10):
            likely = {p: near_mean(n, p, rng.normal(size=size)) for p in CHANCES}
            cells.append(timed(pair for p, k in likely.items() for pair in pairs(n, p, k)))
        rows.append([f"{n:,}", *map(shares, cells)])
    print_table(["n", "`table()`", "Every k", "1,000 likely k", "10 likely k"], rows)


def large():
    seeds = itertools.count()  # the explorer remembers a seed's runs

    def explorer(n, **settings):
        given = {"n": n, "p": 0.37, "k": round(n * 0.37), **settings}
        return lambda: Slot("explorer", "en", "explorer", {**given, "seed": next(seeds)}).open()

    def jobs(n):
        k = round(n * 0.37 + n**0.5)

        def test():
            found = pe.BinomialTest(pe.Binomial(n, 0.37), "either")
            return found.p_value(k), found.size, found.power(0.38)

        return {
            "A test: p-value, region, size and power": test,
            "scipy's `binomtest`: p-value only": partial(binomtest, k, n, 0.37),
            "`fewest_trials`": partial(pe.fewest_trials, 0.37, round(n * 0.33), 0.95),
            "`smallest_p`": partial(pe.smallest_p, n, k, 0.95),
            "Explorer: a chance": explorer(n),
            "Explorer: the cumulative chart": explorer(n, cumulative=True),
            "Explorer: a test": explorer(n, mode="test"),
            "Explorer: solving for p": explorer(n, mode="solve", unknown="p"),
            "Explorer: 1,000 runs": explorer(n, mode="simulate", runs=1_000),
        }

    sizes = (100, 10_000, 1_000_000)
    columns = [jobs(n) for n in sizes]
    rows = [
        [name, *(f"{1000 * seconds(column[name])[0]:.2f} ms" for column in columns)]
        for name in columns[0]
    ]
    print_table(["", *(f"n = {n:,}" for n in sizes)], rows)


PARTS = {"single": single, "arrays": arrays, "large": large}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    for part in parser.parse_args().parts:
        PARTS[part]()
