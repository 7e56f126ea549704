"""The bots, a pupil's bot, the intervals, and the tests of table advice."""

import sys
from itertools import pairwise, product
from math import prod
from random import Random

import pytest
from scipy import stats

import perudo_edu as pe
from perudo_edu import fair_value
from perudo_edu.course.bluffing import calculated_advice, endgame, simulated_advice
from perudo_edu.course.bluffing.pupil_bot import as_bot
from perudo_edu.game import Calza, Dudo, Obligar, Reroll
from perudo_edu.inference.intervals import Gap, Tally
from perudo_edu.rules import PRESETS
from perudo_edu.strategy.arena import match, next_move, play_out
from perudo_edu.strategy.beliefs import believed_chances
from perudo_edu.strategy.bots import BOTS, binomial_bot, reader_bot, thirds_bot
from perudo_edu.text import language


def facing(bid, hand, others=(2, 2, 2, 2, 2)):
    return pe.Game.start(hands=[others, hand], seed=1).bid(bid).view()


@pytest.mark.parametrize("preset", PRESETS)
def test_whole_games_are_legal_at_every_size(preset):
    kinds, rules = set(), pe.Rules.preset(preset, dice_per_player=3)
    for players in range(2, 11):
        bots = [list(BOTS.values())[-seat % 4 - 1] for seat in range(players)]
        game = play_out(pe.Game.start(players=players, rules=rules, seed=3), bots, Random(3))
        assert game.winner is not None
        kinds |= {type(move) for move in game.moves}
    assert (Reroll in kinds, Obligar in kinds) == (rules.reroll, rules.obligar)


def test_the_odds_bot_plays_the_simple_model():
    game, checked = pe.Game.start(players=4, seed=5), 0
    while game.winner is None:
        view = game.view()
        move = binomial_bot(view, Random())
        if view.bid:
            odds, own = view.odds(), view.dice[view.seat]
            options = [
                fair_value.best_raise(odds, own),
                fair_value.dudo_option(odds, own),
                view.may_calza and fair_value.calza_option(odds, own),
            ]
            best = max(filter(None, options), key=fair_value.worth)
            assert move == (best.bid or {"dudo": Dudo(), "calza": Calza(view.seat)}[best.move])
            checked += 1
        game = game.play(move)
    assert checked > 50


def test_the_thirds_bot_doubts_above_the_rounded_estimate():
    hand = [4, 4, 2, 3, 6]  # two fours and five hidden dice: 3.67 expected
    assert thirds_bot(facing(pe.Bid(4, 4), hand), Random()) != Dudo()
    assert thirds_bot(facing(pe.Bid(5, 4), hand), Random()) == Dudo()


def test_reading_is_bayes_rule_over_every_hand():
    view = facing(pe.Bid(2, 5), [5, 3], others=(2, 2, 2))
    hands = {h: prod(2.0 for d in h if d in (1, 5)) for h in product(range(1, 7), repeat=3)}
    for bid in (pe.Bid(3, 5), pe.Bid(2, 3), pe.Bid(1, 1), pe.Bid(5, 5), pe.Bid(1, 5)):
        true = (
            weight
            for hand, weight in hands.items()
            if sum(die in (1, bid.face) for die in (*hand, 5, 3)) >= bid.quantity
        )
        assert believed_chances(view, 2.0)(bid) == pytest.approx(sum(true) / sum(hands.values()))


def test_the_reader_bluffs_and_the_odds_bot_does_not():
    view = pe.Game.start(hands=[[4, 4, 4, 3, 3], [2] * 5], seed=1).view()
    assert {binomial_bot(view, Random(seed)).face for seed in range(40)} <= {3, 4}
    assert {reader_bot(view, Random(seed)).face for seed in range(40)} - {3, 4}


def test_calza_out_of_turn_when_it_gains_dice():
    game = pe.Game.start(hands=[[3], [4], [1, 1, 2]], seed=1, opener=2)
    game = game.bid(pe.Bid(2, 2)).bid(pe.Bid(2, 1))
    assert next_move(game, [None, None, binomial_bot], Random()) == Calza(2)  # exact in 25 of 36
    assert next_move(game, [None, None, thirds_bot], Random()) is None


def test_the_bots_stand_in_order_of_strength():
    names = list(BOTS)
    for weaker, stronger in pairwise(names):
        assert match(BOTS[stronger], BOTS[weaker], 150, seed=11).side() == "above"


@pytest.mark.parametrize(("wins", "games"), [(0, 7), (7, 7), (56, 100), (6_500, 10_000)])
def test_wilson_interval(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert Tally(wins, games).interval == pytest.approx(tuple(expected))


def test_the_interval_of_a_difference_catches_it_95_times_in_100():
    first, second = stats.binom.pmf(range(61), 60, 0.6), stats.binom.pmf(range(61), 60, 0.45)
    caught = 0
    for one, other in product(range(61), repeat=2):
        low, high = Gap(Tally(one, 60), Tally(other, 60)).interval
        caught += first[one] * second[other] * (low < 0.15 < high)
    assert caught == pytest.approx(0.95, abs=0.01)


def test_self_play_agrees_with_the_solved_value():
    assert endgame.self_play(10_000, 1).side(17 / 36) == "unclear"


def test_exact_verdicts():
    found = calculated_advice.all_evidence(language())
    verdicts = ["holds", "holds", "partly", "partly", "fails", "partly"]
    assert [evidence.verdict for evidence in found] == verdicts
    *_, doubt_late, calza = found
    assert doubt_late.rows[2] == ["8", f"+{4 / 3:.2f}", f"{stats.binom.cdf(7, 20, 1 / 3):.1%}"]
    assert calza.cases == [True, True] + [False] * 47  # two, three, four … hidden dice


@pytest.mark.parametrize(
    ("bot", "bid", "hand", "move"),
    [
        (binomial_bot, pe.Bid(4, 6), [6, 2, 3, 4, 5], Dudo()),
        (simulated_advice.doubts_late, pe.Bid(4, 6), [6, 2, 3, 4, 5], pe.Bid(2, 1)),
        (simulated_advice.doubts_late, pe.Bid(5, 6), [6, 2, 3, 4, 5], Dudo()),
        (binomial_bot, pe.Bid(2, 3), [4, 4, 4, 2, 6], pe.Bid(2, 4)),
        (simulated_advice.jumps, pe.Bid(2, 3), [4, 4, 4, 2, 6], pe.Bid(5, 4)),
        (simulated_advice.squeezes, pe.Bid(2, 3), [4, 4, 4, 2, 6], pe.Bid(1, 1)),
    ],
)
def test_habits_do_what_the_page_says(bot, bid, hand, move):
    assert bot(facing(bid, hand), Random(1)) == move


def test_doubting_late_helps_against_the_odds_bot_as_the_lesson_says():
    results = [simulated_advice.trial("doubt-late", binomial_bot, number) for number in range(200)]
    assert Gap(*(Tally(sum(arm), 200) for arm in zip(*results, strict=True))).side == "above"


def test_trials_repeat():
    for test in simulated_advice.TESTS:
        runs = [
            [simulated_advice.trial(test, reader_bot, number) for number in range(4)]
            for _ in range(2)
        ]
        assert runs[0] == runs[1]


def endless(view):
    while True:
        try:
            view = view or None
        except Exception:
            continue


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda view: view.bid.face, r"crashed in line \d+: AttributeError.*view.bid was None"),
        (lambda view: sys.exit(), "crashed.*SystemExit"),
        (lambda view: pe.Bid(1, 7), "crashed.*Face: 7"),
        (lambda view: None, "returned nothing"),
        (lambda view: (2, 3), r"returned \(2, 3\), which is not a move"),
        (lambda view: "dudo", "broke a rule. There is no bid yet"),
        (lambda view: pe.Bid(1, 2), r"broke a rule.*It held \[.*faced a bid of"),
        (lambda view: "calza" if view.bid else pe.Bid(1, 2), "broke a rule.*[Cc]alza"),
        (lambda: "dudo", "function that takes a view"),
        ("dudo", "without brackets"),
        (endless, "Does a loop never end"),
    ],
)
def test_a_faulty_bot_is_told_why(function, message, monkeypatch):
    if function is endless:
        monkeypatch.setattr("perudo_edu.exercises.tasks.time_limit.MAX_STEPS", 10_000)
    tracer = sys.gettrace()
    with pytest.raises(ValueError, match=message):
        match(as_bot(function), binomial_bot, 5)
    assert sys.gettrace() is tracer


def test_a_second_parameter_is_the_generator_unless_it_has_a_default():
    view = facing(pe.Bid(2, 3), [4, 4, 4, 2, 6])
    assert as_bot(lambda view, dice: dice.choice(["Dudo"]))(view, Random()) == Dudo()
    assert as_bot(lambda view, at=0: view.legal_bids[at])(view, Random()) == view.legal_bids[0]
