import re

import pytest
from playwright.sync_api import expect

from tests.browsing import open_page, settle, sideways_scroll

TAIL_BARS = ".pe-at-tail .bars .point path"


@pytest.fixture
def dashboard(page, server):
    open_page(page, server, "en/dashboard")
    page.wait_for_selector(TAIL_BARS, state="attached")
    return page


def chance(page):
    return page.locator(".pe-true b")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hand(page):
    dice = page.locator(".pe-hand svg").all()
    return [die.get_attribute("aria-label")[0] for die in dice]


@pytest.mark.warm
def test_what_matters_is_on_the_first_screen(dashboard):
    for part in (".pe-at-answer", ".pe-at-controls", ".pe-at-setup", ".pe-at-tail"):
        expect(dashboard.locator(part)).to_be_in_viewport(ratio=1)
    dashboard.set_viewport_size({"width": 390, "height": 844})
    for part in (".pe-at-answer", ".pe-at-controls", ".pe-at-table"):
        expect(dashboard.locator(part)).to_be_in_viewport(ratio=1)
    assert sideways_scroll(dashboard) <= 0


@pytest.mark.warm
def test_bars_buttons_and_keys_set_the_bid(dashboard):
    dashboard.mouse.click(*centre(dashboard.locator(TAIL_BARS).nth(9)))
    expect(chance(dashboard)).to_have_text("70.3%")
    dashboard.touchscreen.tap(*centre(dashboard.locator(TAIL_BARS).nth(8)))
    expect(chance(dashboard)).to_have_text("84.8%")
    dashboard.get_by_role("button", name="The bid: quantity: more").dblclick()
    expect(chance(dashboard)).to_have_text("52.1%")
    dashboard.get_by_role("slider", name="The bid: quantity").press("ArrowRight")
    expect(chance(dashboard)).to_have_text("33.9%")
    dashboard.locator(".pe-map [aria-current]").press("ArrowDown")
    dashboard.keyboard.press("Enter")
    expect(chance(dashboard)).to_have_text("19.1%")
    with dashboard.expect_download() as saved:
        dashboard.get_by_role("button", name="Save image").first.click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


@pytest.mark.warm
def test_the_cup(dashboard):
    dashboard.locator(".pe-hand button").first.click()
    for face in "22555":
        dashboard.locator(".pe-picker").get_by_role("button", name=face).click()
    settle(dashboard)
    assert hand(dashboard) == list("22555")
    dashboard.mouse.move(*centre(dashboard.locator(".pe-hand")))
    dashboard.mouse.down()
    dashboard.mouse.move(*centre(dashboard.locator(".pe-bowl")), steps=5)
    dashboard.mouse.up()
    expect(dashboard.locator(".pe-hand.pe-rolled")).to_be_visible()
    expect(dashboard.locator(".pe-picker.pe-idle")).to_be_visible()


@pytest.mark.warm
def test_a_reload_loses_nothing_and_the_address_has_no_hand(dashboard):
    dashboard.get_by_role("button", name="Roll").click()
    dashboard.get_by_role("slider", name="Hidden dice").fill("12")
    expect(dashboard).to_have_url(
        re.compile(
            r"\?own=5&covered=0&quantity=11&face=4&hidden=12&players=5&rules=perudo&jokers=1"
            r"&palifico=0&cups=3-3-3-3&had=&obligar=no&seen=&finished=0$"
        )
    )
    dashboard.get_by_role("slider", name="The bid: quantity").fill("6")
    settle(dashboard)
    before = hand(dashboard), dashboard.locator(".pe-at-answer").inner_text()
    dashboard.reload()  # sooner than the address is brought up to date
    settle(dashboard)
    assert (hand(dashboard), dashboard.locator(".pe-at-answer").inner_text()) == before


def test_a_bad_link_and_a_bad_entry_get_a_message(page, server):
    open_page(page, server, "en/dashboard?quantity=10&hidden=<img src=x>")
    expect(page.get_by_role("alert")).to_contain_text("“<img src=x>” is not a whole number")
    expect(chance(page)).to_have_text("52.1%")
    total = page.get_by_role("textbox", name="Total dice")
    total.fill("lots")
    total.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“lots” is not a whole number")
    expect(total).to_have_value("lots")


@pytest.mark.warm
def test_a_dragged_slider_builds_no_backlog_and_never_blanks_the_chart(dashboard):
    answers, fewest_bars = dashboard.evaluate(
        """async (bars) => {
          const slider = document.querySelector('[data-set=hidden]');
          const working = document.querySelector('.pe-working');
          let [answers, fewest] = [0, Infinity];
          const all = { subtree: true, childList: true, characterData: true };
          new MutationObserver(() => answers++).observe(working, all);
          for (let value = 21; value <= 100; value++) {
            slider.value = value;
            slider.dispatchEvent(new Event('input', { bubbles: true }));
          }
          while (!working.textContent.includes('100 hidden')) {
            await new Promise(requestAnimationFrame);
            fewest = Math.min(fewest, document.querySelectorAll(bars).length);
          }
          return [answers, fewest];
        }""",
        TAIL_BARS,
    )
    assert answers == 2  # the first value and the last
    assert fewest_bars >= 26
    expect(dashboard.locator(TAIL_BARS)).to_have_count(106)


@pytest.mark.warm
def test_the_language_switch_keeps_the_state_and_large_type(dashboard):
    dashboard.get_by_role("button", name="Your dice: less").click()
    dashboard.get_by_role("slider", name="The bid: quantity").fill("10")
    settle(dashboard)
    dashboard.get_by_role("link", name="Aa").click()
    dashboard.get_by_role("link", name="DE", exact=True).click()
    expect(dashboard.locator(".pe-true")).to_have_text("Mindestens zehn Vieren 52,1 %")
    assert hand(dashboard) == list("4413")
    expect(dashboard.locator(".pe-working")).to_have_css("font-size", re.compile(r"^2\d"))
    dashboard.locator(".pe-at-tail").scroll_into_view_if_needed()
    expect(dashboard.locator(".pe-at-tail .ytick").last).to_have_text("20 %")
    assert sideways_scroll(dashboard) <= 0


def test_a_round_on_a_phone_needs_no_scrolling_and_bears_double_taps(page, server):
    page.set_viewport_size({"width": 390, "height": 844})
    open_page(page, server, "de/dashboard?own=3&cups=2-5-5-5-5&quantity=4")
    cups = page.locator(".pe-players b")
    cups.nth(1).dblclick()
    expect(chance(page)).to_have_text("–")
    four = page.locator("[data-do=pick]").nth(3)
    four.dblclick()  # two fours
    four.click()
    expect(chance(page)).to_have_text("97,8 %")  # 1 − (5/6)²¹, as the round is palifico
    for part in (".pe-at-answer", ".pe-at-controls", ".pe-players"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert sideways_scroll(page) <= 0
    page.reload()
    settle(page)
    expect(cups).to_have_text(list("315555"))
    page.get_by_role("button", name="Rückgängig").click()
    expect(page.locator(".pe-working")).to_contain_text("1 fehlt")


def places(page):
    """Where the controls of a round lie."""
    controls = ".pe-picker button, .pe-cup-buttons button, .pe-faces button, [data-do=lose]"
    return page.locator(controls).evaluate_all(
        "(all) => all.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x, y + scrollY])"
    )


def test_a_round_is_entered_ahead_of_the_replies_and_outlasts_back_and_languages(page, relay):
    page.set_viewport_size({"width": 390, "height": 844})
    open_page(page, relay.url, "en/dashboard?own=3&cups=4-4&quantity=4")
    cups, before = page.locator(".pe-players b"), places(page)
    with relay.replies_held():
        cups.nth(1).tap()
        cups.nth(2).tap()  # of the round that is over
        for face in (2, 2, 5, 6):  # the last is one too many
            page.locator("[data-do=pick]").nth(face - 1).tap()
    settle(page)
    assert (cups.all_inner_texts(), hand(page), places(page)) == (list("334"), list("225"), before)

    total = page.get_by_role("textbox", name="Total dice")
    total.fill("9")
    page.get_by_role("link", name="DE", exact=True).tap()
    expect(page.locator(".pe-working")).to_contain_text("Du hast 0")
    expect(cups).to_have_text(list("333"))
    cups.nth(1).tap()
    expect(cups).to_have_text(list("323"))
    page.go_back()
    expect(page.locator(".pe-working")).to_have_text(
        "Enter your dice for this round: 3 are missing."
    )
    assert (cups.all_inner_texts(), places(page)) == (list("323"), before)

    open_page(page, relay.url, "en/dashboard?own=3&cups=4-4&quantity=4")  # a link still counts
    expect(cups).to_have_text(list("344"))


def test_an_installed_app_that_was_closed_opens_at_the_same_table(page, server):
    page.context.add_init_script(
        "{const real = matchMedia; matchMedia = (q) => real(q.includes('standalone') ? 'all' : q)}"
    )
    open_page(page, server, "en/dashboard")
    page.get_by_role("slider", name="The bid: quantity").fill("10")
    expect(chance(page)).to_have_text("52.1%")
    settle(page)
    open_page(again := page.context.new_page(), server, "en/dashboard")
    expect(chance(again)).to_have_text("52.1%")
