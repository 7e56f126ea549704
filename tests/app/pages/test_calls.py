"""Which cells a page can show with no kernel, and that it then shows what the cell would."""

import json
import random

import pytest

from perudo_edu.app import paths
from perudo_edu.app.pages import document
from perudo_edu.app.pages.calls import OwnCode
from perudo_edu.course.slots import Slot

OPENING = 'import perudo_edu as pe\npage = pe.Page("03-exactly", lang="de")'


def read(*sources):
    cells = [{"cell_type": "code", "source": source} for source in (OPENING, *sources)]
    metadata = {"title": "", "perudo_edu": {"lang": "de", "slug": ""}}
    return document.read({"cells": cells, "metadata": metadata})


@pytest.mark.parametrize(
    ("source", "slot"),
    [
        ('page.show("predict")  # a note', Slot("03-exactly", "de", "predict", {})),
        ("page.practice()\n", Slot("03-exactly", "de", None, {})),
        ("pe.dashboard('nb', hand=[2, 5])", Slot("dashboard", "nb", "odds", {"hand": [2, 5]})),
        ("pe.explorer(n=60)", Slot("explorer", "en", "explorer", {"n": 60})),
        ("pe.Page('explorer').show('a', p=1/4)", Slot("explorer", "en", "a", {"p": 0.25})),
        ("page = pe.Page('play'); page.show('game')", Slot("play", "en", "game", {})),
        ("import perudo_edu\nperudo_edu.dashboard()", Slot("dashboard", "en", "odds", {})),
        ("# page.show('predict')", None),
        ("other = pe.Page('play');", None),
        ("", None),
    ],
)
def test_a_call_with_plain_values_is_a_slot(source, slot):
    assert read(source).slots().get("2") == slot


@pytest.mark.parametrize(
    "source",
    [
        "print(1)",
        "import os",
        "%pip install x",
        "shown = page.show('predict')",
        "page.show('predict');",
        "page.show('predict');  # hidden\n",
        "page.show('predict')\npage.practice()",
        "page.show('predict', n=n)",
        "page.show('predict', n=int('3'))",
        "page.show('predict', **{'n': 3})",
        "page.show('predict', p=1/0)",
        "page.show('predict', layout={'width': '50%'})",
        "page.show('predict').value",
        "page.show()",
        "page.check(3)",
        "page._replace(slug='teacher').show('worksheets')",
        "unknown.show('predict')",
        pytest.param("-" * 100_000 + "1", id="deep"),
    ],
)
def test_anything_else_is_own_code_and_its_cell_is_named(source):
    with pytest.raises(OwnCode) as refusal:
        read("", source)
    assert refusal.value.cell == 3


@pytest.fixture
def same_chance(monkeypatch):
    """Call it, and every draw from then on is the same as after its last call."""
    seed, source = random.Random.seed, random.Random()
    monkeypatch.setattr(random, "_urandom", source.randbytes)
    monkeypatch.setattr(random.Random, "seed", lambda self, a=None, version=2: seed(self, a or 0))

    def restart():
        random.seed(1)
        source.seed(1)

    state = random.getstate()
    yield restart
    random.setstate(state)


@pytest.mark.parametrize("name", [name for name in paths.notebooks() if name.startswith("de/")])
def test_a_built_pages_slots_open_as_its_cells_do_when_they_are_run(name, same_chance):
    notebook = json.loads(paths.notebooks()[name].read_bytes())
    slots, names = document.read(notebook).slots(), {}
    for number, cell in enumerate(notebook["cells"], start=1):
        if cell["cell_type"] != "code" or "lab-only" in cell["metadata"].get("tags", ()):
            continue
        *lines, last = "".join(cell["source"]).splitlines()
        same_chance()
        exec("\n".join([*lines, f"shown = {last}"]), names)
        if str(number) not in slots:
            assert not hasattr(names["shown"], "view")
            continue
        same_chance()
        session = slots[str(number)].open()
        assert (session.setup, session.view) == (names["shown"].setup, names["shown"].view)
