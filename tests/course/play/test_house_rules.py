"""The two rules on which editions differ, from the library to a stored game."""

import json
from pathlib import Path

import pytest

import perudo_edu as pe
from perudo_edu.text import language
from perudo_edu.text.rule_card import rule_card
from tests.screen import Screen

SAMPLES = Path(__file__).parents[2] / "samples"


def opened(stored):
    screen = Screen.of("play", "game")
    screen.activity.handle({"restore": stored})
    return screen


def test_calza_with_two_players_can_end_the_game():
    def bid_on(**house):
        rules = pe.Rules.preset("perudo", **house)
        return pe.Game.start([[4, 4], [2]], rules, seed=1)

    with pytest.raises(pe.IllegalMove, match="two players"):
        bid_on().bid(pe.Bid(2, 4)).calza()
    game = bid_on(calza_with_two_players=True)
    assert game.bid(pe.Bid(2, 4)).calza().dice == (2, 2)
    assert game.bid(pe.Bid(1, 4)).calza().winner == 0


def test_the_rule_card_words_both_as_no_choice_of_ours():
    rules = pe.Rules(may_lower_face=False, calza_with_two_players=True)
    lines = [str(line) for part in rule_card(language("en"), rules).values() for line in part]
    assert "Calza is allowed with two players left too." in lines
    assert "Raise the quantity, the face or both, but never lower the face." in lines
    assert "A round may not open on jokers." in lines


def test_play_takes_both():
    screen = Screen.of("play", "game")
    assert "Editions differ" in screen.text
    screen.set("may_lower_face", False).set("calza_with_two_players", True).click("Start the game")
    rules = screen.reloaded(Screen.of("play", "game")).activity.saved.sitting.game.rules
    assert rules == pe.Rules(may_lower_face=False, calza_with_two_players=True)


def test_norwegian_settings_of_version_1_gain_no_house_rule():
    stored = {"version": 1, "state": {"rules": "norwegian", "calza_by": "turn"}}
    assert opened(stored).activity.house_rules() == {}


def test_the_stored_format_of_version_2():
    stored = json.loads((SAMPLES / "play-2.json").read_text(encoding="utf-8"))
    play = opened(stored).activity
    assert play.saved.sitting.game.rules.calza_with_two_players
    assert play.saved.sitting.written == stored["state"].pop("game")["moves"]
    assert play.snapshot()["state"].items() >= stored["state"].items()


def test_a_game_in_progress_is_ended_only_after_asking():
    screen = Screen.of("play", "game").click("Start the game").click("Give up or start again")
    asking = {button["data-do"] for button in screen.soup.select("[data-confirm]")}
    assert asking == {"start", "set_up"}
