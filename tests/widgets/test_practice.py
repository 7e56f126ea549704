"""Practising: feedback, hints, missed kinds coming back, and progress that is kept."""

import json
from pathlib import Path

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import LESSONS, lesson_numbered
from perudo_edu.text import language
from perudo_edu.widgets.practice import Practice
from tests.browsing import open_page
from tests.screen import Screen

ROOT = Path(__file__).parents[2]
SAMPLE = json.loads((ROOT / "tests/samples/practice-v1.json").read_text(encoding="utf-8"))


def practice(lesson=4, **state):
    return Screen(Practice(language("en"), lesson_numbered(lesson).kinds(), **state))


def answer(screen, right=True):
    task = screen.activity.task
    if task.options:
        place = task.answer if right else task.answer % len(task.options) + 1
        return screen.press(screen.soup.select("[data-do=choose]")[place - 1])
    return screen.set("entry", task.shown_answer if right else "-999").click("Check")


@pytest.mark.parametrize("lesson", [lesson.number for lesson in LESSONS])
def test_a_clean_run_asks_each_kind_once_and_then_goes_on(lesson):
    screen, names, asked = practice(lesson), pe.Exercise.kinds(lesson), []
    for _ in names:
        assert "solved them all" not in screen.text
        asked.append(screen.activity.task.kind)
        assert "Right" in answer(screen).at(".pe-good")
        praised = "solved them all" in screen.text
        screen.click("Show the solution").click("Next")
    assert (asked, praised) == (names, True)
    assert screen.at(".pe-score") == f"{len(names)} of {len(names)} solved"
    assert screen.activity.task.kind == names[0]


def test_three_solved_kinds_are_the_steps_task():
    screen, done = practice(1), []
    for _ in range(4):
        done.append(screen.activity.done())
        answer(screen).click("Next")
    assert done == [False, False, False, True]


def test_a_missed_kind_comes_back_with_new_numbers_until_it_is_right_at_once():
    screen = practice()
    missed = screen.activity.task
    answer(answer(screen, right=False))
    assert "will come back" in screen.text
    for _ in range(2):
        assert screen.click("Next").activity.task.kind != missed.kind
        answer(screen)
    again = screen.click("Next").activity.task
    assert (again.kind, again.seed == missed.seed) == (missed.kind, False)
    assert "You missed one like this" in screen.text
    assert not answer(screen).soup.select(".pe-again")


def test_revision_can_tell_each_miss_from_the_last_even_of_one_question():
    screen = practice()
    first = answer(screen, right=False).activity.snapshot()["state"]["misses"]
    second = screen.click("Show the solution").activity.snapshot()["state"]["misses"]
    assert first["words-to-range"] != second["words-to-range"]


def test_a_pupil_who_misses_everything_still_meets_every_kind():
    screen, names, met = practice(), pe.Exercise.kinds(4), set()
    for _ in range(3 * len(names)):
        met.add(screen.activity.task.kind)
        screen.click("Show the solution").click("Next")
    assert met == set(names)
    assert screen.activity.progress() == (0, len(names))


def test_copying_the_solution_solves_nothing():
    screen = practice().click("Exercise 4").click("Show the solution")
    assert "binomcdf(" in screen.text
    assert "=1-BINOM.DIST(" in screen.text
    screen.activity.handle({"set": "entry", "value": screen.activity.task.answer}, {"do": "check"})
    assert screen.activity.progress()[0] == 0


def test_hints_come_one_at_a_time():
    screen = practice().click("Exercise 4")
    assert len(screen.soup.select(".pe-cups .pe-die")) == len(screen.activity.task.wording.cups[0])
    assert "Hint 1" not in screen.text
    assert "Hint 2" not in screen.click("Hint").text
    assert "Hint 3" in screen.click("Another hint").click("Another hint").text
    assert screen.soup.select_one("[data-do=hint]").has_attr("disabled")


@pytest.mark.parametrize("entry", ["", "<b>dunno</b>", "9^9^9^9", "1" * 301])
def test_an_unreadable_answer_costs_nothing(entry):
    screen = practice().click("Exercise 2")
    screen.activity.handle({"set": "entry", "value": entry}, {"do": "check"})
    assert screen.soup.select(".pe-warn, .pe-alerts .pe-note")
    assert "come back" not in answer(screen).text


def test_a_skipped_kind_waits_at_the_end():
    screen = practice().click("Skip")
    assert screen.activity.record.queue[-1] == "words-to-range"
    assert not screen.activity.record.missed


def test_pupils_get_different_numbers():
    assert len({practice().activity.seed for _ in range(5)}) == 5


def test_a_reload_loses_nothing_and_progress_can_be_cleared():
    screen = answer(answer(practice().settle()).click("Next").click("Hint"), right=False)
    after = screen.reloaded(practice())
    assert after.activity.html() == screen.activity.html()
    assert after.at(".pe-score").startswith("1 of")
    assert after.click("Start again").at(".pe-score").startswith("0 of")
    assert not after.soup.select(".pe-again")


def test_the_stored_format_of_version_1():
    screen = practice()
    screen.activity.handle({"restore": SAMPLE})
    assert screen.activity.progress() == (2, 7)
    assert "The bid is five fives" in screen.text
    assert screen.at(".pe-bad") == "That is the chance that the bid is false."
    assert "Hint 1" in screen.text


@pytest.mark.parametrize(
    "record",
    [None, 3, {"queue": 3}, {"other": []}, {"queue": ["gone", [1]], "solved": ["gone", {}]}],
)
def test_a_damaged_record_starts_afresh(record):
    screen = practice()
    screen.activity.handle({"restore": {"version": 1, "state": {"record": record, "seed": "x"}}})
    assert answer(screen).activity.progress() == (1, 7)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
@pytest.mark.warm
def test_completing_an_exercise_in_the_browser(page, server, lesson):
    from playwright.sync_api import expect

    page.goto(f"{server}/voila/render/en/{lesson.slug}.ipynb#all")
    panel = page.locator("[data-activity=practice]")
    score = panel.locator(".pe-score")
    expect(score).to_contain_text("0 of")
    kind, seed = panel.locator(".pe-stack[data-key]").get_attribute("data-key").split("/")
    task = pe.Exercise.draw(kind, int(seed))
    if task.options:
        panel.locator("[data-do=choose]").nth(task.answer - 1).click()
    else:
        panel.get_by_label("Your answer").fill(task.shown_answer)
        page.keyboard.press("Enter")
    expect(panel.locator(".pe-good")).to_contain_text("Right")
    expect(score).to_contain_text("1 of")
    if lesson.number != 1:
        return

    expect(panel.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Shift")  # or the next key would count as a double press
    page.keyboard.press("Enter")
    expect(panel.locator(".pe-question")).to_be_focused()
    question = panel.locator(".pe-question").inner_text()
    page.reload()
    expect(score).to_contain_text("1 of")
    expect(panel.locator(".pe-question")).to_have_text(question)
    panel.get_by_role("button", name="Start again").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Start again").click()
    expect(score).to_contain_text("0 of")


def test_two_tabs_share_one_progress(page, server):
    from playwright.sync_api import expect

    tabs = page, page.context.new_page()
    for tab in tabs:
        open_page(tab, server, "en/04-at-least")
    older, newer = (tab.locator("[data-activity=practice]") for tab in tabs)
    newer.get_by_role("button", name="Show the solution").click()
    expect(older.locator(".pe-again")).to_have_count(1)
    older.get_by_role("button", name="Next").click()
    expect(newer.get_by_role("button", name="Skip")).to_be_visible()
    expect(newer.locator(".pe-again")).to_have_count(1)

    page.evaluate("localStorage.clear()")  # a tab is not told of its own changes
    older.get_by_role("button", name="Hint").click()
    expect(older.locator(".pe-again")).to_have_count(0)


def test_tapping_a_number_throws_nothing_away():
    screen = practice().click("Exercise 4").set("entry", "1-binomcdf(").click("Hint")
    before = screen.at(".pe-exercise"), screen.activity.entry
    for taps in ([4], [2, 4], [1, 7, 4]):
        for number in taps:
            screen = screen.click(f"Exercise {number}").reloaded(practice())
        assert (screen.at(".pe-exercise"), screen.activity.entry) == before


def test_a_skipped_question_comes_back_as_it_was_left():
    screen = practice().click("Exercise 2").set("entry", "1-(2/3)")
    seed = screen.activity.seed
    for _ in pe.Exercise.kinds(4):
        screen.click("Skip")
    assert (screen.activity.seed, screen.activity.entry) == (seed, "1-(2/3)")


def test_new_numbers_are_new_even_where_there_are_few():
    screen = practice(2)
    for _ in range(30):
        before = screen.activity.task
        after = screen.click("Show the solution").click("New numbers").activity.task
        assert (after.kind, after.answer == before.answer) == ("one-die", False)


def test_counting_dice_needs_no_word_on_powers():
    assert "calculation" not in practice(1).text
    assert "3*(1/6)^2" in practice(4).click("Exercise 2").text


def test_the_stored_format_with_a_question_put_aside():
    screen = practice()
    sample = (ROOT / "tests/samples/practice-v1-left.json").read_text(encoding="utf-8")
    screen.activity.handle({"restore": json.loads(sample)})
    assert "The bid is five fives" in screen.click("Exercise 4").text
    assert screen.activity.entry == "1-binomcdf("
