import json
from pathlib import Path

import pytest
from plotly.graph_objects import Figure
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.views import theme
from tests.screen import Screen


@pytest.fixture
def screen():
    return Screen(pe.dashboard().activity)


def coloured(figure, colour):
    bars = figure["data"][0]
    return [x for x, c in zip(bars["x"], bars["marker"]["color"], strict=True) if c == colour]


def test_it_opens_on_the_worked_example(screen):
    assert screen.at(".pe-true") == "At least eleven fours 33.9%"
    assert screen.at(".pe-exact") == "Exactly (calza) 14.8%"
    assert "Mean 9.67 Highest bid ≥ 50% ten fours Advice" in screen.text
    tail, calza = screen.figures
    assert coloured(tail, theme.FELT) == list(range(11, 26))
    assert coloured(calza, theme.AMBER) == [11]
    assert calza["data"][1]["x"] == [9, 10]
    assert screen.at(".pe-at-tails .pe-lit") == "8 1.1% 33.9%"
    assert screen.at(".pe-at-means .pe-lit") == "20 3.33 3 (67.1%) 6.67 7 (52.1%)"
    assert screen.at(".pe-at-players .pe-lit") == "5 25 4.17 8.33"


def test_axes_stand_still_while_the_bid_moves(screen):
    def axes():
        return [(figure["layout"]["xaxis"], figure["layout"]["yaxis"]) for figure in screen.figures]

    before = axes()
    for quantity in (1, 25):
        screen.set("quantity", quantity)
        assert axes() == before


@pytest.mark.parametrize(
    ("name", "value"), [("palifico", True), ("jokers", False), ("rules", "plain")]
)
def test_without_jokers(screen, name, value):
    assert "43.3%" in screen.set("quantity", 6).set(name, value).at(".pe-true")


def test_an_impossible_bid_is_said_to_be(screen):
    assert screen.set("quantity", 24).at(".pe-true b") == "0%"
    assert screen.at(".pe-working").startswith("Example: Impossible")


def test_players_total_and_hidden_tell_of_one_table(screen):
    def table():
        return screen.activity.players, screen.activity.total, screen.activity.hidden

    screen.set("players", 3)
    assert table() == (3, 15, 10)
    screen.set("total", "28")
    assert table() == (6, 28, 23)
    screen.click("Your dice: less")
    assert table() == (6, 27, 23)
    assert "4 to 104" in screen.set("total", 200).text
    screen.set("total", 2)
    assert "4 to 104" in screen.at("[role=alert]")
    assert table() == (6, 27, 23)


def test_setting_dice_by_tapping(screen):
    screen.press(screen.soup.select(".pe-hand button")[0])
    for face in (2, 2, 5, 5, 1, 6):  # the last is one too many
        screen.press(screen.soup.select(".pe-picker button")[face - 1])
    assert screen.activity.hand == [2, 2, 5, 5, 1]
    screen.press(screen.soup.select(".pe-hand button")[1])
    screen.press(screen.soup.select("[data-do=pick]")[2]).click("Done")
    assert screen.press(screen.soup.select("[data-do=pick]")[5]).activity.hand == [2, 3, 5, 5, 1]


def test_a_face_starts_a_real_hand_in_place_of_the_example(screen):
    assert screen.press(screen.soup.select("[data-do=pick]")[1]).activity.hand == [2]
    assert screen.at(".pe-working") == "Enter your dice for this round: 4 are missing."


def test_a_refused_number_gets_no_answer_until_it_is_corrected(screen):
    screen.set("total", "1 8").set("quantity", 8)
    assert screen.soup.select_one("[data-set=total]")["value"] == "1 8"
    assert screen.at(".pe-working") == "No answer until you correct “Total dice”."
    assert "%" not in screen.at(".pe-answer") + screen.at(".pe-at-advice")
    assert screen.set("total", "18").at(".pe-true b") == f"{binom.sf(4, 13, 1 / 3):.1%}"


def test_other_rules_leave_the_jokers_as_the_reader_chose(screen):
    assert screen.set("rules", "plain").set("rules", "dudo").activity.jokers
    assert not screen.set("jokers", False).set("rules", "norwegian").activity.jokers
    assert screen.at(".pe-true b") == Screen.of("dashboard", "odds", rules="plain").at(".pe-true b")
    screen = screen.set("rules", "plain").reloaded(Screen.of("dashboard", "odds"))
    assert not screen.set("rules", "perudo").activity.jokers


def test_a_program_that_sets_the_rules_gets_their_jokers():
    dash = pe.dashboard(jokers=False)
    dash.rules = "dudo"
    assert dash.jokers


def test_rolls_differ_between_visitors():
    hands = {tuple(Screen(pe.dashboard().activity).click("Roll").activity.hand) for _ in range(6)}
    assert len(hands) > 1


def test_a_covered_cup_gives_nothing_away():
    one, other = (
        Screen.of("dashboard", "odds", hand=hand).click("Cover")
        for hand in ([4, 4, 1, 3, 6], [2, 2, 2, 5, 5])
    )
    assert one.activity.html() == other.activity.html()
    assert one.at(".pe-true b") == f"{binom.sf(10, 25, 1 / 3):.1%}"
    one.activity.handle({"do": "save_map"})
    assert not one.activity.effects
    assert "You hold 3" in one.click("Uncover").text


def test_the_map_marks_raises_and_gives_reasons(screen):
    screen.press(screen.soup.select_one('[data-value="7x4"]'))
    legal = {cell["data-value"] for cell in screen.soup.select(".pe-map button:not(.pe-no)")}
    assert {"7x5", "8x2", "4x1"} <= legal
    assert not {"6x6", "7x2", "3x1"} & legal
    assert "half the quantity" in screen.at(".pe-key")
    assert "never lower the face" in screen.set("rules", "norwegian").at(".pe-key")


def test_the_map_can_be_saved(screen):
    screen.activity.handle({"do": "save_map"})
    (heat,) = Figure(screen.activity.effects[0]["image"]).data
    assert heat.z[heat.y.index("11")][3] == 393458651 / 1162261467
    assert (heat.textfont.color, heat.colorscale[-1][1]) == (theme.INK, "#5aa794")


def test_calza_is_not_advised_where_it_is_forbidden(screen):
    assert "Calza (exact)" in screen.at(".pe-at-advice")
    assert "Calza (exact)" not in screen.set("players", 2).at(".pe-at-advice")
    assert "two players left" in screen.text


def test_a_link_sets_all_but_the_hand(screen):
    screen.click("Roll")
    hand = screen.activity.hand
    screen.activity.handle(
        {"restore": screen.activity.snapshot(), "query": "?Quantity=4&hidden=7&rules=BLUFF"}
    )
    assert screen.activity.hand == hand
    assert screen.activity.query() == {
        "quantity": "4",
        "face": "4",
        "hidden": "7",
        "players": "5",
        "rules": "bluff",
        "jokers": "1",
        "palifico": "0",
        "own": "5",
        "covered": "0",
        "finished": "0",
        "cups": "2-2-2-1",
        "had": "",
        "obligar": "no",
        "seen": "",
    }


def test_a_bad_link_gets_a_message_and_the_default(screen):
    screen.activity.handle({"restore": None, "query": "hidden=<b>9</b>&face=9&quantity=10"})
    assert "“<b>9</b>” is not a whole number" in screen.at("[role=alert]")
    assert "Face: “9”" in screen.at("[role=alert]")
    assert "52.1%" in screen.at(".pe-true")


def test_stored_state_of_version_1_opens(screen):
    sample = Path(__file__).parents[2] / "samples" / "dashboard-v1.json"
    screen.activity.handle({"restore": json.loads(sample.read_text(encoding="utf-8"))})
    assert screen.activity.hand == [5, 5, 1]
    assert screen.at(".pe-true") == "At least four fives 55.6%"
