"""Mixed revision."""

import json
from pathlib import Path

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import LESSONS
from tests.browsing import open_page, settle
from tests.screen import Screen

SAMPLE = Path(__file__).parents[2] / "samples" / "revision-v1.json"


def onward(screen, told=""):
    screen.activity.handle({"do": "advance", "value": told})
    return screen.activity.task


def answer(screen):
    screen.activity.handle({"do": "choose", "value": str(screen.activity.task.answer)})


def test_every_lesson_comes_once_before_any_comes_twice():
    screen = Screen.of("12-exam", "revision")
    assert sorted(onward(screen).lesson for _ in LESSONS) == [each.number for each in LESSONS]
    screen.set("last_lesson", 4)
    assert {onward(screen).lesson for _ in range(8)} == {1, 2, 3, 4}


def test_a_kind_missed_in_a_lesson_comes_back_until_it_is_right_at_the_first_try():
    screen, told = Screen.of("12-exam", "revision"), "p-value no-such-kind"
    assert onward(screen, told).kind == "p-value"
    assert "You missed one like this" in screen.text and "From lesson" not in screen.text
    assert "From lesson 7" in screen.click("Show the solution").text
    assert [onward(screen, told).kind == "p-value" for _ in range(3)] == [False, False, True]
    answer(screen)
    onward(screen, told)
    assert "To try again: 0" in screen.text
    onward(screen)  # put right in its lesson, and then missed there again
    onward(screen, told)
    assert "To try again: 1" in screen.text


def test_a_kind_that_was_cleared_comes_back_when_its_lesson_misses_it_again():
    screen = Screen.of("12-exam", "revision")
    onward(screen, "p-value/1")
    answer(screen)
    for _ in range(3):  # the lesson still tells of the miss that has been put right here
        onward(screen, "p-value/1")
    assert "To try again: 0" in screen.text
    assert onward(screen, "p-value/2").kind == "p-value"
    assert "You missed one like this" in screen.text and "Right" not in screen.text


def test_misses_of_later_lessons_wait_until_those_are_chosen():
    screen = Screen.of("12-exam", "revision").set("last_lesson", 2)
    assert {onward(screen, "at-least/1").lesson for _ in range(8)} == {1, 2}
    assert "To try again: 0" in screen.text
    assert onward(screen.set("last_lesson", 4), "at-least/1").kind == "at-least"


def test_a_question_beyond_the_chosen_lessons_is_put_aside_as_it_is():
    screen = Screen.of("12-exam", "revision")
    first = onward(screen, "at-least/1")
    assert screen.set("entry", "1-").set("last_lesson", 2).activity.task.lesson <= 2
    onward(screen, "at-least/1")
    again = onward(screen.set("last_lesson", 4), "at-least/1")
    assert (again.question, screen.activity.entry) == (first.question, "1-")


def test_a_miss_that_version_1_had_dealt_with_stays_so():
    screen = Screen.of("12-exam", "revision")
    screen.activity.handle({"restore": json.loads(SAMPLE.read_bytes())})
    answer(screen)
    onward(screen, "p-value")
    assert "To try again: 0" in screen.text


def test_stored_revision_opens():
    screen = Screen.of("12-exam", "revision")
    screen.activity.handle({"restore": json.loads(SAMPLE.read_bytes())})
    assert "What is the p-value?" in screen.text and "To try again: 1" in screen.text


@pytest.mark.browser
def test_the_browser_tells_what_was_missed_on_another_page(page, server):
    open_page(page, server, "en/11-neighbours")
    page.click("[data-activity=practice] [data-do=reveal]")
    page.wait_for_selector("[data-activity=practice] .pe-worked")
    settle(page)
    open_page(page, server, "en/12-exam")
    page.get_by_role("button", name="Start revising").click()
    page.wait_for_selector("[data-activity=revision] [data-key^='first-hit/']")

    revision = page.locator("[data-activity=revision]")
    kind, seed = revision.locator(".pe-exercise").get_attribute("data-key").split("/")
    revision.get_by_label("Your answer").fill(pe.Exercise.draw(kind, int(seed)).shown_answer)
    revision.get_by_role("button", name="Check").click()
    revision.get_by_text("To try again: 0").wait_for()
    settle(page)
    open_page(page, server, "en/11-neighbours")
    for action in ("redraw", "reveal"):
        page.click(f"[data-activity=practice] [data-do={action}]")
    page.wait_for_selector("[data-activity=practice] .pe-worked")
    settle(page)
    open_page(page, server, "en/12-exam")
    revision.get_by_role("button", name="Next").click()
    revision.get_by_text("To try again: 1").wait_for()
