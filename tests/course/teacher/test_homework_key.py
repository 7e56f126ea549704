"""A pupil who looks for her homework's key finds none."""

import json
from pathlib import Path

import pytest

import perudo_edu as pe
from perudo_edu.course.pages import question_named, stories
from perudo_edu.errors import BadValue
from perudo_edu.exercises.homework_code import assign, read_code
from perudo_edu.text import language
from perudo_edu.widgets.answering import BOXES
from tests.course.teacher.pupils import (
    MARKING_CODE,
    code,
    done,
    downloaded,
    dropped,
    edited,
    opened,
    right,
    rows,
)
from tests.screen import Screen

SAMPLES = Path(__file__).parents[2] / "samples"
KINDS = "at-least", "p-value", "cracked-tiles"
HOMEWORK = code(*KINDS)


def asked(homework, seed):
    questions = read_code(homework, question_named).posed(language(), seed)
    return [question.text or question.parts[0].question for question in questions]


@pytest.mark.parametrize("guess", ["", "BCDFG-HJKLM-NPQRT", HOMEWORK, HOMEWORK.split(".")[-2]])
def test_without_the_marking_code_the_page_marks_nothing(guess):
    file = done(HOMEWORK, "A")
    key = dropped([file]).soup.select_one("[data-do=look]")["data-value"]
    screen = dropped([file], marking_code=guess).click("Mark the files")
    assert "not the marking code" in screen.at(".pe-alerts")
    screen.activity.handle({"do": "look", "value": key}, {"do": "save"})
    assert not screen.soup.select("table, dl")
    assert not any("download" in effect for effect in screen.activity.effects)
    screen.set("marking_code", " bcdfg hjklm–npqrs\n")
    assert rows(screen)[1][:3] == ["A", "2", "2"] and MARKING_CODE not in screen.activity.html()


def test_the_code_of_her_own_homework_opens_no_other():
    own = [done(code(*KINDS, marking_code="OWN"), name) for name in "AB"]
    screen = dropped([*own, done(HOMEWORK, "C")], marking_code="OWN")
    assert len(rows(screen)) == 4 and "another homework" in screen.at(".pe-warn")


def test_an_edited_link_or_file_has_other_numbers():
    for seed in range(5):
        others = code(*KINDS, marking_code="OWN"), code(*KINDS, marking_code="")
        assert all(asked(other, seed) != asked(HOMEWORK, seed) for other in others)
    drawn = read_code(HOMEWORK, question_named).posed(language(), 1)[0].seed
    with pytest.raises(BadValue):
        pe.Exercise.draw("at-least", drawn)
    downgraded = edited(done(HOMEWORK, "A")[1], homework=code(*KINDS, marking_code=""), seed=drawn)
    assert "damaged" in dropped([("A.json", downgraded)]).at(".pe-warn")


def test_homework_with_no_marking_code_is_marked_and_keeps_its_answers_hidden():
    data = (SAMPLES / "homework-v1.json").read_bytes()
    screen = dropped([("A.json", data)], marking_code="").click("A")
    assert rows(screen)[1] == ["A", "2", "0", "0", "2", "1"]
    blank = pe.Exercise.draw("p-value", json.loads(data)["seed"])
    page = screen.soup.get_text()
    assert blank.wording.question in page and blank.shown_answer not in page
    assert "Right answer" not in screen.text and not screen.soup.select(".pe-worked")


def test_the_warning_about_rounding_points_at_nothing():
    screen, said = opened(HOMEWORK), set()
    for tenths in range(1, 10):
        said.add(screen.set("entry", f"0,{tenths}").click("Next").at(".pe-warn"))
    assert len(said) == 1


@pytest.mark.parametrize("story", stories(), ids=lambda story: story.name)
def test_a_story_looks_the_same_with_right_answers_and_with_wrong_ones(story):
    screen = opened(code(story.name))
    parts = screen.activity.question.parts
    for part in parts:
        screen.set(BOXES[part.letter], right(part.task) if part.task else "My words.")
    downloaded(screen.click("Mark this part myself"), "save")
    with_right = screen.at(".pe-exercise")
    for part in (part for part in parts if part.task):
        screen.set(BOXES[part.letter], "2" if right(part.task) == "1" else "1")
    assert screen.at(".pe-exercise") == with_right
    (in_words,) = (part for part in parts if not part.task)
    assert in_words.model_answer not in screen.soup.get_text()
    homework = read_code(code(story.name), question_named)
    for seed in range(6):  # so the points cannot tell what her own numbers give
        assert in_words.points in [
            part.points for part in homework.posed(language(), seed)[0].parts
        ]


def test_each_homework_has_its_own_marking_code_which_outlasts_start_again():
    picker = Screen.of("teacher", "own-test")
    picker.activity.handle({"do": "add", "value": "at-least"})
    picker.click("Make the link").set("title", "Again").click("Make the link")
    picker.activity.handle({"do": "clear"})
    again = picker.reloaded(Screen.of("teacher", "own-test"))
    links = [link["data-code"] for link in again.soup.select("pe-shared-link")]
    codes = [one.get_text() for one in again.soup.select("details .pe-marking-code")]
    assert len(set(codes)) == 2
    homework = read_code(links[0], question_named)
    assert homework.opens_with(codes[0]) and not homework.opens_with(codes[1])
    assert len({assign(homework.questions)[1] for _ in range(100)}) == 100
