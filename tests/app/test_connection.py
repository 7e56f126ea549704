"""Whatever a reader did counts once, and the page is honest meanwhile, on bad Wi-Fi."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.serving import wait_until
from perudo_edu.app.server.open_pages import MAX_PAGES_OF_A_VISITOR
from tests.browsing import open_page, settle
from tests.course.teacher.pupils import code

SAMPLES = Path(__file__).parents[1] / "samples"
SAVED, UNSAVED = "Your work is saved", "your latest work is not saved"
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size; n++) {
    try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored(page, key, shelf="localStorage"):
    return json.loads(page.evaluate(f"{shelf}['perudo-edu:{key}']"))


def go_away(relay):
    relay.target = None
    relay.cut()


def restart(relay, other):
    """From now on another server answers, which has never heard of the page."""
    relay.target = other
    relay.cut()


def lose(relay, direction, act):
    """Do something, and lose the message ("up") or its answer ("down")."""
    relay.dropped.clear()
    relay.drop(direction)
    act()
    wait_until(lambda: direction in relay.dropped)


def test_the_dashboard_counts_each_tap_once_and_says_when_it_is_stale(relay, page):
    page.clock.install()
    open_page(page, relay.url, "en/dashboard")
    chance, less = page.locator(".pe-true b"), button(page, "The bid: quantity: less")
    lose(relay, "up", less.dblclick)
    expect(page.locator(".pe-waiting")).to_contain_text("out of date")
    expect(page.locator(".pe-stale")).to_contain_text("33.9%")
    page.clock.fast_forward(10_000)
    expect(page.locator(".pe-banner")).to_contain_text(SAVED)
    relay.cut()
    expect(chance).to_have_text("70.3%")  # nine fours
    expect(page.locator(".pe-banner, .pe-waiting, .pe-stale")).to_have_count(0)

    # Acting twice would uncover the cup. This socket is never reset: the page gives it up.
    lose(relay, "down", button(page, "Cover").click)
    relay.drop()
    page.clock.run_for(7_500)
    expect(button(page, "Uncover")).to_be_visible()

    relay.delay = 0.3
    button(page, "Uncover").click()
    page.clock.fast_forward(2_000)  # so that it is sent a second time
    less.click()
    expect(chance).to_have_text("84.8%")
    expect(button(page, "Cover")).to_be_visible()
    relay.delay = 0


def test_an_exercise_survives_a_lost_answer_and_a_new_server(relay, restarted, page):
    open_page(page, relay.url, "en/04-at-least")
    panel = page.locator("[data-activity=practice]")
    for chip in panel.locator("[data-do=jump]").all():
        if not panel.get_by_label("Your answer").count():
            chip.click()
            settle(page)
    question = panel.locator(".pe-question").inner_text()
    lose(relay, "down", panel.locator("[data-do=hint]").click)
    relay.cut()
    expect(panel).to_contain_text("Hint 1.")
    settle(page)
    assert stored(page, "04-at-least:practice")["state"]["hints"] == 1

    go_away(relay)
    panel.get_by_label("Your answer").fill("0.12345")
    panel.locator("[data-do=check]").click()
    expect(page.locator(".pe-banner")).to_contain_text(SAVED)
    button(page, "Continue").click()
    expect(button(page, "Waiting for the server…")).to_be_visible()
    relay.target = restarted
    expect(page.locator(".pe-banner")).to_have_count(0)
    settle(page)
    expect(panel.locator(".pe-question")).to_have_text(question)
    state = stored(page, "04-at-least:practice")["state"]
    assert (state["hints"], state["checked"]) == (1, {"a": "0.12345"})
    assert not [key for key in page.evaluate("Object.keys(sessionStorage)") if "unanswered" in key]


def test_play_makes_the_bid_that_was_shown_once_and_admits_a_full_storage(relay, restarted, page):
    open_page(page, relay.url, "en/play")
    page.locator("[data-set=rules]").select_option("norwegian")  # no calza to wait for
    button(page, "Start the game").click()
    page.locator("[data-set=pace][data-value=tap]").click()
    bid, onward = page.locator("[data-do=bid]"), page.locator(".pe-moves [data-do=go_on]")
    more = button(page, "Quantity: more")
    while True:
        settle(page)
        if more.count() and more.is_enabled():
            break
        onward.or_(page.locator("[data-do=dudo], [data-do=estimate]")).first.dispatch_event("click")
    more.click()
    settle(page)
    quantity = int(page.locator(".pe-raises [aria-pressed=true] b").inner_text())
    face = page.locator(".pe-raises [aria-pressed=true]").get_attribute("data-value")
    before = stored(page, "play:game")["state"]["game"]["moves"]
    lose(relay, "down", bid.click)
    restart(relay, restarted)
    settle(page)
    *earlier, last = stored(page, "play:game")["state"]["game"]["moves"]
    assert earlier == before
    assert f"{quantity}x{face}" in last

    page.evaluate(FILL_STORAGE)
    onward.click()
    expect(page.locator(".pe-storage")).to_contain_text("not being saved")
    go_away(relay)
    expect(page.locator(".pe-banner")).to_contain_text(UNSAVED)


def test_typing_that_was_not_sent_survives_a_reload_and_a_change_of_language(relay, server, page):
    open_page(page, relay.url, "en/explorer")
    trials = page.locator("[type=text][data-set=n]")
    go_away(relay)
    trials.fill("37")
    expect(page.locator(".pe-banner")).to_contain_text(SAVED)
    relay.target = server
    page.reload()
    expect(page.locator("[type=range][data-set=n]")).to_have_value("37")

    settle(page)
    trials.fill("44")
    page.locator(".pe-language[lang=de]").dispatch_event("click")  # the box keeps the focus
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[type=range][data-set=n]")).to_have_value("44")


def test_typing_that_another_tab_overtakes_reaches_its_question(relay, page):
    open_page(page, relay.url, "en/04-at-least")
    panel = page.locator("[data-activity=practice]")
    box, chips = panel.locator("[data-set=entry]"), panel.locator("[data-do=jump]")
    for chip, typed in (1, "0.2"), (3, "0.4"):
        chips.nth(chip).dispatch_event("click")
        settle(page)
        box.fill(typed)
        settle(page)
    elsewhere = page.evaluate("localStorage['perudo-edu:04-at-least:practice']")
    chips.nth(1).dispatch_event("click")
    settle(page)
    with relay.replies_held():
        box.fill("0.25")
        page.evaluate("(s) => (localStorage['perudo-edu:04-at-least:practice'] = s)", elsewhere)
    expect(panel.get_by_role("alert")).to_contain_text("“0.25”")
    expect(box).to_have_value("0.4")
    chips.nth(1).dispatch_event("click")
    expect(box).to_have_value("0.25")


def test_a_late_answer_leaves_a_name_that_is_being_typed_alone(relay, page):
    open_page(page, relay.url, f"en/homework?questions={code('at-least', 'at-least')}")
    name = page.get_by_label("Your name")
    with relay.replies_held():
        button(page, "Next").click()
        name.press_sequentially("Pupil")
    settle(page)
    page.keyboard.type(" 7")
    expect(name).to_have_value("Pupil 7")


def test_a_refused_value_is_still_refused_after_a_reload(server, page):
    open_page(page, server, "en/explorer?mode=solve")
    target = page.locator("[data-set=target]")
    target.fill("95")
    target.press("Enter")
    expect(target).to_have_attribute("aria-invalid", "true")
    page.reload()
    expect(page.get_by_text("No answer until you correct")).to_be_visible()
    expect(target).to_have_value("95")


def test_blocked_storage_is_not_called_saved_and_the_page_goes_on(relay, restarted, page):
    page.add_init_script(
        "for (const name of ['localStorage', 'sessionStorage'])"
        "  Object.defineProperty(window, name, { get() { throw new Error('blocked'); } });"
    )
    open_page(page, relay.url, "en/dashboard")
    button(page, "The bid: quantity: less").click()
    expect(page.locator(".pe-true b")).to_have_text("52.1%")
    go_away(relay)
    expect(page.locator(".pe-banner")).to_contain_text(UNSAVED)
    button(page, "The bid: quantity: less").click()
    relay.target = restarted
    expect(page.locator(".pe-true b")).to_have_text("70.3%")
    expect(page.locator(".pe-banner")).to_have_count(0)


def test_homework_goes_on_by_itself_with_a_new_server(relay, restarted, page):
    open_page(page, relay.url, f"en/homework?questions={code('at-least', 'between')}")
    page.get_by_label("Your answer").fill("0.25")
    button(page, "Next").click()
    settle(page)
    question = page.locator(".pe-question").inner_text()
    page.evaluate("window.neverReloaded = true")
    lose(relay, "down", lambda: page.get_by_label("Your answer").fill("0.5"))
    restart(relay, restarted)
    settle(page)
    expect(page.locator(".pe-question")).to_have_text(question)
    expect(page.get_by_label("Your answer")).to_have_value("0.5")
    page.locator("[data-do=jump]").first.click()
    expect(page.get_by_label("Your answer")).to_have_value("0.25")
    assert page.evaluate("window.neverReloaded")


def test_files_that_only_the_old_server_had_are_not_dropped_in_silence(relay, restarted, page):
    open_page(page, relay.url, "en/teacher")
    file = {"name": "work.json", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("[type=file][data-most]").set_input_files(file)
    expect(page.get_by_text("work.json").first).to_be_attached()
    restart(relay, restarted)
    expect(page.locator(".pe-banner")).to_contain_text(UNSAVED)
    with page.expect_navigation():
        button(page, "Continue").click()


def test_a_page_that_made_room_goes_on_with_the_next_tap(server, page):
    open_page(page, server, "en/dashboard")
    less = button(page, "The bid: quantity: less")
    less.click()
    expect(page.locator(".pe-true b")).to_have_text("52.1%")
    for _ in range(MAX_PAGES_OF_A_VISITOR):
        page.request.get(page.url)
    less.click()
    expect(page.locator(".pe-true b")).to_have_text("70.3%")


def test_a_page_that_cannot_connect_says_so(server, page):
    page.add_init_script(
        "window.WebSocket = class extends WebSocket {"
        "constructor(url) { super(url.replace('socket', 'blocked')); } }"
    )
    open_page(page, server, "en/dashboard")
    expect(page.locator(".pe-banner[role=alert]")).to_contain_text("The connection is lost")


def test_what_a_later_version_stored_is_left_alone(server, page):
    later = {
        "perudo-edu:04-at-least:practice": '{"version":99,"state":{"hints":1}}',
        "perudo-edu:progress": '{"version":99}',
        "perudo-edu:steps:04-at-least": '{"version":99}',
    }
    page.goto(server)
    page.evaluate("(later) => Object.assign(localStorage, later)", later)
    open_page(page, server, "en/04-at-least")
    expect(page.locator(".pe-storage")).to_contain_text("later version")
    page.locator("[data-do=hint]").click()
    expect(page.locator("[data-activity=practice]")).to_contain_text("Hint 1.")
    assert page.evaluate("({ ...localStorage })") == later


@pytest.mark.parametrize("sample", [f"unanswered-v{version}.json" for version in range(3)])
def test_stored_events_are_sent_again(server, page, sample):
    page.goto(server)
    events = (SAMPLES / sample).read_text(encoding="utf-8")
    page.evaluate("(e) => (sessionStorage['perudo-edu:dashboard:odds:unanswered'] = e)", events)
    open_page(page, server, "en/dashboard")
    expect(page.locator(".pe-true b")).to_have_text("70.3%")


def test_a_link_with_one_bad_value_fills_the_other_boxes(server, page):
    open_page(page, server, "en/explorer?n=50&p=30")
    expect(page.get_by_role("alert")).to_contain_text("“30” is not a probability")
    expect(page.locator("[type=text][data-set=p]")).to_have_value("30")
    expect(page.locator("[type=text][data-set=n]")).to_have_value("50")


def test_two_dashboards_keep_their_own_state(own_server, page):
    open_page(page, own_server.url, "en/twins")
    chances = page.locator(".pe-true b")
    page.locator("[type=range][data-set=quantity]").first.fill("9")
    page.locator("[type=range][data-set=quantity]").last.fill("10")
    expect(chances).to_have_text(["70.3%", "52.1%"])
    page.wait_for_url("**quantity=9*")
    page.reload()
    settle(page)
    expect(chances).to_have_text(["70.3%", "52.1%"])
    assert stored(page, "dashboard:odds", "sessionStorage")["state"]["quantity"] == 9
