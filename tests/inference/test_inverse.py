"""The inverse problems, against scipy and exact ties."""

from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import perudo_edu as pe


def test_published_answers():
    assert (pe.fewest_trials(1 / 6, 1, 0.95), pe.fewest_trials("1/3", np.int8(8), 0.5)) == (17, 23)
    assert round(pe.smallest_p(10, 1, 0.95), 5) == 0.25887


@pytest.mark.parametrize("k", [1, 8, 300])
@pytest.mark.parametrize("target", [1e-9, 0.3, 0.95, 0.99999])
def test_both_match_scipy(k, target):
    rest = float(1 - Fraction(str(target)))
    for p in (1 / 6, 0.0123):
        assert pe.fewest_trials(p, k, target) == k + stats.nbinom.isf(rest, k, p)
    for n in (300, 100_000):
        beta = stats.beta(k, n - k + 1)
        found = pe.smallest_p(n, k, target)
        assert found == pytest.approx(beta.ppf(target) if target < 0.5 else beta.isf(rest), 1e-9, 0)
        assert pe.Binomial(n, found).at_least(k) >= target


def test_a_chance_that_equals_the_target_is_enough():
    assert pe.fewest_trials(0.1, 1, 0.19) == 2
    assert pe.fewest_trials("1/6", 1, 1 - Fraction(5, 6) ** 400) == 400
    assert pe.fewest_trials(0.5, 3_000, 0.5) == 5_999
    assert (pe.smallest_p(2, 2, 0.25), pe.smallest_p(2, 1, 0.19)) == (0.5, 0.1)


def test_edges():
    assert [pe.fewest_trials(*given) for given in [(0, 0, 1), (0.5, 3, 0), (1, 3, 1)]] == [0, 0, 3]
    assert [pe.smallest_p(*given) for given in [(5, 0, 1), (5, 2, 0), (900, 1, 1)]] == [0, 0, 1]
    for hopeless in [(0, 1, 0.5), (0.5, 1, 1), (1e-300, 1, 0.5), (0.5, 10**9, 0.5)]:
        with pytest.raises(ValueError, match="not reached"):
            pe.fewest_trials(*hopeless)


@pytest.mark.parametrize(
    ("call", "given", "name"),
    [
        (pe.fewest_trials, (2, 1, 0.5), "p"),
        (pe.fewest_trials, (0.5, 1.5, 0.5), "k"),
        (pe.fewest_trials, (0.5, 1, 95), "target"),
        (pe.smallest_p, (-1, 1, 0.5), "n"),
        (pe.smallest_p, (5, 6, 0.5), "k"),
        (pe.smallest_p, (5, 0, None), "target"),
    ],
)
def test_bad_values_are_named(call, given, name):
    with pytest.raises(ValueError, match=f"^{name}:"):
        call(*given)


@pytest.mark.parametrize("target", [1e-200, 1e-9, 0.3, 0.95, 1 - 1e-6])
@pytest.mark.parametrize(("n", "k"), [(7, 7), (5_000, 1), (10**6, 370_000), (10**6, 999_999)])
def test_the_smallest_p_at_any_size(n, k, target):
    p = pe.smallest_p(n, k, target)
    assert (
        stats.binom.sf(k - 1, n, p * (1 - 1e-9))
        < target
        < stats.binom.sf(k - 1, n, min(p * (1 + 1e-9), 1))
    )
