"""What is kept of a round, against enumeration of the hidden dice."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

import perudo_edu as pe
from perudo_edu.game import Obligar
from perudo_edu.played.records import record
from perudo_edu.rules import PRESETS
from perudo_edu.strategy.bots import random_bot

Bid = pe.Bid


def enumerated(quantity, counting, seen, hidden):
    throws = list(product(range(1, 7), repeat=hidden))
    true = sum(sum(die in counting for die in (*seen, *throw)) >= quantity for throw in throws)
    return pytest.approx(true / len(throws))


def by_quantity(played):
    return sorted(played.bids)


def test_a_bid_is_judged_from_its_bidders_seat_and_ones_have_their_own_p():
    start = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3]])
    end = start.bid(Bid(4, 2)).bid(Bid(2, 1)).bid(Bid(5, 3)).dudo()
    played = record(start, end.reveal)
    assert by_quantity(played) == [
        (2, 6, Fraction(1, 6), enumerated(2, {1}, [1, 6], 4), False, False),
        (4, 6, Fraction(1, 3), enumerated(4, {1, 2}, [2, 2, 5], 3), False, True),
        (5, 6, Fraction(1, 3), enumerated(5, {1, 3}, [3], 5), False, False),
    ]
    assert played.cup[:2] == (pe.Binomial(1, "1/3"), 1)
    assert played.dudo == (1, 1, True)  # the doubter holds no three, and only 3 dice are hidden


def test_a_dudo_has_the_doubters_chances_and_the_advices():
    start = pe.Game.start(hands=[[2, 2, 1], [4, 6]])
    doubted = start.bid(Bid(2, 2))
    dudo = record(start, doubted.dudo().reveal).dudo
    (advised,) = (c for c in pe.advise(doubted.view()) if c.move == pe.game.Dudo())
    assert 1 - dudo.chance == enumerated(2, {1, 2}, [4, 6], 3)
    assert dudo.read_chance == pytest.approx(advised.chance)
    assert dudo.read_chance < dudo.chance
    assert not dudo.right


def test_skipped_moves_leave_nothing():
    start = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3]])
    reveal = start.bid(Bid(2, 2)).bid(Bid(3, 6)).dudo().reveal
    opener = record(start, reveal, [False, True], skip_call=True)
    assert ([bid.quantity for bid in opener.bids], opener.cup, opener.dudo) == ([2], None, None)
    raiser = record(start, reveal, [True, False])
    assert [(bid.quantity, bid.opening) for bid in raiser.bids] == [(3, False)]
    assert raiser.cup.hits == 2


def test_a_calza_is_no_dudo():
    start = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3]])
    played = record(start, start.bid(Bid(3, 2)).calza(2).reveal)
    assert (played.dudo, played.bids[0].true, played.cup.hits) == (None, True, 2)


def after_a_drop_to_one_die(rules):
    return pe.Game.start([[2, 2], [3, 6], [3, 4]], rules, seed=3).bid(Bid(6, 5)).dudo()


@pytest.mark.parametrize(
    "start", [after_a_drop_to_one_die("perudo"), pe.Game.start([[1], [1, 4], [4, 1]], "plain")]
)
def test_no_joker_counts_in_palifico_or_without_jokers(start):
    face, dice = start.hands[1][0], sum(start.hands, ())
    played = record(start, start.bid(Bid(2, face)).dudo().reveal)
    chance = enumerated(2, {face}, start.hands[0], 4)
    assert played.bids == ((2, 5, Fraction(1, 6), chance, dice.count(face) >= 2, True),)
    assert played.cup[:2] == (pe.Binomial(1, "1/6"), start.hands[0].count(face))


@pytest.mark.parametrize("form", ["open", "closed"])
def test_a_blind_bid_in_obligar_says_nothing_of_the_cup(form):
    start = after_a_drop_to_one_die("dudo").play(Obligar(form))
    face = start.hands[0][0]
    played = record(start, start.bid(Bid(1, face)).bid(Bid(2, face)).dudo().reveal)
    seen = start.hands[0] + start.hands[2] if form == "open" else ()
    assert by_quantity(played)[1].chance == enumerated(2, {face}, seen, 5 - len(seen))
    assert played.cup is None


def test_a_reroll_does_not_change_what_earlier_bids_were_made_on():
    start = pe.Game.start([[2, 3], [2, 5, 5]], "bluff", seed=5)
    rerolled = start.bid(Bid(2, 5)).bid(Bid(3, 2), show=[2])
    assert sum(die in (5, 6) for die in rerolled.hands[1]) < 2, "the fives must be gone"
    played = record(start, rerolled.dudo().reveal)
    assert [bid.true for bid in by_quantity(played)] == [True, False]
    assert played.cup is None

    played = record(start, rerolled.bid(Bid(4, 2)).dudo().reveal)
    assert by_quantity(played)[-1].chance == enumerated(4, {2, 6}, [2, 3, 2], 2)

    again = rerolled.bid(Bid(3, 3)).bid(Bid(4, 2))
    in_cup = again.hands[1][1:]
    cup = record(start, again.dudo().reveal).cup
    assert cup[:2] == (pe.Binomial(2, "1/3"), sum(die in (2, 6) for die in in_cup))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_round_of_every_preset_agrees_with_its_reveal(preset):
    rng = Random(preset)
    for seed in range(5):
        game = start = pe.Game.start(players=4, rules=preset, seed=seed)
        while game.winner is None:
            start = start if game.bids else game
            game = game.play(random_bot(game.view(), rng))
            if len(game.reveals) > len(start.reveals):
                reveal = game.reveal
                only_last = [True] * (len(reveal.bids) - 1) + [False]
                played = record(start, reveal, only_last)
                assert played.bids[0].true == (reveal.count >= reveal.bid.quantity)
                assert (played.dudo is None) == (reveal.call == "calza")
