"""The command and the activity."""

import json
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from scipy import stats

from perudo_edu import rolls
from perudo_edu.app.cli import main
from perudo_edu.rolls.result import Rolls
from perudo_edu.text import language, languages
from perudo_edu.views.html import join
from perudo_edu.views.rolls import findings
from perudo_edu.widgets.class_rolls import ClassRolls
from tests.screen import Screen

CLASS = "Name,Throw\nZebedee,44136\n<b>Quill</b>,25561\nYarrow,63224\n"
HITS = "Fours and ones,Tally,Total\n0,|,1\n1,|||,3\n2,||,2\n3,||,2\n4,,0\n5,,0"
UNCLEAR = "1,3\n2,5\n3,2\n4,4\n5,6\n6,1\n"


def run(tmp_path, capsys, text, *options):
    (path := tmp_path / "rolls.csv").write_text(text, encoding="utf-8")
    return main(["rolls", str(path), *options]), *capsys.readouterr()


def fresh(**settings):
    return Screen(ClassRolls(language("en"), **settings))


def showing(text, **settings):
    return fresh(**settings).set("typed", text).click("Show the rolls")


def lit(screen):
    return [cell.get_text() for cell in screen.soup.select(".pe-sheet mark")]


def uploading(screen, text):
    screen.activity.handle({"do": "read_file", "value": "a/" + b64encode(text.encode()).decode()})
    return screen


def tally(*counts):
    return "\n".join(f"{face}: {count}" for face, count in enumerate(counts, start=1))


def test_the_command_prints_json(tmp_path, capsys):
    code, out, _ = run(tmp_path, capsys, tally(20, 31, 18, 25, 14, 22), "--json")
    result = json.loads(out)
    assert (code, result["faces"]) == (0, [20, 31, 18, 25, 14, 22])
    assert result["p_value"] == pytest.approx(stats.chisquare(result["faces"]).pvalue)


def test_the_command_says_how_it_read_and_names_nobody(tmp_path, capsys):
    _, out, _ = run(tmp_path, capsys, CLASS)
    assert "15 dice in 3 throws" in out and "Header: row 1." in out and "notes: column A." in out
    assert "Zebedee" not in out


def test_the_command_asks_and_takes_the_answer(tmp_path, capsys):
    code, out, error = run(tmp_path, capsys, UNCLEAR)
    assert (code, out, error.count("\n")) == (2, "", 1) and "--layout tally" in error
    _, out, _ = run(tmp_path, capsys, UNCLEAR, "--layout", "tally", "--json")
    assert json.loads(out)["faces"] == [3, 5, 2, 4, 6, 1]


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_a_path_that_is_no_file_is_a_usage_error(tmp_path, capsys, name):
    assert main(["rolls", str(tmp_path / name)]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_bars_are_the_rolls_and_dots_the_model():
    faces, cups = showing(CLASS).figures
    assert faces["data"][0]["y"] == pytest.approx([100 * c / 15 for c in (2, 3, 2, 3, 2, 3)], 1e-5)
    assert cups["data"][0]["y"] == pytest.approx([0, 200 / 3, 0, 100 / 3, 0, 0], 1e-5)
    assert cups["data"][1]["y"] == pytest.approx(100 * stats.binom.pmf(range(6), 5, 1 / 3), 1e-4)


def test_a_reload_keeps_the_dice_and_no_names():
    screen = showing(CLASS)
    assert not screen.soup.select("textarea b")
    assert "Zebedee" not in json.dumps(screen.activity.snapshot())
    again = screen.reloaded(fresh())
    assert again.figures == screen.figures
    assert again.at("textarea").startswith("Name,Throw X,44136")
    assert lit(again) == ["44136", "25561", "63224"]


def test_a_reload_keeps_what_was_typed_but_not_yet_shown():
    screen = fresh().set("typed", "Zebedee: 44136\nÅse B: 25561")
    assert "Zebedee" not in json.dumps(screen.activity.snapshot())
    again = screen.reloaded(fresh())
    assert again.at("textarea") == "X: 44136 X X: 25561"
    assert "10 dice" in again.click("Show the rolls").text


def test_a_slip_keeps_the_text_and_gives_no_verdict():
    screen = showing(CLASS).set("typed", CLASS + "D,44176").click("Show the rolls")
    assert "Row 5, column 2" in screen.at("[role=alert]")
    for each in (screen, screen.reloaded(fresh())):
        assert "44176" in each.at("textarea") and "Row 5, column 2" in each.text
        assert not each.figures and "fair" not in each.text and "15 dice" not in each.text
        assert "15 dice" in each.click("Leave out row 5").text


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize(
    ("corrected", "dice"),
    [
        ("A,4,5,1\nB,2,5,5\nC,6,3,2", "451632"),
        ("A,4,4,1\nB,2,5,6\nC,6,3,2", "441632"),
        ("Z,1,1,1\nA,4,4,1\nB,2,5,6\nC,6,3,2", "111441632"),
        ("B,2,5,5\nC,6,3,3", "633"),
        ("A,4,4,1\nC,6,3,2", "441632"),
        ("P,1,1,6\nQ,3,3,3\nR,5,4,4", "116333544"),
    ],
)
def test_a_row_that_was_tapped_out_stays_out_when_the_box_is_corrected(corrected, dice, reload):
    screen = showing("A,4,4,1\nB,2,5,5\nC,6,3,2").click("Count row 2").set("typed", corrected)
    screen = screen.reloaded(fresh()) if reload else screen
    assert lit(screen.click("Show the rolls")) == list(dice)


@pytest.mark.parametrize(
    ("typed", "corrected", "dice"), [("4\n2\n2", "4\n6\n2", "42"), ("2\n1\n6", "2\n6\n6", "26")]
)
def test_a_tap_keeps_to_its_row_among_like_rows(typed, corrected, dice):
    screen = showing(typed).click("Count row 2").set("typed", corrected).click("Show the rolls")
    assert lit(screen) == list(dice) and screen.activity.answers == ["skip-2"]


def test_a_tap_keeps_to_its_row_in_a_long_table():
    rows = [f"A,{n % 6 + 1},{n // 6 % 6 + 1},3" for n in range(2_500)]
    screen = showing("\n".join(rows)).click("Count row 5")
    screen.set("typed", "\n".join([*rows[:2], "B,6,6,6", *rows[2:]])).click("Show the rolls")
    assert screen.activity.answers == ["skip-6"]


def test_a_late_tap_does_not_reach_the_next_table():
    screen = showing("4,4,1\n2,5,5")
    late = screen.soup.select_one("[aria-label='Count row 2']")
    screen.set("typed", "6,6,2\n3,1,1").click("Show the rolls").press(late)
    assert lit(screen) == list("662311")


def test_a_tap_on_an_upload_does_not_reach_the_rows_that_a_reload_shows():
    screen = uploading(fresh(), CLASS)
    late = screen.soup.select_one("[aria-label='Count row 2']")
    assert lit(screen.reloaded(fresh()).press(late)) == ["44136", "25561", "63224"]


def test_an_upload_is_asked_about():
    screen = uploading(fresh(), UNCLEAR)
    assert not screen.figures
    assert "21 dice" in screen.click("A tally of the faces").text


def test_the_test_is_plain_unless_asked_otherwise():
    counts = tally(20, 29, 18, 25, 16, 22)
    assert stats.chisquare([20, 29, 18, 25, 16, 22]).pvalue == pytest.approx(0.388, abs=0.001)
    assert "about 4 of 10 classes" in showing(counts).text
    assert "p-value" not in showing(counts).text
    assert "p-value 38.8%" in showing(counts, technical=True).text
    assert "so few rolls" in showing(CLASS).text
    assert "but no proof" in showing(tally(10, 10, 10, 10, 10, 50)).text


@pytest.mark.parametrize("lang", languages())
def test_the_template_is_read_once_it_is_filled_in(lang):
    activity = ClassRolls(language(lang))
    activity.handle({"do": "template"})
    empty = b64decode(activity.effects[0]["base64"])
    line = (b";" if b";" in empty else b",").join([b"17", b"1", b"2", b"3", b"4", b"5"])
    assert rolls.read(empty + line).faces == [1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize(("version", "text"), [(1, CLASS), (2, HITS), (3, CLASS)])
def test_stored_rolls_open(version, text):
    sample = Path(__file__).parents[1] / "samples" / f"class-rolls-{version}.json"
    screen = fresh()
    screen.activity.handle({"restore": json.loads(sample.read_text(encoding="utf-8"))})
    assert screen.figures == showing(text).figures and lit(screen)


def test_a_refusal_offers_the_layout_that_gets_past_it(tmp_path, capsys):
    text = "4,4,1\n2,7,6\n3,3,5\nx,1,1"
    code, _, error = run(tmp_path, capsys, text)
    assert code == 2 and "--layout skip-2 (Leave out row 2)" in error
    _, out, _ = run(tmp_path, capsys, text, "--layout", "skip-2,skip-4", "--json")
    assert json.loads(out)["faces"] == [1, 0, 2, 2, 1, 0]
    screen = showing(text)
    assert screen.at(".pe-doubt") == "7"
    assert lit(screen.click("Leave out row 2").click("Leave out row 4")) == list("441335")


def test_a_tap_takes_a_row_or_a_column_in_or_out():
    screen = showing("Name,Group,Die 1,Die 2\nA,1,4,6\nB,2,3,5\nC,2,1,1")
    assert lit(screen) == list("463511")
    assert lit(screen.click("Count row 3")) == list("4611") and "4 dice" in screen.text
    assert lit(screen.click("Count column B")) == list("146211")
    assert lit(screen := screen.reloaded(fresh())) == list("146211")
    assert lit(screen.click("Count row 3").click("Count column B")) == list("463511")
    for words in ("Count column A", "Count row 1"):
        assert screen.click(words).at("[role=alert]")
        assert lit(screen.click(words)) == list("463511")


def test_a_long_file_shows_a_window_that_finds_the_slip():
    screen = uploading(fresh(), "4,3\n1,2\n" * 2_500 + "4,9\n" + "4,3\n1,2\n" * 2_500)
    assert screen.at(".pe-doubt") == "9" and len(screen.activity.html()) < 10_000
    assert lit(screen.click("Leave out row 5001").click("Last rows")) == ["1", "2"]


def test_a_tally_keeps_its_headings_over_a_reload():
    text = "Zebedee’s dice\nFace,Prediction,Count\n" + "".join(
        f"{f},9,{f + 10}\n" for f in range(1, 7)
    )
    for screen in (fresh().set("typed", text + "Total,54,81"), showing(text + "Total,54,81")):
        again = screen.reloaded(fresh())
        assert "Zebedee" not in again.text and "Face,Prediction,Count" in again.at("textarea")
        assert "81 dice" in again.click("Show the rolls").text


def test_an_upload_leaves_the_box_alone_and_says_so():
    screen = uploading(showing("66666\n55555"), CLASS)
    for each in (screen, screen.reloaded(fresh())):
        assert each.at("textarea") == "66666 55555"
        assert "15 dice" in each.text and "not counted below" in each.text


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(
    "text", [CLASS, tally(3, 5, 2, 4, 9, 0), HITS, "44136\n1255", "1234561" * 9]
)
def test_the_download_reads_back_and_has_no_names(lang, text):
    activity = uploading(Screen(ClassRolls(language(lang))), text).activity
    activity.handle({"do": "save"})
    saved = b64decode(activity.effects[-1]["base64"])
    before, after = rolls.read(text), rolls.read(saved, ["faces-2"])
    assert (after.faces, after.cups) == (before.faces, before.cups) and b"Zebedee" not in saved


def test_hits_per_throw_are_charted_and_tested_as_such(tmp_path, capsys):
    (cups,) = (screen := showing(HITS, technical=True)).figures
    assert cups["data"][1]["y"] == pytest.approx(100 * stats.binom.pmf(range(6), 5, 1 / 3), 1e-4)
    assert "Hits in all: 13." in screen.text and "χ²" not in screen.text
    result = json.loads(run(tmp_path, capsys, HITS + "\n6,,0", "--json")[1])
    assert result["p_value"] == pytest.approx(2 * stats.binom.cdf(13, 48, 1 / 3))
    partial = showing("Sixes,Count\n1,9\n2,6\n3,1").click("5 dice")
    assert "cannot be tested" in partial.text and "evidence" not in partial.text


def test_the_verdict_explains_why_the_test_for_sixes_disagrees():
    text = showing(tally(9, 9, 8, 8, 7, 19), technical=True).text
    assert f"19 in 60, p-value {stats.binom.sf(18, 60, 1 / 6):.1%}" in text
    assert "is not rejected" in text and "The two tests differ" in text
    assert "two tests" not in showing(tally(9, 9, 9, 9, 9, 15), technical=True).text


def test_plain_throws_give_the_same_findings():
    found = Rolls.of(["44136", "25561", "63224"])
    drawn = join(findings(language("en"), found.faces, found.hits((4, 1))))
    assert drawn.count("data-figure") == 2 and "Roll more." in drawn


def test_the_box_refuses_more_cells_than_a_page_may_hold(monkeypatch):
    monkeypatch.setattr("perudo_edu.widgets.class_rolls.MAX_CELLS", 10)
    screen = Screen(box := ClassRolls(language()))
    box.handle({"set": "typed", "value": "1 2 3 4 5\n6 6 2 1 3"}, {"do": "read_typed"})
    assert box.problems == []
    box.handle({"set": "typed", "value": f"{box.typed}\n4"}, {"do": "read_typed"})
    assert "A page takes 10 filled cells" in screen.text
    assert box.typed.endswith("3\n4")
