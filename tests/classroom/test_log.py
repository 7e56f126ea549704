"""A class's file, its limits, and what follows from its entries. None of it needs Jupyter."""

import csv
import io
import json
import shutil
import sqlite3
import time
import tracemalloc
from contextlib import closing

import pytest

from perudo_edu.app import class_folders
from perudo_edu.app.cli import main
from perudo_edu.classroom import files, pooling, stage
from perudo_edu.classroom import log as logs
from perudo_edu.classroom.log import Entry, Log, Work
from perudo_edu.course.live import export, overview
from perudo_edu.text import language
from tests.classroom.entering import SAMPLE, enter, refusal, throws


def test_the_first_vote_stands_and_counts_once(log):
    one, other = (log.join(token, ["Otter"]).id for token in "ab")
    for pupil, vote in ((one, 7), (one, 7), (one, 9), (other, 3)):
        enter(log, pupil, Entry("vote", "0", {"answer": vote}))
    assert pooling.votes(log.entries(topic="topic"), 0) == {one: 7, other: 3}
    assert [(p.alias, p.entries) for p in log.pupils()] == [("Otter", 1), ("Otter 2", 1)]


def test_pupils_entries_and_their_rate_are_limited(log, monkeypatch):
    for name, limit in (("MAX_PUPILS", 1), ("MAX_ENTRIES", 2), ("SAVES_A_MINUTE", 3)):
        monkeypatch.setattr(logs, name, limit)
    monkeypatch.setattr(logs.time, "time", lambda: 0.0)
    pupil = log.join("a", ["Otter"]).id
    assert refusal(log.join, "b", ["Otter"]) == "class.full"
    assert log.join("a", ["Otter"]).id == pupil
    enter(log, pupil, Entry("throw", "1", {}), Entry("throw", "2", {}))
    assert refusal(enter, log, pupil, Entry("throw", "3", {})) == "class.too-many"
    assert len(log.entries()) == 2
    enter(log, pupil)
    enter(log, pupil)
    assert refusal(enter, log, pupil) == "class.too-fast"
    monkeypatch.setattr(logs.time, "time", lambda: 60.0)
    enter(log, pupil)
    assert refusal(log.save, pupil, "topic", Work(2)) == "class.elsewhere"


def test_a_removed_pupil_leaves_nothing_in_the_file(log, path):
    pupil = log.join("their-token", ["Otter"]).id
    enter(log, pupil, Entry("throw", "1", {"answer": "66666"}))
    log.remove(pupil)
    assert refusal(enter, log, pupil) == "class.removed"
    assert log.join("another", ["Fox"]).id != pupil
    log.close()
    assert not [word for word in (b"Otter", b"66666", b"their-token") if word in path.read_bytes()]


def test_a_full_disk_loses_nothing_that_was_confirmed(log):
    pupil = log.join("a", ["Otter"]).id
    enter(log, pupil, Entry("throw", "1", {}))
    log.database.writer.execute("PRAGMA max_page_count = 1")
    large = Entry("throw", "2", {"answer": "1" * 10**5})
    assert refusal(enter, log, pupil, large) == "class.disk-full"
    log.database.writer.execute("PRAGMA max_page_count = 1000")
    enter(log, pupil, large)
    assert [entry.id for entry in log.entries()] == ["1", "2"]


def later(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {files.VERSION + 1}")


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_bytes(b"my own notes " * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"x" * 4096), "is damaged"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (another_programs, "is not a class"),
        (later, "from a later version"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(path, capsys, spoil, said):
    shutil.copyfile(SAMPLE, path)
    spoil(path)
    before = path.read_bytes()
    assert main(["serve", "--class", "10b", "--port=0", "--no-browser"]) == 2
    complaint = capsys.readouterr().err
    assert said in complaint
    assert path.name in complaint
    assert path.read_bytes() == before


def test_a_class_that_is_being_served_is_neither_served_again_nor_deleted(log, path, capsys):
    with files.claimed(path):
        for words in (["serve", "--class", "10B", "--port=0"], ["class", "delete", "10b", "--yes"]):
            assert main(words) == 2
            assert "open in another window" in capsys.readouterr().err
        assert main(["class", "export", "10b"]) == 0


def test_the_sample_opens_whole(path, capsys):
    shutil.copyfile(SAMPLE, path)
    with closing(Log(path)) as log:
        otter, fox = log.pupils()
        assert pooling.votes(log.entries(topic="02-how-many/predict"), 0) == {
            otter.id: 7,
            fox.id: 4,
        }
        assert stage.stage(log) == stage.Stage("02-how-many", "predict", True)
        assert stage.turn(log, "02-how-many/predict") == (0, stage.POOLED)
        assert log.work(fox.id, "throws").state["state"] == {"tray": [3]}
    assert main(["class", "export", "10b", "--json"]) == 0
    data = json.loads(printed := capsys.readouterr().out)
    assert (data["version"], data["pupils"]) == (1, [{"alias": "Otter"}, {"alias": "Fox"}])
    throws = [(a["answer"], a["counts"]) for a in data["answers"] if a["kind"] == "throw"]
    assert throws == [("44136", True), ("66666", False)]
    assert {a["kind"] for a in data["answers"]} == {"vote", "throw", "answer", "test"}
    assert otter.code not in printed
    assert otter.token not in printed


@pytest.mark.parametrize(("piped", "kept"), [("no\n", True), ("", True), ("10B\n", False)])
def test_only_its_name_confirms_that_a_class_is_deleted(path, monkeypatch, piped, kept):
    shutil.copyfile(SAMPLE, path)
    monkeypatch.setattr("sys.stdin", io.StringIO(piped))
    assert main(["class", "delete", "10b"]) == int(kept)
    assert path.exists() == kept


def test_votes_are_exported_in_words_to_a_new_file(log, tmp_path):
    pupil = log.join("a", ["Otter"]).id
    for topic, vote in [
        ("01-rules/raises", 0),
        ("02-how-many/memory", 1),
        ("02-how-many/favourable", [1, 4]),
        ("02-how-many/predict", 7),
        ("99-gone/quiz", 2),
    ]:
        enter(log, pupil, Entry("vote", "0", {"answer": vote}), topic=topic)
    table, data = tmp_path / "10b.csv", tmp_path / "10b.json"
    assert main(["class", "export", "10b", "--out", str(table)]) == 0
    assert main(["class", "export", "10b", "--json", "--out", str(table)]) == 2
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [row["answer"] for row in rows] == ["Not legal", "'1/3", "'1 | 4", "7", "2"]
    assert [row["option"] for row in rows] == ["0", "1", "'1 4", "7", "2"]
    assert main(["class", "export", "10b", "--out", str(data)]) == 0
    first = json.loads(data.read_bytes())["answers"][0]
    assert (first["answer"], first["words"]) == (0, "Not legal")


@pytest.mark.parametrize("count", [0, 1, 250])
def test_an_export_in_pieces_is_one_document(log, count):
    pupil = log.join("a", ["Otter"]).id
    enter(log, pupil, *throws(range(count)))
    log.take_out(log.entries()[:1])
    text = b"".join(export.as_json(language(), log)).decode()
    assert text == json.dumps(data := json.loads(text), indent=1) + "\n"
    assert [answer["counts"] for answer in data["answers"]] == [n > 0 for n in range(count)]
    table = b"".join(export.as_csv(language(), log)).decode()
    assert (table.count("\ufeff"), len(table.splitlines())) == (1, count + 1)


@pytest.mark.parametrize("pieces", [export.as_csv, export.as_json])
def test_an_export_does_not_hold_all_entries(log, pieces):
    enter(log, log.join("a", ["Otter"]).id, *throws(range(5000)))
    t = language()
    tracemalloc.start()
    sum(map(len, pieces(t, log)))
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < 1_000_000  # the entries alone take over 2 MB


def test_past_its_limit_her_download_points_to_the_command(log, monkeypatch):
    monkeypatch.setattr(overview, "MAX_DOWNLOAD", 2)
    pupil, view = log.join("a", ["Otter"]).id, overview.Overview(language(), log, [])
    for ids in ("12", "3"):
        enter(log, pupil, *throws(ids))
        view.handle({"do": "save"})
    assert len(view.effects) == 1
    assert "perudo-edu class export" in view.problems[0]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's zone")
def test_times_are_exported_by_the_local_clock(log, capsys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: 1_782_900_000)  # 1 July 2026, 10:00 UTC
        enter(log, log.join("a", ["Otter"]).id, Entry("throw", "a", {"answer": "44136"}))
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        main(["class", "export", "10b"])
    time.tzset()
    assert ",2026-07-01T12:00:00+02:00," in capsys.readouterr().out


@pytest.mark.parametrize("name", ["../../10b", "=1+1", "CON", "<b>7 ø/ü?#%</b>"])
def test_a_name_stays_text(path, capsys, name):
    own = files.path_of(class_folders.folder(), name)
    assert own.parent == path.parent
    facts = {"exercise": "one-die", "answer": "=2+2", "right": False}
    with closing(Log(own, name)) as log:
        enter(log, log.join("a", ["Otter"]).id, Entry("answer", "1", facts))
    assert main(["class", "list"]) == 0
    assert capsys.readouterr().out.startswith(f"{name}\t1 pupil\t1 entry\t")
    assert main(["class", "export", name]) == 0
    (row,) = csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff")))
    assert (row["class"], row["answer"]) == (name if name == "CON" else f"'{name}", "'=2+2")
    assert main(["class", "delete", name, "--yes"]) == 0
    assert not list(path.parent.iterdir())
    assert main(["class", "export", name]) == 2
    assert "There is no class" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["", "  ", "x" * 61, "\u200d"])
def test_a_name_that_cannot_be_shown_is_refused(path, capsys, name):
    assert main(["serve", "--class", name]) == 2
    assert "1 to 60 characters" in capsys.readouterr().err


@pytest.mark.parametrize("sign", ["001B", "202E"])
def test_an_invisible_character_in_a_name_is_named(path, capsys, sign):
    assert main(["serve", "--class", f"10{chr(int(sign, 16))}b"]) == 2
    assert f"U+{sign}" in capsys.readouterr().err


@pytest.mark.parametrize(
    "emoji",
    [
        "\U0001f469\u200d\U0001f3eb",
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001fae9",
    ],
    ids=["joined", "flag", "new"],
)
def test_a_name_may_have_any_emoji(emoji):
    assert files.tidy(f"10b {emoji}") == f"10b {emoji}"
