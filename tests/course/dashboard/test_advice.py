"""The dashboard's advice, and the chance with the bids read."""

import re
from itertools import product

import pytest
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.course.dashboard.position import view_of
from perudo_edu.rules import PRESETS
from perudo_edu.strategy.advice import read_bids
from perudo_edu.text import language
from perudo_edu.views.advice import choices_table
from tests.screen import Screen


def dashboard(**settings):
    return Screen.of("dashboard", "odds", **settings)


def advice(screen):
    return screen.soup.select(".pe-facts-row dd")[-1].text


def read(screen, bidder, needed, bidders, others):
    """The chance of a bid on fours, where only the ``bidder``'s dice are weighted."""
    weights = read_bids(view_of(screen.activity)).weights[bidder]
    p = (weights[1] + weights[4]) / sum(weights.values())
    assert p > 0.4
    return sum(
        binom.pmf(k, bidders, p) * binom.sf(needed - k - 1, others, 1 / 3)
        for k in range(bidders + 1)
    )


@pytest.mark.parametrize(
    "table",
    [
        {"hand": [1, 5, 5], "hidden": 1, "players": 2, "quantity": 3, "face": 2},
        {"hand": [5, 5, 5], "cups": [1, 1], "quantity": 3, "face": 2},
        {"hand": [1, 5, 5], "cups": [2, 2], "quantity": 40, "face": 2},
    ],
)
def test_an_impossible_bid_is_doubted(table):
    screen = dashboard(**table)
    assert advice(screen) == "Dudo (doubt)"
    assert screen.at(".pe-true b") == screen.at(".pe-read b") == "0%"


def test_the_bid_is_read_as_that_of_the_nearest_player_on_the_right():
    screen = dashboard(hand=[4, 2], cups=[0, 5, 3, 2, 0], quantity=6, face=4)
    assert screen.at(".pe-true b") == f"{binom.sf(4, 10, 1 / 3):.1%}"
    assert screen.at(".pe-read") == f"With the bids read {read(screen, 4, 5, 2, 8):.1%}"
    assert "Player 5, on your right, made the bid. It is your turn, and Player 3 is" in screen.text


@pytest.mark.parametrize("rules", PRESETS)
def test_the_table_of_choices_is_that_of_the_same_position_in_a_game(rules):
    hands = [[3, 3, 1, 6], [2, 5, 5], [4, 6, 2, 2, 1]]
    game = pe.Game.start(hands=hands, rules=rules)
    view = game.bid(pe.Bid(1, 2)).bid(pe.Bid(2, 2)).bid(pe.Bid(4, 3)).view()
    screen = dashboard(rules=rules, hand=hands[0], cups=[3, 5], quantity=4, face=3)
    assert choices_table(language(), view, pe.advise(view, history=False)) in screen.activity.html()


def test_a_covered_cup_gives_nothing_away():
    one, other = (dashboard(hand=hand).click("Cover") for hand in ([4] * 5, [2, 3, 5, 6, 6]))
    assert one.activity.html() == other.activity.html()
    assert one.at(".pe-read b") == f"{read(one, 4, 11, 5, 20):.1%}"


def test_a_bidder_who_cannot_see_their_dice_tells_nothing():
    screen = dashboard(rules="dudo", obligar="closed", hand=[4], cups=[3, 3], quantity=2, face=4)
    assert screen.at(".pe-read b") == screen.at(".pe-true b") == f"{1 - (5 / 6) ** 6:.1%}"


@pytest.mark.parametrize(
    ("seen", "hands"),
    [([6], ((), (6,))), ([2, 3, 4], ((2,), (3, 4))), ([2, 3, 4, 5, 6], ((2, 5), (3, 4, 6)))],
)
def test_every_die_laid_open_gets_a_cup(seen, hands):
    view = view_of(dashboard(rules="bluff", cups=[2, 3], seen=seen).activity)
    assert sorted(sum(view.shown, ())) == seen
    assert [len(hand) for hand in view.shown[1:]] == [len(hand) for hand in hands]


@pytest.mark.parametrize("rules", PRESETS)
def test_every_table_gets_advice(rules):
    rounds = ["", "jokers=0", "palifico=1", "obligar=closed", "seen=6-2"]
    table = dashboard().activity
    sizes = [(1, 2), (9, 10), (100, 10)]
    for special, (hidden, players), quantity in product(rounds, sizes, (1, 35, 105)):
        link = f"rules={rules}&hidden={hidden}&players={players}&quantity={quantity}&{special}"
        table.handle({"restore": None, "query": link})
        assert re.search("Advice</dt><dd>(Raise to|Dudo|Calza)", table.html()), link
