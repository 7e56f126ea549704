"""“Build your own odds dashboard”, deployed as its last step says."""

import json
import os
import re
import socket
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect
from scipy.stats import binom

from notebooks.source import build, saved
from perudo_edu.app import paths
from perudo_edu.text import language, languages
from tests.notebooks.reader import listing


def program(lang):
    cells = json.loads((build.BUILT / lang / "own-dashboard.ipynb").read_bytes())["cells"]
    return listing("".join(cells[2]["source"]))


def headline(t, hidden, needed, p):
    true, exact = binom.sf(needed - 1, hidden, p), binom.pmf(needed, hidden, p)
    return f"{t('Bid is true')}: {true:.1%} · {t('Exactly right')}: {exact:.1%}"


@pytest.mark.parametrize("lang", languages())
def test_the_finished_program_is_short_and_right_at_the_sliders_ends(lang):
    names = {}
    assert saved.run(program(lang), names)[:2] == ("", [])
    assert 45 <= len([line for line in program(lang).splitlines() if line]) <= 65
    for hidden, held, bid, jokers in (1, 0, 45, True), (40, 5, 1, True), (12, 1, 4, False):
        for control, value in zip(names["controls"], (hidden, held, bid, jokers), strict=True):
            control.value = value
        wanted = headline(language(lang), hidden, bid - held, 1 / 3 if jokers else 1 / 6)
        assert wanted in names["answer"].value


@pytest.fixture
def voila(browser, tmp_path):
    """Plain Voilà on the notebook as it ships, and on two copies that a reader has added to."""
    mine = nbformat.read(build.BUILT / "en" / "own-dashboard.ipynb", as_version=4)
    mine.cells.append(nbformat.v4.new_code_cell("print('A cell of my own')"))
    nbformat.write(mine, tmp_path / "my-dashboard.ipynb")
    next(cell for cell in mine.cells if cell.cell_type == "code").source = "1 / 0"
    nbformat.write(mine, tmp_path / "broken.ipynb")
    shipped = build.BUILT / "en" / "own-dashboard.ipynb"
    (tmp_path / shipped.name).write_bytes(shipped.read_bytes())
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "voila", tmp_path, "--no-browser", f"--port={port}"]
    as_installed = {**os.environ, "JUPYTER_PATH": str(paths.JUPYTER_DATA)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=as_installed) as process:
        try:
            addresses = (re.search(r"http://localhost:\d+", line) for line in process.stderr)
            yield next(filter(None, addresses))[0]
        finally:
            process.terminate()
            process.communicate()


def test_plain_voila_serves_it_and_the_sliders_move_the_charts(voila, page):
    t, bars = language(), page.locator(".js-plotly-plot").first.locator(".bars .point path")
    page.goto(f"{voila}/voila/render/my-dashboard.ipynb")
    expect(page.get_by_text(headline(t, 20, 8, 1 / 3))).to_be_visible()
    expect(bars).to_have_count(21)
    expect(page.get_by_text("A cell of my own")).to_be_visible()
    expect(page.get_by_text("Make it a web app")).to_have_count(0)
    hidden, _, bid = page.get_by_role("slider").all()
    hidden.press("ArrowRight")
    expect(bars).to_have_count(22)
    bid.press("ArrowLeft")
    expect(page.get_by_text(headline(t, 21, 7, 1 / 3))).to_be_visible()
    expect(bars.and_(page.locator('[style*="rgb(0, 128, 128)"]'))).to_have_count(21 - 7 + 1)
    page.get_by_role("checkbox").uncheck()
    expect(page.get_by_text(headline(t, 21, 7, 1 / 6))).to_be_visible()
    calza = page.locator(".js-plotly-plot").last
    expect(calza.locator('.point [style*="rgb(255, 165, 0)"]')).to_have_count(1)

    page.goto(f"{voila}/voila/render/own-dashboard.ipynb")
    page.get_by_role("slider").first.press("ArrowLeft")
    expect(page.get_by_role("heading", name=headline(t, 19, 8, 1 / 3))).to_be_visible()
    expect(page.get_by_role("heading", name="Make it a web app")).to_be_visible()

    page.goto(f"{voila}/voila/render/broken.ipynb")
    expect(page.get_by_text(re.compile("error", re.IGNORECASE)).first).to_be_visible()
