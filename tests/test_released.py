"""What programs, notebooks and browsers may count on from release 0.1.0.

The sample was recorded from that release, and is never rewritten. It says only that nothing has
changed: the other tests say that it is right.
"""

import inspect
import json
import re
from dataclasses import fields, is_dataclass
from functools import reduce
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from bs4 import BeautifulSoup

import perudo_edu as pe
import perudo_edu.game
from perudo_edu.app.cli import main

ROOT = Path(__file__).parents[1]
RELEASED = json.loads((ROOT / "tests/samples/released-0.1.0.json").read_text(encoding="utf-8"))
LANGUAGES = ("en", "de", "nb")


def owners():
    game = pe.Game.start(hands=[[2, 2, 5], [1, 6], [3, 4]], seed=1).bid(pe.Bid(2, 5))
    task = pe.Exercise.draw("at-least", seed=7)
    return {
        "pe": pe,
        "moves": perudo_edu.game,
        "binomial": pe.Binomial(20, 1 / 3),
        "odds": game.view().odds(),
        "rules": pe.Rules(),
        "game": game,
        "view": game.view(),
        "reveal": game.dudo().reveal,
        "solution": pe.solve(),
        "exercise": task,
        "result": task.check(1),
        "page": pe.Page("04-at-least"),
    }


def parameters(member):
    if not callable(member) or (isinstance(member, type) and issubclass(member, Exception)):
        return None
    found = inspect.signature(member).parameters.values()
    return [[one.name, one.kind.name, one.default is not one.empty] for one in found]


def questions(lesson, folder):
    words = ["--lesson", str(lesson), "--versions", "2", "--seed", "5", "--out", str(folder)]
    assert main(["worksheet", *words]) == 0
    sheets = next(folder.glob(f"worksheets-lesson{lesson}-seed5*")).read_text(encoding="utf-8")
    asked = BeautifulSoup(sheets, "html.parser").select(".questions > li > p:first-child")
    return [" ".join(question.get_text().split()) for question in asked]


def presets():
    named = {name: pe.Rules.preset(name) for name in RELEASED["presets"]}
    assert all(map(is_dataclass, named.values()))
    return {n: {f.name: getattr(r, f.name) for f in fields(r)} for n, r in named.items()}


def test_documented_names_take_the_same_arguments():
    found = owners()
    assert set(RELEASED["all"]) <= set(pe.__all__)
    for path, before in RELEASED["names"].items():
        owner, *names = path.split(".")
        now = parameters(reduce(getattr, names, found[owner]))
        if before is not None:
            in_order = [one for one in before if one[1].startswith("POSITIONAL")]
            assert now[: len(in_order)] == in_order, path
            assert all(one in now for one in before), path
            added = [one for one in now if one not in before]
            assert all(optional or kind.startswith("VAR") for _, kind, optional in added), path


def test_presets_keep_their_settings():
    for name, settings in presets().items():
        assert RELEASED["presets"][name].items() <= settings.items()


def test_a_seed_deals_the_same_dice():
    game = pe.Game.start(players=3, seed=1)
    assert [list(hand) for hand in game.hands] == RELEASED["dealt"][0]
    assert [list(hand) for hand in game.bid(pe.Bid(3, 4)).dudo().hands] == RELEASED["dealt"][1]


@pytest.mark.parametrize("slug", RELEASED["pages"])
def test_activities_keep_their_names_and_open_what_they_stored(slug):
    page = pe.Page(slug)
    for name, before in RELEASED["pages"][slug].items():
        widget = page.practice() if name == "practice" else page.show(name)
        activity = widget.activity
        assert set(before["settings"]) <= set(activity.fields), name
        activity.handle({"restore": before["stored"]})
        assert not activity.problems, name
        expected = dict(before["stored"]["state"])
        if name == "worksheets":  # a seed that anyone can guess gives way to a random one
            del expected["seed"]
        if isinstance(expected.get("checked"), str):  # it is now the entry of part (a)
            expected["checked"] = {"a": expected["checked"]}
        if slug == "play":  # the one player's notes are now the first of a list
            game = dict(expected["game"])
            notes = {part: game.pop(part) for part in ("estimates", "bluffs")}
            expected["game"] = game | {"people": [""], "notes": [notes], "reviewed": 0}
        state = json.loads(json.dumps(activity.snapshot()["state"]))
        assert {key: state[key] for key in expected} == expected, name


@pytest.mark.parametrize("lesson", RELEASED["lessons"])
def test_a_lesson_keeps_its_kinds_their_answers_and_its_worksheets(lesson, tmp_path):
    before = RELEASED["lessons"][lesson]
    assert pe.Exercise.kinds(int(lesson))[: len(before["answers"])] == list(before["answers"])
    for kind, answers in before["answers"].items():
        drawn = {seed: pe.Exercise.draw(kind, int(seed)).answer for seed in answers}
        assert drawn == pytest.approx(answers, rel=1e-12), kind
    asked, released = questions(lesson, tmp_path), before["worksheet"]
    if lesson == "6":  # its questions now state their model, with the same numbers
        asked, released = (
            [re.findall(r"\d+", one) for one in sheet] for sheet in (asked, released)
        )
    assert asked == released


def test_every_route_answers(server):
    paths = [f"voila/render/{lang}/{n}.ipynb" for lang in LANGUAGES for n in RELEASED["notebooks"]]
    for path in ["", *paths]:
        with urlopen(Request(f"{server}/{path}", method="HEAD")) as reply:
            assert reply.status == 200, path


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands_keep_their_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    words = capsys.readouterr().out.replace("[", " ").replace("]", " ").split()
    assert set(RELEASED["commands"][command]) <= set(words)


def test_installed_configuration_finds_what_it_names():
    from perudo_edu.app.commands.lab import copy_notebooks
    from perudo_edu.app.extension import _load_jupyter_server_extension

    assert callable(copy_notebooks) and callable(_load_jupyter_server_extension)
