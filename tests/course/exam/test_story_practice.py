"""Working the stories as a pupil does."""

import json
from pathlib import Path

import pytest

from tests.screen import Screen

SAMPLES = Path(__file__).parents[2] / "samples"


def worked_tiles():
    screen = Screen.of("12-exam", "stories")
    screen.activity.seed = 1
    screen.set("entry", "45%").set("entry_b", "a lot").set("entry_c", "40.5")
    return screen.set("entry_d", "<b>They fall together.</b>")


def test_a_pupil_is_warned_then_marked_and_ticks_her_own_words():
    screen = worked_tiles().click("Mark my answers")
    assert screen.soup.select(".pe-warn") and "Model answer" not in screen.text
    screen.set("entry_b", "60.8%").click("Mark my answers")
    assert "Marks: 4 of 8. Of these, self-marked: 0." in screen.text
    assert screen.text.count("Follow-through") == 2 and "<b>They fall" in screen.text
    screen.click("☐ I named independence as the condition that fails.")
    screen = screen.click("Next").reloaded(Screen.of("12-exam", "stories"))
    assert "Marks: 5 of 8. Of these, self-marked: 1." in screen.click("Cracked tiles: 5/8").text
    assert screen.activity.snapshot()["state"]["record"] == {"missed": ["at-least"]}


def test_answers_cannot_be_changed_once_the_solutions_show():
    screen = worked_tiles().click("Mark my answers").click("Mark it as it is")
    screen.activity.handle({"set": "entry", "value": "58.3%"})
    assert "Marks: 1 of 8" in screen.text


@pytest.mark.parametrize("entry", ["58.4%", "a lot", "", "45%"])
def test_every_part_that_earns_nothing_goes_to_revision(entry):
    screen = worked_tiles().set("entry", entry).set("entry_b", "32.4%").set("entry_c", "52.4")
    screen.activity.handle({"do": "hand_in"}, {"do": "hand_in"})
    assert screen.at(".pe-part .pe-note b").startswith("0/")
    stored = screen.activity.snapshot()["state"]
    assert stored["record"]["missed"] == list(stored["misses"]) == ["at-least"]


def test_stored_stories_open():
    screen = Screen.of("12-exam", "stories")
    screen.activity.handle({"restore": json.loads((SAMPLES / "stories-v1.json").read_bytes())})
    assert "Marks: 5 of 8" in screen.click("Cracked tiles: 5/8").text


def test_a_chip_has_the_marks_that_its_stored_story_earns_now():
    stored = json.loads((SAMPLES / "stories-v1.json").read_bytes())
    stored["state"]["scores"]["cracked-tiles"] = [3, 8]
    screen = Screen.of("12-exam", "stories")
    screen.activity.handle({"restore": stored})
    assert "Marks so far: 5 of 8" in screen.click("Cracked tiles: 3/8").text
