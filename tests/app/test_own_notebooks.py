"""``perudo-edu serve --notebooks DIR``."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from playwright.sync_api import expect

from perudo_edu.app.cli import main
from perudo_edu.app.commands.lab import copy_notebooks

BUTTON = """import ipywidgets as w
button, out = w.Button(description="Go"), w.Output()
button.on_click(out.capture()(lambda _: {}["pri" + "vate"]))
w.VBox([button, out])"""
QUESTION = """import perudo_edu as pe
pe.Exercise.own("<b>$5 or $6?</b>\\nSay.", {}, mistakes={{3: "Not 2**3 or 3**2."}}).widget()"""
HIDDEN = "<!-- private -->"
COMMENTED = [
    "<!--\n# private\n\n```\nprivate\n```\n-->",
    f"# Quiz {HIDDEN}",
    f"It costs $5 <!-- private $6 --> or \\` {HIDDEN} \\`, a stray ` {HIDDEN}\n\nand another `.",
    "[//]: # (private)",
    f"`<!-- in a line -->` {HIDDEN}\n\n```\n<!-- in a block -->\n```\n{HIDDEN}\n\nThe end.",
    "<!-- private, and never closed",
]


def write(path, *cells):
    path.write_text(json.dumps(new_notebook(cells=list(cells))), encoding="utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("teacher")
    copy_notebooks(folder := root / "course")
    (folder / "en/play.ipynb").unlink()
    lesson = folder / "en/03-exactly.ipynb"
    lesson.write_bytes(lesson.read_bytes().replace(b'"# ', b'"# For 10c: ', 1))
    (folder / "de/data.txt").write_text("from the file")
    write(
        folder / "de/Würfel #1.ipynb",
        new_markdown_cell("# Mein <Quiz>"),
        new_code_cell("print('staff only')", metadata={"tags": ["lab-only"]}),
        new_code_cell("secret = 1\nsecret / 0", metadata={"tags": ["raises-exception"]}),
        new_code_cell("", outputs=[new_output("stream", text="saved earlier")]),
        new_code_cell("import warnings\nwarnings.warn('wary')\nprint(open('data.txt').read())"),
    )
    write(folder / "commented.ipynb", *map(new_markdown_cell, COMMENTED), new_raw_cell(HIDDEN))
    write(folder / "button.ipynb", new_code_cell(BUTTON))
    for hidden in root / "outside.ipynb", folder / ".hidden.ipynb":
        write(hidden, new_markdown_cell("private"))
    (folder / "broken.ipynb").write_text('{"nbformat": 4, "cells": 7}')
    with suppress(OSError):  # Windows may not allow links
        (folder / "link.ipynb").symlink_to(root / "outside.ipynb")
        (folder / "up").symlink_to(root, target_is_directory=True)
    return folder


@pytest.fixture(scope="module")
def served(folder):
    """The address, and the file that stands for her terminal."""
    terminal = folder.parent / "terminal.txt"
    command = [sys.executable, "-m", "perudo_edu", "serve", "--port", "0", "--no-browser"]
    with (
        terminal.open("w") as errors,
        subprocess.Popen(
            [*command, "--notebooks", folder], stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        try:
            addresses = (re.search(r"http://[\w.:]+", line) for line in process.stdout)
            yield next(found for found in addresses if found)[0] + "/voila/render", terminal
        finally:
            process.terminate()


def get(address):
    with urlopen(address) as reply:
        return reply.read().decode()


def test_her_copies_come_first_and_the_built_pages_serve_for_the_rest(served):
    address, _ = served
    lesson = get(f"{address}/en/03-exactly.ipynb")
    assert "For 10c: " in lesson and "data-panel=" in lesson and "Python workshop" not in lesson
    assert "data-panel=" in get(f"{address}/en/play.ipynb")


def test_the_home_page_lists_her_new_notebooks_and_needs_no_kernel(served):
    home = get(f"{served[0]}/en/index.ipynb")
    assert "Mein &lt;Quiz&gt;" in home and "/de/W%C3%BCrfel%20%231.ipynb" in home
    assert "perudoHost.own(" not in home and "private" not in home and "outside" not in home


def test_a_failing_cell_tells_her_where_once_and_pupils_nothing(served):
    address, terminal = served
    for _ in range(2):
        page = get(f"{address}/de/W%C3%BCrfel%20%231.ipynb").partition("<main>")[2]
    assert "Zelle 3" in page and "from the file" in page and 'class="pe-bar"' in page
    for private in "secret", "ZeroDivision", "staff only", "saved earlier", "wary":
        assert private not in page
    said = terminal.read_text(errors="replace")
    assert said.count("#1.ipynb, cell 3:") == 1 and "secret / 0" in said


def test_comments_are_not_sent_and_code_that_shows_one_is(served):
    page = get(f"{served[0]}/commented.ipynb")
    assert "private" not in page and "<title>Quiz</title>" in page
    for shown in "&lt;!-- in a line --&gt;", "&lt;!-- in a block --&gt;", "The end.":
        assert shown in page


@pytest.mark.parametrize(
    "name",
    ["de/data.txt", ".hidden.ipynb", "link.ipynb", "up/outside.ipynb", "%2e%2e/outside.ipynb"],
)
def test_no_other_file_is_served(served, name):
    with pytest.raises(HTTPError, match="404") as refusal:
        get(f"{served[0]}/{name}")
    refusal.value.close()


def test_her_edited_home_page_is_shown_where_its_links_work(served, folder):
    home = folder / "nb/index.ipynb"
    home.write_bytes(home.read_bytes().replace(b"</nav>", b"</nav>Hei, 10c!", 1))
    root = Request(served[0].removesuffix("voila/render"), headers={"Accept-Language": "nb"})
    with urlopen(root) as reply:
        page, address = reply.read().decode(), reply.url
    assert "Hei, 10c!" in page and "Mein &lt;Quiz&gt;" in page
    link = re.search(r'href="([^"]*dashboard.ipynb)"', page)[1]
    assert "Oddskalkulator" in get(urljoin(address, link))


def test_a_damaged_notebook_is_named_and_a_saved_change_shows(served, folder):
    assert "broken.ipynb cannot be opened" in get(f"{served[0]}/broken.ipynb")
    write(folder / "broken.ipynb", new_markdown_cell("Mended"))
    assert "Mended" in get(f"{served[0]}/broken.ipynb")


def test_a_failing_control_shows_no_traceback(served, page):
    address, terminal = served
    page.goto(f"{address}/button.ipynb")
    page.get_by_role("button", name="Go").click()
    expect(page.locator("main")).to_contain_text("This part could not be shown.")
    assert "KeyError" not in page.locator("main").inner_text()
    said = terminal.read_text(errors="replace")
    assert "button.ipynb, after a control was used" in said and "KeyError" in said


def test_her_questions_are_remembered_apart_until_one_is_edited(served, folder, page):
    def ask(*answers):
        write(folder / "questions.ipynb", *(new_code_cell(QUESTION.format(a)) for a in answers))
        page.goto(f"{served[0]}/questions.ipynb")

    ask(17, 18)
    first, second = (page.locator(".pe-exercise").nth(place) for place in (0, 1))
    for question, entry in (first, "3"), (second, "18"):
        question.get_by_role("textbox").fill(entry)
        question.get_by_role("button", name="Check").click()
    expect(first.locator(".pe-bad")).to_have_text("Not 2**3 or 3**2.")
    expect(second.locator(".pe-good")).to_have_text("Right: 18.")
    assert first.locator(".pe-question").inner_text() == "<b>$5 or $6?</b>\nSay."

    ask(16, 18)
    expect(second.locator(".pe-good")).to_be_visible()
    expect(first.get_by_role("textbox")).to_have_value("")


def test_a_missing_folder_is_explained(tmp_path, capsys):
    assert main(["serve", "--notebooks", str(tmp_path / "none")]) == 2
    assert "is not a folder" in capsys.readouterr().err
