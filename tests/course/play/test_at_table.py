"""Pupils at a class's table, each through the controls of their own phone."""

import json
from contextlib import closing
from random import Random

import pytest

from perudo_edu.classroom import referee, seating, tables
from perudo_edu.classroom.log import Log
from perudo_edu.course.live import seats
from perudo_edu.course.slots import Slot
from perudo_edu.game import Dudo, Obligar
from perudo_edu.rules import Bid
from tests.classroom.playing import joined, make_a_move, on_turn, play_rounds, seated
from tests.course.play.table import press
from tests.screen import Screen, scene_of

HANDS = [[4, 4, 1, 3, 6], [2, 2, 3, 5, 5], [4, 6, 6, 2, 3]]
OTHERS = [[5, 6, 6, 2, 2], [1, 4, 4, 4, 4], [3, 3, 5, 1, 1]]


@pytest.fixture
def log(tmp_path):
    with closing(Log(tmp_path / "10b.sqlite", "10b")) as opened:
        opened.database.writer.execute("PRAGMA synchronous = OFF")
        yield opened


def phone(log, pupil, lang="en"):
    play = Slot("play", lang, "game", {}).open().activity
    return Screen(seats.for_pupil(log, pupil, play, "play", "game"))


def the_table(log):
    return tables.open_tables(log)[0]


def phones(log):
    """In the order of play, from the seat on turn."""
    table = the_table(log)
    order = table.seats[table.game.turn :] + table.seats[: table.game.turn]
    return [phone(log, seat.pupil) for seat in order]


def news(screen):
    screen.activity.handle({"do": "news", "tick": True})
    return screen


def dice_shown(screen):
    return [len(held.select(".pe-die")) for held in screen.soup.select(".pe-held")]


def sent(screen):
    activity = screen.activity
    return json.dumps([activity.html(), activity.snapshot(), activity.passing(), activity.effects])


def test_two_pupils_join_and_either_starts(log):
    first, second = (phone(log, pupil) for pupil in joined(log, 2))
    assert "Start with bots" in first.click("Join a table").text
    second.click("Join a table")
    assert [name.text for name in news(first).soup.select(".pe-name")] == [
        pupil.alias for pupil in log.pupils()
    ]
    start = first.soup.select_one("[data-do=start_table]")
    second.click("Start")
    assert dice_shown(first.press(start)) == dice_shown(second) == [3, 0]
    assert not first.at(".pe-alerts")


def test_the_own_game_waits_while_the_teacher_seats_the_pupil(log):
    screen = phone(log, joined(log, 1)[0]).click("Start the game")
    alone = screen.activity.snapshot()["state"]
    assert "Join a table" in screen.text
    seating.seat_everyone(log)
    screen.activity.handle({"do": "tick", "tick": True})
    assert "Table 1" in news(screen).text
    assert screen.activity.snapshot()["state"] == alone
    assert "Give up or start again" in screen.click("Leave the table").text


@pytest.mark.parametrize("rules", ["short", "perudo", "bluff", "dudo"])
def test_a_whole_game_ends_in_each_pupils_review(log, rules):
    tables.set_up(log, rules=rules, coach=rules == "short")
    seated(log, 3)
    screens, rng = phones(log), Random(rules)
    weights = {"bid": 4, "go_on": 8, "dudo": 8, "join": 0, "wait_in_review": 0}
    while playing := [screen for screen in screens if screen.soup.select(".pe-moves")]:
        for screen in playing:
            buttons = screen.soup.select(".pe-moves button:not([disabled])")
            chances = [weights.get(button["data-do"], 1) for button in buttons]
            if any(chances):
                assert not screen.press(rng.choices(buttons, chances)[0]).at(".pe-alerts")
    assert sum("You win the game." in screen.at(".pe-result") for screen in screens) == 1
    for screen in screens:
        screen.click("Play again")
    assert len(screens[0].soup.select(".pe-seated .pe-name")) == 3


def test_a_phone_is_sent_nothing_of_other_cups(log, deal):
    tables.set_up(log, rules="bluff", coach=True)
    seated(log, 3)
    make_a_move(log, the_table(log), Bid(2, 4))
    table = the_table(log)
    (seed,) = log.database.writer.execute("SELECT seed FROM tables").fetchone()

    def wire(hands, seat):
        deal(hands)
        with closing(Log(log.path)) as restarted:
            screen = phone(restarted, table.seats[seat].pupil)
            wires = [sent(screen)]
            if screen.soup.select("[data-do=reroll]"):
                wires.append(sent(press(screen, "reroll")))
            return wires

    for seat in range(3):
        same_cup = [HANDS[at] if at == seat else OTHERS[at] for at in range(3)]
        assert wire(HANDS, seat) == wire(same_cup, seat) != wire(OTHERS, seat)
        assert seed[:12] not in str(wire(HANDS, seat))


def test_a_move_out_of_turn_twice_or_second_is_refused(log):
    tables.set_up(log, rules="perudo")
    seated(log, 3)
    first, second, third = phones(log)
    second.activity.handle({"do": "bid"})
    assert second.at(".pe-alerts") == "It is not your turn."
    bid = first.soup.select_one("[data-do=bid]")
    assert first.press(bid).press(bid).at(".pe-alerts") == "You have already made your move."
    calza = third.soup.select_one("[data-do=call_calza]")
    press(second, "bid")
    assert "Another move came first" in news(third.press(calza)).at(".pe-alerts")
    assert len(the_table(log).moves) == 2


def test_two_taps_in_one_message_are_one_move_and_the_pupil_is_told_so(log):
    """Taps queue up while a phone waits for a slow reply."""
    seated(log, 3)
    first = phones(log)[0]
    tap = {"do": "bid", "scene": scene_of(first.soup.select_one("[data-do=bid]"))}
    first.activity.handle(tap, tap)
    assert first.at(".pe-alerts") == "You have already made your move."
    assert len(the_table(log).moves) == 1


def test_other_news_costs_neither_the_draft_nor_the_tap(log):
    seated(log, 3)
    first, second, _ = phones(log)
    bid = (
        first.press(first.soup.select("[data-do=pick_face]")[4])
        .click("Quantity: more")
        .soup.select_one("[data-do=bid]")
    )
    second.click("Leave the table")
    tables.set_up(log, coach=True)
    referee.hurry(log, on_turn(the_table(log)), True)
    assert "Move within 15 seconds." in news(first).text
    assert "Bot for" in first.at(".pe-board")
    tables.set_up(log, paused=True)
    assert "paused" in news(first).press(bid).at(".pe-alerts")
    assert not the_table(log).moves
    tables.set_up(log, paused=False)
    assert not news(first).at(".pe-alerts")
    first.press(bid)
    assert [made.written for made in the_table(log).moves] == ["2x5"]


def test_each_sees_each_reveal_until_they_go_on(log):
    tables.set_up(log, rules="plain")
    seated(log, 3)
    first, second, third = phones(log)
    press(first, "bid")
    press(second, "dudo").click("Next round")
    shown = third.at(".pe-board")
    assert dice_shown(first) == dice_shown(third) == [5, 5, 5]
    assert dice_shown(second)[1:] == [0, 0]
    press(first.click("Next round") if "You open" not in second.text else second, "bid")
    assert news(third).at(".pe-board") == shown
    assert dice_shown(third.click("Next round"))[1:] == [0, 0]


def test_one_who_slept_gets_the_seat_back(log):
    tables.set_up(log, rules="plain")
    seated(log, 3)
    first, second, _ = phones(log)
    bid = first.soup.select_one("[data-do=bid]")
    referee.let_a_bot_move(log, on_turn(the_table(log)))
    assert "A bot had already moved for you" in first.press(bid).at(".pe-alerts")
    assert "Bot for" in second.at(".pe-told")
    assert "The bot in your seat bids" in first.at(".pe-told")
    play_rounds(log, 3)
    assert "Round 3" in first.click("I am back").text
    assert "Bot for" not in second.text


def test_the_coach_speaks_only_if_the_teacher_allows_it(log):
    seated(log, 3)
    first, second, _ = phones(log)
    press(first, "bid")
    second.activity.handle({"set": "coach", "value": "odds"})
    assert "%" not in second.text
    tables.set_up(log, coach=True)
    assert "%" in news(second).at("[data-do=dudo]")
    assert "You said 70%" in second.click("Ask me first").click("70%").text
    assert "You said 70%" in second.reloaded(phone(log, second.activity.pupil)).text


def test_one_who_is_out_sees_no_cup_and_may_move_on(log):
    tables.set_up(log, rules="dudo")
    seated(log, 4)
    out = phones(log)[0]
    while not ((game := the_table(log).game).choosing and 0 in game.dice):
        hopeless = Bid(sum(game.dice), 6)  # whoever opens loses, and opens again
        move = Dudo() if game.bids else hopeless
        make_a_move(log, the_table(log), move)
    make_a_move(log, the_table(log), Obligar("open"))
    assert dice_shown(out.click("Skip to the present")) == [0, 0, 0, 0]
    assert "You finish in place 4 of 4." in out.click("See the review").text
    assert "Table 2" in out.click("Watch the others finish").click("Join another table").text


def test_a_latecomer_takes_a_bots_seat(log):
    seated(log, 2)
    play_rounds(log, 1)
    late = phone(log, joined(log, 1)[0], "de").click("An einen Tisch setzen")
    assert dice_shown(late)[0] > 0 and dice_shown(late)[1:] == [0, 0]
    assert "Bot" not in late.at(".pe-board")


def test_a_latecomer_is_not_given_the_moves_of_an_erased_pupil(log):
    seated(log, 3)
    erased = on_turn(the_table(log)).own.pupil
    play_rounds(log, 1)
    late = phone(log, joined(log, 1)[0])
    log.remove(erased)
    late.click("Join a table")
    seating.end_all(log)
    assert "You bid" not in late.text


def test_an_ended_game_takes_no_move_and_lifts_no_cup(log):
    seated(log, 3)
    first = phones(log)[0]
    bid = first.soup.select_one("[data-do=bid]")
    seating.end_all(log)
    assert first.press(bid).at(".pe-alerts") == "Your teacher has ended this game."
    assert first.at(".pe-result h2") == "The game was not finished."
    assert not first.soup.select(".pe-die")
    assert "Table 1" in first.click("Play again").text
