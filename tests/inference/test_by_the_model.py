"""The sigma rules, the normal curve, inverse problems and Bayes' rule, against other sources."""

from fractions import Fraction
from itertools import product
from math import ceil, sqrt
from random import Random

import numpy as np
import pytest
from scipy import stats

import perudo_edu as pe
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.course.decide.model import Position
from perudo_edu.inference import inverse, normal
from perudo_edu.odds import highest_likely


def test_de_mere():
    assert pe.Binomial(4, "1/6").at_least(1) == pytest.approx(0.5177, abs=5e-5)
    assert pe.Binomial(24, "1/36").at_least(1) == pytest.approx(0.4914, abs=5e-5)


def test_newton_and_pepys():
    chances = [pe.Binomial(6 * k, "1/6").at_least(k) for k in (1, 2, 3)]
    assert chances == pytest.approx([0.6651, 0.6187, 0.5973], abs=5e-5)


def test_published_inverse_problems():
    assert inverse.fewest_trials("1/6", 1, 0.95) == 17
    assert inverse.fewest_trials("1/3", 8, 0.5) == 23
    assert inverse.smallest_p(10, 1, 0.95) == pytest.approx(0.25887, abs=5e-6)


@pytest.mark.parametrize("sides", [3, 6])
def test_the_rule_of_thirds_rounds_halves_down(sides):
    sizes = np.arange(1001)
    rounded = np.array([ceil(Fraction(n, sides) - Fraction(1, 2)) for n in range(1001)])
    assert (stats.binom.sf(rounded - 1, sizes, 1 / sides) > 0.5).all()
    assert (stats.binom.sf(rounded, sizes, 1 / sides) < 0.5).all()
    for n in (*range(60), 999, 1000):
        model = pe.Binomial(n, Fraction(1, sides))
        assert highest_likely(model) == model.median == rounded[n]


def test_the_rounding_is_no_general_rule():
    assert highest_likely(pe.Binomial(6, 0.1)) == 0
    coins = pe.Binomial(5, 0.5)
    assert (coins.median, highest_likely(coins)) == (2, 3)


@pytest.mark.parametrize("target", [0.31, 0.8, 0.95, 0.999])
@pytest.mark.parametrize(("n", "p", "k"), [(20, 1 / 3, 8), (7, 0.9, 1), (300, 0.02, 4)])
def test_searches_agree_with_trying_everything(n, p, k, target):
    assert inverse.largest_k(pe.Binomial(n, p), target) == max(
        np.flatnonzero(stats.binom.sf(np.arange(n + 1) - 1, n, p) >= target)
    )
    enough = stats.binom.sf(k - 1, np.arange(1000), p) >= target
    assert inverse.fewest_trials(p, k, target) == np.argmax(enough)
    assert inverse.smallest_p(n, k, target) == pytest.approx(stats.beta.ppf(target, k, n - k + 1))


def test_a_target_that_is_met_exactly_is_reached():
    assert inverse.fewest_trials(0.9, 1, 0.99) == 2
    assert inverse.fewest_trials("1/3", 1, "5/9") == 2
    assert inverse.largest_k(pe.Binomial(5, 0.5), 0.5) == 3


@pytest.mark.parametrize(("p", "target"), [(0, 0.5), ("1/6", 1)])
def test_an_unreachable_target_is_refused(p, target):
    with pytest.raises(ValueError, match="not reached"):
        inverse.fewest_trials(p, 1, target)


@pytest.mark.parametrize(
    ("n", "p"), [(5, "1/3"), (18, "1/3"), (20, "1/3"), (400, "0.9"), (1000, "1/6")]
)
def test_a_band_holds_the_counts_within_its_sigmas(n, p):
    p = Fraction(p)
    for sigmas in (1, 2, 3):
        inside = [k for k in range(n + 1) if (k - n * p) ** 2 <= sigmas**2 * n * p * (1 - p)]
        band = normal.band(pe.Binomial(n, p), sigmas)
        assert (band.low, band.high) == (inside[0], inside[-1])
        assert band.chance == pytest.approx(stats.binom.pmf(inside, n, float(p)).sum())


def test_the_normal_curve():
    rules = [normal.sigma_rule(sigmas) for sigmas in (1, 2, 3)]
    assert rules == pytest.approx([0.6827, 0.9545, 0.9973], abs=5e-5)
    model, curve = pe.Binomial(120, "1/6"), stats.norm(20, sqrt(50 / 3))
    for k in (0, 20, 36, 90):
        assert normal.Tail(model, k, True, True).area == pytest.approx(
            curve.sf(k - 0.5), rel=1e-9, abs=0
        )
        assert normal.height(model, k) == pytest.approx(curve.pdf(k), rel=1e-9, abs=0)
    assert model.normal(36, model.n) < model.at_least(36) / 2
    assert not normal.trusted(pe.Binomial(36, 0.5))
    assert normal.trusted(pe.Binomial(37, 0.5))


@pytest.mark.parametrize("hand", [(4, 1), (4, 4, 1, 3, 6)])
def test_expected_values_are_the_average_of_what_the_game_does(hand):
    position = Position(pe.odds(pe.Bid(3, 4), hand, len(hand) + 3))
    deals = list(product(range(1, 7), repeat=3))
    for option in position.options(pe.Bid(4, 4)):
        changes = [position.change(option, dice) for dice in deals]
        assert sum(changes) / len(deals) == pytest.approx(option.change)
        for dice, change in list(zip(deals, changes, strict=True))[::7]:
            game = pe.Game.start(hands=[dice[:2], hand, dice[2:]], seed=1).bid(pe.Bid(3, 4))
            if option.bid:
                game = game.bid(option.bid)
            game = game.calza(1) if option.move == "calza" else game.dudo()
            assert len(game.hands[1]) - len(hand) == change


@pytest.mark.parametrize("bluff", [Fraction(0), Fraction(3, 10), Fraction(1)])
def test_a_raise_is_read_as_listing_every_deal_reads_it(bluff):
    weights = [Fraction(0)] * 6
    strong = Fraction(0)
    for hits in product((1, 0, 0), repeat=5):
        weight = 1 if sum(hits[:3]) >= 2 else bluff
        weights[sum(hits)] += weight
        strong += sum(hits[:3]) >= 2
    bidder, total = Bidder(3, 2, bluff), sum(weights)
    assert bidder.clue.after == strong / total
    assert bidder.table_after_raise(5) == pytest.approx([float(w / total) for w in weights])
    assert bidder.true_after_raise(5, 3) == pytest.approx(float(sum(weights[3:]) / total))


def test_simulated_raises_agree_with_bayes_and_not_with_the_binomial_model():
    bidder = Bidder(5, 3, Fraction(1, 5))
    raises, true = bidder.watch(20, 8, 20_000, Random(1))
    assert stats.binomtest(raises, 20_000, float(bidder.clue.seen)).pvalue > 0.01
    assert stats.binomtest(true, raises, bidder.true_after_raise(20, 8)).pvalue > 0.01
    assert stats.binomtest(true, raises, 0.3385).pvalue < 1e-9


def test_natural_frequencies():
    test = Clue(Fraction(1, 100), Fraction(9, 10), Fraction(1, 20))
    assert test.out_of(10_000) == (90, 10, 495, 9405)
