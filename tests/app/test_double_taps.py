"""A double tap acts once, and a question is asked in the page."""

import pytest
from playwright.sync_api import expect

from tests.browsing import open_page, settle

KEEP_ACTIONS = """
  window.actions = new Map();
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    const [, id, action] = frame.match(/"id":"(.*?)".*"do":"(.*?)"/) ?? [];
    if (action && action !== "store") actions.set(id, action);
    send.call(this, frame);
  };
"""


@pytest.fixture
def exercise(page, server):
    page.add_init_script(KEEP_ACTIONS)
    page.clock.install()
    open_page(page, server, "en/04-at-least")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # however slow this machine is
    return page.locator("[data-activity=practice]")


def test_a_second_tap_or_enter_does_nothing_until_a_moment_has_passed(exercise, page):
    def done():
        expect(exercise).not_to_have_attribute("aria-busy", "true")
        return page.evaluate("[...actions.values()]")

    skip = exercise.get_by_role("button", name="Skip")
    skip.evaluate("(skip) => skip.scrollIntoView({ block: 'center' })")
    box = skip.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(exercise.locator(".pe-question")).to_be_focused()
    page.evaluate(
        """() => document.querySelector("main").insertAdjacentHTML("beforeend",
          "<a href='#away' style='position: fixed; inset: 0'></a>")"""
    )
    page.touchscreen.tap(*spot)
    assert done() == ["advance"]
    assert "#away" not in page.url
    page.clock.run_for(500)
    page.touchscreen.tap(*spot)
    page.wait_for_url("**#away")
    page.evaluate("document.querySelector('[href$=away]').remove()")

    exercise.get_by_role("button", name="Show the solution").press("Enter")
    exercise.get_by_role("button", name="Next").press("Enter")
    assert done() == ["advance", "reveal"]
    page.clock.run_for(500)
    page.keyboard.press("Enter")
    assert done() == ["advance", "reveal", "advance"]

    page.clock.resume()
    again = exercise.get_by_role("button", name="Start again")
    again.dblclick()
    question = page.get_by_role("alertdialog")
    question.get_by_role("button", name="Cancel").click()
    expect(again).to_be_focused()
    again.click()
    question.get_by_role("button", name="Start again").click()
    expect(again).to_have_count(0)
    settle(page)
    assert done()[3:] == ["clear"]


def test_a_slow_second_tap_makes_no_move_in_a_game(page, server):
    page.clock.install()
    open_page(page, server, "en/play")
    page.get_by_role("button", name="2", exact=True).first.click()
    page.get_by_role("button", name="0", exact=True).click()
    page.get_by_role("button", name="Start the game").click()
    lift = page.locator("[data-do=lift]").first
    expect(lift).to_be_visible()
    expect(page.locator(".pe-shield")).to_have_count(0)
    page.add_style_tag(
        content="[data-do=lift], [data-do=bid] { position: fixed; inset: 0; z-index: 9 }"
    )
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(100, 100)
    bid = page.locator("[data-do=bid]")
    expect(bid).to_be_visible()
    page.clock.run_for(1000)
    page.touchscreen.tap(100, 100)
    assert not page.locator("[aria-busy], .pe-bubble").count()
    page.clock.run_for(400)
    page.touchscreen.tap(100, 100)
    expect(page.locator(".pe-bubble")).to_have_count(1)
