"""The cups and the sliders tell of one table, which links, reloads and undo keep."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import perudo_edu as pe
from perudo_edu.errors import BadValue
from tests.screen import Screen


def dashboard(**settings):
    return Screen.of("dashboard", "odds", **settings)


def cups(screen):
    return [int(cup.text) for cup in screen.soup.select(".pe-players b")]


def tap(screen, seat, action="lose"):
    button = screen.soup.select(f"[data-do={action}]")[seat]
    assert not button.has_attr("disabled")
    return screen.press(button)


def enter(screen, *faces, action="pick"):
    for face in faces:
        screen.press(screen.soup.select(f"[data-do={action}]")[face - 1])
    return screen


def visit(query, stored=None):
    screen = dashboard()
    screen.activity.handle({"restore": stored, "query": query})
    return screen


def link(screen):
    return urlencode(screen.activity.query())


def test_a_player_who_goes_out_takes_no_dice_along_and_brings_none():
    screen = dashboard(hand=[4, 4, 1, 1], players=4, total=9, quantity=4, face=3)
    screen.set("players", 3)
    assert (screen.activity.total, screen.at(".pe-true b")) == (9, "53.9%")


def test_one_die_fewer_may_have_been_somebodys_last():
    screen = dashboard(hand=[3, 3], players=3, total=5, quantity=3, face=3)
    assert "Calza (exact)" in screen.text
    assert cups(screen.set("total", 4)) == [2, 2, 0]
    assert "Calza (exact)" not in screen.text
    assert cups(screen.set("players", 3)) == [2, 1, 1]


@pytest.mark.parametrize("settings", [{"rules": "bluff"}, {"palifico": True}, {"players": 2}])
def test_calza_is_not_named_where_there_is_none(settings):
    screen = dashboard(**settings)
    assert "calza" not in (screen.at(".pe-at-answer") + screen.at(".pe-at-calza")).lower()


@pytest.mark.parametrize(
    ("settings", "dice"),
    [
        ({"hidden": 10}, [5, 4, 2, 2, 2]),
        ({"players": 3}, [5, 5, 5]),
        ({"total": 7, "hand": (3, 3, 1), "players": 3}, [3, 2, 2]),
        ({"hand": [], "hidden": 10, "players": 2}, [0, 5, 5]),
        ({"cups": [1, 0, 4], "own": 2}, [2, 1, 0, 4]),
    ],
)
def test_settings_agree_from_the_start(settings, dice):
    screen = dashboard(**settings)
    activity = screen.activity
    assert (sum(cups(screen)), len(cups(screen))) == (sum(dice), len(dice))
    assert activity.total == activity.value.total_dice == sum(dice)
    assert activity.hidden == activity.value.hidden.n == sum(dice[1:])
    assert activity.players == sum(map(bool, dice))


def test_a_hand_from_python_is_the_readers():
    screen = dashboard(hand=[3, 3, 1], hidden=10, quantity=6, face=3)
    assert screen.activity.hand == [3, 3, 1]
    assert screen.at(".pe-working").startswith("You hold 3 and need 3 more among 10")
    screen.activity.handle({"set": "hand", "value": [2]})
    assert (screen.activity.hand, screen.activity.total) == ([2], 11)
    for hand in ([1] * 6, [7], "331", 3):
        with pytest.raises(BadValue):
            pe.Page("dashboard").show("odds", hand=hand)


def test_one_player_cannot_be_set():
    with pytest.raises(BadValue, match="2 to 10"):
        dashboard(players=1)
    assert cups(dashboard().set("players", 1)) == [5] * 5


SETTINGS = st.one_of(
    st.tuples(st.just("hidden"), st.sampled_from([0, 1, 100]) | st.integers(0, 100)),
    st.tuples(st.just("total"), st.integers(0, 106)),
    st.tuples(st.just("players"), st.integers(1, 11)),
    st.tuples(st.just("own"), st.integers(0, 5)),
    st.tuples(st.just("rules"), st.sampled_from(["perudo", "dudo", "bluff"])),
    st.tuples(st.just("palifico"), st.booleans()),
)
TAPS = st.tuples(st.sampled_from(["lose", "calza", "exact", "undo", "see"]), st.integers(0, 3))
CHOICES = st.tuples(st.just("choose"), st.sampled_from(["no", "open", "closed"]))


@settings(max_examples=150)
@given(st.lists(SETTINGS | TAPS | CHOICES, max_size=14))
def test_cups_and_sliders_never_disagree(steps):
    table = dashboard().activity
    for name, value in steps:
        if name in table.fields:
            table.handle({"set": name, "value": value})
            if name != "players" and not table.problems and name != "palifico":
                assert getattr(table, name) == value
        else:
            table.handle({"do": name, "value": value})
        assert table.total == sum(table.dice) == table.value.total_dice
        assert table.players == max(sum(map(bool, table.dice)), 1)
        assert table.hidden == table.value.hidden.n - table.missing
        assert max(table.dice) <= 5 or sum(map(bool, table.cups)) == 9 or 0 in table.cups
    visitor = type(table)(table.t)
    visitor.handle({"restore": None, "query": urlencode(table.query())})
    assert not visitor.problems
    assert visitor.query() == table.query()


def test_no_hidden_dice_and_a_hundred():
    screen = dashboard().set("hidden", 100)
    assert (sum(cups(screen)), len(cups(screen)), screen.activity.players) == (105, 10, 10)
    assert cups(screen.set("quantity", 3).set("hidden", 0)) == [5, 0]
    assert screen.at(".pe-true b") == "100%"
    assert screen.click("Undo").activity.hidden == 100
    assert cups(screen.click("Undo")) == [5] * 5


def test_a_drag_is_one_step_and_loses_no_player_on_its_way():
    screen = dashboard()
    for hidden in (12, 1, 60, 8):
        screen.set("hidden", hidden)
    assert cups(screen) == [5, 2, 2, 2, 2]
    assert cups(screen.click("Undo")) == [5] * 5


def test_last_rounds_hand_is_gone_until_the_new_one_is_in():
    screen = tap(dashboard(hand=[4, 4, 4, 4, 4]), 2)
    assert {die["aria-label"] for die in screen.soup.select(".pe-hand svg")} == {"hidden die"}
    screen = enter(screen, 2, 2).reloaded(dashboard())
    assert screen.at(".pe-working") == "Enter your dice for this round: 3 are missing."
    assert "%" not in screen.at(".pe-answer") + screen.at(".pe-at-map table, .pe-at-map p")
    assert enter(screen, 4, 1, 6).activity.hand == [2, 2, 4, 1, 6]
    assert screen.at(".pe-working").startswith("You hold 2 and need 9 more among 19")


def test_one_more_die_in_the_hand_is_not_a_leftover():
    screen = dashboard(hand=[2, 2]).click("Your dice: more")
    assert screen.at(".pe-true b") == "–"
    assert enter(screen, 5).activity.hand == [2, 2, 5]


def test_palifico_comes_once_for_a_player_and_ends_with_its_round():
    screen = tap(dashboard(cups=[2, 3, 3]), 1)
    assert screen.at(".pe-hint").startswith("Palifico")
    assert not tap(screen, 2).activity.palifico
    screen = visit(link(tap(screen, 1, "calza")))
    assert cups(tap(screen, 1)) == [5, 1, 2, 3]
    assert not screen.activity.palifico


def test_a_bid_above_the_dice_left_comes_down_with_the_new_round():
    assert tap(dashboard(cups=[2], quantity=7), 1).activity.quantity == 6


def test_a_new_game_fills_every_cup_and_can_be_undone():
    screen = tap(dashboard(hand=[6], cups=[0, 2]), 0)
    assert screen.at(".pe-working") == "Player 3 wins the game."
    assert cups(screen.click("New game")) == [5, 5, 5]
    assert cups(screen.click("Undo")) == [0, 0, 2]
    assert screen.click("Undo").activity.hand == [6]


@pytest.mark.parametrize(
    ("numbers", "seats"),
    [
        ({"total": 18, "players": 4}, 4),
        ({"hidden": 2}, 3),
        ({"total": 50, "quantity": 3, "players": 3}, 3),
        ({"total": 5, "players": 2}, 2),
    ],
)
def test_a_new_game_seats_only_those_who_are_there(numbers, seats):
    screen = dashboard()
    for name, value in numbers.items():
        screen.set(name, value)
    assert cups(screen.click("New game")) == [5] * seats


def test_the_loser_of_the_last_game_is_one_of_the_players_of_the_next():
    screen = tap(dashboard(hand=[6], cups=[0, 2]), 0).set("players", 4)
    assert cups(screen.reloaded(dashboard()).click("New game")) == [5] * 4


def test_a_palifico_stays_with_its_player_when_a_seat_is_taken_away():
    screen = dashboard(cups=[1, 4, 2], had=[3]).set("players", 3)
    assert (cups(screen), screen.activity.had) == ([5, 4, 3], [2])


def test_a_player_more_and_then_fewer_moves_no_die():
    assert cups(dashboard(cups=[5, 1, 0, 3]).set("players", 5).set("players", 4)) == [5, 5, 1, 0, 3]


def test_undo_after_a_roll_brings_back_the_hand_and_leaves_the_round():
    screen = enter(tap(dashboard(), 2), 2, 2, 5, 5, 1).click("Roll").click("Undo")
    assert (cups(screen), screen.activity.hand) == ([5, 5, 4, 5, 5], [2, 2, 5, 5, 1])


@pytest.mark.parametrize("slip", [17, 81, "180", "l8"])
def test_undo_after_a_slip_on_total_dice_takes_back_only_that(slip):
    screen = enter(dashboard().click("New game").set("total", 18), 2, 2, 5, 5, 1)
    screen.set("total", slip).click("Undo")
    assert screen.soup.select_one("[data-set=total]")["value"] == "18"
    assert screen.at(".pe-working").startswith("You hold 1 and need 10 more among 13")


def test_while_the_last_round_is_on_show_its_cups_do_nothing_but_dice_and_a_bid_are_taken():
    screen = dashboard(hand=[4, 4, 4, 4, 4])
    earlier = screen.soup
    for seat in (1, 1, 2):
        screen.press(earlier.select("[data-do=lose]")[seat])
    assert "that tap did nothing" in screen.at(".pe-alerts")
    for face in (2, 2, 5, 5, 1):
        screen.press(earlier.select("[data-do=pick]")[face - 1])
    screen.press(earlier.select("[data-set=face]")[4])
    assert cups(screen) == [5, 4, 5, 5, 5]
    assert screen.at(".pe-working").startswith("You hold 3 and need 8 more among 19")


def test_a_wrong_cup_is_put_right_before_any_reply():
    screen = tap(dashboard(), 4)
    earlier = screen.soup
    wrong, right = earlier.select("[data-do=lose]")[1:3]
    screen.press(wrong).press(earlier.select_one("[data-do=undo]")).press(right)
    assert cups(screen) == [5, 5, 4, 5, 4]


def test_a_tap_that_version_2_left_unanswered_counts():
    screen = dashboard()
    screen.activity.handle({"do": "lose", "value": "7 2"})
    assert cups(screen) == [5, 5, 4, 5, 5]


def test_a_die_laid_open_by_mistake_is_taken_back():
    screen = enter(dashboard(rules="bluff", cups=[2, 3]), 6, 2, 4, action="see")
    assert screen.soup.select_one("[data-do=see]").has_attr("disabled")
    assert tap(screen, 1, "unsee").activity.seen == [6, 4]
    assert visit(link(screen)).activity.hidden == 3


def test_a_visitor_gets_the_table_and_an_example_hand():
    mine = dashboard(hand=[2, 5, 5], total=12)
    assert link(mine) == link(dashboard(hand=[6, 1, 3], total=12))
    visitor = visit(link(mine))
    assert (visitor.activity.total, cups(visitor)) == (12, cups(mine))
    assert visitor.at(".pe-working").startswith("Example")
    assert "You hold" not in visitor.text


def test_a_link_says_whether_the_cup_is_covered_and_an_older_one_uncovers_nothing():
    mine = dashboard(hand=[2, 5, 5]).click("Cover")
    assert visit(link(mine)).at(".pe-answer") == mine.at(".pe-answer")
    assert visit("quantity=3", mine.activity.snapshot()).activity.covered


@pytest.mark.parametrize(("loser", "words"), [(0, "Player 2 wins"), (1, "You win")])
def test_a_link_to_a_finished_game_names_the_winner_and_gives_no_advice(loser, words):
    address = link(tap(dashboard(hand=[3], cups=[1]), loser))
    for query in (address, address.replace("&finished=1", "")):
        visitor = visit(query)
        assert visitor.at(".pe-working") == f"{words} the game."
        assert "Dudo" not in visitor.at(".pe-at-answer") + visitor.at(".pe-at-advice")


def test_a_link_to_a_table_with_no_hidden_dice_keeps_its_answer():
    assert visit(link(dashboard(hidden=0, quantity=3))).at(".pe-true b") == "100%"


def test_the_link_of_an_open_round_shows_nobodys_dice():
    screen = tap(dashboard(rules="dudo", cups=[2, 1]), 1).click("Open round")
    before = link(screen)
    assert link(enter(screen, 3, 6, action="see")) == before
    assert visit(before, screen.activity.snapshot()).activity.seen == [3, 6]


def test_a_link_to_another_round_does_not_take_the_hand_for_its_own():
    screen = dashboard()
    earlier = link(screen)
    stored = enter(tap(screen, 1), 1, 2, 3, 4, 5).activity.snapshot()
    assert visit(link(screen), stored).at(".pe-working").startswith("You hold")
    again = visit(earlier, stored)
    assert again.at(".pe-working").startswith("Example")
    assert again.activity.hand == [4, 4, 1, 3, 6]
    assert cups(again.click("Undo")) == [5, 4, 5, 5, 5]
    assert again.activity.hand == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("query", "dice"),
    [
        ("cups=3-0-1&own=2", [2, 3, 0, 1]),
        ("cups=5-5&players=3&hidden=8", [5, 4, 4]),
        ("players=3", [5, 5, 5, 5, 5]),
        ("cups=3-x&hidden=4&players=3", [5, 2, 2]),
    ],
)
def test_links_that_are_typed_or_edited(query, dice):
    assert cups(visit(query)) == dice


@pytest.mark.parametrize(("version", "steps"), [(2, 1), (3, 4)])
def test_stored_state_opens(version, steps):
    sample = Path(__file__).parents[2] / "samples" / f"dashboard-v{version}.json"
    screen = visit("", json.loads(sample.read_text(encoding="utf-8")))
    assert (cups(screen), screen.activity.hand) == ([3, 1, 0, 4], [5, 5, 1])
    assert screen.at(".pe-true") == "At least three fives 59.8%"
    for _ in range(steps):
        screen.click("Undo")
    assert (cups(screen), screen.activity.hand) == ([3, 2, 0, 4], [2, 6, 3])
