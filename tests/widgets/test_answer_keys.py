"""The keys under an answer box, with a finger on a screen of 390 px."""

import re

import pytest
from playwright.sync_api import expect

import perudo_edu as pe
from perudo_edu.course.pages import kind_named
from perudo_edu.exercises.homework_code import assign
from perudo_edu.exercises.question_set import Item, QuestionSet
from perudo_edu.text import language, languages
from perudo_edu.widgets.answer_keys import answer_keys
from tests.browsing import serious_violations, settle, sideways_scroll
from tests.screen import parsed

PHONE = {"width": 390, "height": 760}
HOMEWORK = assign(QuestionSet((Item(kind_named("exactly")),)))[0].code


@pytest.mark.parametrize("lang", languages())
def test_whatever_the_keys_type_is_read(lang):
    keys = parsed(answer_keys(language(lang))).select("[data-types]")
    typed = {key["data-types"] for key in keys}
    point, between = (".", ",") if lang == "en" else (",", ";")
    entry = f"C(13{between}10)*0{point}5^2+(√(9)-3!)/50%"
    assert set(re.findall(r"[C√]\(|\D", entry)) == typed
    task = pe.Exercise.own("?", 286 / 4 + (3 - 6) / 0.5, lang=lang)
    assert task.check(entry).correct


class Phone:
    def __init__(self, page, address, activity):
        self.page, self.touches = page, page.context.new_cdp_session(page)
        page.set_viewport_size(PHONE)
        page.goto(address)
        settle(page)
        self.panel = page.locator(f"[data-activity={activity}]")
        entry = self.panel.locator(".pe-entry:has(.pe-keys)").first
        self.box, self.keys = entry.locator("input"), entry.locator(".pe-keys")
        self.box.evaluate("box => box.scrollIntoView({block: 'center'})")

    def place(self, sign):
        box = self.keys.locator(f'[data-types="{sign}"]').bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *fingers):
        event = {"type": f"touch{kind}", "touchPoints": list(fingers)}
        self.touches.send("Input.dispatchTouchEvent", event)

    def type(self, entry):
        """Digits on the keyboard, and all else on the keys, with no pause."""
        for sign in re.findall(r"C\(|.", entry):
            if sign.isdigit():
                self.page.keyboard.type(sign)
            else:
                self.page.touchscreen.tap(**self.place(sign))


def practice(page, server, lang="en"):
    phone = Phone(page, f"{server}/voila/render/{lang}/11-neighbours.ipynb#all", "practice")
    phone.box.tap()
    return phone


@pytest.mark.browser
@pytest.mark.parametrize(
    ("path", "activity"),
    [
        ("11-neighbours.ipynb#all", "practice"),
        ("12-exam.ipynb#all", "stories"),
        (f"homework.ipynb?questions={HOMEWORK}", "homework"),
    ],
    ids=["practice", "stories", "homework"],
)
def test_a_formula_is_typed_without_letters_and_the_box_keeps_the_focus(
    page, server, path, activity
):
    phone = Phone(page, f"{server}/voila/render/en/{path}", activity)
    phone.box.tap()
    phone.box.evaluate("box => box.onblur = () => (window.lostFocus = true)")
    phone.type("C(13,10)*0.65^10*0.35^3")
    settle(page)
    expect(phone.box).to_have_value("C(13,10)*0.65^10*0.35^3")
    expect(phone.box).to_have_attribute("inputmode", "decimal")
    assert not page.evaluate("window.lostFocus")
    assert sideways_scroll(page) <= 0
    page.reload()
    expect(phone.box).to_have_value("C(13,10)*0.65^10*0.35^3")


@pytest.mark.browser
def test_a_decimal_comma_is_marked_as_a_point_would_be(page, server):
    phone = practice(page, server, "de")
    phone.type("C(13;10)*0,65^10*0,35^3")
    phone.panel.locator("[data-do=check]").tap()
    expect(phone.panel).to_contain_text(f"{286 * 0.65**10 * 0.35**3:.4f}".replace(".", ","))
    assert not serious_violations(page)


@pytest.mark.browser
def test_keys_type_at_the_caret_and_every_tap_counts_but_no_scroll(page, server):
    phone = practice(page, server)
    phone.type("1234")
    phone.box.evaluate("box => box.setSelectionRange(1, 3)")
    phone.type("((((")
    left, right = phone.place("+") | {"id": 1}, phone.place("!") | {"id": 2}
    phone.touch("Start", left)
    phone.touch("Start", left, right)
    phone.touch("End", left)
    phone.touch("End")
    phone.touch("Start", left)
    for pixels in (20, 40, 60):
        phone.touch("Move", left | {"y": left["y"] - pixels})
    phone.touch("End")
    settle(page)
    assert phone.box.input_value() == "1((((+!4"


@pytest.mark.browser
def test_letters_stay_through_a_redraw_until_they_are_put_away(page, server):
    phone = practice(page, server)
    phone.type("12")
    page.keyboard.press("ArrowLeft")
    letters = phone.keys.get_by_label("Letters")
    letters.tap()
    page.keyboard.type("x")
    settle(page)
    assert (phone.box.input_value(), phone.box.get_attribute("inputmode")) == ("1x2", "text")
    expect(letters).to_have_attribute("aria-pressed", "true")
    letters.tap()
    expect(phone.box).to_have_attribute("inputmode", "decimal")
    expect(phone.box).to_be_focused()


@pytest.mark.browser
def test_the_keys_come_up_from_under_the_keyboard(page, server):
    phone = practice(page, server)
    box = phone.box.bounding_box()
    page.set_viewport_size(PHONE | {"height": int(box["y"] + box["height"]) + 2})
    expect(phone.keys).to_be_in_viewport(ratio=1)
    expect(phone.box).to_be_in_viewport(ratio=1)


@pytest.mark.browser
def test_a_mouse_gets_no_keys(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server}/voila/render/en/11-neighbours.ipynb#all")
        expect(page.locator(".pe-entry input")).to_be_visible()
        expect(page.locator(".pe-keys")).to_be_hidden()
