"""A finger that scrolls changes nothing, and one that taps once too often hits nothing new."""

from playwright.sync_api import expect

from tests.browsing import open_page, settle

#: The page reports a scroll just before each touch, as it does while it glides.
KEEP_GLIDING = """() => {
  window.gliding = new AbortController();
  const options = { capture: true, signal: gliding.signal };
  addEventListener("pointerdown", () => dispatchEvent(new Event("scroll")), options);
}"""


def centre(control, across=0.5):
    control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    control.page.wait_for_timeout(200)  # a touch on a page that still moves would only stop it
    box = control.bounding_box()
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def swipe(page, start, right, down):
    screen = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": start[0] + right * step / 8, "y": start[1] + down * step / 8}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_timeout(120)  # a finger at rest does not fling the page
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)


def test_only_a_tap_or_a_sideways_drag_sets_a_slider_or_a_chart(page, server):
    page.set_viewport_size({"width": 390, "height": 600})
    open_page(page, server, "en/explorer?n=20&p=0.3&k=8")
    slider, chart = page.locator("[type=range][data-set=percent]"), page.locator("[data-sets=k]")
    p, k = (page.locator(f"[type=text][data-set={name}]") for name in "pk")
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".main-svg").first).to_be_visible()
    for control in (slider, chart):
        start, top = centre(control, 0.8), page.evaluate("scrollY")
        swipe(page, start, 30, 120)
        assert page.evaluate("scrollY") < top
    for control in (slider, chart):
        spot = centre(control, 0.8)
        page.evaluate(KEEP_GLIDING)
        page.touchscreen.tap(*spot)
        page.evaluate("gliding.abort()")
    settle(page)
    assert (p.input_value(), slider.input_value(), k.input_value()) == ("0.3", "30", "8")

    page.touchscreen.tap(*centre(slider))
    expect(p).to_have_value("0.5")
    swipe(page, centre(slider), 180, 20)
    expect(p).to_have_value("1")


def test_a_button_that_a_late_reply_puts_under_the_finger_is_not_hit(page, relay):
    page.set_viewport_size({"width": 390, "height": 844})
    page.clock.install()
    open_page(page, relay.url, "en/02-how-many")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    panel = page.locator("[data-activity=predict]")
    spot = centre(panel.get_by_role("button", name="Lock in my guess"))
    under_the_finger = f"document.elementFromPoint(...{list(spot)}).className"
    with relay.replies_held():
        page.touchscreen.tap(*spot)
        page.clock.run_for(1_900)
        assert page.evaluate(under_the_finger) == "pe-primary"
        page.evaluate(
            """() => document.querySelector("main").insertAdjacentHTML("beforeend",
              "<p class='pe'><a href='#away' style='position: fixed; inset: 0'></a></p>")"""
        )
    expect(panel).to_contain_text("Your guess")
    expect(panel).not_to_have_attribute("aria-busy", "true")
    page.clock.run_for(500)
    page.touchscreen.tap(*spot)
    assert "#away" not in page.url
    page.clock.run_for(300)
    page.touchscreen.tap(*spot)
    page.wait_for_url("**#away")


def tap_across_a_reply(relay, first, control):
    """Click ``first``, and let its reply arrive while a finger is down on ``control``.

    A real touch would turn into a long press on a busy machine.
    """
    with relay.replies_held():
        first.dispatch_event("click")
        control.dispatch_event("pointerdown", {"pointerType": "touch"})
    settle(control.page)
    control.dispatch_event("click", {"detail": 1})


def test_what_is_done_for_the_next_round_outlasts_its_arrival(page, relay):
    open_page(page, relay.url, "en/dashboard?own=3&cups=4-4&quantity=4")
    cup, face = page.locator("[data-do=lose]").nth(1), page.locator("[data-do=pick]").first
    tap_across_a_reply(relay, cup, face)
    expect(page.locator(".pe-working")).to_contain_text("2 are missing")

    page.evaluate(
        """() => {
          const slider = document.querySelector("[type=range][data-set=quantity]");
          const cups = document.querySelector(".pe-players");
          new MutationObserver(() => (window.inNewRound ??= slider.value))
            .observe(cups, { subtree: true, characterData: true });
        }"""
    )
    with relay.replies_held():
        cup.tap()
        page.get_by_role("slider", name="The bid: quantity").fill("7")
    settle(page)
    assert page.evaluate("inNewRound") == "7"


def test_a_tap_belongs_to_the_question_on_which_the_finger_came_down(page, relay):
    open_page(page, relay.url, "en/04-at-least")
    panel = page.locator("[data-activity=practice]")
    skip, reveal = (panel.locator(f"[data-do={action}]") for action in ("advance", "reveal"))
    tap_across_a_reply(relay, skip, reveal)
    expect(panel.get_by_role("alert")).to_contain_text("that tap did nothing")
    expect(panel.locator(".pe-worked")).to_have_count(0)
