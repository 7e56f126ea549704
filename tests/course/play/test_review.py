"""Verdicts on set positions. The chances come from scipy."""

from dataclasses import replace

import pytest
from scipy.stats import binom

from perudo_edu.course.pages import PAGES
from perudo_edu.course.play import review
from perudo_edu.course.play.words import WEAKNESSES, decision_text
from perudo_edu.game import Game
from perudo_edu.game.notation import read_move
from perudo_edu.strategy.sitting import Turn
from perudo_edu.text import language
from tests.course.play.table import act, table

MINE = [4, 4, 1, 3, 6]
NO_FOURS = [[2, 2, 3, 5, 5], [6, 6, 2, 3, 3]]
ALL_FOURS = [[4, 4, 4, 4, 1], [4, 4, 4, 1, 1]]


def judged(theirs, script, rules="perudo", opener=2, mine=MINE, **more):
    """The last decision of seat 0 in a round that goes by ``script``."""
    game, turns = Game.start([mine, *theirs], rules, seed=1, opener=opener), []
    for number, written in enumerate(script.split(", ")):
        if written == "calza 0" or (game.turn == 0 and "calza" not in written):
            turns.append(Turn(number, game.view(0), read_move(written)))
        game = game.play(read_move(written))
    return review.decisions(turns, game.reveals, **more)[-1]


def at_least(needed, hidden=10, p=1 / 3):
    return binom.sf(needed - 1, hidden, p)


@pytest.mark.parametrize(
    ("script", "chance", "reason", "with_no_fours", "with_all_fours"),
    [
        ("9x4, dudo", 1 - at_least(6), "likely", "sound", "bad-luck"),
        ("5x4, dudo", 1 - at_least(2), "hasty-dudo", "lucky", "mistake"),
        ("4x4, 5x4, dudo", at_least(2), "likely", "bad-luck", "sound"),
        ("3x2, 8x4, dudo", at_least(5), "bluff", "bluff-caught", "bluff"),
        ("3x2, 10x4, dudo", at_least(7), "long-shot", "mistake", "lucky"),
        ("10x4, 11x4, dudo", at_least(8), "missed-dudo", "mistake", "lucky"),
        ("6x4, 7x4, dudo", at_least(4), "close", "gamble-lost", "gamble"),
        ("4x4, 7x4, dudo", at_least(4), "read", "gamble-lost", "gamble"),
        ("7x4, dudo", 1 - at_least(4), "ignored-bids", "gamble", "gamble-lost"),
        ("3x4, calza 0", binom.pmf(0, 10, 1 / 3), "poor-calza", "lucky", "mistake"),
    ],
)
def test_the_reason_does_not_depend_on_the_outcome(
    script, chance, reason, with_no_fours, with_all_fours
):
    for theirs, verdict in ((NO_FOURS, with_no_fours), (ALL_FOURS, with_all_fours)):
        decision = judged(theirs, script)
        assert decision.chosen.success == pytest.approx(chance)
        assert (decision.reason, decision.verdict) == (reason, verdict)


@pytest.mark.parametrize("ending", ["9x4, dudo", "calza 1"])
def test_a_bluff_that_nobody_doubts_has_worked(ending):
    decision = judged(NO_FOURS, f"3x2, 8x4, {ending}")
    assert (decision.verdict, decision.change) == ("bluff", None)


def test_calza_out_of_turn_is_compared_with_keeping_quiet():
    decision = judged(NO_FOURS, "6x4, calza 0", opener=1)
    assert (decision.best, decision.reason, decision.change) == (None, "poor-calza", -1)


def test_on_the_last_die_the_safest_move_is_the_one_most_often_right():
    decision = judged([[2, 2, 3], [6, 6]], "2x4, 4x4, dudo", mine=[5])
    dudo, calza = 1 - at_least(2, hidden=5), binom.pmf(2, 5, 1 / 3)
    assert (round(dudo, 3), round(calza, 3)) == (0.461, 0.329)
    assert decision.best.move != "calza" and decision.best.success >= dudo - 1e-9
    assert f"at {decision.best.success:.1%}." in decision_text(language("en"), decision)[-1]


def test_a_cheaper_move_is_not_called_the_safest():
    decision = judged([[2, 2, 3], [6, 6]], "2x6, 5x6, dudo", mine=[2, 3])
    assert decision.best.move == "calza"
    assert "not the safest" in decision_text(language("en"), decision)[-1]


def test_bids_on_other_faces_excuse_no_long_shot():
    """They do make jokers likelier, but a bid on a face that nobody named stays a bluff."""
    for bid, reason in (("6x5", "long-shot"), ("5x5", "bluff")):
        decision = judged(NO_FOURS, f"2x2, 3x3, {bid}, dudo", opener=1, mine=[2, 2, 3, 3, 6])
        assert (decision.reason, decision.verdict) in {
            (reason, "mistake"),
            (reason, "bluff-caught"),
        }


def test_the_random_bots_bids_are_not_listened_to():
    assert judged(NO_FOURS, "7x4, dudo", telling=False).verdict == "sound"
    assert judged(NO_FOURS, "4x4, 7x4, dudo", telling=False).verdict == "bluff-caught"


def test_a_reroll_is_judged_before_the_dice_fall():
    decision = judged(NO_FOURS, "2x2, 6x4 show 446, dudo", rules="bluff")
    assert decision.chosen.success == pytest.approx(at_least(3, hidden=12))


def test_weaknesses_are_counted_and_each_has_a_lesson():
    made = [judged(ALL_FOURS, "5x4, dudo")] * 3 + [judged(NO_FOURS, "3x2, 8x4, dudo")] * 2
    made += [judged(ALL_FOURS, "7x4, dudo")] * 2 + [judged(NO_FOURS, "4x4, 5x4, dudo")] * 5
    assert review.weaknesses(made, []) == [
        ("hasty-dudo", 3),
        ("bluff-caught", 2),
        ("ignored-bids", 2),
    ]
    assert all(PAGES[slug].number for _, slug in WEAKNESSES.values())


@pytest.mark.parametrize(
    ("bid", "said", "found"),
    [
        ("7x4", (0.4, 0.5, 0.4), {}),
        ("7x4", (0.9, 0.8, 0.4), {"too-high": 2}),
        ("7x4", (0.1, 0.2, 0.0), {"too-low": 3}),
        ("7x4", (0.1, 0.9, 0.2), {"far-off": 3}),
        ("7x4", (1.0,), {}),
        ("5x1", (0.5, 0.5), {"one-sixth": 2}),
    ],
)
def test_estimates_that_lean(bid, said, found):
    odds = Game.start([MINE, *NO_FOURS]).view(0).odds(read_move(bid))
    guess = review.Estimate(0, 0, odds)
    assert dict(review.weaknesses([], [replace(guess, said=s) for s in said])) == found
    assert found.keys() <= WEAKNESSES.keys()


def test_the_review_shows_the_odds_as_they_were_and_takes_the_players_word(deal):
    deal([MINE, *NO_FOURS])
    screen = act(table(coach="ask"), "2x2", "3x2", "5x2").click("30%")
    act(screen, "10x4", "dudo").click("Next round").click("Give up or start again")
    assert f"{at_least(4):.1%} true" in screen.text
    assert f"Your chance of being right: {at_least(7):.1%}." in screen.text
    dots = screen.figures[0]["data"][-1]
    assert (dots["x"], dots["y"]) == ([pytest.approx(100 * at_least(4), abs=1e-4)], [30])
    assert "Bad decision" in screen.at(".pe-round summary")
    assert [link["href"] for link in screen.soup.select("a")] == ["05-mean.ipynb"]
    screen.click("I meant it as a bluff")
    assert "Bluff, caught" in screen.at(".pe-round summary")
    assert not screen.soup.select('a[href="05-mean.ipynb"]')
