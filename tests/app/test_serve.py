"""``perudo-edu serve`` as visitors without a browser meet it."""

import gzip
import re
import signal
import socket
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from benchmarks.serving import ours, run
from benchmarks.visitor import Visitor
from perudo_edu.app import cli
from perudo_edu.app.commands import serve
from perudo_edu.app.server import network
from perudo_edu.app.server.requests import preferred_language
from perudo_edu.app.static import Files
from perudo_edu.text import catalogue, language, languages
from perudo_edu.widgets import assets


def get(server, path, **options):
    return run(Visitor(server).fetch(path, **options))


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr, en;q=0.2, no;q=0.5", "nb"),
        ("nb,de", "nb"),
        ("de;q=0, fr", "en"),
        ("de;q=x, nn ; q=0.1", "nb"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_the_best_language_is_chosen(header, code, monkeypatch):
    monkeypatch.setattr(catalogue, "languages", lambda: ("en", "de", "nb"))
    assert preferred_language(header) == code


@pytest.mark.parametrize("code", languages())
def test_home_follows_the_browser(server, code):
    html = get(server, "/", headers={"Accept-Language": f"fr,{code};q=0.5"}).body.decode()
    assert f'<html lang="{code}">' in html
    assert f'href="/voila/render/{code}/dashboard.ipynb"' in html


def test_static_files_are_gzipped_and_cached_for_ever(server):
    url = re.search(r'name="perudo-edu-plotly" content="(.*?)"', get(server, "/").body.decode())[1]
    reply = get(server, url, decompress_response=False, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in reply.headers["Cache-Control"]
    assert gzip.decompress(reply.body) == assets.PLOTLY.read_bytes()
    assert get(server, url, decompress_response=False).body == assets.PLOTLY.read_bytes()
    assert get(server, "/perudo-edu/000000000000/plotly.js").code == 404


def test_a_changed_script_has_a_new_address(monkeypatch):
    before = Files().urls
    monkeypatch.setattr(assets, "script", lambda: "changed")
    assert [role for role, url in Files().urls.items() if url != before[role]] == ["script"]


def test_a_page_that_the_server_knows_goes_on_and_any_other_starts_anew(server):
    async def story():
        visitor = Visitor(server)
        await visitor.open()
        known, message = visitor.plan["page"], {"id": "a-1", "events": [{"do": "roll"}]}
        rolled = (await visitor.tell("odds", message))["stored"]
        visitor.socket.protocol.stream.close()
        assert await visitor.connect() == known
        assert (await visitor.tell("odds", message))["stored"] == rolled
        visitor.plan["page"] = "forgotten"
        assert await visitor.connect() not in (None, known, "forgotten")
        assert (await visitor.act())["stored"] != rolled
        visitor.plan |= {"page": "forgotten", "edition": "of an earlier version"}
        assert await visitor.connect() is None

    run(story())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_it_is_one_process_without_jupyter_and_stops_quietly(capfd):
    code = languages()[-1]
    absent = ["anywidget", "ipykernel", "ipywidgets", "jupyter_server", "nbconvert", "voila", "zmq"]
    before = f"import sys; sys.modules.update(dict.fromkeys({absent}))"

    async def story(server):
        visitor = Visitor(server.url)
        home = await visitor.fetch("/", headers={"Accept-Language": "en"})
        assert f'<html lang="{code}">' in home.body.decode()
        assert "<math" in await visitor.open("/voila/render/en/03-exactly.ipynb")
        await visitor.open()
        await visitor.slide("quantity", 9)
        assert len(server.family()) == 1
        server.process.send_signal(signal.SIGINT)

    with ours(f"--lang={code}", before=before) as server:
        run(story(server))
        assert server.process.wait(30) == 0
    assert capfd.readouterr().err == ""


def test_the_next_port_is_taken_only_if_none_was_asked_for(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with network.listen("127.0.0.1", None) as listener:
            assert port < listener.getsockname()[1] < port + 50
        assert cli.main(["serve", f"--port={port}"]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--class-size=0", "1 to 200"),
        ("--class-size=201", "1 to 200"),
        ("--port=70000", "0 to 65,535"),
        ("--host=", "not an address of this computer"),
    ],
)
def test_bad_options_are_explained(option, words, capsys):
    assert cli.main(["serve", option]) == 2
    assert words in capsys.readouterr().err


def test_a_foreign_address_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=socket.gaierror(-2, "unknown")))
    assert cli.main(["serve", "--host=laptop"]) == 2
    assert "“laptop” is not an address of this computer" in capsys.readouterr().err


def test_a_shared_server_prints_its_address_a_qr_code_and_a_warning(monkeypatch, capsys):
    cards = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.7", "off": "10.0.0.2"}
    stats = {name: SimpleNamespace(isup=name != "off") for name in cards}
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    listener = SimpleNamespace(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 8866))
    serve._announce(language(), listener)
    printed = capsys.readouterr().out
    assert re.findall(r"http://(.*):8866/", printed) == ["192.168.1.7", "172.17.0.1"]
    assert "█" in printed
    assert "Anyone on this network" in printed
    monkeypatch.setattr(psutil, "net_if_addrs", dict)
    serve._announce(language("en"), listener)
    printed = capsys.readouterr().out
    assert "on no network" in printed and "▄" not in printed


def test_by_default_only_this_computer_is_served():
    with ours() as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "Only this computer" in server.printed
