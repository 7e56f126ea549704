"""``perudo-edu dashboard``, and the plain ``voila`` command that does the same."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.serving import Server, listening, run
from benchmarks.visitor import Client
from perudo_edu.app import paths
from perudo_edu.app.cli import main
from tests.app.dashboard_steps import CHART, bid_nine

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "perudo_edu", "dashboard"]
PLAIN = [sys.executable, "-m", "voila", "notebooks/en/dashboard.ipynb"]


@pytest.mark.parametrize("command", [COMMAND, PLAIN], ids=["ours", "plain"])
def test_it_shows_the_dashboard_and_no_link_to_other_pages(page, command):
    as_installed = {**os.environ, "JUPYTER_PATH": str(paths.JUPYTER_DATA)}
    with listening(command, cwd=ROOT, env=as_installed if command is PLAIN else None) as server:
        page.goto(server.url)
        expect(page.locator(CHART).first).to_be_visible()
        bid_nine(page)
        expect(page.locator("a[href]:visible")).to_have_text(["Aa"])
        page.reload()
        expect(page.locator(".pe-true")).to_contain_text("70.3%")
        page.goto("about:blank")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_it_serves_only_its_page_and_ctrl_c_stops_it_quietly(tmp_path):
    (tmp_path / "voila.json").write_text('{"Voila": {"base_url": "/another-app/"}}')
    with subprocess.Popen(
        [*COMMAND, "--port=0", "--no-browser", "--lang=de"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        cwd=tmp_path,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            reader = Client(re.search(r"http://127.0.0.1:\d+", process.stdout.readline())[0])
            assert "<title>Chancenrechner" in run(reader.read("/?template=lab"))
            assert run(reader.fetch("/", headers={"Host": "other.example"})).code == 403
            refusal = run(reader.fetch("/voila/files/dashboard.ipynb"))
            assert refusal.code == 403
            assert b"https://" not in run(reader.fetch("/play.ipynb", follow_redirects=True)).body
            (kernel,) = Server("", process).kernels()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == ""
    assert process.returncode == 0 and not psutil.pid_exists(kernel.pid)


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["dashboard", "--port", port]) == 2
    assert port in capsys.readouterr().err
