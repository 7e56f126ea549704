"""On the teacher's page, new sheets get new numbers, and what was printed keeps its key."""

import json
import re
from base64 import b64decode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from perudo_edu.course.teacher import printing
from tests.screen import Screen

SAMPLES = Path(__file__).parents[2] / "samples"


def lesson_sheets():
    return Screen.of("teacher", "worksheets").set("versions", 2)


def own_test():
    screen = Screen.of("teacher", "own-test").click("Add: Example 1").click("Add: Example 2")
    return screen.set("versions", 2)


def download(screen, label):
    effect = screen.click(label).activity.effects.pop()
    return effect["download"], b64decode(effect["base64"]).decode()


def seed_on(screen, label="Answer key"):
    return re.search(r"Seed (\d+)", download(screen, label)[1])[1]


def names(screen):
    return [name.get_text() for name in screen.soup.select(".pe-printed b")]


def restored(name, stored):
    screen = Screen.of("teacher", name)
    screen.activity.handle({"restore": stored})
    return screen


def sample(file):
    return json.loads((SAMPLES / file).read_bytes())


@pytest.mark.parametrize(
    ("opened", "sheets", "key"),
    [
        (lesson_sheets, "Worksheets", "Answer key"),
        (lesson_sheets, "Exit tickets", "Key to the tickets"),
        (own_test, "Test sheets", "Answer key"),
    ],
)
def test_another_visitor_gets_another_key_and_only_the_key_has_the_seed(opened, sheets, key):
    screen = opened()
    name, html = download(screen, sheets)
    seed = seed_on(screen, key)
    assert len(seed) == 20 and seed != seed_on(opened(), key)
    assert seed not in name + html + screen.activity.html()
    assert download(opened().set("seed", seed), sheets) == (name, html)


def test_each_lesson_and_its_tickets_have_a_seed_of_their_own_and_keep_it():
    screen = lesson_sheets()
    fourth, tickets = seed_on(screen), seed_on(screen, "Key to the tickets")
    third = seed_on(screen.set("lesson", 3))
    assert seed_on(screen.set("lesson", 4)) == fourth
    assert len({fourth, tickets, third, seed_on(screen.click("New numbers"))}) == 4
    assert seed_on(screen.set("lesson", 3)) == third


def add_both(screen):
    screen.click("Add: Example 1").click("Add: Example 2")


@pytest.mark.parametrize("typed", ["", "7"])
@pytest.mark.parametrize(
    "change",
    [
        lambda screen: screen.click("New numbers"),
        lambda screen: screen.set("title", "Resit"),
        lambda screen: add_both(screen.click("Start again")),
        lambda screen: add_both(screen.click("Remove question 1").click("Remove question 1")),
    ],
    ids=["new numbers", "resit", "start again", "last question removed"],
)
def test_the_next_test_has_new_numbers_and_the_last_keeps_its_key(change, typed):
    screen = own_test().set("seed", typed)
    sheets, key = download(screen, "Test sheets"), download(screen, "Answer key")
    (name,) = names(screen)
    change(screen)
    assert f"Seed {seed_on(screen)}<" not in key[1]
    screen = screen.click("Start again").reloaded(Screen.of("teacher", "own-test"))
    assert download(screen, f"Answer key: {name}") == key
    assert download(screen, f"Sheets: {name}") == sheets
    assert len(names(screen)) == 2
    assert name not in names(screen.click(f"Remove: {name}")) and len(names(screen)) == 1


def test_other_marks_or_a_slip_in_the_title_keep_the_numbers_and_a_question_more_does_not():
    screen = own_test()
    seed = seed_on(screen)
    screen.set("title", "x").set("title", "").click("Marks, Question 1: more")
    assert seed_on(screen.click("Move question 1 down")) == seed
    assert seed_on(screen.click("Add: Example 3")) != seed


def test_the_kept_key_covers_every_version_that_was_printed():
    screen = lesson_sheets().set("versions", 3).click("Worksheets")
    assert "Version 2" not in download(screen.set("versions", 1), "Worksheets")[1]
    (name,) = names(screen)
    assert "Version 3" in download(screen, f"Answer key: {name}")[1]


def test_a_typed_seed_is_not_the_default_of_the_next_visit():
    screen = lesson_sheets().set("seed", "1")
    assert download(screen, "Worksheets")[0] == "worksheets-lesson4-seed1-en.html"
    assert "can guess" in screen.text
    screen = screen.reloaded(Screen.of("teacher", "worksheets"))
    assert seed_on(screen) == "1" and len(seed_on(screen.set("lesson", 5))) == 20


def test_a_full_list_refuses_a_new_set_and_drops_none(monkeypatch):
    monkeypatch.setattr(printing, "MAX_PRINTOUTS", 1)
    screen = lesson_sheets()
    seed, before = seed_on(screen), names(screen)
    assert "Remove an old one" in screen.click("Exit tickets").text and not screen.activity.effects
    assert (seed_on(screen), names(screen)) == (seed, before)


def test_a_late_tap_acts_on_the_question_that_was_on_show():
    screen = own_test().click("Add: Example 3")
    first, second, third = screen.soup.select("[data-do=remove]")
    screen.press(first).press(second).press(first)
    assert "no longer in the list" in screen.text
    assert [left["data-value"] for left in screen.soup.select("[data-do=remove]")] == [
        third["data-value"]
    ]


def test_a_test_of_version_1_keeps_its_key_and_its_letters():
    screen = restored("own-test", sample("own-test-v1.json"))
    assert download(screen, "Answer key")[0] == "key-test-BKFWV-en.html"
    assert "223456789" not in screen.activity.html()
    assert seed_on(screen.click("Start again"), "Answer key: 10c · BKFWV") == "223456789"


def test_a_test_of_version_1_that_had_a_question_twice_still_has():
    stored = sample("own-test-v1.json")
    stored["state"] |= {"items": [["at-most", 2, 0]] * 6, "versions": 1}
    screen = restored("own-test", stored)

    def different():
        page = BeautifulSoup(download(screen, "Test sheets")[1], "html.parser")
        return len({question.get_text() for question in page.select("li")})

    assert different() == 5
    screen.click("New numbers")
    assert different() == 6


def test_worksheets_of_version_1_keep_their_key_but_seed_1_is_no_default():
    stored = sample("worksheets-v1.json")
    assert seed_on(restored("worksheets", stored)) == "77"
    stored["state"]["seed"] = 1
    screen = restored("worksheets", stored)
    assert [seed_on(screen, f"Answer key: {name}") for name in names(screen)] == ["1", "1"]
    assert len(seed_on(screen)) == len(seed_on(screen, "Key to the tickets")) == 20


@pytest.mark.parametrize("name", ["worksheets", "own-test"])
def test_version_2_opens_and_a_damaged_entry_costs_no_other(name):
    stored = sample(f"{name}-v2.json")
    whole = restored(name, stored)
    assert whole.activity.snapshot()["state"].items() >= stored["state"].items()
    stored["state"]["printed"][0]["seed"] = None
    assert names(restored(name, stored)) == names(whole)[:-1]
