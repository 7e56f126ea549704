"""A damaged class is refused with the reason, and never ends in a traceback."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from perudo_edu.app import class_folders
from perudo_edu.app.cli import main
from perudo_edu.classroom import files, tables
from perudo_edu.classroom.log import Log
from perudo_edu.course.live import export, seats
from perudo_edu.course.live.overview import Overview
from perudo_edu.course.live.pupil import solved
from perudo_edu.course.pages import PAGES
from perudo_edu.errors import BadValue
from perudo_edu.text import language
from perudo_edu.widgets.class_rolls import ClassRolls
from perudo_edu.widgets.practice import Practice
from tests.classroom.entering import SAMPLE, SAMPLE_WITH_TABLES, refusal

HOW_MANY, LOADED = "02-how-many", "07-loaded-die"


def use_everything(log):
    """Both exports, her view, and each activity of the sample for her and for the pupils."""
    t = language()
    list(export.as_csv(t, log)), list(export.as_json(t, log))
    view = Overview(t, log, [])
    for part in ("start", "tables", "progress", "throws", "pupils"):
        view.handle({"set": "part", "value": part})
        view.html()
    for who in (None, *(pupil.id for pupil in log.pupils())):
        solved(t, log, who)
        if place := tables.place(log, who):
            assert place.table.rules and place.view
        for activity, slug, name in [
            (PAGES[HOW_MANY].activities().ACTIVITIES["predict"](t), HOW_MANY, "predict"),
            (PAGES[LOADED].activities().ACTIVITIES["mystery"](t), LOADED, "mystery"),
            (Practice(t, PAGES[HOW_MANY].kinds()), HOW_MANY, "practice"),
            (ClassRolls(t), HOW_MANY, "class-rolls"),
        ]:
            page = seats.seat(log, who)(activity, slug, name)
            page.html()
            if who is None:
                page.handle({"do": "show", "value": "2"})
                page.html()


def is_refused_with_a_flip(path, sample, place, bit):
    content = bytearray(sample.read_bytes())
    content[place] ^= 1 << bit
    files.delete(path)
    path.write_bytes(content)
    checked = False
    try:
        with class_folders.served("10b") as log:
            checked = True
            log.database.writer.execute("PRAGMA synchronous = OFF")
            use_everything(log)
    except BadValue:
        if checked:
            raise
    return not checked


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE_WITH_TABLES], ids=["version 1", "version 2"])
def test_a_flipped_bit_is_found_at_the_start_or_trips_nothing(path, sample):
    rng, used = random.Random(1), [n for n, byte in enumerate(sample.read_bytes()) if byte]
    places = rng.sample(used, 100)
    found = [is_refused_with_a_flip(path, sample, place, rng.randrange(8)) for place in places]
    assert 0 < sum(found) < 100


def changed(path, statement):
    shutil.copyfile(SAMPLE_WITH_TABLES, path)
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute(statement).rowcount


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET facts = replace(facts, '}', ']')",
        "UPDATE entries SET facts = replace(facts, '0.9876', CAST(x'b0' AS TEXT))",
        "UPDATE entries SET facts = replace(facts, 'exercise', 'exercisd')",
        "UPDATE entries SET facts = replace(facts, 'rejected', 'rejectee')",
        "UPDATE entries SET facts = replace(facts, '44136', '44137')",
        "UPDATE entries SET facts = replace(facts, ': 7', ': [null]')",
        "UPDATE entries SET id = 'p' WHERE kind = 'vote'",
        "UPDATE entries SET time = 1e300",
        "UPDATE pupils SET alias = CAST(x'b0' AS TEXT) WHERE id = 1",
        "UPDATE pupils SET seen = 'x'",
        "UPDATE work SET state = '{'",
        "UPDATE work SET events = '7'",
        "UPDATE settings SET value = '[1, 2, 3, 4]' WHERE name = 'stage'",
        "UPDATE settings SET value = '9' WHERE name LIKE 'shown %'",
        "DELETE FROM settings WHERE name = 'name'",
        "UPDATE settings SET value = replace(value, 'bluff', 'bluf') WHERE name = 'tables'",
        "UPDATE tables SET seed = 'x'",
        "UPDATE tables SET house = '[]'",
        "UPDATE tables SET status = 'won'",
        "UPDATE seats SET seen = 99",
        "UPDATE seats SET pupil = 99 WHERE id = 1",
        "UPDATE moves SET move = 'dudo' WHERE number = 0",
        "DELETE FROM moves WHERE number = 1",
    ],
)
def test_a_damaged_row_stops_every_command_before_it_begins(path, tmp_path, capsys, statement):
    changed(path, statement)
    assert refusal(class_folders.served("10b").__enter__) == "class.damaged"
    for words in (["list"], ["export", "10b"], ["backup", "10b", "--out", str(tmp_path)]):
        assert main(["class", *words]) == 2
        printed = capsys.readouterr()
        assert (printed.out, "is damaged" in printed.err) == ("", True)


def test_damage_after_the_start_is_named_too(path):
    changed(path, "UPDATE entries SET facts = '{'")
    with closing(Log(path)) as log:
        assert refusal(log.entries) == "class.damaged"


def test_a_vote_that_is_no_option_trips_nothing(path):
    changed(path, """UPDATE entries SET facts = '{"answer": 97}' WHERE kind = 'vote'""")
    with class_folders.served("10b") as log:
        use_everything(log)


def test_a_kill_while_a_class_is_made_does_not_block_its_name(path, monkeypatch):
    def killed(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files.secrets, "token_urlsafe", killed)
        Log(path, "10b")
    with class_folders.served("10b") as log:
        assert log.get("name") == "10b"
