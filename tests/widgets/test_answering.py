"""What every page that holds a question shares: late typing, reports and stored work."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import perudo_edu as pe
from perudo_edu.classroom.log import Log
from perudo_edu.course.live import seats
from perudo_edu.course.pages import question_named
from perudo_edu.exercises.posed_question import pose
from perudo_edu.text import language
from perudo_edu.widgets.answering import BOXES, Answering
from tests.screen import Screen

SAMPLES = Path(__file__).parents[1] / "samples"


def practice():
    return Screen(pe.Page("04-at-least").practice().activity).click("Exercise 2")


def stories():
    return Screen.of("12-exam", "stories")


def revision():
    screen = Screen.of("12-exam", "revision")
    screen.activity.handle({"do": "advance", "value": "at-least/1"})
    return screen


def typed_on(screen, scene, text):
    screen.activity.effects.clear()
    screen.activity.handle({"set": "entry", "value": text, "scene": scene, "typed": True})
    return screen


def in_box(screen, box="entry"):
    return screen.soup.select_one(f"input[data-set={box}]")["value"]


def opened(screen, sample):
    screen.activity.handle({"restore": json.loads((SAMPLES / sample).read_bytes())})
    return screen


@pytest.mark.parametrize("page", [practice, stories, revision])
def test_a_late_correction_reaches_its_own_question_and_changes_nothing_else(page):
    screen = page().set("entry", "0.12")
    activity, earlier = screen.activity, screen.activity.scene()
    screen = screen.click("Skip")
    before = json.dumps(activity.snapshot())
    typed_on(screen, earlier, "0.125")
    assert activity.snapshot() == json.loads(before.replace('"0.12"', '"0.125"'))
    assert not activity.effects and not activity.reports
    after = screen.reloaded(page())
    assert after.activity.return_to(earlier)
    assert in_box(after) == "0.125"


def test_typing_that_comes_after_the_solution_is_shown_and_not_taken():
    screen = practice().set("entry", "0.12").click("Show the solution")
    scene = screen.activity.scene()
    assert typed_on(screen, scene, "0.125").text.count("“0.125”") == 1
    assert in_box(screen) == "0.12"
    assert typed_on(screen.click("Next"), scene, "0.126").text.count("“0.126”") == 1
    assert in_box(screen.click("Exercise 2: to try again")) == "0.12"


def test_typing_for_numbers_that_are_gone_reaches_no_other_question():
    screen = practice().click("Show the solution")
    scene = screen.activity.scene()
    assert "“0.125”" in typed_on(screen.click("New numbers"), scene, "0.125").text
    assert in_box(screen) == ""


def test_a_late_check_marks_nothing_and_a_late_chip_still_leads_to_its_question():
    screen = practice().set("entry", "0.001")
    check, chip = screen.soup.select_one("[data-do=check]"), screen.soup.select(".pe-chips button")
    screen.click("Exercise 4").set("entry", "0.002").press(check)
    assert not screen.soup.select(".pe-again")
    assert in_box(screen.press(chip[1])) == "0.001"


def test_exercises_and_the_parts_of_stories_are_reported_alike():
    alone = Screen(pe.Exercise.draw("at-least", 7).widget().activity)
    story = stories()
    story.activity.seed = 1
    story.set("entry", "58.3%").click("Mark my answers").click("Mark it as it is")
    [(_, _, one)] = alone.set("entry", "23.4%").click("Check").activity.reports
    first, second, _ = (facts for _, _, facts in story.activity.reports)
    assert list(one.values()) == ["at-least", 7, "23.4%", False, "fewer-than"]
    assert list(first.values()) == ["cracked-tiles.a", 1, "58.3%", True, None]
    assert one.keys() == first.keys() and not second["right"]


class Unmarked(Answering):
    @property
    def question(self):
        return pose(self.t, question_named("cracked-tiles"), self.seed)

    def render(self):
        return self.form(None)


def test_a_model_answer_can_show_without_anything_on_the_calculated_parts():
    def page(right):
        activity = Unmarked(language(), current="tiles", seed=1, revealed=True, hints=3)
        for part in activity.question.parts:
            setattr(activity, BOXES[part.letter], right(part))
        activity.checked = activity.entries
        return Screen(activity).text

    solved = page(lambda part: part.task.shown_answer if part.task else "They fall.")
    assert solved == page(lambda part: "0.9" if part.task else "They fall.")
    assert "Model answer: The model needs tiles" in solved
    assert "58.3" not in solved and "Hint" not in solved


def test_stories_of_version_1_keep_their_entries_and_warnings():
    screen = opened(stories(), "stories-v1-warned.json")
    assert in_box(screen) == "0.37" and "Mark it as it is" in screen.text
    screen.click("Cracked tiles")
    assert [in_box(screen, BOXES[letter]) for letter in "abc"] == ["45%", "a lot", "40.5"]
    assert screen.at("textarea") == "They fall together."
    assert len(screen.soup.select(".pe-warn")) == 1


def test_typing_that_version_1_left_unanswered_arrives():
    screen = opened(stories(), "stories-v1-warned.json")
    screen.activity.handle({"set": "part_c", "value": "0.5"})
    assert in_box(screen, "entry_c") == "0.5"


def test_practice_in_a_class_file_of_version_1_goes_on(tmp_path):
    own = pe.Page("02-how-many").practice().activity
    with closing(Log(Path(shutil.copy(SAMPLES / "class-v1.sqlite", tmp_path)))) as log:
        screen = Screen(seats.for_pupil(log, 1, own, "02-how-many", "practice"))
        assert pe.Exercise.draw("one-die", 563297449).wording.question in screen.text
        assert in_box(screen) == "0.16666666666666666"
        assert "Right" in screen.text and "will come back" in screen.text
        screen.click("Next")
        again = Screen(seats.for_pupil(log, 1, own, "02-how-many", "practice"))
        assert again.at(".pe-score") == "1 of 6 solved"
        assert in_box(again.click("Exercise 1: to try again")) == "0.16666666666666666"


def test_the_stored_formats_of_version_2():
    screen = opened(practice(), "practice-v2.json")
    assert in_box(screen) == "1-(2/3)"
    screen.click("Exercise 4: to try again")
    assert in_box(screen) == "23,4 %" and screen.soup.select(".pe-bad") and "Hint 1" in screen.text

    screen = opened(stories(), "stories-v2.json")
    assert in_box(screen) == "0.37"
    assert "Marks: 5 of 8" in screen.click("Cracked tiles: 5/8").text

    screen = opened(revision(), "revision-v2.json")
    assert "What is the p-value?" in screen.text and "Hint 1" in screen.text
