import json
from fractions import Fraction
from itertools import product
from statistics import mean

import pytest

import perudo_edu as pe
from perudo_edu import fair_value
from perudo_edu.app.cli import main
from perudo_edu.text import language

HAND = [4, 4, 1, 3, 6]
t = language("en")


def at_the_table(quantity, face, **settings):
    return pe.odds(pe.Bid(quantity, face), hand=HAND, total_dice=25, **settings)


def test_the_worked_example():
    shown = [t.percent(at_the_table(quantity, 4).at_least) for quantity in (8, 9, 10, 11)]
    assert shown == ["84.8%", "70.3%", "52.1%", "33.9%"]
    eleven = at_the_table(11, 4)
    assert (eleven.held, eleven.needed, eleven.hidden) == (3, 8, pe.Binomial(20, "1/3"))
    assert eleven.hidden.at_least(8, as_fraction=True) == Fraction(393458651, 1162261467)


@pytest.mark.parametrize(("bid", "palifico", "held"), [((5, 1), False, 1), ((6, 4), True, 2)])
def test_bids_that_no_joker_helps(bid, palifico, held):
    o = at_the_table(*bid, palifico=palifico)
    assert (o.held, o.needed, o.hidden.p, t.percent(o.at_least)) == (
        held,
        4,
        Fraction(1, 6),
        "43.3%",
    )


def test_certain_and_impossible_bids():
    three, two, too_many = (at_the_table(quantity, 4) for quantity in (3, 2, 24))
    assert (three.at_least, three.exactly) == (1, float(Fraction(2, 3) ** 20))
    assert (two.at_least, two.exactly, two.needed) == (1, 0, 0)
    assert (too_many.at_least, too_many.exactly) == (0, 0)
    assert "Impossible" in too_many._repr_html_()
    assert pe.odds(pe.Bid(3, 4), HAND, 5).at_least == 1
    assert pe.odds(pe.Bid(4, 4), HAND, 5).at_least == 0


def test_bluffs_star_is_the_joker():
    assert at_the_table(5, 3, rules=pe.Rules.preset("bluff")).held == 2
    assert at_the_table(5, 6, rules="bluff").hidden.p == Fraction(1, 6)


@pytest.mark.parametrize(
    ("hand", "total", "named"),
    [(HAND, 4, "5.*4"), ([4, 7], 25, "7"), ([0], 25, "0"), (44136, 25, "44136")],
)
def test_a_bad_hand_is_named(hand, total, named):
    with pytest.raises(ValueError, match=named):
        pe.odds(pe.Bid(3, 4), hand=hand, total_dice=total)


def test_a_missing_total_and_a_flag_in_words_are_named():
    with pytest.raises(ValueError, match="missing: total_dice"):
        pe.odds(pe.Bid(3, 4), HAND)
    with pytest.raises(ValueError, match="palifico"):
        at_the_table(3, 4, palifico="False")


@pytest.mark.parametrize("preset", ["perudo", "bluff"])
def test_advice_against_every_throw(preset):
    hand, joker = (2, 5), {"perudo": 1, "bluff": 6}[preset]
    rules, throws = pe.Rules.preset(preset), list(product(range(1, 7), repeat=4))

    def surplus(bid):
        return [sum(d in (bid.face, joker) for d in hand + dice) - bid.quantity for dice in throws]

    def cost(gap):
        return min(max(abs(gap), 1), 2) if preset == "bluff" else 1

    bid = pe.Bid(2, 3)
    odds = pe.odds(bid, hand, 6, rules)
    moves = fair_value.best_raise, fair_value.dudo_option, fair_value.calza_option
    found = {option.move: option.change for option in (move(odds, 2) for move in moves)}
    raises = (mean(-cost(s) * (s < 0) for s in surplus(b)) for b in rules.legal_bids(bid, 6))
    assert found == pytest.approx(
        {
            "dudo": mean(-cost(s) * (s >= 0) for s in surplus(bid)),
            "calza": mean(1 if s == 0 else -1 for s in surplus(bid)),
            "raise": max(raises),
        }
    )


@pytest.mark.parametrize("hand", [["44136"], ["4,4,1,3,6"], ["4", "4", "1", "3", "6"]])
def test_the_command_prints_json(hand, capsys):
    assert main(["odds", "11x4", "--hand", *hand, "--total", "25", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["at_least"] == 393458651 / 1162261467
    assert printed["exactly"] == pytest.approx(125970 * 2**12 / 3**20)


def test_the_command_shows_the_working(capsys):
    assert main(["odds", "--total", "25", "--hand", "44", "--hand", "136", "11x4"]) == 0
    assert "33.9%" in capsys.readouterr().out
    assert main(["odds", "11X4", "--hand", "44136", "--total", "25"]) == 0
    printed = capsys.readouterr().out
    assert "33.9%" in printed
    assert "1 − binomcdf(20, 1/3, 7)" in printed


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("odds eleven --total 25", "eleven"),
        ("odds 11x7 --total 25", "7"),
        ("odds 11x4 --hand 4a --total 25", "4a"),
        ("odds --hand 44136 --total 25", "missing: bid"),
        ("odds 11x4 --hand 44137 --total 25", "7"),
        ("odds 11x4 --total many", "many"),
        ("odds 11x4", "--total"),
        ("odds 11x4 --total 25 --rules chess", "chess"),
        ("odds 11x4 --total 25 --lang xx", "xx"),
        ("odds 11x4 --total 25 --colour", "--colour"),
        ("ods", "ods"),
    ],
)
def test_a_usage_error_is_one_line(line, named, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert not out
    assert named in err
    assert err.count("\n") == 1
