"""The real rounds of lessons 1 to 4, played as a pupil would."""

import pytest
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.course.play.review import CLOSE
from perudo_edu.widgets import secret_dice
from tests.screen import Screen

OPENING = [("01-rules", name) for name in ("play", "play-jokers", "play-ones", "play-calza")]
CLOSING = [(slug, "round") for slug in ("02-how-many", "03-exactly", "04-at-least")]


def every_position(rounds):
    return [
        (slug, name, number)
        for slug, name in rounds
        for number in range(len(Screen.of(slug, name).activity.positions))
    ]


def bid(screen):
    return screen.press(screen.soup.select_one("[data-do=bid]"))


def click_through(screen):
    for _ in range(30):
        if not (onward := screen.activity.on_next()):
            return screen
        onward()
    raise AssertionError("the round does not end")


@pytest.mark.parametrize(("slug", "name", "number"), every_position(OPENING + CLOSING))
def test_a_round_hides_the_cups_until_the_end_and_survives_each_reload(slug, name, number):
    screen = Screen.of(slug, name, number=number)
    position = screen.activity.position
    while onward := screen.activity.on_next():
        assert len(screen.soup.select(".pe-seat:has(.pe-cup)")) == len(position.others)
        assert len(screen.soup.select(".pe-held .pe-die")) == len(position.cup)
        assert screen.activity.done() == (number > 0)
        assert set(screen.activity.snapshot()["state"]) == {"number", "ticket", "moves", "lifted"}
        onward()
        assert screen.reloaded(Screen.of(slug, name)).text == screen.text
    assert len(screen.soup.select(".pe-held .pe-die")) == len(position.cup) + sum(position.others)
    assert screen.activity.done()
    assert screen.click("Another round").activity.done() and screen.soup.select(".pe-raises")


def test_she_opens_with_any_bid_and_the_count_is_that_of_the_dice():
    screen = Screen.of("01-rules", "play").click("two fours")
    for _ in range(13):
        screen.click("Quantity: more")
    assert "fours among all 15 dice" in screen.text
    assert "A calls dudo" in bid(screen).text
    hands = screen.click("Lift the cups").activity.sitting.game.reveal.hands
    assert screen.at(".pe-tally") == str(sum(hands, ()).count(4))
    assert "You lose 1 die" in screen.text


def test_two_pupils_share_a_position_but_not_the_hidden_dice():
    one, other = Screen.of("04-at-least", "round"), Screen.of("04-at-least", "round")
    assert one.text == other.text
    ours, theirs = (click_through(s).activity.sitting.game.reveal.hands for s in (one, other))
    assert ours[0] == theirs[0] and ours[1:] != theirs[1:]


def test_nobody_bids_on_ones_before_the_lesson_has_shown_how():
    for number in range(60):
        screen = Screen.of("01-rules", "play-jokers", number=number)
        screen.activity.handle({"do": "pick_face", "value": "1"})
        moves = click_through(bid(screen)).activity.moves
        assert not any(move.endswith("x1") for move in moves)


@pytest.mark.parametrize(
    ("name", "number", "move"),
    [("play-ones", 0, "4x1"), ("play-ones", 1, "7x5"), ("play-calza", 0, "calza 0")],
)
def test_the_new_rule_is_the_sensible_move(name, number, move):
    assert click_through(Screen.of("01-rules", name, number=number)).activity.moves[0] == move


def test_a_second_tap_makes_no_second_move():
    screen = Screen.of("01-rules", "play")
    button = screen.soup.select_one("[data-do=bid]")
    moves = list(screen.press(button).activity.moves)
    assert screen.press(button).activity.moves == moves


def test_a_round_from_another_server_begins_again_and_says_so(monkeypatch):
    screen = bid(Screen.of("01-rules", "play"))
    monkeypatch.setenv(secret_dice.VARIABLE, "another")
    again = screen.reloaded(Screen.of("01-rules", "play"))
    assert "another server" in again.text and "You open the round" in again.text


@pytest.mark.parametrize(("slug", "name", "number"), every_position(CLOSING))
def test_the_verdict_on_every_legal_move_agrees_with_the_advice(slug, name, number):
    activity = Screen.of(slug, name, number=number).activity
    choices = pe.advise(activity.moment.view)
    for choice in choices:
        screen = Screen.of(slug, name, number=number)
        screen.activity.decide(choice.move)
        is_praised = bool(screen.soup.select(".pe-good"))
        assert is_praised == (choices[0].worth - choice.worth <= CLOSE), choice
        assert not screen.soup.select(".pe-up"), "it is judged with the cups down"


def test_the_verdict_stays_whatever_the_cups_hold():
    endings = set()
    for _ in range(80):
        screen = Screen.of("03-exactly", "round").click("Calza (exact)").click("Lift the cups")
        assert "Your first move was sound" in screen.text
        endings.add(("You lose" in screen.text, "A good decision can lose" in screen.text))
    assert endings == {(True, True), (False, False)}


def test_the_working_has_the_numbers_of_the_position():
    expected = Screen.of("02-how-many", "round").click("Dudo (doubt)").at(".pe-bad")
    assert "4 + 12 · 1/3 = 8" in expected and "Better: bid eight sixes" in expected
    exact = Screen.of("03-exactly", "round").click("Dudo (doubt)").at(".pe-bad")
    assert f"Calza (exact) {binom.pmf(1, 3, 1 / 3):.0%}" in exact
    assert f"Dudo (doubt) {binom.pmf(0, 3, 1 / 3):.0%}" in exact
    tails = Screen.of("04-at-least", "round").click("Dudo (doubt)").at(".pe-bad")
    assert f"P(X ≥ 4) ≈ {binom.sf(3, 10, 1 / 3):.0%}" in tails
    assert f"P(X ≥ 3) ≈ {binom.sf(2, 10, 1 / 3):.0%}" in tails
