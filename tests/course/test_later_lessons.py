"""What the activities of lessons 5, 6 and 8 say and do."""

import pytest
from scipy.stats import binom

import perudo_edu as pe
from perudo_edu.course.decide.tables import DILEMMAS
from perudo_edu.strategy.advice import DOUBTS_BELOW
from perudo_edu.text import language
from perudo_edu.text.advice import move_name
from tests.screen import Screen


def test_the_answer_waits_for_the_guess():
    for slug, name, answer in (
        ("05-mean", "predict", "59.6%"),
        ("08-bayes", "predict", "71.4%"),
        ("08-bayes", "screening", "15.4%"),
    ):
        screen = Screen.of(slug, name)
        assert answer not in screen.text
        assert answer in screen.click("Lock in my guess").text


def test_the_average_settles_near_the_mean_and_survives_a_reload():
    screen = Screen.of("05-mean", "average").click("Roll 1,000 rounds").click("Roll 1 round")
    heights = screen.figures[0]["data"][0]["y"]
    average = sum(k * rounds for k, rounds in enumerate(heights)) / 1001
    assert sum(heights) == 1001
    assert average == pytest.approx(20 / 3, abs=0.45)  # over six standard errors
    assert f"Average {average:.2f}" in screen.text
    assert screen.reloaded(Screen.of("05-mean", "average")).text == screen.text


def test_a_half_is_rounded_down():
    screen = Screen.of("05-mean", "rounding")
    assert "Last dark bar 7 Its chance 52.1% Next bar 33.9%" in screen.text
    screen.set("jokers", False).set("hidden", 15)
    assert "Last dark bar 2 Its chance 74.0%" in screen.text
    assert screen.figures[0]["layout"]["annotations"][0]["text"] == "mean 2.50"


def test_the_table_grows_from_5_to_1000_dice():
    screen = Screen.of("05-mean", "grow")
    assert screen.figures[0]["data"][0]["x"] == [0, 1, 2, 3, 4, 5]
    assert "σ 14.91" in screen.set("size", 14).text
    assert screen.figures[0]["layout"]["xaxis"]["range"] == [-0.6, 1000.6]


def test_the_sigma_rules_stand_beside_exact_values():
    screen = Screen.of("05-mean", "sigma").click("2σ")
    assert screen.at(".pe-lit") == "μ ± 2σ 3 to 10 94.5% 95.4%"


def test_both_ways_to_break_the_curve():
    screen = Screen.of("05-mean", "curve")
    assert "negative" not in screen.text
    assert "negative number of hits" in screen.click("1/36").set("size", 3).text
    assert min(screen.figures[0]["data"][-1]["x"]) < -1
    screen.click("1/6").set("size", 8).set("needed", 36)
    assert "(exact) 0.021% Hatched area (curve) 0.007%" in screen.text


def test_a_move_is_chosen_before_it_is_played_out():
    screen = Screen.of("06-decide", "predict")
    assert "Per round" not in screen.text
    screen.click("Calza (exact)").click("Roll 1,000 rounds")
    assert screen.at(".pe-lit").startswith("Calza")
    cells = screen.soup.select("tbody td:last-child")
    averages = [float(cell.text.replace("−", "-")) for cell in cells]
    assert averages == pytest.approx([-0.567, -0.661, -0.521, -0.818], abs=0.11)


def test_the_best_move_differs_from_table_to_table():
    screen = Screen.of("06-decide", "dilemmas")
    assert "≈ −0.92. Another move" in screen.click("Dudo (doubt)").at(".pe-bad")
    for move in ("Raise to eight fives", "Dudo (doubt)", "Calza (exact)", "Raise to six sixes"):
        assert not screen.soup.select(".pe-costs")
        assert move in screen.click(move).at(".pe-cheapest")
        screen.press(screen.soup.select_one("[data-do=advance]"))


def worths(screen):
    moves = screen.soup.select(".pe-cost-words")
    return {move.b.text.removeprefix("★ "): move.span.text.split()[-1] for move in moves}


def test_the_corrections_lead_from_the_simple_model_to_the_dashboard():
    screen, false = Screen.of("06-decide", "corrections"), binom.cdf(6, 20, 1 / 3)
    costs = Screen.of("06-decide", "costs").click("0.521").click("Next").click("−0.52")
    assert len(worths(costs)) == 4 and worths(screen).items() >= worths(costs).items()
    rival = worths(screen.set("model", "rival"))["Dudo (doubt)"]
    assert rival == f"−{1 - false - false / 4:.2f}"
    dashboard = Screen.of("dashboard", "odds", quantity=10)
    options = dashboard.soup.select_one(".pe-at-advice tbody")
    rows = {row.th.text: row.select("td")[-1].text for row in options.select("tr")}
    last = worths(screen.set("model", "next"))
    shared = rows.keys() & last.keys()
    assert len(shared) >= 3
    assert all(rows[move] == last[move] for move in shared)
    assert dashboard.at(".pe-at-advice .pe-lit th") in screen.at(".pe-cheapest")


def test_the_next_players_doubt_can_be_added_up_from_the_rows():
    screen = Screen.of("06-decide", "next-player").set("quantity", 12)
    doubts = [held for held in range(6) if binom.sf(11 - held, 20, 1 / 3) < DOUBTS_BELOW]
    assert [int(row.th.text) for row in screen.soup.select(".pe-lit")] == doubts
    assert f"doubts it with a chance of {binom.cdf(doubts[-1], 5, 1 / 3):.1%}" in screen.text


def test_a_dilemma_says_where_the_dashboard_advises_otherwise():
    screen = Screen.of("06-decide", "dilemmas")
    simple = "Raise to eight fives", "Dudo (doubt)", "Calza (exact)", "Raise to six sixes"
    for move, view in zip(simple, DILEMMAS, strict=True):
        advised = move_name(language(), pe.advise(view)[0].move, view.rules)
        assert (f"differs: {advised}." in screen.click(move).text) == (advised != move)
        screen.press(screen.soup.select_one("[data-do=advance]"))


def test_calza_pays_at_a_small_table():
    screen = Screen.of("06-decide", "ladder")
    assert "not the best move" in screen.text
    assert "best against four fours" in screen.set("short", True).set("hidden", 4).text
    assert "ties for best against five fours" in screen.text  # calza and dudo both cost 11/27


@pytest.mark.parametrize(
    ("name", "found", "short", "wasteful"),
    [("largest-k", 5, 6, 4), ("smallest-n", 17, 16, 18), ("smallest-p", 26, 25, 27)],
)
def test_a_search_shows_only_what_was_tried(name, found, short, wasteful):
    screen = Screen.of("06-decide", name)
    assert "misses the target" in screen.set("value", short).text
    assert "Can you go" in screen.set("value", wasteful).text
    assert len(screen.figures[0]["data"][0]["x"]) == 3
    assert "Found it" in screen.set("value", found).text
    assert len(screen.figures[0]["data"][0]["x"]) > 10


def test_the_old_bets():
    screen = Screen.of("06-decide", "gamblers").click("At least one six in 4 rolls of a die")
    assert "51.8% and 49.1%" in screen.at(".pe-good")
    screen.click("Next").click("At least one six with 6 dice")
    assert "59.7%, 61.9% and 66.5%" in screen.at(".pe-good")


@pytest.mark.parametrize(
    ("quarters", "left", "chance"), [(0, 20, "100%"), (2, 28, "71.4%"), (4, 36, "55.6%")]
)
def test_a_raise_rules_cups_out(quarters, left, chance):
    screen = Screen.of("08-bayes", "cups").set("quarters", quarters)
    assert len(screen.soup.select(".pe-cups-grid svg")) == 2 * 36
    screen.set("raised", True)
    assert len(screen.soup.select(".pe-cups-grid svg")) == 2 * left
    assert f"possible: {left}. With a hit: 20. That is {chance}" in screen.text
    assert chance in Screen.of("08-bayes", "tree").set("quarters", quarters).at(".pe-formula")


def test_bluffing_leads_back_to_the_binomial_answer():
    screen = Screen.of("08-bayes", "shift")
    assert "binomial 33.9% Bid true, given the raise 64.1%" in screen.text
    assert "given the raise 33.9%" in screen.set("bluff", 100).text


def test_the_simulation_ends_on_bayes_line_and_starts_anew_for_another_bidder():
    screen = Screen.of("08-bayes", "watch").click("Roll 10,000 rounds").settle()
    line = screen.figures[0]["data"][0]
    assert line["x"][-1] == 10_000
    assert line["y"][-1] == pytest.approx(47.6, abs=5)  # six standard errors
    assert screen.set("bluff", 50).figures[0]["data"][0]["x"] == []


@pytest.mark.parametrize(
    ("slug", "right", "wrong", "feedback"),
    [
        ("05-mean", 0.9598, 0.9545, "sigma rule"),
        ("06-decide", 23, 24, "mean eight"),
        ("08-bayes", 131 / (131 + 112 * 0.3), 131 / 243, "before you know"),
    ],
)
def test_python_tasks(slug, right, wrong, feedback):
    page = pe.Page(slug)
    assert "pe-good" in page.check(right)
    assert feedback in page.check(wrong)
