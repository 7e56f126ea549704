"""Arrays in, arrays out: against scipy, and against the same calls made one at a time."""

import re
import subprocess
import sys
import tracemalloc
from fractions import Fraction
from itertools import count, repeat

import numpy as np
import pytest
from scipy import stats

import perudo_edu as pe

SIZES = [0, 1, 5, 100, 101, 1_000, 1_001, 30_000, 1_000_000]
CHANCES = [0, 1e-12, 1e-6, 0.123456789, 1 / 3, 0.5, 0.97, 1 - 1e-6, 1]


def close(ours, theirs):
    np.testing.assert_allclose(ours, theirs, rtol=1e-9, atol=1e-290)


def stretches(d):
    """Counts as callers pick them: all, a few, a run in either tail, and some outside."""
    n, step = d.n, max(d.sd, 1)
    yield np.arange(-2, n + 3, 1 + n // 3_000)
    yield np.array([n + 5, 0, n, -7])
    for z in (-30, -3, 0, 2, 30):
        yield round(d.mean + z * step) + np.arange(-3, 4)


@pytest.mark.parametrize("n", SIZES)
@pytest.mark.parametrize("p", CHANCES)
def test_arrays_of_k_agree_with_scipy(n, p):
    d = pe.Binomial(n, p)
    for k in stretches(d):
        close(d.exactly(k), stats.binom.pmf(k, n, p))
        close(d.at_most(k), stats.binom.cdf(k, n, p))
        close(d.at_least(k), stats.binom.sf(k - 1, n, p))
        close(d.between(k, k + 2), sum(stats.binom.pmf(k + more, n, p) for more in range(3)))


@pytest.mark.parametrize("n", [5, 101, 1_000, 200_000])
@pytest.mark.parametrize("p", CHANCES)
def test_the_table_agrees_with_scipy(n, p):
    close(pe.Binomial(n, p).table(), stats.binom.pmf(np.arange(n + 1), n, p))


@pytest.mark.parametrize("n", [60, 300, 5_000])
def test_only_the_certain_is_one_in_an_array(n):
    d = pe.Binomial(n, 0.5)
    assert (d.at_least([-1, 0, 1]) == 1).tolist() == [True, True, False]
    assert (d.at_most([n - 1, n, n + 1]) == 1).tolist() == [False, True, True]
    assert (d.between([0, 1, 0], [n, n, n - 1]) == 1).tolist() == [True, False, False]
    assert pe.Binomial(n, 1e-30).exactly([0])[0] < 1 > pe.Binomial(n, 1e-30).table()[0]


def test_a_small_table_gives_the_same_floats_either_way():
    d, counts = pe.Binomial(100, 0.35), range(-1, 102)
    for method in d.exactly, d.at_least, d.at_most, lambda k: d.between(30, k):
        assert method(counts).tolist() == [method(k) for k in counts]


@pytest.mark.parametrize("form", [list, tuple, np.array, np.float32, np.uint8, np.int8])
def test_any_list_of_whole_numbers_will_do(form):
    assert pe.Binomial(2, 0.5).at_least(form([2, 0, 127])).tolist() == [0.25, 1, 0]


def test_shapes_are_kept():
    d = pe.Binomial(300, 0.1)
    grid = np.arange(6).reshape(2, 3)
    for found in d.exactly(grid), d.at_most(grid), d.quantile(grid / 5), d.normal(grid, 40):
        assert found.shape == (2, 3)
    assert d.between([[20], [30]], [30, 40, 10]).shape == (2, 3)
    assert d.between([20, 30], 25)[1] == 0
    assert [method([]).shape for method in (d.exactly, d.at_least, d.quantile)] == [(0,)] * 3
    assert d.at_least(np.array(3)) == d.at_least(3) and d.quantile(np.array(0.5)) == 30
    assert d.at_most([-(10**30), 10**30]).tolist() == d.at_most([-(2**63), 2**63 - 1]).tolist()
    assert d.at_most([-(10**30), 10**30]).tolist() == [0, 1]


def test_fractions_come_in_arrays_too():
    found = pe.Binomial(2, "1/3").at_least([1, 2], as_fraction=True)
    assert found.tolist() == [Fraction(5, 9), Fraction(1, 9)]


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ([1, 2.5], "2.5"),
        ([1, np.nan], "nan"),
        ([1, None], "None"),
        ([1, "two"], "two"),
        ([True, False], "True"),
        ([[1], [2, 3]], "differ in length"),
        (range(10**30), "50,000,000"),
        (count(), "not a whole number"),
        (None, "None"),
        ([1, {2}], "{2}"),
        (np.float64("inf"), "inf"),
        (np.ma.array([1, 2], mask=[False, True]), "masked"),
    ],
)
@pytest.mark.parametrize("as_fraction", [False, True])
@pytest.mark.filterwarnings("error")
def test_a_bad_count_in_an_array_is_named(bad, named, as_fraction):
    with pytest.raises(ValueError, match=re.escape(named)):
        pe.Binomial(20, 0.5).at_least(bad, as_fraction=as_fraction)


def test_masked_data_is_not_counted():
    d, seen = pe.Binomial(5, 0.5), np.ma.masked_equal([1, 0, 3], 0)
    with pytest.raises(ValueError, match="observed: some values are masked"):
        d.figure(observed=seen)
    assert d.figure(observed=seen[::2]).data[1].x == (1, 3)


def test_a_bad_level_is_named_in_a_long_array():
    with pytest.raises(ValueError, match="q: “95"):
        pe.Binomial(5, 0.5).quantile(np.append(np.full(2_000_000, 0.5), 95))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (lambda k: pe.Binomial(20, 0.3).between(k, k.copy()), stats.binom(20, 0.3).pmf),
        (lambda k: pe.Binomial(200, 0.3).between(0, k), stats.binom(200, 0.3).cdf),
        (
            lambda k: pe.Binomial(200, 0.3).quantile(k / 99),
            lambda k: stats.binom.ppf(k / 99, 200, 0.3),
        ),
        (pe.Geometric(0.1).at_most, stats.geom(0.1).cdf),
    ],
)
def test_a_long_array_takes_little_more_memory_than_its_result(ours, theirs):
    k = np.random.default_rng(1).integers(1, 99, (2_001, 2_000))
    tracemalloc.start()
    found = ours(k)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * found.nbytes
    close(found[::50], theirs(k[::50]))


def test_a_sample_shares_its_long_fractions():
    d = pe.Binomial(1_000, 0.12345)
    found = d.exactly(np.tile([120, 130], 500), as_fraction=True)
    assert len(set(map(id, found))) == 2
    close(found[-2:].astype(float), stats.binom.pmf([120, 130], 1_000, 0.12345))


@pytest.mark.parametrize("q", [5e-324, 1e-320, 1e-305, 1 - 2**-52, 1 - 2**-53])
def test_a_quantile_at_the_very_end_of_the_floats(q):
    d = pe.Binomial(5_000, 0.3)
    k = d.quantile(q)
    assert d.at_most(k - 1) < q <= d.at_most(k) and d.quantile([q]).tolist() == [k]


def test_arrays_that_do_not_pair_are_refused():
    with pytest.raises(ValueError, match=r"\(2,\) and \(3,\)"):
        pe.Binomial(20, 0.5).between([1, 2], [3, 4, 5])


@pytest.mark.parametrize("n", [0, 7, 235, 5_000, 1_000_000])
@pytest.mark.parametrize("p", [1e-5, 1 / 3, 0.5, 0.999])
def test_arrays_of_quantiles_agree_with_scipy(n, p):
    levels = [1e-100, 1e-12, *np.random.default_rng(1).random(30), 0.999999, 1]
    d = pe.Binomial(n, p)
    assert d.quantile(levels).tolist() == [d.quantile(q) for q in levels]
    assert d.quantile(levels[1:]).tolist() == stats.binom.ppf(levels[1:], n, p).tolist()
    assert d.quantile([0, "50%", Fraction(1)]).tolist() == [0, d.median, n]
    assert d.quantile([0.0, 0.5]).tolist() == [0, d.median]
    with pytest.raises(ValueError, match="q: “95"):
        d.quantile([0.05, 95])


@pytest.mark.parametrize("n", [20, 400, 1_000, 5_000, 1_000_000])
@pytest.mark.parametrize("p", [1 / 3, 0.123456789])
def test_a_float_from_an_array_or_a_single_call_is_a_tie_for_both(n, p):
    d = pe.Binomial(n, p)
    k = np.unique(np.linspace(d.quantile(1e-30), d.quantile(1 - 1e-9), 25).astype(int)).tolist()
    for levels in d.at_most(k).tolist(), [d.at_most(one) for one in k]:
        assert d.quantile(levels).tolist() == [d.quantile(q) for q in levels] == k


def test_near_ties_in_a_large_table_are_settled_exactly():
    d, hair = pe.Binomial(600, 1 / 3), Fraction(1, 10**200)
    for k in (150, 200, 230):
        exact = d.at_most(k, as_fraction=True)
        assert [d.quantile(q) for q in (exact, float(exact), exact + hair)] == [k, k, k + 1]
        assert d.quantile(float(exact) * (1 + 1e-13)) == k + 1


def test_single_values_need_no_numpy():
    code = """
import sys, perudo_edu as pe
for d in pe.Binomial(10**6, 0.3), pe.Binomial(500, 0.3):
    d.quantile(d.at_most(150) * (1 + 1e-13)), d.normal(100, 160), d.table(), d.median
bag = pe.Hypergeometric(hits=900, misses=900, n=300)
for d in d, pe.Geometric(0.1), bag, pe.Distribution({1: 1}):
    d.exactly(150), d.at_least(150), d.between(1, 160), d.sd
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_short_floats_mean_what_was_written():
    found = [pe.Binomial(3, p).p for p in (*np.float32([0.7, 1 / 3, 0.1234]), np.array(0.25))]
    assert found == [Fraction(7, 10), Fraction(1, 3), Fraction(1234, 10_000), Fraction(1, 4)]


def test_a_long_fraction_prints():
    found = pe.Binomial(1000, 0.12345).at_least(100, as_fraction=True)
    assert float(found) == pytest.approx(stats.binom.sf(99, 1000, 0.12345))
    assert len(str(found)) > 8_000 and f"{found}" == str(found) and repr(found)[:9] == "Fraction("


def test_endless_iterables_are_refused():
    with pytest.raises(ValueError, match="more than 5,000,000"):
        pe.Binomial(5, 0.5).figure(observed=repeat(1))
    with pytest.raises(ValueError, match="shade"):
        pe.Binomial(5, 0.5).figure(shade=count())
    with pytest.raises(ValueError, match="more than 1,000,000"):
        pe.odds(pe.Bid(1, 2), hand=repeat(2), total_dice=5)
