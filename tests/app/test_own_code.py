"""A notebook with code of the teacher's own: who gets a kernel, and what a visitor can do to it."""

import asyncio
import json
import re
from contextlib import closing
from pathlib import Path

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from tornado.httpclient import HTTPClientError

from benchmarks.kernel_visitor import PROTOCOL, KernelVisitor
from benchmarks.live_class import live, path_in
from benchmarks.serving import ours, run, wait_until
from benchmarks.visitor import Visitor
from perudo_edu.app.server import visitor
from perudo_edu.app.server.own_code import seats
from perudo_edu.app.server.teacher_link import TeacherLink
from perudo_edu.classroom.log import Log

OURS = "/voila/render/en/ours.ipynb"
LESSON = 'import perudo_edu as pe\npage = pe.Page("02-how-many")'
VOTE = {"do": "choose", "value": 0}


def write(folder, name, *cells):
    made = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=made), folder / f"{name}.ipynb")
    return f"/voila/render/{name}.ipynb"


async def closed(socket):
    while await socket.read_message():
        pass
    return socket.close_code


async def until(condition):
    await asyncio.to_thread(wait_until, condition)


def test_a_visitor_can_neither_run_code_nor_make_widgets(own_server, tmp_path):
    proof = tmp_path / "proof"
    code = f"open({str(proof)!r}, 'w')"

    async def story():
        pupil = KernelVisitor(own_server.url)
        await pupil.open(OURS)
        before = set(pupil.widgets)
        for channel in ("shell", "control"):
            pupil.run_code(code, channel)
        pupil.send("shutdown_request", {"restart": False}, "control")
        kinds = {"module": "@jupyter-widgets/controls", "module_version": "2.0.0"}
        state = {f"_{side}_{key}": kinds[key] for side in ("model", "view") for key in kinds}
        state |= {"_model_name": "HTMLModel", "_view_name": "HTMLView"}
        opening = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": state}}
        pupil.send("comm_open", opening, metadata={"version": "2.1.0"})
        await pupil.slide("quantity", 9)

        channels = f"/api/kernels/{pupil.kernel}/channels"
        older = await pupil.websocket(channels)  # plain JSON
        for kind in ("execute_request", "kernel_info_request"):
            header = {"msg_id": kind, "msg_type": kind, "session": "", "version": "5.3"}
            message = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
            await older.write_message(json.dumps({**message, "content": {"code": code}}))
        while json.loads(await older.read_message())["msg_type"] != "kernel_info_reply":
            pass
        await older.write_message("not JSON")
        assert await closed(older) == 1007

        miscounted = await pupil.websocket(channels, subprotocols=[PROTOCOL])
        await miscounted.write_message((10**6).to_bytes(8, "little"), binary=True)
        assert await closed(miscounted) == 1007

        await pupil.connect()
        assert set(pupil.widgets) == before
        await pupil.leave()

    run(story())
    assert not proof.exists()


def test_only_her_own_kernel_and_scripts_are_within_a_visitors_reach(own_server):
    async def story():
        owner, other = KernelVisitor(own_server.url), KernelVisitor(own_server.url)
        await owner.read("/")
        html = await owner.open(f"{OURS}?template=lab")
        assert 'class="pe-page"' in html and "shown = " not in html
        kernel = f"/api/kernels/{owner.kernel}"
        scripts = "/voila/labextensions"
        assert (await other.fetch(f"{scripts}/anywidget/package.json")).code == 200
        for path in (
            kernel,
            "/api/kernels",
            "/voila/files/en/marks.png",
            "/voila/api/contents",
            "/voila/tree",
            f"{scripts}/../api/contents",
            f"{scripts}/anywidget/%2e%2e/%2e%2e/api/contents",
            f"{scripts}/anywidget/none.js",
        ):
            assert (await other.fetch(path)).code == 404, path
        assert (await other.post(f"/voila/api/shutdown/{owner.kernel}")).code == 404
        with pytest.raises(HTTPClientError, match="404"):
            await other.websocket(f"{kernel}/channels")
        with pytest.raises(HTTPClientError, match="403"):
            await owner.websocket(f"{kernel}/channels", headers={"Origin": "http://other.example"})
        assert json.loads((await owner.fetch(kernel)).body)["id"] == owner.kernel
        await owner.slide("quantity", 9)
        await owner.leave()

    run(story())


def test_cells_with_interact_do_not_stall(own_server):
    """One that did would wait two minutes, which is longer than ``run`` does."""

    async def story():
        pupil = KernelVisitor(own_server.url)
        await pupil.open("/voila/render/en/interact.ipynb")
        shown = [state["outputs"] for state in pupil.widgets.values() if "outputs" in state]
        assert [outputs[0]["text"] for outputs in shown] == ["twice is 10\n"] * 12
        await pupil.leave()

    run(story())


@pytest.fixture(scope="module")
def classroom(tmp_path_factory):
    """A live class with one seat: its server, her folder, its log, and her terminal."""
    home = tmp_path_factory.mktemp("class")
    (folder := home / "course").mkdir()
    one_seat = "from perudo_edu.app.commands import serve; serve.EXTRA_SEATS = 0"
    arguments = "--notebooks", str(folder), "--class-size=1"
    with (
        (home / "terminal").open("w") as terminal,
        live(home, arguments=arguments, before=one_seat, stderr=terminal) as server,
        closing(Log(path_in(home))) as log,
    ):
        yield server, folder, log, home / "terminal"


def test_a_copy_with_other_prose_and_settings_pools_with_no_kernel(classroom):
    server, folder, log, _ = classroom
    cells = new_markdown_cell("Her words"), LESSON, 'page.show("memory")', "page.practice(seed=7)"
    address = write(folder, "plain", *cells)

    async def story():
        pupil = Visitor(server.url)
        assert "Her words" in await pupil.open(address)
        await pupil.use("memory", VOTE)

    run(story())
    assert [entry.kind for entry in log.entries(pupil=log.pupils()[-1].id)] == ["vote"]
    assert len(server.family()) == 1


def test_in_a_class_it_pools_and_its_seat_goes_to_the_next_pupil(classroom):
    server, folder, log, terminal = classroom
    address = write(folder, "vote", f"{LESSON}\nname = 'memory'", "page.show(name)")

    async def story():
        first, second = KernelVisitor(server.url), KernelVisitor(server.url)
        assert b'data-enter="join"' in (await first.fetch(address)).body
        html = await first.open(address)
        pupil = log.pupils()[-1]
        assert f"You are <strong>{pupil.alias}" in html
        await first.use("memory", VOTE)
        (entry,) = log.entries(pupil=pupil.id)
        assert (entry.topic, entry.facts) == ("02-how-many/memory", {"answer": 0})

        await second.read("/")
        full = await second.fetch(address)
        assert (full.code, full.headers["Refresh"]) == (503, "10")
        assert b"The table is full" in full.body
        first.socket.close(1001)
        await until(lambda: not server.kernels())
        await second.open(address)
        await second.leave()

    run(story())
    assert terminal.read_text() == ""


def test_renewing_her_link_ends_her_pages(classroom):
    server, folder, log, _ = classroom
    address = write(folder, "notes-own", f"{LESSON}\nname = 'memory'", "page.show(name)")

    async def story():
        teacher = await KernelVisitor.teacher(server)
        await teacher.open(address)
        TeacherLink(log).renew()
        await closed(teacher.socket)
        await until(lambda: not server.kernels())

    run(story())


def test_a_visitor_who_leaves_while_a_cell_runs_frees_the_kernel(classroom):
    server, folder, _, terminal = classroom
    address = write(folder, "endless", "open('running', 'w').close()\nwhile True: pass")

    async def story():
        pupil = KernelVisitor(server.url)
        await pupil.read("/")
        host, port = server.url.removeprefix("http://").split(":")
        reader, writer = await asyncio.open_connection(host, port)
        writer.write(f"GET {address} HTTP/1.1\nHost: {host}\nCookie: {pupil.cookie}\n\n".encode())
        await reader.readuntil(b"perudoHost.own(")
        kernel = re.search(rb'"([\w-]+)"', await reader.readuntil(b")"))[1].decode()
        await until((folder / "running").exists)
        with pytest.raises(HTTPClientError, match="409"):  # it would hear the cells' code
            await pupil.websocket(f"/api/kernels/{kernel}/channels")
        writer.close()
        await until(lambda: not server.kernels())

    run(story())
    assert terminal.read_text() == ""


def test_a_cell_that_stops_python_or_runs_on_is_named_and_voila_goes_with_the_server(tmp_path):
    exits = write(tmp_path, "exits", "print('before')", "import os; os._exit(1)", "1")
    sleeps = write(tmp_path, "sleeps", "import time; time.sleep(600)")
    works = write(tmp_path, "works", "import os; print('in', os.environ['IPYTHONDIR'])")
    impatient = "from perudo_edu.app.server.own_code import process; process.CELL_SECONDS = 8"
    with (
        (tmp_path / "terminal").open("w") as terminal,
        ours("--notebooks", str(tmp_path), before=impatient, stderr=terminal) as server,
    ):

        async def read(*addresses):
            return await asyncio.gather(*map(Visitor(server.url).read, addresses))

        pages = run(read(exits, sleeps))
        assert "before" in pages[0] and "(exits.ipynb, cell 2)" in pages[0]
        assert "(sleeps.ipynb, cell 1)" in pages[1]
        wait_until(lambda: not server.kernels())

        scratch = Path(re.search(r"<pre>in (.+)", run(read(works))[0])[1]).parent
        family = server.family()
        assert scratch.is_dir() and server.kernels()
        server.process.kill()
        wait_until(lambda: not any(map(is_alive, family)))
        assert not scratch.exists()
    said = sorted((tmp_path / "terminal").read_text().splitlines())
    why = "It stopped Python, or ran for more than 8 seconds."
    assert said == [f"Error in exits.ipynb, cell 2: {why}", f"Error in sleeps.ipynb, cell 1: {why}"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Socket:
    def close(self):
        pass


def seated(table, *names, **facts):
    facts = {"is_loaded": True, "socket": Socket(), **facts}
    taken = [seats.Seat(visitor.Visitor(name), True, None, **facts) for name in names]
    return [seat for seat in taken if table.admit(seat)]


def test_whoever_has_most_tabs_gives_up_the_idlest():
    table = seats.Seats(3)
    first, second, other = seated(table, "Otter", "Otter", "Fox")
    first.used += 1
    assert seated(table, "Hare")
    assert [seat in table for seat in (first, second, other)] == [True, False, True]
    assert not seated(table, "Lynx")


def test_a_page_that_has_gone_gives_way_and_an_idle_one_does_not():
    table = seats.Seats(2)
    idle, gone = seated(table, "Otter", "Fox")
    idle.used = gone.used = gone.used - 20
    gone.socket = None
    table.release_expired()
    assert gone in table
    assert seated(table, "Hare") and gone not in table
    assert not seated(table, "Lynx")
    idle.socket, idle.used = None, idle.used - 300
    table.release_expired()
    assert idle not in table


def test_one_visitor_starts_only_four_kernels_at_a_time():
    assert len(seated(seats.Seats(40), *["Otter"] * 9, is_loaded=False)) == 4
