import math
import subprocess
import sys
from fractions import Fraction
from itertools import product

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.odds import highest_likely
from perudo_edu.text import language

t = language("en")

TAILS = {
    "1/6": "97.4 87.0 67.1 43.3 23.1 10.2 3.7 1.1 0.3 0.1 <0.1 <0.1 <0.1",
    "1/3": ">99.9 99.7 98.2 94.0 84.8 70.3 52.1 33.9 19.1 9.2 3.8 1.3 0.4",
}
MEANS = {
    "1/6": [
        "0.83 1 59.8",
        "1.67 2 51.5",
        "2.50 2 74.0",
        "3.33 3 67.1",
        "4.17 4 61.8",
        "5.00 5 57.6",
    ],
    "1/3": [
        "1.67 2 53.9",
        "3.33 3 70.1",
        "5.00 5 59.6",
        "6.67 7 52.1",
        "8.33 8 63.0",
        "10.00 10 56.8",
    ],
}


@pytest.mark.parametrize("p", TAILS)
def test_published_tails_of_twenty_dice(p):
    shown = [t.percent(pe.Binomial(20, p).at_least(k)) for k in range(1, 14)]
    assert shown == [f"{value}%" for value in TAILS[p].split()]


@pytest.mark.parametrize("p", MEANS)
def test_published_means_and_highest_likely_bids(p):
    for n, expected in zip(range(5, 31, 5), MEANS[p], strict=True):
        d = pe.Binomial(n, p)
        bid = highest_likely(d)
        assert f"{t.number(d.mean, 2)} {bid} {t.percent(d.at_least(bid))}" == expected + "%"


def test_calza_modes():
    d = pe.Binomial(20, 1 / 3)
    assert d.modes == (6, 7)
    assert d.exactly(6, as_fraction=True) == d.exactly(7, as_fraction=True)
    assert t.percent(d.exactly(6)) == "18.2%"
    assert pe.Binomial(20, 1 / 6).modes == (3,)
    assert t.percent(pe.Binomial(20, 1 / 6).exactly(3)) == "23.8%"


def test_large_tables():
    assert pe.Binomial(1000, 1 / 3).at_least(400) == pytest.approx(5.988277870e-06, rel=1e-9, abs=0)
    assert pe.Binomial(10_000, 0.5).at_least(5100) == pytest.approx(0.02329276385, rel=1e-9)


def test_against_every_throw_of_five_dice():
    counts = [sum(die in (1, 4) for die in dice) for dice in product(range(1, 7), repeat=5)]
    d = pe.Binomial(5, 1 / 3)
    for low, high in product(range(-1, 7), repeat=2):
        share = Fraction(sum(low <= count <= high for count in counts), len(counts))
        assert d.between(low, high, as_fraction=True) == share
        assert d.between(low, high) == float(share)


def test_fractions_against_icepool():
    die = 60 @ icepool.Die({1: 2, 0: 4})
    d = pe.Binomial(60, "1/3")
    for k in range(61):
        assert d.at_least(k, as_fraction=True) == die.probability(">=", k)


def test_fractions_reach_a_thousand():
    exact = Fraction(sum(math.comb(1000, k) * 2 ** (1000 - k) for k in range(400, 1001)), 3**1000)
    assert pe.Binomial(1000, 1 / 3).at_least(400, as_fraction=True) == exact


@pytest.mark.parametrize("n", [1, 2, 17, 100, 999, 1001, 30_000, 1_000_000])
@pytest.mark.parametrize("p", [1e-12, 1e-6, 0.001, 0.123456789, 1 / 6, 1 / 3, 0.5, 0.97, 1 - 1e-6])
def test_floats_agree_with_scipy_far_into_the_tails(n, p):
    d = pe.Binomial(n, p)
    steps = (-35, -20, -8, -2, 0, 1, 3, 9, 20, 35)
    for k in {0, 1, n, *(round(d.mean + z * max(d.sd, 1)) for z in steps)}:
        pairs = (
            (d.exactly(k), binom.pmf(k, n, p)),
            (d.at_least(k), binom.sf(k - 1, n, p)),
            (d.at_most(k), binom.cdf(k, n, p)),
        )
        for ours, theirs in pairs:
            assert ours == pytest.approx(theirs, rel=1e-9, abs=1e-290)


@given(st.integers(0, 60), st.fractions(0, 1, max_denominator=40))
def test_summaries_follow_their_definitions(n, p):
    d = pe.Binomial(n, p)
    terms = [math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
    assert d.table() == [float(term) for term in terms]
    assert d.modes == tuple(k for k, term in enumerate(terms) if term == max(terms))
    assert d.median == next(k for k in range(n + 1) if 2 * sum(terms[: k + 1]) >= 1)
    assert highest_likely(d) == max(k for k in range(n + 1) if 2 * sum(terms[k:]) >= 1)
    mean = sum(k * term for k, term in enumerate(terms))
    assert d.mean == float(mean)
    assert d.variance == float(sum((k - mean) ** 2 * term for k, term in enumerate(terms)))


@pytest.mark.parametrize(
    ("n", "p", "k", "expected"),
    [
        (0, 0.5, 0, (1, 1, 1)),
        (0, 0.5, 1, (0, 0, 1)),
        (5, 0, 0, (1, 1, 1)),
        (5, 0, 1, (0, 0, 1)),
        (5, 1, 5, (1, 1, 1)),
        (5, 1, 4, (0, 1, 0)),
        (5, 0.5, -1, (0, 1, 0)),
        (5, 0.5, 6, (0, 0, 1)),
    ],
)
def test_edges(n, p, k, expected):
    d = pe.Binomial(n, p)
    assert (d.exactly(k), d.at_least(k), d.at_most(k)) == expected


def test_only_the_certain_is_100_percent_and_only_the_impossible_0():
    d = pe.Binomial(100_000, 1 / 3)
    assert [t.percent(d.at_least(k)) for k in (0, 1, 100_000, 100_001)] == [
        "100%",
        ">99.9%",
        "<0.1%",
        "0%",
    ]
    assert t.percent(pe.Binomial(999, "1/3").table()[-1]) == "<0.1%"


@pytest.mark.parametrize(
    ("p", "meant"),
    [
        (1 / 3, "1/3"),
        (1 - 1 / 3, "2/3"),
        (0.123, "123/1000"),
        (" 1 / 6 ", "1/6"),
        ("0,25", "1/4"),
        (2 / 7, "2/7"),
    ],
)
def test_p_means_what_was_written(p, meant):
    assert pe.Binomial(3, p).p == Fraction(meant)


@pytest.mark.parametrize(
    ("n", "p", "named"),
    [
        (2.5, 0.5, "2.5"),
        (-1, 0.5, "-1"),
        (1_000_001, 0.5, "1000001"),
        (float("inf"), 0.5, "inf"),
        (float("nan"), 0.5, "nan"),
        ("5", 0.5, "5"),
        (True, 0.5, "True"),
        (5, 1.2, "1.2"),
        (5, -0.1, "-0.1"),
        (5, float("nan"), "nan"),
        (5, "1/0", "1/0"),
        (5, "1e-999999999", "1e-999999999"),
        (5, None, "None"),
    ],
)
def test_a_bad_value_is_named(n, p, named):
    with pytest.raises(ValueError, match=named):
        pe.Binomial(n, p)


def test_huge_fractions_are_refused():
    with pytest.raises(ValueError, match="1,001"):
        pe.Binomial(1001, 0.5).at_least(3, as_fraction=True)
    with pytest.raises(ValueError, match="digits"):
        pe.Binomial(1000, 1e-300).at_least(3, as_fraction=True)


def test_figure_is_a_plotly_figure_of_the_chances():
    (bars,) = pe.Binomial(2, 0.5).figure().data
    assert (bars.x, bars.y) == ((0, 1, 2), (25, 50, 25))
    assert len(pe.Binomial(1_000_000, 0.5).figure().data[0].x) <= 400


def test_importing_is_light():
    heavy = "numpy", "plotly", "ipywidgets", "anywidget", "traitlets", "IPython"
    code = f"import sys, perudo_edu; print([name for name in {heavy} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("whole", [np.int8, np.int32, np.int64, np.uint64])
def test_numpys_integers_do_not_overflow(whole):
    if whole is np.uint64 and np.__version__.startswith("1."):
        pytest.skip("with this numpy, Fraction itself refuses a uint64")
    model = pe.Binomial(whole(25), Fraction(whole(1), whole(6)))
    assert model.at_least(whole(4)) == pytest.approx(binom.sf(3, 25, 1 / 6), rel=1e-12)
    assert model.exactly(0, as_fraction=True) == Fraction(5, 6) ** 25


def test_a_number_in_quotation_marks_is_called_text():
    with pytest.raises(ValueError, match="n: “20” is text"):
        pe.Binomial("20", 0.5)


@pytest.mark.parametrize("typed", ["25%", " 25,0\u00a0% ", "0,25", "1 / 4", "50/2 %"])
def test_a_chance_is_taken_as_people_type_it(typed):
    assert pe.Binomial(4, typed).exactly(4, as_fraction=True) == Fraction(1, 256)


@pytest.mark.parametrize("typed", ["25", "101%", "%", "25%%", "2%5", "1/0"])
def test_other_text_is_no_chance(typed):
    with pytest.raises(ValueError, match="not a probability"):
        pe.Binomial(4, typed)
