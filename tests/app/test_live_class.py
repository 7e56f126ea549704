"""A served class: who may do what, coming back, and a period in a browser."""

import json
import re
from contextlib import closing
from unittest.mock import Mock
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError

from benchmarks.live_class import LESSON, VIEW, Member, killed, live, path_in
from benchmarks.serving import run
from perudo_edu.app.server import live as live_server
from perudo_edu.app.server.live import ALL_CODE_TRIES, CODE_TRIES, MAX_LISTENERS
from perudo_edu.app.server.teacher_link import TeacherLink
from perudo_edu.classroom import stage
from perudo_edu.classroom.log import MAX_PUPILS, Log
from perudo_edu.errors import BadValue
from tests.browsing import open_page, settle, sideways_scroll

NAME = "<i>10b"
HERS = (VIEW, "/voila/render/de/teacher.ipynb", "/voila/render/nb/notes-02.ipynb")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    with live(home, NAME) as server, closing(Log(path_in(home, NAME))) as log:
        log.database.writer.execute("PRAGMA synchronous = OFF")
        yield server, log


@pytest.fixture
def classroom(served):
    """With nobody in it."""
    server, log = served
    stage.set_stage(log, stage.Stage())
    for pupil in log.pupils():
        log.remove(pupil.id)
    return server, log


async def alias_of(member):
    return re.search(r"You are <strong>(.+?)<", (await member.fetch("/")).body.decode())[1]


def type_code(member, code):
    return member.fetch("/", method="POST", body=urlencode({"code": code}))


def test_only_her_link_opens_her_view_the_keys_and_the_notes(classroom):
    server, log = classroom

    async def visit():
        pupil, teacher = Member(server.url), await Member.teacher(server)
        for key in ("", "wrong", "%C3%A6"):
            await pupil.fetch(f"/class?key={key}")
        assert [(await pupil.fetch(page)).code for page in HERS] == [403] * len(HERS)
        assert [(await teacher.fetch(page)).code for page in HERS] == [200] * len(HERS)
        html = await pupil.open(LESSON)
        assert log.get("secret") not in html
        assert NAME not in html
        assert "&lt;i&gt;10b" in html
        assert len(log.pupils()) == 1

        news = await pupil.news()
        assert "teacher" not in json.loads(await news.read_message())
        news.write_message(json.dumps({"page": "02-how-many", "paced": True}))
        assert await news.read_message() is None
        await pupil.use("memory", {"do": "show", "value": 2})
        assert stage.stage(log) == stage.Stage()
        assert stage.turn(log, "02-how-many/memory").shown == stage.HIDDEN
        with pytest.raises(HTTPClientError, match="403"):
            await Member(server.url).news()
        await pupil.leave()

    run(visit())


def test_a_pupil_neither_sees_nor_speaks_for_another(classroom):
    server, log = classroom

    async def visit():
        one, other = Member(server.url), Member(server.url)
        await one.open(LESSON)
        first = log.pupils()[0]
        await one.use("class-rolls", *[{"do": "tap", "value": 6}] * 5)
        html = await other.open(f"{LESSON}?pupil={first.id}")
        assert first.code not in html
        assert "of yours" not in (await other.use("class-rolls"))["html"]
        await other.use(
            "memory",
            {"set": "pupil", "value": first.id},
            {"do": "choose", "value": 0, "pupil": first.id},
        )
        assert [e.kind for e in log.entries(pupil=first.id)] == ["throw"]
        assert [e.kind for e in log.entries(pupil=log.pupils()[1].id)] == ["vote"]
        await one.leave()
        await other.leave()

    run(visit())


def test_a_code_takes_a_pupil_to_another_device_and_cannot_be_guessed_at(classroom):
    server, log = classroom

    async def visit():
        phone, laptop, guesser = (Member(server.url) for _ in range(3))
        await phone.open(LESSON)
        await phone.use("class-rolls", *[{"do": "tap", "value": 6}] * 5)
        (pupil,) = log.pupils()
        assert (await type_code(laptop, pupil.code)).code == 403  # with no cookie yet
        assert await alias_of(laptop) != pupil.alias
        assert (await type_code(laptop, f" {pupil.code.lower()} ")).code == 303
        assert await alias_of(laptop) == pupil.alias
        assert [known.id for known in log.pupils()] == [pupil.id]
        await laptop.open(LESSON)
        assert "1 throw of yours" in (await laptop.use("class-rolls"))["html"]

        await guesser.fetch("/")
        for _ in range(CODE_TRIES):
            assert b"Nobody in this class has that code" in (await type_code(guesser, "2")).body
        assert b"Too many wrong codes" in (await type_code(guesser, pupil.code)).body
        assert await alias_of(guesser) != pupil.alias
        await phone.leave()
        await laptop.leave()

    run(visit())


def test_a_full_class_and_too_many_open_pages_are_refused(classroom):
    server, log = classroom

    async def visit():
        pupil = Member(server.url)
        await pupil.fetch("/")
        oldest, *others = [await pupil.news() for _ in range(MAX_LISTENERS + 1)]
        assert await oldest.read_message()
        assert await oldest.read_message() is None
        for number in range(MAX_PUPILS - 1):
            log.join(str(number), ["Otter"])
        refused = await Member(server.url).fetch(LESSON)
        assert (refused.code, (await pupil.fetch("/")).code) == (503, 200)
        assert b"200 pupils and is full" in refused.body
        for news in others:
            news.close()

    run(visit())


def test_new_cookies_give_no_more_tries_and_time_does(classroom, monkeypatch):
    _, log = classroom
    served, code, now = (
        live_server.Live(log, [], TeacherLink(log)),
        log.join("a", ["Otter"]).code,
        0,
    )
    monkeypatch.setattr(live_server, "monotonic", lambda: now)

    def claim(number, typed):
        served.claim(request := Mock(get_cookie=lambda name: f"{number:032}"), typed)
        return request.set_cookie.call_args.args[1]

    for number in range(ALL_CODE_TRIES):
        with pytest.raises(BadValue, match="Nobody"):
            claim(number, "2")
    with pytest.raises(BadValue, match="Too many"):
        claim(ALL_CODE_TRIES, code)
    now = 601
    assert claim(0, code) == "a"


def test_every_confirmed_tap_outlives_a_kill_once():
    confirmed, _, wrong = killed(times=2, pupils=2)
    assert confirmed >= 4
    assert wrong == 0


def test_without_a_class_there_is_none(server):
    async def visit():
        visitor = Member(server)
        assert (await visitor.fetch(VIEW)).code == 404
        assert "pe-class" not in await visitor.open(LESSON)
        assert not [name for name in visitor.jar if name.endswith("-pupil")]
        await visitor.leave()

    run(visit())


def test_from_her_link_to_the_pooled_chart_with_no_typing(classroom, page, browser):
    server, log = classroom
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(re.search(r"http\S+key=\S+", server.printed)[0])
    assert "key" not in page.url
    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        phone = context.new_page()
        phone.goto(server.url)
        expect(page.locator(".pe-aliases li")).to_have_text([log.pupils()[0].alias])
        page.get_by_role("link", name="How many").click()
        expect(phone.locator(".pe-jump")).to_be_visible()
        page.get_by_text("Hold pupils here").click()
        phone.locator(".pe-now [data-do=lock]").click()
        expect(phone.locator(".pe-now")).to_contain_text("Your answer is in")
        expect(phone.get_by_text("Shake and lift a few more times")).to_be_hidden()
        expect(page.locator(".pe-now .pe-turnout")).to_contain_text("1 of 1")

        for _ in range(5):
            page.keyboard.press("ArrowRight")
        for face in (4, 4, 1, 3, 6, 2):
            phone.locator(f".pe-now .pe-die-keys [data-value='{face}']").click()
        phone.reload()
        expect(phone.locator(".pe-now .pe-own-throw svg")).to_have_count(1)
        assert sideways_scroll(phone) <= 0
        page.locator(".pe-now .pe-primary").click()
        expect(page.locator(".pe-now .pe-chart")).to_be_in_viewport(ratio=1)
        assert [e.facts["answer"] for e in log.entries(topic="throws")] == ["44136"]
        page.get_by_text("Hold pupils here").click()
        expect(phone.get_by_text("Shake and lift a few more times")).to_be_visible()
        phone.goto("about:blank")


def test_presenting_needs_no_class(server, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    open_page(page, server, "en/02-how-many")
    expect(page.locator(".pe-slide-bar")).to_have_count(0)
    page.evaluate("location.hash = 'present'")
    shown = page.locator(".pe-panel:visible")
    expect(shown).to_have_attribute("data-activity", "predict")
    page.keyboard.press(" ")
    expect(shown).to_contain_text("Your counts")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("PageDown")
    page.keyboard.press("ArrowLeft")
    expect(shown).to_have_attribute("data-activity", "favourable")
    page.reload()
    settle(page)
    expect(page.locator(".pe-slide-title")).to_have_text("Start with one die")
    assert shown.evaluate("el => parseFloat(getComputedStyle(el.firstChild).fontSize)") >= 24
    page.keyboard.press("Escape")
    expect(page.locator(".pe-onward")).to_be_visible()
