"""The coach and the review. Set positions are so plain that any sensible advice agrees on them."""

import json
from pathlib import Path
from random import Random

import pytest
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.course.pages import PAGES
from perudo_edu.course.play import coach, coach_box, review
from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.review_page import Review
from perudo_edu.course.play.words import WEAKNESSES
from perudo_edu.game import Dudo, Game
from perudo_edu.game.notation import read_move
from perudo_edu.rules import PRESETS, Rules
from perudo_edu.strategy.bots import BOTS
from perudo_edu.strategy.sitting import Sitting, Turn
from perudo_edu.text import language
from tests.course.play.table import act, press, table
from tests.screen import Screen

MINE = [4, 4, 1, 3, 6]
NO_FOURS = [[2, 2, 3, 5, 5], [6, 6, 2, 3, 3]]
ALL_FOURS = [[4, 4, 4, 4, 1], [4, 4, 4, 1, 1]]


def judged(theirs, script, rules="perudo", opener=2):
    """The last decision of seat 0 in a round that goes by ``script``."""
    game, turns = Game.start([MINE, *theirs], rules, seed=1, opener=opener), []
    for number, written in enumerate(script.split(", ")):
        if written == "calza 0" or (game.turn == 0 and "calza" not in written):
            turns.append(Turn(number, game.view(0), read_move(written)))
        game = game.play(read_move(written))
    return review.decisions(turns, game.reveals)[-1]


def at_least(needed, hidden=10, p=1 / 3):
    return binom.sf(needed - 1, hidden, p)


@pytest.mark.parametrize(
    ("script", "chance", "fault", "with_no_fours", "with_all_fours"),
    [
        ("12x4, dudo", 1 - at_least(9), None, "sound", "bad-luck"),
        ("4x4, dudo", 1 - at_least(1), "hasty-dudo", "lucky", "mistake"),
        ("3x2, 12x4, dudo", at_least(9), "long-shot", "mistake", "lucky"),
        ("12x4, 13x4, dudo", at_least(10), "missed-dudo", "mistake", "lucky"),
        ("3x4, calza 0", binom.pmf(0, 10, 1 / 3), "poor-calza", "lucky", "mistake"),
    ],
)
def test_the_judgement_does_not_depend_on_the_outcome(
    script, chance, fault, with_no_fours, with_all_fours
):
    one, other = judged(NO_FOURS, script), judged(ALL_FOURS, script)
    assert one.weighed == other.weighed
    assert one.weighed.chosen.fair_chance == pytest.approx(chance)
    assert (None if one.weighed.good else review.fault(one.weighed)) == fault
    assert (one.verdict, other.verdict) == (with_no_fours, with_all_fours)


def test_a_bid_that_nobody_doubts_has_no_outcome():
    decision = judged(NO_FOURS, "3x2, 12x4, 13x4, dudo")
    assert (decision.verdict, decision.change) == ("lucky", None)


def test_calza_out_of_turn_is_compared_with_keeping_quiet():
    weighed = judged(NO_FOURS, "3x4, calza 0", opener=1).weighed
    assert weighed.best is None
    assert weighed.cost == -weighed.chosen.worth > 0.9


def test_a_reroll_is_judged_before_the_dice_fall():
    decision = judged(NO_FOURS, "2x2, 6x4 show 446, dudo", rules="bluff")
    assert decision.weighed.chosen.fair_chance == pytest.approx(at_least(3, hidden=12))


@pytest.mark.parametrize("preset", PRESETS)
def test_who_follows_the_coach_is_never_faulted_and_has_key_moments(preset):
    seat, seats = 2, ["thirds", "reader", None, "random"]
    sitting = Sitting(3, Rules.preset(preset, dice_per_player=4), seats)
    while sitting.place(seat) is None:
        advised = coach.advised(sitting.game.view(seat))
        sitting.play(advised.move if advised else sitting.bot_move())
    made = review.decisions(sitting.turns(seat), sitting.game.reveals)
    assert {decision.verdict for decision in made} <= {"sound", "bad-luck"}
    assert review.weaknesses(made, []) == []
    assert len(review.key_moments(made)) == 2
    page = Review(language("en"), sitting, seat, ["A", "B", None, "C"], Notes()).render(None)
    assert "costliest" not in page and "No weakness stood out." in page


def test_the_key_moments_are_the_costliest_moves_in_the_order_of_the_game():
    sitting, rng = Sitting(5, Rules.preset("perudo"), [None, "reader"]), Random(5)
    while sitting.place(0) is None:
        sitting.play(sitting.bot_move() or BOTS["random"](sitting.game.view(), rng))

    def given_up(turn):
        worths = {choice.move: choice.worth for choice in pe.advise(turn.view)}
        return pe.advise(turn.view)[0].worth - worths[turn.move]

    worst = sorted(sitting.turns(0), key=given_up, reverse=True)[:3]
    moments = review.key_moments(review.decisions(sitting.turns(0), sitting.game.reveals))
    assert [moment.number for moment in moments] == sorted(turn.number for turn in worst)


def test_weaknesses_are_counted_and_each_has_a_lesson():
    made = [judged(ALL_FOURS, "4x4, dudo")] * 3 + [judged(NO_FOURS, "3x2, 12x4, dudo")] * 2
    made += [judged(ALL_FOURS, "12x4, dudo")] * 5
    assert review.weaknesses(made, []) == [("hasty-dudo", 3), ("long-shot", 2)]
    assert all(PAGES[slug].number for _, slug in WEAKNESSES.values())


@pytest.mark.parametrize(
    ("bid", "read", "said", "found"),
    [
        ("7x4", 0.5, (0.4, 0.5, 0.4), {}),
        ("7x4", 0.5, (0.9, 0.9, 0.4), {"too-high": 2}),
        ("7x4", 0.85, (0.9, 0.8, 0.7), {}),
        ("7x4", 0.5, (0.1, 0.2, 0.0), {"too-low": 3}),
        ("7x4", 0.5, (0.1, 1.0, 0.2), {"far-off": 3}),
        ("7x4", 0.5, (1.0,), {}),
        ("5x1", 0.2, (0.5, 0.5), {"one-sixth": 2}),
    ],
)
def test_estimates_that_lean(bid, read, said, found):
    odds = Game.start([MINE, *NO_FOURS]).view(0).odds(read_move(bid))
    guesses = [review.Estimate(0, chance, odds, read) for chance in said]
    assert dict(review.weaknesses([], guesses)) == found
    assert found.keys() <= WEAKNESSES.keys()


def test_the_coach_gives_both_chances_and_its_move(deal):
    deal([MINE, *NO_FOURS])
    screen = act(table(), "2x2", "3x2", "7x4")
    choices = pe.advise(screen.activity.saved.sitting.game.view())
    read = next(choice.chance for choice in choices if choice.move == Dudo())
    fair = 1 - at_least(4)
    assert read < fair
    assert f"{fair:.0%} right (fair dice) {read:.0%} with the bids read" in screen.at(".pe-dudo")
    box = screen.at(".pe-coaching")
    assert box.index(f"{1 - fair:.1%}") < box.index(f"With the bids read: {1 - read:.1%} true.")
    act(screen, "8x4", "9x4", "14x4")
    assert "Coach: Dudo (doubt)." in screen.at(".pe-told")
    assert screen.soup.select_one(".pe-advised").parent["data-do"] == "dudo"
    assert "Coach:" not in screen.click("No help").text


def test_putting_a_bid_together_does_not_redo_the_working(monkeypatch):
    screen = act(table(), "2x2", "3x2", "4x2")
    before = screen.at(".pe-coaching")
    monkeypatch.setattr(coach_box, "advice_working", None)
    assert screen.click("Quantity: more").at(".pe-coaching") == before


def review_after(*moves, **settings):
    return act(table(**settings), *moves).click("Next round").click("Give up or start again")


def test_the_review_shows_the_odds_as_they_were_and_takes_the_players_word(deal):
    deal([MINE, *NO_FOURS])
    screen = act(table(coach="ask"), "2x4", "3x2", "4x2").click("30%")
    act(screen, "12x4", "dudo").click("Next round").click("Give up or start again")
    assert f"{at_least(3):.1%} true" in screen.text
    dots = screen.figures[0]["data"][-1]
    assert (dots["x"], dots["y"]) == ([pytest.approx(100 * at_least(3), abs=1e-4)], [30])
    assert screen.soup.select('a[href="05-mean.ipynb"]')
    screen = screen.click("I meant it as a bluff").reloaded(Screen.of("play", "game"))
    assert "Bad decision" in screen.at(".pe-round summary")
    assert screen.soup.select('a[href="09-bluffing.ipynb"]')
    assert not screen.soup.select('a[href="05-mean.ipynb"]')


def replay_of(screen, number):
    return screen.press(screen.soup.select_one(f'[data-value="again {number}"]'))


def test_a_moment_is_played_until_it_is_played_well(deal):
    deal([MINE, *NO_FOURS])
    screen = review_after("2x4", "3x4", "12x4", "13x4", "dudo")
    game = screen.activity.saved.sitting.game
    replay_of(screen, 3)
    assert len(screen.soup.select(".pe-covered")) == 2 and "%" not in screen.text
    stale = screen.soup.select_one("[data-do=dudo]")
    press(screen.click("13 fours"), "bid")
    assert "There is a better move. You bid 13 fours." in screen.at(".pe-told")
    assert screen.soup.select_one(".pe-up").find_parent("details")
    screen = screen.reloaded(Screen.of("play", "game"))
    assert "You bid 13 fours." in screen.press(stale).at(".pe-told")
    press(screen.click("Try again"), "dudo")
    assert "Well played." in screen.at(".pe-told")
    assert "that makes 3. The bid of twelve fours is false. B loses 1 die." in screen.text
    screen = screen.click("Back to the review").reloaded(Screen.of("play", "game"))
    assert "Played again well" in screen.at(".pe-moments")
    assert screen.activity.saved.sitting.game == game


def test_a_calza_out_of_turn_can_be_left_unsaid(deal):
    deal([MINE, *NO_FOURS])
    screen = replay_of(review_after("2x4", "3x4", "calza 0"), 2)
    screen.activity.handle({"do": "dudo"}, {"do": "bid"})
    assert "What would you do now?" in screen.text
    assert "There is a better move." in press(screen, "call_calza").text
    assert "Well played." in screen.click("Try again").click("Keep quiet").text


def test_what_would_have_happened_has_the_dice_of_that_moment(deal):
    deal([[2, 2, 3, 3, 4], [4, 4, 4, 4, 4], [5, 5, 5, 5, 5]])
    moves = "1x2", "2x2", "3x4", "4x4", "5x4 show 4", "dudo"
    screen = replay_of(review_after(*moves, rules="bluff"), 3)
    assert screen.activity.saved.sitting.game.reveal.count != 6
    assert "On the table: six fours." in press(screen, "dudo").text


def test_the_unfinished_round_is_neither_reviewed_nor_played_again(deal):
    deal([MINE, *NO_FOURS])
    screen = review_after("12x4", "dudo", coach="ask")
    plain = screen.text
    act(screen.click("Back to the game"), "2x4", "3x4", "4x4").click("30%")
    assert act(screen, "5x4").click("Give up or start again").text == plain
    screen.activity.handle({"do": "review", "value": "again 5"}, {"do": "dudo"})
    assert screen.text == plain


@pytest.mark.parametrize("tried", ["1x2", "calza 1", "quiet", "obligar open", "<b>", 7])
def test_a_stored_try_that_was_never_possible_is_asked_again(deal, tried):
    deal([MINE, *NO_FOURS])
    screen = replay_of(review_after("2x4", "3x4", "12x4", "13x4", "dudo"), 3)
    screen.activity.saved.notes[0].replay.tried = tried
    assert "What would you do now?" in screen.reloaded(Screen.of("play", "game")).text


def test_a_game_of_the_first_release_keeps_its_estimates_and_bluffs():
    sample = Path(__file__).parents[2] / "samples" / "play-1.json"
    stored = json.loads(sample.read_text(encoding="utf-8"))
    stored["state"]["game"] |= {"bluffs": [6], "presence": "left"}
    screen = Screen.of("play", "game")
    screen.activity.handle({"restore": stored})
    assert screen.figures[0]["data"][-1]["y"][:4] == [50, 10, 80, 80]
    assert screen.soup.select('[data-value="bluff 6"][aria-pressed=true]')
