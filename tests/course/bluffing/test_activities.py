"""Lesson 9 as a reader uses it."""

import re
import subprocess
import sys

import pytest

import perudo_edu as pe
from perudo_edu.course.bluffing.activities import TASK_GAMES
from perudo_edu.course.bluffing.trials import Experiment, Series, Tournament
from tests.screen import Screen

SLUG = "09-bluffing"


@pytest.fixture(autouse=True)
def _short_batches(monkeypatch):
    monkeypatch.setattr(Series, "batch", 120)
    monkeypatch.setattr(Tournament, "batch", 20)


def test_opening_the_page_loads_no_numpy():
    script = (
        "import sys, perudo_edu as pe\n"
        "from perudo_edu.course.bluffing.activities import ACTIVITIES\n"
        f"page = pe.Page('{SLUG}')\n"
        "[page.show(name) for name in ACTIVITIES], page.practice()\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_claim_game_is_best_at_two_bluffs():
    screen = Screen.of(SLUG, "claims")
    assert "doubt every claim" in screen.text
    assert "believe every claim" in screen.set("bluffs", 0).text
    assert "B believes −2 B doubts −2 This is your best mix" in screen.set("bluffs", 2).text


def test_the_duel_takes_turns_hides_the_die_and_keeps_the_score():
    screen = Screen.of(SLUG, "duel").settle()
    for played in range(6):
        assert ("You open" in screen.text) == (played % 2 == 0)
        assert screen.soup.select_one('[aria-label="B"] .pe-covered')
        assert screen.activity.snapshot()["state"].keys() == {"score", "ticket", "opener", "moves"}
        while "Next round" not in screen.text:
            screen.press(screen.soup.select("button:not([disabled])")[-1])
            assert screen.reloaded(Screen.of(SLUG, "duel")).soup == screen.soup
        screen.click("Next round")
    again = screen.reloaded(Screen.of(SLUG, "duel"))
    assert sum(again.activity.score) == 6


def test_the_picture_marks_bluffs_and_its_rows_add_up():
    screen = Screen.of(SLUG, "mixture").click("Show B’s strategy")
    joker, *others = screen.soup.select("tbody tr")
    assert not joker.select(".pe-mix-bluff")
    assert all(len(row.select(".pe-mix-held")) == 1 for row in others)
    for row in screen.click("one six").soup.select("tbody tr"):
        shares = [float(bar["style"].split(":")[1]) for bar in row.select("i")]
        assert sum(shares) == pytest.approx(1, abs=0.03)


def test_the_cost_of_honesty_comes_after_the_guess():
    screen = Screen.of(SLUG, "honesty")
    assert "41.7%" not in screen.text
    text = screen.click("Lock in my guess").text
    assert all(part in text for part in ("41.7%", "47.2%", "15 wins instead of 17"))


def test_three_dice_show_progress_and_can_be_stopped():
    screen = Screen.of(SLUG, "three-dice").click("Solve")
    screen.activity.handle({"do": "work"})
    assert 0 < float(screen.soup.progress["value"]) < 1
    assert not screen.click("Stop").soup.select("[data-tick]")


def test_intervals_that_miss_are_drawn_apart():
    screen = Screen.of(SLUG, "intervals", seed=4, rounds=25)
    caught, missed = screen.figures[0]["data"]
    assert f"{len(caught['x'])} of the 20" in screen.text
    for trace, inside in ((caught, True), (missed, False)):
        ends = zip(
            trace["y"], trace["error_y"]["arrayminus"], trace["error_y"]["array"], strict=True
        )
        assert all((y - down < 100 * 17 / 36 < y + up) == inside for y, down, up in ends)


def test_a_saying_shows_its_evidence_after_the_verdict():
    screen = Screen.of(SLUG, "sayings", step=4)
    assert "66.1%" not in screen.text
    assert "66.1%" in screen.click("It holds").text
    assert "too timid" not in screen.text
    assert "too timid" in screen.click("It fails").text


def test_an_experiment_names_its_opponent_and_survives_a_reload():
    screen = Screen.of(SLUG, "experiment").set("test", "small-raise").click("Thirds bot")
    assert "Thirds bot as the opponent: the advice holds" in screen.click("Test it").settle().text
    assert screen.reloaded(Screen.of(SLUG, "experiment")).text == screen.text
    assert "the advice fails" in screen.set("test", "squeeze").click("Test it").settle().text


def test_a_stopped_experiment_goes_on_where_it_was(monkeypatch):
    whole = Screen.of(SLUG, "experiment", test="own-dice").click("Test it").settle()
    monkeypatch.setattr("perudo_edu.course.bluffing.trials.SLICE_SECONDS", 0.005)
    screen = Screen.of(SLUG, "experiment", test="own-dice").click("Test it")
    screen.activity.handle({"do": "work"})
    assert 0 < screen.click("Stop").activity.played < Experiment.batch
    assert screen.click("Play more").settle().activity.counts == whole.activity.counts


def test_the_tournament_of_built_in_bots():
    screen = Screen.of(SLUG, "tournament").click("Random bot").click("Start the tournament")
    assert screen.settle().text.count("weaker") == 3


def test_a_crash_stops_the_tournament_with_a_message():
    screen = Screen.of(SLUG, "tournament", bot=lambda view: 1 / 0).click("Start the tournament")
    assert "ZeroDivisionError" in screen.settle().at("[role=alert]")


def hinted(view, doubts_below=0.25):
    if not view.legal_bids or (view.bid and view.odds().at_least < doubts_below):
        return "dudo"
    return max(view.legal_bids[:6], key=lambda bid: view.odds(bid).at_least)


def test_the_task_plays_the_tournaments_games_and_doubting_sooner_loses_more():
    def hasty(view):
        return hinted(view, 0.42)

    played = Screen.of(SLUG, "tournament", bot=hasty).activity
    assert "thirds" in played._rivals()
    played._rivals = lambda: ["thirds"]
    wins = sum(played.trial(number)[0] for number in range(TASK_GAMES))
    page = pe.Page(SLUG)
    assert f"won {wins} of {TASK_GAMES}" in page.check(hasty)
    assert wins < int(re.search(r"won (\d+)", page.check(hinted))[1])


def test_in_a_browser_a_long_run_can_be_stopped(page, server):
    from playwright.sync_api import expect

    page.goto(f"{server}/voila/render/en/{SLUG}.ipynb#all")
    duel, experiment = (page.locator(f'[data-activity="{n}"]') for n in ("duel", "experiment"))
    duel.get_by_role("button", name="two sixes").click()
    expect(duel.get_by_text("You open")).to_have_count(0)
    experiment.get_by_role("button", name="Test it").click()
    expect(experiment.locator("progress")).not_to_have_attribute("value", "0")
    experiment.get_by_role("button", name="Stop").click()
    expect(experiment.get_by_text("so there is no verdict")).to_be_visible()


def test_a_run_that_is_stopped_early_gets_no_verdict(monkeypatch):
    monkeypatch.setattr(Experiment, "batch", 40)
    screen = Screen.of(SLUG, "experiment", counts={"strongest binomial": [29, 2, 27]})
    assert "Stopped at 29 of the 40 planned" in screen.text
    assert "fails" not in screen.text
    assert "as the opponent:" in screen.click("Play more").settle().text


def test_a_reload_keeps_the_first_round_of_the_duel(page, server):
    from playwright.sync_api import expect

    page.goto(f"{server}/voila/render/en/{SLUG}.ipynb#all")
    page.wait_for_function(f"sessionStorage['perudo-edu:{SLUG}:duel']")
    before = page.evaluate(f"sessionStorage['perudo-edu:{SLUG}:duel']")
    table = page.locator("[data-activity=duel] .pe-board .pe-die").first
    die = table.get_attribute("aria-label")
    page.reload()
    expect(table).to_be_visible()
    expect(table).to_have_attribute("aria-label", die)
    assert page.evaluate(f"sessionStorage['perudo-edu:{SLUG}:duel']") == before
