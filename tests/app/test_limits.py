"""Pages and messages have limits, and no visitor can hold up another or write on the terminal."""

import asyncio
import json
import os
import re
import socket
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from benchmarks.live_class import live
from benchmarks.serving import DASHBOARD, ours, run, wait_until
from benchmarks.visitor import Visitor
from perudo_edu.app.server import giving_way, open_pages, sockets
from perudo_edu.app.server.open_pages import MADE_ROOM, OpenPage, OpenPages
from perudo_edu.app.server.visitor import Visitor as Who

BAD_PATHS = [
    "/voila/render/%ff",
    "/voila/render/%00",
    "/voila/render/" + "x" * 5_000,
    "/perudo-edu/%ff",
    "/socket/en/dashboard.ipynb",
    "/class/news",
]
HANDSHAKE = (
    b"GET /socket/en/dashboard.ipynb HTTP/1.1\r\n"
    b"Host: localhost\r\n"
    b"Upgrade: websocket\r\n"
    b"Connection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
#: Gives the dashboard an action that crashes, and one that computes until a file appears.
TEST_ACTIONS = """
import os
from perudo_edu.course.dashboard.activities import ACTIVITIES
from perudo_edu.widgets.activity import action

def crash(self):
    raise KeyError("the author's secret")

def toil(self, until):
    open(until + "-begun", "w").close()
    while not os.path.exists(until):
        sum(range(10_000))

ACTIVITIES["odds"].crash, ACTIVITIES["odds"].toil = action(crash), action(toil)
"""


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """A server whose terminal is a file."""
    terminal = tmp_path_factory.mktemp("watched") / "terminal"
    with terminal.open("a") as errors, ours(before=TEST_ACTIONS, stderr=errors) as server:
        process = psutil.Process(server.process.pid)
        yield SimpleNamespace(url=server.url, terminal=terminal, process=process)


@pytest.fixture
def terminal(watched):
    os.truncate(watched.terminal, 0)
    return lambda: watched.terminal.read_text(encoding="utf-8")


async def closing_code(visitor):
    while await visitor.socket.read_message():
        pass
    return visitor.socket.close_code


def added(pages, key, used, connected=True, restorable=True):
    session = SimpleNamespace(view={"restorable": restorable})
    line = SimpleNamespace(close=lambda code: None) if connected else None
    pages.add(page := OpenPage(Who(key), {"1": session}, socket=line, used=used))
    return page


def test_past_the_limit_the_page_that_is_least_in_use_makes_room(monkeypatch):
    monkeypatch.setattr(open_pages, "MAX_PAGES", 5)
    pages = OpenPages()
    alone, gone = added(pages, "a", 0), added(pages, "b", 9, connected=False)
    marking = added(pages, "c", 1, restorable=False)
    idle, busy = added(pages, "c", 2), added(pages, "c", 3)
    for number, yielding in enumerate([gone, idle, busy, alone]):
        assert pages.find(yielding.id)
        added(pages, f"newcomer {number}", 10)
        assert not pages.find(yielding.id)
    assert pages.find(marking.id)


def test_a_page_without_a_socket_is_forgotten_in_time(monkeypatch):
    pages = OpenPages()
    connected, never = added(pages, "a", 0), added(pages, "b", 0, connected=False)
    pages.forget_expired()
    assert pages.find(never.id)
    monkeypatch.setattr(open_pages, "monotonic", lambda: never.expires + 1)
    pages.forget_expired()
    assert (pages.find(connected.id), pages.find(never.id)) == (connected, None)


def test_one_browsers_eleventh_page_costs_only_its_own_first(watched):
    async def story():
        other, first = Visitor(watched.url), Visitor(watched.url)
        await other.open()
        await first.open()
        for _ in range(open_pages.MAX_PAGES_OF_A_VISITOR):
            await first.fetch(DASHBOARD)
        assert await closing_code(first) == MADE_ROOM
        await other.slide("quantity", 9)
        assert await first.connect()
        await first.slide("quantity", 9)

    run(story())


def test_bad_requests_and_messages_are_refused_and_leave_the_terminal_blank(watched, terminal):
    async def story():
        visitor = Visitor(watched.url)
        for path in BAD_PATHS:
            for options in ({}, {"method": "DELETE"}, {"method": "POST", "body": "code=%ff"}):
                reply = await visitor.fetch(path, **options)
                assert 400 <= reply.code < 500, path
                assert b"Traceback" not in reply.body
        await visitor.open()
        cell = visitor.cells["odds"]
        for odd in (1, [], {}, {"events": 1}, {"events": [1, {"set": []}, {"do": {}}], "id": []}):
            await visitor.tell("odds", odd)
        await visitor.act({"set": "quantity", "value": "\ud83c"})
        assert (await visitor.tell("odds", {"id": "x" * 5_000, "events": []}))["ack"] is None
        await visitor.act({"set": "quantity", "value": "1," * sockets.MAX_STRUCTURE})
        many = json.dumps([0] * sockets.MAX_STRUCTURE)
        for bad in (b"\xff", "", "99:{}", f"{cell}:{{", f"{cell}:{'[' * 9999}", f"{cell}:{many}"):
            await visitor.socket.write_message(bad, binary=isinstance(bad, bytes))
            assert await closing_code(visitor) == 1007
            await visitor.connect()
        visitor.socket.write_message("x" * (sockets.MAX_MESSAGE + 1))
        assert await closing_code(visitor) == 1009
        for greeting in ("", "[]", "x" * 5_000):
            visitor.socket = await visitor.websocket(visitor.plan["socket"])
            await visitor.socket.write_message(greeting)
            assert await closing_code(visitor) == 1007
        await visitor.connect()
        await visitor.slide("quantity", 9)

    run(story())
    assert terminal() == ""


def test_a_page_does_not_go_on_without_one_of_its_activities(watched):
    fails = "from perudo_edu.course.slots import Slot; Slot.open = None"

    async def story(broken):
        before, after = Visitor(watched.url), Visitor(broken.url)
        await before.open()
        after.plan = before.plan
        assert await after.connect() is None

    with ours(before=fails) as broken:
        run(story(broken))


def test_a_crash_is_printed_once_and_not_sent_to_the_visitor(watched, terminal):
    async def story():
        for _ in range(2):
            visitor = Visitor(watched.url)
            await visitor.open()
            for _ in range(3):
                view = await visitor.act({"do": "crash"})
                assert "That did not work" in view["html"]
                assert "secret" not in json.dumps(view)

    run(story())
    wait_until(lambda: "the author's secret" in terminal())
    assert terminal().count("Traceback") == 1


@pytest.mark.parametrize("browsers", [1, 8])
def test_long_work_in_eight_tabs_holds_up_no_other(watched, tmp_path, browsers):
    done = tmp_path / "done"

    async def story():
        tabs = [Visitor(watched.url) for _ in range(8)]
        for number, tab in enumerate(tabs):
            tab.jar = tabs[number % browsers].jar
            await tab.open()
        toil = {"do": "toil", "value": str(done)}
        toiling = asyncio.gather(*(tab.act(toil) for tab in tabs))
        await asyncio.to_thread(wait_until, (tmp_path / "done-begun").exists)
        other = Visitor(watched.url)
        await other.open()
        await other.slide("quantity", 9)
        assert not toiling.done()
        done.touch()
        await toiling

    try:
        run(story())
    finally:
        done.touch()


def test_the_server_stops_in_the_middle_of_long_work(tmp_path):
    async def story(server):
        visitor = Visitor(server.url)
        await visitor.open()
        toiling = asyncio.ensure_future(visitor.act({"do": "toil", "value": f"{tmp_path}/done"}))
        await asyncio.to_thread(wait_until, (tmp_path / "done-begun").exists)
        server.process.terminate()
        with pytest.raises(ConnectionResetError):
            await toiling

    with ours(before=TEST_ACTIONS) as server:
        run(story(server))


def connection(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port))


@pytest.mark.skipif(sys.platform == "win32", reason="has no limit on open files")
def test_a_class_connects_under_the_limit_on_open_files_that_macos_sets():
    before = "import resource as r; n = r.RLIMIT_NOFILE; r.setrlimit(n, (256, r.getrlimit(n)[1]))"
    with ours(before=before) as server, ExitStack() as pupils:
        for _ in range(300):
            pupils.enter_context(connection(server.url))
        assert run(Visitor(server.url, request_timeout=20).fetch("/")).code == 200


def test_a_socket_that_is_given_up_in_its_handshake_leaves_the_terminal_blank(tmp_path, capfd):
    with live(tmp_path) as server:
        for _ in range(20):
            with connection(server.url) as line:
                line.sendall(HANDSHAKE)
        run(Visitor(server.url).open())
    assert capfd.readouterr().err == ""


def test_a_file_that_is_asked_for_and_not_read_takes_little_memory(watched, terminal):
    html = run(Visitor(watched.url).read("/"))
    path = re.search(r'name="perudo-edu-plotly-full" content="(.*?)"', html)[1]
    memory = watched.process.memory_info
    before = memory().rss
    with ExitStack() as lines:
        for _ in range(100):
            line = lines.enter_context(connection(watched.url))
            line.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            assert line.recv(12) == b"HTTP/1.1 200"
        assert memory().rss - before < 100e6  # a hundred copies are 480 MB
    run(Visitor(watched.url).read("/"))
    assert terminal() == ""


@contextmanager
def endless_message(url):
    """A websocket message that goes on in empty pieces, faster than they can be read."""
    flowing = threading.Event()

    def pour(line):
        with suppress(OSError):
            line.sendall(b"\x01\x80\0\0\0\0")
            while True:
                line.sendall(b"\x00\x80\0\0\0\0" * 100_000)
                flowing.set()

    with connection(url) as line:
        line.sendall(HANDSHAKE)
        assert b" 101 " in line.recv(1000)
        pouring = threading.Thread(target=pour, args=[line])
        pouring.start()
        flowing.wait()
        try:
            yield pouring
        finally:
            line.shutdown(socket.SHUT_RDWR)


def test_floods_and_half_sent_requests_hold_up_nobody(watched, terminal):
    async def story():
        deaf, other = Visitor(watched.url), Visitor(watched.url)
        await deaf.open()
        for _ in range(2_000):
            deaf.socket.write_message(f'{deaf.cells["odds"]}:{{"events": []}}')
        await other.open()
        await other.slide("quantity", 9)
        deaf.socket.protocol.stream.close()

    with ExitStack() as nuisances:
        for _ in range(50):
            nuisances.enter_context(connection(watched.url)).sendall(b"GET / HTTP/1.1\r\nHo")
        pouring = nuisances.enter_context(endless_message(watched.url))
        run(story())
        assert pouring.is_alive()
    assert terminal() == ""


def test_long_work_pauses_while_short_work_is_under_way(monkeypatch):
    monkeypatch.setattr(giving_way, "_PAUSE_SECONDS", 60)
    manners, begun, done = giving_way.GivingWay(), threading.Event(), threading.Event()

    def long_work():
        begun.set()
        manners.run(done.set, after_seconds=-1)

    with manners.short_work():
        threading.Thread(target=long_work, daemon=True).start()
        begun.wait()
        assert not done.wait(0.1)
    assert done.wait(30)
