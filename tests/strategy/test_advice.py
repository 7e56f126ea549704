"""The advice, against going through every way that the hidden dice can lie."""

from dataclasses import replace
from itertools import product
from math import prod
from random import Random

import pytest
from scipy import stats

import perudo_edu as pe
from perudo_edu import Bid
from perudo_edu.game import Calza, Dudo, Obligar, Reroll
from perudo_edu.rules import FACES, PRESETS
from perudo_edu.strategy import advice
from perudo_edu.strategy.arena import next_move, play_out
from perudo_edu.strategy.bots import BOTS


def helping(view, bid):
    others = stats.binom(view.total_dice - 1, float(view.rules.chance(bid.face, view.palifico)))
    helped, unhelped = others.sf(bid.quantity - 2), others.sf(bid.quantity - 1)
    most = 3 if view.rules.joker else 2
    return min(helped / unhelped, most) if unhelped else most


def deals(game, told):
    """Each way that the dice hidden from the player on turn can lie, with its chance.

    ``told`` lists the bids that tell something, as (seat, bid, the factor for its face).
    """
    view = game.view()
    factors = [(seat, bid, naming, helping(view, bid)) for seat, bid, naming in told]
    cups = [
        [seen + hidden for hidden in product(FACES, repeat=dice - len(seen))]
        for dice, seen in zip(view.dice, view.seen, strict=True)
    ]
    weights = {
        hands: prod(
            naming ** hands[seat].count(bid.face)
            * factor ** view.rules.count(hands[seat], bid.face, view.palifico)
            for seat, bid, naming, factor in factors
        )
        for hands in product(*cups)
    }
    total = sum(weights.values())
    return [(replace(game, hands=hands), weight / total) for hands, weight in weights.items()]


def outcome(game, move, rolled):
    """Whether the move is right, what it is worth, and whether it is doubted, by the referee."""
    seat, rivals = game.turn, game.view().players - 1
    after, doubted = game.play(move), False
    if isinstance(move, Reroll):
        hands = list(after.hands)
        hands[seat] = after.shown[seat] + rolled
        after = replace(after, hands=tuple(hands))
    if isinstance(move, Bid | Reroll):
        doubted = after.view().odds().at_least < advice.DOUBTS_BELOW
        reveal = after.dudo().reveal
        right, changes = not reveal.caller_right, [doubted * change for change in reveal.changes]
    else:
        right, changes = after.reveal.caller_right, list(after.reveal.changes)
    own = changes.pop(seat)
    return right, own - sum(changes) / rivals, doubted


def enumerated(game, move, possible):
    again = len(game.view().in_cup) - len(move.show) if isinstance(move, Reroll) else 0
    totals = [0, 0, 0]
    for (dealt, chance), rolled in product(possible, product(FACES, repeat=again)):
        for place, value in enumerate(outcome(dealt, move, rolled)):
            totals[place] += value * chance / 6**again
    return totals


def after(hands, rules, *moves, **state):
    game = replace(pe.Game.start(hands=hands, rules=rules, seed=1), **state)
    for move in moves:
        game = game.play(move)
    return game


STANDING, EARLIER = advice.STANDING_FACTOR, advice.EARLIER_FACTOR
THREE = [[2, 4], [3], [1, 5]]
POSITIONS = {
    "opening": (after(THREE, "perudo"), []),
    "two bids": (
        after(THREE, "perudo", Bid(1, 4), Bid(2, 3)),
        [(0, Bid(1, 4), EARLIER), (1, Bid(2, 3), STANDING)],
    ),
    "a face named twice counts once": (
        after([[2, 4], [1, 5]], "plain", Bid(1, 2), Bid(1, 5), Bid(2, 2)),
        [(0, Bid(2, 2), STANDING)],
    ),
    "jokers": (
        after([[1, 4], [3, 5]], "norwegian", Bid(1, 4), Bid(1, 5), Bid(1, 1)),
        [(0, Bid(1, 4), EARLIER), (0, Bid(1, 1), 1)],
    ),
    "palifico": (
        after([[3], [2, 4], [1, 3]], "perudo", Bid(1, 3), Bid(2, 3), palifico=True),
        [(0, Bid(1, 3), EARLIER), (1, Bid(2, 3), 1)],
    ),
    "the next seat is out": (
        after([[2], [5, 5], [], [6, 3]], "perudo", Bid(2, 2)),
        [(0, Bid(2, 2), STANDING)],
    ),
    "losses by difference": (
        after([[2], [6, 3], [4]], "bluff", Bid(2, 2)),
        [(0, Bid(2, 2), STANDING)],
    ),
    "a reroll wipes out what was known": (
        after([[2, 4, 4], [6, 3]], "bluff", Bid(1, 4), Bid(1, 5), Reroll(Bid(2, 2), (2,))),
        [],
    ),
    "open obligar": (
        after([[3], [2, 4], [1, 3]], "dudo", Obligar("open"), Bid(2, 3), choosing=True),
        [],
    ),
    "closed obligar": (
        after([[3], [2, 4], [1]], "dudo", Obligar("closed"), Bid(1, 3), choosing=True),
        [(0, Bid(1, 3), STANDING)],
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_every_choice_is_what_enumeration_gives(name):
    game, told = POSITIONS[name]
    read, fair = deals(game, told), deals(game, [])
    choices = pe.advise(game.view())
    others = [choice for choice in choices if not isinstance(choice.move, Bid)]
    bids = [choice for choice in choices if isinstance(choice.move, Bid)]
    for choice in [*others[:3], *bids[:2], *bids[2::9]]:
        found = [choice.chance, choice.worth, choice.doubted or 0]
        assert found == pytest.approx(enumerated(game, choice.move, read)), choice
    best = choices[0]
    assert best.fair_chance == pytest.approx(enumerated(game, best.move, fair)[0])


def test_without_history_only_the_standing_bid_is_read():
    game, told = POSITIONS["two bids"]
    best = pe.advise(game.view(), history=False)[0]
    expected = enumerated(game, best.move, deals(game, told[1:]))
    assert [best.chance, best.worth] == pytest.approx(expected[:2])


def test_the_answers_add_up_to_the_choice():
    view = POSITIONS["losses by difference"][0].view()
    for choice in pe.advise(view):
        if choice.doubted is not None:
            rows = advice.Judge(view).answers(choice.move)
            assert sum(row.chance * row.true for row in rows) == pytest.approx(choice.chance)
            assert sum(row.chance * row.doubts for row in rows) == pytest.approx(choice.doubted)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_legal_move_is_judged_and_the_best_can_be_played(preset):
    rules = pe.Rules.preset(preset, dice_per_player=3)
    for seed, players in enumerate((2, 3, 5)):
        game, rng = pe.Game.start(players=players, rules=rules, seed=seed), Random(seed)
        bots = [None, *[BOTS["reader"]] * (players - 1)]
        while game.winner is None:
            if (move := next_move(game, bots, rng)) is None:
                choices = pe.advise(game.view(), history=bool(seed % 2))
                plain = {choice.move for choice in choices if not isinstance(choice.move, Reroll)}
                assert plain == set(game.view().legal_moves)
                assert all(0 <= choice.chance <= 1 for choice in choices)
                assert choices[0].worth == pytest.approx(max(one.worth for one in choices))
                move = choices[0].move
            game = game.play(move)
        assert pe.advise(game.view()) == []


def test_there_is_no_advice_out_of_turn_but_a_calza_can_be_judged():
    game, _ = POSITIONS["two bids"]
    assert pe.advise(game.view(0)) == []
    choice = advice.Judge(game.view(0)).choice(Calza(0))
    assert choice.fair_chance == pytest.approx(stats.binom.pmf(2, 3, 1 / 3))


def test_a_game_in_place_of_a_view_is_refused():
    with pytest.raises(ValueError, match=r"game\.view\(\), and not a Game"):
        pe.advise(pe.Game.start(players=2))
    with pytest.raises(ValueError, match="history"):
        pe.advise(pe.Game.start(players=2).view(), history="no")


@pytest.mark.parametrize("bid", [Bid(3, 4), Bid(44, 4), Bid(50, 4)])
def test_a_chance_is_0_or_1_only_if_the_dice_in_sight_settle_the_bid(bid):
    rules = pe.Rules.preset("perudo", dice_per_player=10, calza=False)
    hands = [[4, 4, 2, 3, 5, 5, 6, 6, 6, 2]] * 10 if bid.quantity == 3 else [[4] * 5] * 10
    view = pe.Game.start(hands=hands, rules=rules).bid(bid).view()
    for choice in pe.advise(view):
        odds = view.odds(choice.move if isinstance(choice.move, Bid) else bid)
        settled = not 0 < odds.needed <= odds.hidden.n
        assert (choice.chance in (0, 1)) == (choice.fair_chance in (0, 1)) == settled, choice


def impossible_bids(preset):
    """Positions in which the standing bid needs one die more than are hidden."""
    rng = Random(preset)
    for _ in range(60):
        hands = [rng.choices(FACES, k=rng.randint(1, 3)) for _ in range(rng.randint(2, 4))]
        game, face = pe.Game.start(hands=hands, rules=preset), rng.randint(2, 5)
        view = game.view(1)
        bid = Bid(view.rules.count(view.hand, face) + view.hidden + 1, face)
        if bid in game.view().legal_bids:
            yield game.bid(bid).view()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_bid_that_cannot_be_true_is_doubted_by_the_advice_and_every_bot(preset):
    example = pe.Game.start(hands=[[3], [1, 5, 5]], rules=preset).bid(Bid(3, 2)).view()
    views = [example, *impossible_bids(preset)]
    assert len(views) > 30
    for number, view in enumerate(views):
        for history in (True, False):
            best = pe.advise(view, history)[0]
            assert (best.move, best.chance) == (Dudo(), 1)
        assert {bot(view, Random(number)) for bot in BOTS.values()} == {Dudo()}


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize("rival", ["binomial", "reader"])
def test_following_the_advice_wins_more_than_a_fair_share(rival, history):
    def follower(view, rng):
        return pe.advise(view, history)[0].move

    games, wins = 100, 0
    for seed in range(games):
        bots = [BOTS[rival]] * 2
        bots[seed % 2] = follower
        game = play_out(pe.Game.start(players=2, seed=seed), bots, Random(seed))
        wins += game.winner == seed % 2
    assert stats.binomtest(wins, games, alternative="greater").pvalue < 0.05
