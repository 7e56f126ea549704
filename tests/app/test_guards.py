"""A visitor cannot read files, open the teacher's activities or see another's dice."""

import asyncio

import pytest
from tornado.httpclient import HTTPClientError

from benchmarks.serving import run
from benchmarks.visitor import Visitor


@pytest.mark.parametrize(
    "path",
    [
        "/voila/files/en/dashboard.ipynb",
        "/voila/render/source/build.py",
        "/voila/render/../README.md",
        "/voila/render/en/%2e%2e/%2e%2e/README.md",
        "/voila/api/contents/en",
        "/voila/tree",
        "/voila/labextensions/../../../../pyvenv.cfg",
        "/voila/templates/perudo/index.html.j2",
        "/perudo-edu/../pyproject.toml",
        "/api/contents",
        "/api/kernels",
        "/api/sessions",
    ],
)
def test_no_file_or_listing_is_served(server, path):
    assert run(Visitor(server).fetch(path)).code == 404


def test_another_site_cannot_borrow_the_server(server):
    async def story():
        visitor = Visitor(server)
        assert (await visitor.fetch("/", headers={"Host": "other.example"})).code == 403
        await visitor.open()
        for header in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
            with pytest.raises(HTTPClientError, match="403"):
                await visitor.websocket(visitor.plan["socket"], headers=header)
        await visitor.slide("quantity", 9)

    run(story())


def test_a_message_reaches_only_fields_and_actions(server):
    async def story():
        visitor = Visitor(server)
        await visitor.open()
        before = await visitor.act()
        for name in ("__class__", "__init__", "t", "download", "effects", "restore"):
            after = await visitor.act({"set": name, "value": "x"}, {"do": name, "value": "x"})
            assert (after["html"], after["effects"]) == (before["html"], [])

    run(story())


def test_visitors_share_no_dice(server):
    async def story():
        a, b = Visitor(server), Visitor(server)
        await asyncio.gather(a.open(), b.open())
        untouched = (await b.act())["stored"]
        rolls = [[(await a.act({"do": "roll"}))["stored"] for _ in range(4)]]
        assert (await b.act())["stored"] == untouched
        rolls.append([(await b.act({"do": "roll"}))["stored"] for _ in range(4)])
        assert rolls[0] != rolls[1]

    run(story())
