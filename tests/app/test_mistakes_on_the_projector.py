"""The slide that stands in for a lesson's exercises, at 1280 × 720."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.live_class import live, path_in
from perudo_edu.classroom.log import Log
from perudo_edu.course.live import asked, examples
from perudo_edu.course.pages import LESSONS
from perudo_edu.text import language, languages
from tests.browsing import open_page
from tests.course.room import Room
from tests.course.test_mistake_names import MAX_LENGTH
from tests.course.test_stuck import AT_LEAST, practising, slip

NAME = "10b"
OVERFLOW = """() => {
  const parts = [document.documentElement, ...document.querySelectorAll(".pe-now .pe-scroll")];
  const sideways = parts.map((one) => one.scrollWidth - one.clientWidth);
  return Math.max(document.documentElement.scrollHeight - innerHeight, ...sideways);
}"""
EACH_OVERFLOW = f"""(examples) => examples.map((html) => {{
  document.querySelector(".pe-now .pe-discussed").outerHTML = html;
  return ({OVERFLOW})();
}})"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    with live(home, NAME) as server, closing(Log(path_in(home, NAME))) as log:
        for code in ("none", "added", "not-all"):
            slip(practising(Room(log), code, number=2), code)
        yield server


def every_example(t):
    """Each mistake of each kind's first versions, before and after its solution is shown."""
    for kind in (kind for lesson in LESSONS for kind in lesson.kinds()):
        for seed in range(4):
            for code in asked.version(t, kind.name, seed).parts[0].task.problem.mistakes:
                for solved in (False, True):
                    yield kind.name, str(examples.shown(t, f"{kind.name}/{seed}/{code}", solved))


@pytest.mark.parametrize("lang", languages())
def test_the_mistakes_and_each_example_fit(served, page, lang):
    kinds, drawn = zip(*every_example(language(lang)), strict=True)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(re.search(r"http\S+key=\S+", served.printed)[0])
    open_page(page, served.url, f"{lang}/{AT_LEAST}#present=practice")
    expect(page.locator(".pe-now .pe-mistakes li")).to_have_count(3)
    longest = ("Wahrscheinlichkeit " * MAX_LENGTH)[:MAX_LENGTH]
    names = page.locator(".pe-now .pe-mistakes p")
    names.evaluate_all("(all, name) => all.forEach((one) => (one.textContent = name))", longest)
    assert page.evaluate(OVERFLOW) <= 0
    page.locator(".pe-now [data-do=exemplify]").first.click()
    expect(page.locator(".pe-now [data-do=solve]")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator(".pe-now .pe-worked")).to_be_visible()
    too_large = {}
    for kind, over in zip(kinds, page.evaluate(EACH_OVERFLOW, drawn), strict=True):
        if over > 0:
            too_large[kind] = max(over, too_large.get(kind, 0))
    assert not too_large, f"Pixels too many: {too_large}"
