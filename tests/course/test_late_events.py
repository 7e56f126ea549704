"""What is done on one question or round never reaches the next, in any activity."""

import json
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

import perudo_edu as pe
from perudo_edu.course.pages import LESSONS
from perudo_edu.widgets.voting import Voting
from tests.browsing import open_page, settle
from tests.course.teacher.pupils import code
from tests.course.test_every_activity import EVERY, something_to_do
from tests.screen import Screen, scene_of

ONWARD = {
    *("Next", "Skip", "One more", "Next round", "New round"),
    *("Other dice", "Test another die", "Lock in my guess"),
}
LONG_WORK = ("start", "solve", "run")
ALL = [*EVERY, *((lesson.slug, "practice") for lesson in LESSONS)]
MOVED_ON = "The page had already moved on"


def opened(slug, name):
    page = pe.Page(slug)
    return Screen((page.practice() if name == "practice" else page.show(name)).activity)


def onward_button(screen):
    buttons = screen.soup.select("button[data-do]:not([disabled])")
    return next((button for button in buttons if button.get_text().strip() in ONWARD), None)


@cache
def before_its_next(slug, name):
    """The stored state of the activity with a button to go on, or None if use leads to none."""
    screen, rng = opened(slug, name), Random(name)
    if isinstance(voting := screen.activity, Voting) and voting.solution() is not None:
        voting.cast(voting.solution())
    has_actions = screen.soup.select_one("[data-do]")
    for _ in range({"game": 400, "round": 100}.get(name, 30) if has_actions else 0):
        if onward_button(screen):
            return json.dumps(screen.activity.snapshot())
        if not (event := something_to_do(screen.soup, rng)):
            break
        if event.get("do") not in (("leave",) if name == "game" else LONG_WORK):
            screen.activity.handle(event)
    return None


def with_a_next(slug):
    states = {name: before_its_next(slug, name) for page, name in ALL if page == slug}
    return {name: state for name, state in states.items() if state}


def other_controls(screen):
    """What can be pressed or typed into on this view, apart from what suits every scene."""
    found = screen.soup.select(":is([data-do], [data-set]):not([disabled])")
    anywhere = screen.activity.in_any_scene
    return [one for one in found if one.get("data-do", one.get("data-set")) not in anywhere]


HAVE_A_NEXT = ["play", *(lesson.slug for lesson in LESSONS)]


@pytest.mark.parametrize("slug", HAVE_A_NEXT)
def test_nothing_done_on_the_earlier_view_changes_the_next(slug):
    states = with_a_next(slug)
    assert states
    for name, state in states.items():
        screen = opened(slug, name)
        screen.activity.handle({"restore": json.loads(state)})
        controls, onward = other_controls(screen), onward_button(screen)
        shown = screen.press(onward).soup.select_one(".pe-alerts").find_next_siblings()
        assert screen.activity.scene() != scene_of(onward), name
        for control in controls:
            if control.name == "button":
                screen.press(control)
            else:
                late = {"set": control["data-set"], "value": "7", "typed": True}
                screen.activity.handle(late | {"scene": scene_of(control)})
                assert "“7”" in screen.at(".pe-alerts"), name
            assert screen.soup.select_one(".pe-alerts").find_next_siblings() == shown, name


GO_ON_AND_CARRY_ON = """(panel, [onward, others]) => {
  const buttons = [...panel.querySelectorAll("button:enabled")];
  const next = buttons.find((button) => onward.includes(button.textContent.trim()));
  const box = panel.querySelector("[type=text]:enabled, [type=range]");
  const other = buttons.find((button) => button !== next && others.includes(button.dataset.do));
  const scene = panel.firstElementChild.dataset.scene;
  next.click();
  if (box) {
    box.value = "7";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } else (other ?? next).click();
  return [scene, Boolean(box ?? other)];
}"""


@pytest.mark.parametrize("slug", HAVE_A_NEXT)
def test_the_same_holds_on_a_page_whose_replies_are_late(page, relay, slug):
    states = with_a_next(slug)
    page.goto(f"{relay.url}/nothing")
    for name, state in states.items():
        shelf = (
            "localStorage" if opened(slug, name).activity.keep == "browser" else "sessionStorage"
        )
        page.evaluate(f"(state) => {shelf}['perudo-edu:{slug}:{name}'] = state", state)
    open_page(page, relay.url, f"en/{slug}")
    panels, done = {name: page.locator(f"[data-activity={name}]") for name in states}, {}
    with relay.replies_held():
        for name, panel in panels.items():
            screen = opened(slug, name)
            screen.activity.handle({"restore": json.loads(states[name])})
            others = [control.get("data-do", "") for control in other_controls(screen)]
            done[name] = panel.evaluate(GO_ON_AND_CARRY_ON, [[*ONWARD], others])
    settle(page)
    for name, panel in panels.items():
        scene, did_more = done[name]
        expect(panel.locator("[data-scene]")).not_to_have_attribute("data-scene", scene)
        told = panel.locator(".pe-alerts").text_content()
        assert (MOVED_ON in told or "previous question" in told) == did_more, name
        assert not panel.locator(
            ".pe-right, .pe-wrong, [aria-pressed=true][data-do=toggle]"
        ).count()
        for box in panel.locator("[type=text]").all():
            expect(box).to_have_value("")


def test_a_late_correction_in_homework_reaches_the_answer_that_was_on_show(page, relay):
    open_page(page, relay.url, f"en/homework?questions={code('at-least', 'at-least')}")
    box = page.locator("[data-set=entry]")
    for number, answer in ("2", "0.222"), ("1", "0.111"):
        page.click(f"[data-do=jump][data-value='{number}']")
        settle(page)
        box.fill(answer)
        settle(page)
    with relay.replies_held():
        page.click("[data-do=onward]")
        box.fill("0.333")
    settle(page)
    expect(box).to_have_value("0.222")
    expect(page.get_by_role("alert")).to_contain_text("“0.333”")
    page.locator("[data-do=jump][data-value='1']").press("Enter")
    expect(box).to_have_value("0.333")
