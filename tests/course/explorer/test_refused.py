"""No answer is given for a value that the reader did not ask about."""

from math import ceil, log

import pytest
from scipy.stats import binom

from tests.screen import Screen


def explorer(**settings):
    return Screen.of("explorer", "explorer", **settings)


def box(screen, name):
    return screen.soup.select_one(f"input[type=text][data-set={name}]")["value"]


def answers(screen):
    return bool(screen.soup.select(".pe-stats, [data-figure], table, .pe-working"))


def test_a_refused_chance_stays_unanswered_while_other_values_are_set():
    screen = explorer(mode="solve", p="1/6").set("target", "95").set("k", "1")
    assert box(screen, "target") == "95" and "“95”" in screen.at(".pe-alerts")
    assert not answers(screen)
    assert "With a chance of at least" in screen.at(".pe-status")
    assert screen.set("target", "95%").at(".pe-stats dd") == str(ceil(log(0.05) / log(5 / 6)))


@pytest.mark.parametrize(
    "settings",
    [
        {"relation": "between"},
        {"mode": "test"},
        {"mode": "simulate"},
        *({"mode": "solve", "unknown": unknown} for unknown in "nkp"),
    ],
)
def test_every_box_on_show_holds_back_the_answer(settings):
    screen = explorer(**settings)
    for typed in screen.soup.select("input[type=text]"):
        assert not answers(screen.set(typed["data-set"], "x"))
        assert answers(screen.set(typed["data-set"], typed["value"]))


def test_a_value_that_the_answer_does_not_need_waits_in_its_box():
    screen = explorer(mode="solve").set("p", "30")
    assert answers(screen.set("unknown", "p"))
    assert not answers(screen.set("mode", "chance"))
    assert box(screen, "p") == "30"
    assert screen.set("percent", 30).at(".pe-stats dd") == f"{binom.sf(7, 20, 0.3):.4f}"


def test_a_bad_number_in_a_link_is_not_answered_as_the_default():
    screen = explorer()
    screen.activity.handle({"restore": None, "query": "mode=solve&k=1&target=95"})
    assert box(screen, "target") == "95" and not answers(screen)
    assert "default" not in screen.text


def test_the_lessons_question_waits_too():
    screen = Screen.of("04-at-least", "any").set("n", "twenty").set("k", "3")
    assert box(screen, "n") == "twenty" and not answers(screen)
