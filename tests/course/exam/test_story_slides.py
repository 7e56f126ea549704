"""Every story on a projector, with its answers."""

import pytest

from perudo_edu.course.exam import stories
from perudo_edu.text import languages
from tests.browsing import open_page, settle
from tests.screen import Screen


def test_a_click_shows_the_answers_of_this_story_only_and_marks_nothing():
    screen = Screen.of("12-exam", "stories")
    before = screen.activity.snapshot()
    screen.activity.handle({"do": "clicker", "value": "next"})
    assert len(screen.soup.select(".pe-slide-answer")) == len(screen.soup.select(".pe-part"))
    assert screen.activity.snapshot() == before and not screen.activity.reports
    assert not screen.click("Skip").soup.select(".pe-slide-answer")


@pytest.mark.browser
@pytest.mark.parametrize("lang", languages())
def test_each_story_fits_its_slide(page, server, lang):
    page.set_viewport_size({"width": 1280, "height": 720})
    open_page(page, server, f"{lang}/12-exam#present=stories")
    too_long = {}
    for number, story in enumerate(stories()):
        page.locator(".pe-now .pe-chips button").nth(number).dispatch_event("click")
        settle(page)
        page.keyboard.press("PageDown")
        page.wait_for_selector(".pe-slide-answer")
        if over := page.evaluate("document.documentElement.scrollHeight - innerHeight"):
            too_long[story.name] = over
    assert not too_long
