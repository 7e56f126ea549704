"""Whole games and single moments, through the controls that the page draws."""

import json
from pathlib import Path
from random import Random

import pytest
from scipy.stats import binom

from perudo_edu.game import Calza, Dudo, Obligar, Reroll
from perudo_edu.game.notation import read_move, write_move
from perudo_edu.rules import PRESETS, Bid, Rules
from perudo_edu.strategy import bots
from perudo_edu.strategy.sitting import Sitting
from perudo_edu.widgets import secret_dice
from tests.course.play.table import act, press, start, table
from tests.screen import Screen

SAMPLE = Path(__file__).parents[2] / "samples" / "play-1.json"
FOURS = [[4, 4, 1, 3, 6], [2, 2, 3, 5, 5], [4, 6, 6, 2, 3]]


def moves(screen):
    return screen.activity.snapshot()["state"]["game"]["moves"]


def play_to_the_review(screen, rng):
    """Press any of the buttons on offer. Doubting early keeps the game short."""
    for _ in range(2_000):
        if screen.activity.phase == "review":
            return
        buttons = screen.soup.select(".pe-turn button:not([disabled])")
        weights = [{"bid": 8, "go_on": 8, "dudo": 4}.get(b["data-do"], 1) for b in buttons]
        screen.press(rng.choices(buttons, weights)[0])
        assert not screen.activity.problems
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_in_every_preset(preset):
    screen = start(rules=preset, level="mixed", bots=3, coach="ask", dice_per_player=3)
    play_to_the_review(screen, Random(preset))
    assert "Bad luck or a bad decision?" in screen.text
    sitting = screen.activity.saved.sitting
    decided = [turn for turn in sitting.turns(0) if not isinstance(turn.move, Obligar)]
    assert len(screen.soup.select(".pe-round li")) == len(decided) > 0
    assert screen.reloaded(Screen.of("play", "game")).text == screen.text
    if sitting.game.winner is None:
        play_to_the_review(screen.click("Watch the bots finish"), Random(0))
        assert "wins the game." in screen.text


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize("level", [*bots.BOTS, "mixed"])
def test_any_opponents_take_their_seats(count, level):
    screen = (
        Screen.of("play", "game").set("bots", count).set("level", level).click("Start the game")
    )
    assert len(screen.settle().soup.select(".pe-seat")) == count + 1
    assert screen.activity.phase in ("move", "reveal")


def test_bots_skip_the_bids_that_nobody_would_doubt():
    screen = act(table(bots=5), "1x2").click("Next move")
    bid = screen.activity.moment.view.bid
    chance = 1 / 6 if bid.face == 1 else 1 / 3
    assert binom.sf(bid.quantity - 1, 30, chance) >= 0.9 > binom.sf(bid.quantity, 30, chance)


def offered(screen):
    """Every bid that the face buttons and the + can reach."""
    found = set()
    for face in screen.soup.select("[data-do=pick_face]:not([disabled])"):
        screen.press(face)
        for way in ("down", "up"):
            found.add(screen.activity.draft.bid)
            while step := screen.soup.select_one(f"[data-value={way}]:not([disabled])"):
                found.add(screen.press(step).activity.draft.bid)
    return {(bid.quantity, bid.face) for bid in found}


def test_only_legal_bids_are_offered(deal):
    deal([[2, 3], [4, 5], [6, 6]])
    screen = table(rules="norwegian", dice_per_player=2)
    assert not screen.soup.select("[data-do=dudo], [data-do=call_calza]")
    assert offered(screen) == {(q, face) for q in range(1, 7) for face in range(2, 7)}
    act(screen, "1x2", "2x2", "3x5")
    fives, sixes = {(q, 5) for q in (4, 5, 6)}, {(q, 6) for q in (3, 4, 5, 6)}
    assert offered(screen) == fives | sixes | {(q, 1) for q in range(2, 7)}
    act(screen, "4x5", "5x5", "6x1")
    assert [b["data-do"] for b in screen.soup.select(".pe-moves button")] == ["dudo", "call_calza"]


def test_python_refuses_what_was_not_offered():
    screen = table()
    screen.activity.handle({"do": "dudo"})
    assert "There is no bid yet" in screen.text
    assert moves(screen) == []


def test_calza_out_of_turn_gets_time_and_can_wait(deal):
    deal(FOURS)
    screen = act(table(), "2x4")
    usual = int(screen.soup.select_one("[data-tick]")["data-delay"])
    assert not screen.soup.select("[data-do=call_calza]")  # not on one's own bid
    act(screen, "4x4")
    assert int(screen.soup.select_one("[data-tick]")["data-delay"]) >= 2 * usual
    screen.click("Wait").activity.handle({"do": "tick"})
    assert moves(screen) == ["2x4", "4x4"]
    press(screen, "call_calza")
    assert "The bid of four fours is exact." in screen.text


def test_no_calza_out_of_turn_where_the_rules_forbid_it():
    screen = act(table(rules="norwegian"), "2x4", "4x4")
    assert not screen.soup.select("[data-do=call_calza]")


def test_a_late_calza_is_not_applied_to_the_next_bid():
    screen = act(table(), "2x4", "3x4")
    calza = screen.soup.select_one("[data-do=call_calza]")
    act(screen, "4x4").press(calza)
    assert "already moved on" in screen.text
    assert moves(screen) == ["2x4", "3x4", "4x4"]


def test_moves_that_version_1_left_unanswered_keep_to_their_moment():
    screen = act(table(), "2x4", "3x4")
    earlier = screen.activity.scene()
    act(screen, "4x4").activity.handle({"do": "call_calza", "value": earlier})
    assert moves(screen) == ["2x4", "3x4", "4x4"]
    screen.set("coach", "ask")
    screen.activity.handle({"do": "estimate", "value": f"{screen.activity.scene()} 30"})
    assert screen.activity.said == 30

    screen = act(table(), "15x6")
    screen.activity.handle({"do": "tick"})
    lift = {"do": "go_on", "value": screen.activity.scene()}
    screen = screen.reloaded(Screen.of("play", "game"))
    screen.activity.handle(lift)
    assert "You lose 1 die." in screen.text and screen.activity.phase == "reveal"


def test_a_double_tap_or_a_stray_tick_makes_no_move():
    screen = table()
    bid = screen.soup.select_one("[data-do=bid]")
    act(screen.press(bid), "3x3")
    onward = screen.soup.select_one("[data-do=go_on]")
    act(screen, "4x3").press(bid).press(onward).activity.handle({"do": "tick"})
    assert len(moves(screen)) == 3
    press(screen, "dudo").press(onward).activity.handle({"do": "tick"})
    assert screen.activity.phase == "reveal"
    assert not screen.soup.select("[data-tick]")


def test_a_bots_call_is_heard_before_the_cups_come_up():
    screen = act(table(), "15x6")
    screen.activity.handle({"do": "tick"})
    assert "A calls dudo." in screen.text
    assert len(screen.soup.select(".pe-covered")) == 2
    assert "You lose 1 die." in screen.settle().text


@pytest.mark.parametrize(("form", "own", "others"), [("open", 0, 4), ("closed", 1, 0), ("", 1, 0)])
def test_the_obligar_choice(form, own, others):
    screen = act(table(rules="dudo", dice_per_player=2), "6x6", "dudo").click("Next round")
    assert not screen.soup.select(".pe-held .pe-die")
    screen.press(screen.soup.select_one(f'[data-do=obligar][data-value="{form}"]'))
    mine, *theirs = (len(held.select(".pe-die")) for held in screen.soup.select(".pe-held"))
    assert (mine, sum(theirs)) == (own, others)
    assert bool(screen.soup.select(".pe-ribbon")) == bool(form)


def test_laying_open_and_rerolling(deal):
    deal([[2, 5, 6, 2, 3], [1] * 5, [3] * 5])
    screen = table(rules="bluff").click("three twos").click("Quantity: more")
    screen.click("Quantity: more").click("Lay open and reroll…")
    assert f"{binom.sf(1, 12, 1 / 3):.0%} right" in screen.at("[data-do=bid]")  # 3 lie open
    for place in (2, 3):
        screen.press(screen.soup.select("[data-do=lay]")[place])
    assert screen.soup.select_one("[data-do=bid]").has_attr("disabled")  # nothing left to roll
    press(screen.press(screen.soup.select("[data-do=lay]")[2]), "bid")
    assert moves(screen) == ["5x2 show 2256"]


def test_the_coach_is_silent_or_tells_or_asks_first(deal):
    deal(FOURS)
    true = f"{binom.sf(3, 10, 1 / 3):.1%}"
    screen = act(table(coach="off"), "2x4", "3x4", "7x4")
    assert "%" not in screen.text
    screen.click("Ask me first")
    assert true not in screen.text
    assert not screen.soup.select("[data-do=bid], [data-do=dudo], [data-figure]")
    assert f"You said 70%; the chance is {true}." in screen.click("70%").text
    screen.click("Show the odds")
    assert f"{binom.cdf(3, 10, 1 / 3):.0%} right" in screen.at("[data-do=dudo]")
    assert f"{binom.pmf(4, 10, 1 / 3):.0%} right" in screen.at("[data-do=call_calza]")


def test_giving_up_can_be_undone_and_the_settings_are_kept():
    screen = act(table(bots=3, rules="plain"), "2x4")
    assert "You have left the table." in screen.click("Give up or start again").text
    assert moves(screen.click("Back to the game")) == ["2x4"]
    assert moves(screen.click("Give up or start again").click("Play again")) == []
    assert len(screen.soup.select(".pe-seat")) == 4
    screen.click("Give up or start again").click("Change the settings")
    assert "Start the game" in screen.reloaded(Screen.of("play", "game")).text


def test_being_out_first_ends_in_the_review():
    screen = act(table(bots=3, dice_per_player=1), "4x6", "dudo")
    assert "You are out." in screen.text
    assert "You finish in place 4 of 4." in screen.click("See the review").text


def test_house_rules_start_from_the_preset_and_reach_the_game():
    screen = Screen.of("play", "game").set("calza_cost", 2).set("rules", "bluff")
    assert "changed" not in screen.text
    screen.set("exact_costs", "doubter").set("dice_per_player", 4).click("Start the game")
    rules = screen.reloaded(Screen.of("play", "game")).activity.saved.sitting.game.rules
    assert rules == Rules.preset("bluff", exact_costs="doubter", dice_per_player=4)


def test_an_event_does_not_replay_the_game(monkeypatch):
    screen = act(table(), "2x4")
    monkeypatch.setattr(Sitting, "__init__", None)
    screen.settle().click("Slow").activity.snapshot()
    assert len(moves(screen)) > 1


@pytest.mark.parametrize(
    "move",
    [Bid(12, 1), Reroll(Bid(3, 6), (2, 6)), Dudo(), Calza(5), Obligar(None), Obligar("open")],
)
def test_moves_are_read_as_they_were_written(move):
    assert read_move(write_move(move)) == move


def restored(stored):
    screen = Screen.of("play", "game")
    screen.activity.handle({"restore": stored})
    return screen


def test_the_stored_sample_opens_whatever_the_bots_have_become(monkeypatch):
    for name in bots.BOTS:
        monkeypatch.setitem(bots.BOTS, name, bots.random_bot)
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    screen = restored(stored)
    assert screen.activity.saved.sitting.game.hands == ((5,), (2, 3, 1), (5, 6), (6,))
    before, after = stored["state"]["game"], screen.activity.snapshot()["state"]["game"]
    assert before.items() <= (after | after["notes"][0]).items()


def test_a_game_from_another_server_is_explained(monkeypatch):
    monkeypatch.setenv(secret_dice.VARIABLE, "a new Binder")
    screen = restored(json.loads(SAMPLE.read_text(encoding="utf-8")))
    assert "another server" in screen.text
    assert screen.click("Start the game").soup.select(".pe-moves")


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": ["dudo"]},
        {"moves": [7]},
        {"moves": ["1x2"] * 6_000},
        {"bots": ["oracle"]},
        {"bots": []},
        {"house": {"joker": 3}},
        {"rules": None},
        {"seen": 99},
        {"estimates": [[1, 101]]},
        {"ticket": 5},
        {"presence": []},
    ],
    ids=lambda damage: str(damage)[:30],
)
def test_a_damaged_game_is_explained(damage):
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    stored["state"]["game"] |= damage
    assert "cannot be read" in restored(stored).text


def test_on_a_phone_a_reload_resumes_the_game(server, page):
    from playwright.sync_api import expect

    def stored():
        return page.evaluate("JSON.parse(localStorage['perudo-edu:play:game']).state.game")

    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(f"{server}/voila/render/en/play.ipynb")
    page.get_by_role("button", name="5", exact=True).nth(1).tap()
    page.locator("[data-set=rules]").select_option("norwegian")  # no waiting for a calza
    page.get_by_role("button", name="Start the game").tap()
    page.get_by_role("button", name="Fast").tap()
    bid, reveal = page.locator("[data-do=bid]"), page.locator("[data-phase=reveal] button")
    for _ in range(2):
        while bid.or_(reveal).wait_for() or reveal.count():
            reveal.tap()
            expect(reveal).to_have_count(0)
        before = page.locator(".pe-moves").get_attribute("data-key")
        bid.tap()
        expect(page.locator(".pe-moves")).not_to_have_attribute("data-key", before)
    bid.or_(reveal).wait_for()
    game, board = stored(), page.locator(".pe-board").inner_html()
    assert len(game["moves"]) >= 3
    page.reload()
    bid.or_(reveal).wait_for()
    assert (stored(), page.locator(".pe-board").inner_html()) == (game, board)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".pe-moves")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
