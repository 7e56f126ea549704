"""Our Voilà template in a browser, with a teacher's own code on the class server."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.serving import wait_until
from tests.app.dashboard_steps import CHART, bid_nine
from tests.relay import Relay

OURS = "/voila/render/en/ours.ipynb"


@pytest.fixture
def room(own_server):
    """That server, with no kernel."""
    wait_until(lambda: not own_server.kernels())
    return own_server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lose(relay, direction, act):
    """Do something, and lose the message ("up") or its answer ("down")."""
    relay.dropped.clear()
    relay.drop(direction)
    act()
    wait_until(lambda: direction in relay.dropped)


def test_a_page_loads_little_mends_its_connection_and_frees_its_kernel(room, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with closing(Relay(room.url)) as relay:
        page.goto(relay.url + OURS)
        expect(page.locator(CHART).first).to_be_visible()
        relay.cut()
        bid_nine(page)
        expect(page.locator(".pe-banner")).to_have_count(0)
        assert not [url for url in asked if re.search(r"voila\.js|labextensions", url)]
        assert len(room.kernels()) == 1
        page.close()
        wait_until(lambda: not room.kernels())


def test_a_killed_kernel_costs_one_tap_and_no_work(room, page):
    page.goto(room.url + OURS)
    bid_nine(page)
    button(page, "Roll").click()
    expect(page.locator(".pe-rolled")).to_be_visible()
    before = page.locator(".pe-answer").text_content(), page.locator(".pe-hand").inner_html()
    for kernel in room.kernels():
        kernel.kill()
    with page.expect_navigation():
        button(page, "Continue").click()
    expect(page.locator(".pe-answer")).to_be_visible()
    expect(page.locator(".pe-answer")).to_have_text(before[0])
    assert page.locator(".pe-hand").inner_html() == before[1]


def test_a_page_that_cannot_connect_says_so(room, page):
    page.add_init_script(
        "window.WebSocket = class extends WebSocket {"
        "constructor(url, protocol) { super(url.replace('kernels', 'blocked'), protocol); } }"
    )
    page.goto(room.url + OURS)
    expect(page.locator(".pe-banner[role=alert]")).to_contain_text("The connection is lost")


def test_it_holds_under_voilas_own_front_end(room, page):
    with closing(Relay(room.url)) as relay:
        page.goto(f"{relay.url}/voila/render/en/mixed.ipynb")
        expect(page.locator("math")).to_be_visible()
        bid_nine(page)
        expect(page).to_have_url(re.compile("quantity=9"))
        link = page.get_by_role("link", name="A link")
        expect(link).to_have_css("text-decoration-line", "underline")
        page.locator(".noUi-handle").press("ArrowRight")
        expect(page.get_by_text("twice is 8")).to_be_visible()

        lose(relay, "down", button(page, "Cover").click)
        expect(page.get_by_text("out of date")).to_be_visible()
        relay.cut()
        expect(button(page, "Uncover")).to_be_visible()
        lose(relay, "up", button(page, "Uncover").click)
        relay.cut()
        expect(button(page, "Cover")).to_be_visible()
        page.close()
        wait_until(lambda: not room.kernels())
