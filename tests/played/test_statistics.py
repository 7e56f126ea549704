"""The pictures' figures against scipy, and their intervals against simulated classes."""

from fractions import Fraction
from math import inf
from random import Random
from statistics import fmean

import pytest
from scipy import optimize, stats

import perudo_edu as pe
from perudo_edu.played import bot_rounds, factor
from perudo_edu.played.records import BiddersCup, CalledDudo, MadeBid, Round, record
from perudo_edu.played.sample import Sample

THIRD, SIXTH = Fraction(1, 3), Fraction(1, 6)


def cup(n, hits, p=THIRD, read_p=0.5):
    return BiddersCup(pe.Binomial(n, p), hits, read_p)


def bid(chance=0.5, true=True, opening=False, quantity=3, dice=9, p=THIRD):
    return MadeBid(quantity, dice, p, chance, true, opening)


def sample_of(*rounds):
    return Sample([Round(tuple(bids), None, None) for bids in rounds], [])


def test_with_one_p_the_factor_is_an_odds_ratio_with_wilsons_interval():
    found = factor.estimate([cup(3, 2)] * 20 + [cup(2, 1)] * 10)
    shares = 50 / 80, *stats.binomtest(50, 80).proportion_ci(method="wilson")
    assert found == pytest.approx([2 * share / (1 - share) for share in shares], abs=0.001)


def test_with_several_p_the_factor_is_the_likeliest():
    cups = [cup(5, 3), cup(2, 2), cup(4, 1, SIXTH), cup(1, 0, SIXTH), cup(3, 1)]

    def surprise(f):
        weights = [f * float(one.model.p / (1 - one.model.p)) for one in cups]
        return -sum(
            stats.binom.logpmf(one.hits, one.model.n, weight / (weight + 1))
            for one, weight in zip(cups, weights, strict=True)
        )

    likeliest = optimize.minimize_scalar(surprise, bounds=(0.1, 20)).x
    assert factor.estimate(cups).estimate == pytest.approx(likeliest, abs=0.002)


def test_cups_of_only_hits_or_only_misses_leave_one_end_open():
    low, high = stats.binomtest(3, 3).proportion_ci(method="wilson").low, inf
    assert factor.estimate([cup(3, 3)]) == pytest.approx((inf, 2 * low / (1 - low), high), abs=1e-3)
    high = stats.binomtest(0, 3).proportion_ci(method="wilson").high
    assert factor.estimate([cup(3, 0)]) == pytest.approx((0, 0, 2 * high / (1 - high)), abs=1e-3)


def test_the_advices_factor_expects_what_the_advice_did():
    cups = [cup(5, 0, THIRD, 6 / 10), cup(2, 2, SIXTH, 3 / 8)]  # both are the factor 3
    assert factor.of_the_advice(cups) == pytest.approx(3, abs=0.002)


def bidders_cup(rng, times_as_likely):
    """Cups are dealt until one makes the bid, which each hit makes so many times as likely."""
    n, counting = rng.randint(1, 4), rng.choice([2, 2, 2, 1])
    while True:
        hits = sum(rng.randint(1, 6) <= counting for _ in range(n))
        if rng.random() < times_as_likely ** (hits - n):
            return cup(n, hits, Fraction(counting, 6))


@pytest.mark.parametrize("known", [1, 2.5])
def test_classes_of_sixty_rounds_recover_a_known_factor(known):
    rng = Random(1)
    found = [factor.estimate([bidders_cup(rng, known) for _ in range(60)]) for _ in range(400)]
    assert fmean(one.estimate for one in found) == pytest.approx(known, rel=0.04)
    assert 0.93 <= fmean(one.low <= known <= one.high for one in found) <= 0.98


def test_the_interval_still_covers_when_a_third_of_the_bidders_bluff():
    rng = Random(2)

    def mixed():
        chance = 0.1 if rng.random() < 1 / 3 else 0.7  # a half on average, so the factor is 2
        return cup(5, sum(rng.random() < chance for _ in range(5)))

    found = [factor.estimate([mixed() for _ in range(60)]) for _ in range(400)]
    assert 0.92 <= fmean(one.low <= 2 <= one.high for one in found) <= 0.98


def test_the_cups_are_set_beside_their_own_binomials():
    cups = [cup(3, 2), cup(3, 0), cup(1, 1, SIXTH), cup(2, 2)]
    held = Sample([Round((bid(),), one, None) for one in cups], []).held
    assert held.found == [1 / 4, 1 / 4, 2 / 4, 0]
    models = [stats.binom(one.model.n, float(one.model.p)) for one in cups]
    assert held.expected == pytest.approx([fmean(m.pmf(k) for m in models) for k in range(4)])
    assert held.found_share == 5 / 9
    assert held.expected_share == pytest.approx((8 / 3 + 1 / 6) / 9)


def test_a_dot_takes_one_bid_from_a_round():
    opening = bid(0.9, opening=True)
    sample = sample_of([opening, bid(0.6), bid(0.6), bid(0.1, False)], [bid(0.5, False)])
    assert [(dot.chance, dot.outcomes.games) for dot in sample.openings] == [(0.9, 1)]
    dots = [(dot.chance, dot.outcomes.wins, dot.outcomes.games) for dot in sample.raises]
    assert dots == [(pytest.approx(0.55), 1, 2)]


def test_the_line_is_laid_through_the_bids_with_the_commonest_p():
    on_the_line, above = bid(quantity=3), bid(quantity=4, true=False)
    spread = sample_of([on_the_line, above, above], [bid(p=SIXTH)]).spread
    assert (spread.p, spread.rounds, spread.left_out) == (THIRD, 1, 1)
    assert [(side.wins, side.games) for side in spread.either_side(THIRD)] == [(1, 1), (0, 2)]
    assert sample_of([bid(p=SIXTH)]).spread.p == SIXTH


def test_a_chance_on_the_limit_is_no_long_shot_and_not_hasty():
    def played(bid_chance, dudo_chance):
        return Round((bid(bid_chance), bid(0)), None, CalledDudo(dudo_chance, 0, True))

    earlier = [played(1 - 2 / 3 - 1e-16, 0.5), played(0.3, 0.49), played(0.1, 0.9)]
    before, since = Sample(earlier, [played(0.9, 0.1)]).habits
    assert [(one.wins, one.games) for one in (*before, *since)] == [(2, 3), (1, 3), (0, 1), (1, 1)]


def test_intervals_cover_although_the_bids_of_a_round_share_their_dice():
    """Blind raises on one face agree with the model, and mostly stand or fall together."""

    def blind_round(seed):
        game = start = pe.Game.start(players=4, seed=seed)
        for quantity in range(5, 11):
            game = game.bid(pe.Bid(quantity, 4))
        return record(start, game.dudo().reveal)

    samples = [Sample([blind_round(60 * n + k) for k in range(60)], []) for n in range(60)]
    for kind in ("openings", "raises"):
        dots = [dot for sample in samples for dot in getattr(sample, kind)]
        assert fmean(dot.outcomes.side(dot.chance) == "unclear" for dot in dots) >= 0.92


@pytest.mark.parametrize("style", [bot_rounds.RASH, bot_rounds.CAREFUL])
def test_the_bots_opening_bids_agree_with_the_model_and_their_dudos_do_not(style):
    sample = Sample([one for seed in range(60) for one in bot_rounds.play(style, seed)], [])
    assert len(sample.openings) >= 3
    for chance, outcomes in sample.openings:
        assert stats.binomtest(outcomes.wins, outcomes.games, chance).pvalue > 0.001
    assert sample.all_dudos.outcomes.side(sample.all_dudos.chance) == "below"
    assert sample.held.factor.low > 1


def test_the_bots_rounds_follow_from_their_seed():
    play, style = bot_rounds.play, bot_rounds.CAREFUL
    assert play(style, 1) == play(style, 1) != play(style, 2)
