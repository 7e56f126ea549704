"""A class led from the front, in browsers: the hold, its end, a second tab and a rehearsal."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.live_class import LESSON, VIEW, live, path_in
from perudo_edu.classroom import stage
from perudo_edu.classroom.log import Log
from tests.browsing import settle, sideways_scroll
from tests.conftest import visitor

SLUG = "02-how-many"
PHONE = {"width": 390, "height": 780}
NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture
def classroom(tmp_path, request):
    """With the parameter "unmarked", it serves her own copy of the lesson, with no step marks."""
    arguments = []
    if getattr(request, "param", "") == "unmarked":
        notebook = json.loads((NOTEBOOKS / "en" / f"{SLUG}.ipynb").read_text(encoding="utf-8"))
        for cell in notebook["cells"]:
            cell["source"] = re.sub(r"pe-(cut|end|eyebrow)\b", "hers", "".join(cell["source"]))
        (own := tmp_path / "own" / "en").mkdir(parents=True)
        (own / f"{SLUG}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
        arguments = ["--notebooks", str(own.parent)]
    with live(tmp_path, arguments=arguments) as server, closing(Log(path_in(tmp_path))) as log:
        yield server, log


@pytest.fixture
def phone(browser):
    with visitor(browser) as (tab, faults):
        tab.set_viewport_size(PHONE)
        yield tab
    assert not faults


def present(page, server, name):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(re.search(r"http\S+key=\S+", server.printed)[0])
    page.goto(f"{server.url}{LESSON}#present={name}")
    settle(page)


def switch_hold(page):
    page.get_by_text("Hold pupils here").click()


def is_held_on(phone, name):
    expect(phone.locator(".pe-paced .pe-step:visible")).to_have_attribute("data-name", name)


def step(page, name):
    return page.locator(f".pe-step[data-name={name}]")


def click(page, times=1, key="PageDown"):
    for _ in range(times):
        page.keyboard.press(key)


def test_a_held_phone_shows_her_step_and_goes_on_from_it(classroom, page, phone):
    server, _ = classroom
    phone.goto(f"{server.url}{LESSON}#present")
    expect(phone.locator(".pe-slide-bar")).to_be_visible()
    present(page, server, "two-dice")
    switch_hold(page)
    is_held_on(phone, "two-dice")
    phone.evaluate("location.hash = 'present=memory'")
    click(phone, 3)
    phone.locator(".pe-now [data-do=choose]").first.click()
    expect(phone.locator(".pe-now")).to_contain_text("Your answer is in")
    is_held_on(phone, "two-dice")
    expect(phone.locator(".pe-slide-bar")).to_be_hidden()

    conclusion = step(phone, "two-dice").locator(".pe-conclusion")
    click(page, 2)
    expect(phone.locator(".pe-now .pe-wrong")).to_be_visible()
    expect(conclusion).to_be_hidden()
    click(page)
    expect(conclusion).to_be_in_viewport()
    click(page, key="PageUp")
    expect(conclusion).to_be_hidden()
    click(page, 2)
    is_held_on(phone, "long-run")

    switch_hold(page)
    expect(phone.locator(".pe-paced")).to_have_count(0)
    for _ in range(2):
        expect(step(phone, "long-run").locator(".pe-lead")).to_be_in_viewport()
        expect(step(phone, "two-dice")).to_have_class(re.compile("pe-done"))
        expect(step(phone, "memory")).to_be_hidden()
        expect(phone.locator(".pe-ballot")).to_have_count(0)
        phone.reload()


def test_a_pupil_who_missed_the_release_goes_on_from_it_once(classroom, page, phone):
    server, log = classroom
    present(page, server, "memory")
    switch_hold(page)
    while not stage.stage(log).paced:
        page.wait_for_timeout(50)
    page.keyboard.press("Escape")
    while stage.stage(log).paced:
        page.wait_for_timeout(50)
    phone.goto(server.url + LESSON)
    expect(step(phone, "memory").locator(".pe-lead")).to_be_in_viewport()
    expect(phone.locator(".pe-jump, .pe-paced")).to_have_count(0)
    step(phone, "memory").get_by_role("button", name="Skip").click()
    phone.reload()
    expect(step(phone, "pile").locator(".pe-lead")).to_be_in_viewport()


def test_a_second_tab_moves_nobody_until_it_takes_the_hold(classroom, page, phone):
    server, log = classroom
    present(page, server, "two-dice")
    switch_hold(page)
    phone.goto(server.url)
    is_held_on(phone, "two-dice")
    second = page.context.new_page()
    present(second, server, "two-dice")
    expect(second.get_by_text("Another tab is holding")).to_be_visible()
    click(second, 2)
    expect(second.locator(".pe-now")).to_have_attribute("data-name", "long-run")
    page.reload()
    expect(page.get_by_role("switch", name="Hold pupils here")).to_be_checked()
    settle(page)
    assert stage.stage(log) == stage.Stage(SLUG, "two-dice", True)
    assert stage.turn(log, f"{SLUG}/two-dice").shown == stage.HIDDEN

    switch_hold(second)
    is_held_on(phone, "long-run")
    page.set_viewport_size(PHONE)
    expect(page.get_by_text("Another tab is holding")).to_be_in_viewport(ratio=1)
    bar = page.locator(".pe-slide-bar")
    assert bar.evaluate("bar => bar.scrollWidth - bar.clientWidth") <= 0
    assert sideways_scroll(page) <= 0
    second.close()
    expect(phone.locator(".pe-paced")).to_have_count(0)


def test_no_hold_outlives_a_restart(tmp_path, phone):
    with live(tmp_path), closing(Log(path_in(tmp_path))) as log:
        stage.set_stage(log, stage.Stage(SLUG, "memory", True))
    with live(tmp_path) as server:
        phone.goto(server.url)
        expect(phone.locator(".pe-class")).to_contain_text("You are")
        assert not phone.locator(".pe-paced, .pe-jump").count()


@pytest.mark.parametrize("classroom", ["unmarked"], indirect=True)
def test_a_lesson_with_no_step_marks_can_be_held(classroom, page, phone):
    server, _ = classroom
    present(page, server, "memory")
    assert not page.locator(".pe-cut").count()
    switch_hold(page)
    phone.goto(server.url)
    is_held_on(phone, "memory")
    phone.locator(".pe-now [data-do=choose]").first.click()
    expect(page.locator(".pe-now .pe-turnout")).to_contain_text("1 of 1")
    switch_hold(page)
    expect(step(phone, "pile")).to_be_visible()
    expect(step(phone, "memory")).to_be_in_viewport()


def test_a_reset_hides_what_a_rehearsal_showed(classroom, page):
    server, _ = classroom
    present(page, server, "long-run")
    untouched = page.locator(".pe-now .pe-stats").inner_text()
    while not page.locator(".pe-now .pe-answer-bar").count():
        click(page)
        page.wait_for_timeout(100)
        settle(page)
    page.goto(server.url + VIEW)
    page.get_by_role("button", name="Reset").click()
    page.locator(".pe-confirm .pe-primary").click()
    expect(page.get_by_role("button", name="Reset")).to_have_count(0)
    present(page, server, "long-run")
    assert page.locator(".pe-now .pe-stats").inner_text() == untouched
    assert not page.locator(".pe-answer-bar").count()
