"""Every slide of every lesson, walked through with a clicker at 1280 × 720.

With a folder in the variable SLIDES, each state of each slide is saved there as a picture.
"""

import os
from pathlib import Path

import pytest

from perudo_edu.course.pages import LESSONS
from perudo_edu.text import languages
from tests.browsing import open_page

MOST_KEYS = 200
STATE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const moving = ".pe-now :is([aria-busy], [data-tick]:not([data-tick=news]))";
  do await frame(); while (document.querySelector(moving));
  const slide = document.querySelector(".pe-now");
  const page = document.documentElement;
  const wide = slide.querySelectorAll(".pe-prose, .pe-prose table, math, .pe-scroll, .pe-framed");
  const hasMore = slide.querySelector("[data-clicker~=next]");
  return {
    name: slide.dataset.name,
    over: Math.max(0, page.scrollHeight - innerHeight),
    sideways: Math.max(0, ...[page, ...wide].map((one) => one.scrollWidth - one.clientWidth - 4)),
    type: getComputedStyle(slide.querySelector(".pe-panel > .pe") ?? slide).fontSize,
    isLast: document.querySelector(".pe-later").disabled && !hasMore,
  };
}"""


def walk(page, pictures=None):
    """The state after each press of the clicker's forward key, to the end of the lesson."""
    for number in range(MOST_KEYS):
        state = page.evaluate(STATE)
        if pictures:
            page.wait_for_timeout(150)
            page.screenshot(path=f"{pictures}-{number:03}-{state['name']}.png", full_page=True)
        yield state
        if state["isLast"]:
            return
        page.keyboard.press("PageDown")
    pytest.fail(f"The clicker does not get past {state['name']}")


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
@pytest.mark.parametrize("lang", languages())
def test_every_slide_fits_in_steady_type(page, server, slug, lang):
    page.set_viewport_size({"width": 1280, "height": 720})
    open_page(page, server, f"{lang}/{slug}#present")
    page.wait_for_selector(".pe-now")
    folder = os.environ.get("SLIDES")
    assert_all_fit(page, list(walk(page, folder and Path(folder) / f"{slug}-{lang}")))


def assert_all_fit(page, states):
    too_large = {}
    for state in states:
        for way in ("over", "sideways"):
            if state[way]:
                place = f"{state['name']}: {way}"
                too_large[place] = max(too_large.get(place, 0), state[way])
    assert not too_large, f"Pixels too many: {too_large}"
    assert {round(float(state["type"].removesuffix("px"))) for state in states} == {18}
    assert len({state["name"] for state in states}) == page.locator(".pe-step").count()
