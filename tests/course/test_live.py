"""A class's activities on both sides, over one log, with no server and no browser."""

import pytest

from perudo_edu.classroom import log as logs
from perudo_edu.course.live import throws
from tests.course.room import VOTES, answer, send, tap, told, vote


@pytest.mark.parametrize(("slug", "name"), VOTES)
def test_every_vote_pools_and_tells_a_paced_pupil_nothing(room, slug, name):
    room.pace(name, slug)
    projector, pupil = room.projector(name, slug), room.pupil("Otter", name, slug)
    room.pupil("Fox", name, slug)
    while not projector.soup.select(".pe-turnout"):
        projector.click("Next")
    assert "0 of 2" in projector.text
    vote(told(pupil))
    waiting = pupil.text
    assert "Your answer is in" in waiting
    assert not pupil.soup.select(".pe-good, .pe-bad, .pe-right, .pe-wrong, .pe-stats, [data-do]")
    assert "1 of 2" in told(projector).text
    assert "1 answer" in projector.click("Show the class’s answers").text
    assert not projector.soup.select(".pe-answer-bar")
    assert told(pupil).text == waiting == room.pupil("Otter", name, slug).text
    assert "Otter" not in projector.press(projector.soup.select_one(".pe-primary")).text
    assert "Your answer is in" not in told(pupil).text
    assert len(room.log.entries()) == 1


def test_guesses_become_a_histogram_and_then_meet_the_truth(room):
    for token, guess in zip("abc", (20, 41, 39), strict=True):
        room.pupil(token, "predict", "03-exactly").set("guess", guess).click("Lock in my guess")
    projector = room.projector("predict", "03-exactly")
    assert not projector.figures
    (figure,) = projector.click("Show the class’s answers").figures
    bars = dict(zip(figure["data"][0]["x"], figure["data"][0]["y"], strict=True))
    assert {x: y for x, y in bars.items() if y} == {20: 1, 40: 2}
    assert "shapes" not in figure["layout"]
    (figure,) = projector.click("Show the answer").figures
    assert figure["layout"]["shapes"][0]["x0"] == pytest.approx(100 * 77520 * 2**13 / 3**20)


def test_only_a_first_try_is_a_vote(room):
    both = [{"do": "choose", "value": 0}, {"do": "choose", "value": 1}]
    send(room.pupil("a", "memory"), *both)
    answer(send(room.pupil("a", "memory"), {"do": "advance"}), 1)
    assert [entry.facts for entry in room.log.entries()] == [{"answer": 0}]


def test_a_tap_on_an_earlier_question_is_no_vote_on_this_one(room):
    room.pace("mistakes", "01-rules")
    pupil, projector = (
        room.pupil("a", "mistakes", "01-rules"),
        room.projector("mistakes", "01-rules"),
    )
    option = pupil.soup.select_one("[data-do=choose]")
    projector.click("Show the class’s answers").click("Show the answer").click("Next")
    reloaded = room.pupil("a", "mistakes", "01-rules")
    assert "moved on" in reloaded.press(option).text
    assert "moved on" in send(pupil, {"do": "news"}).press(option).text
    assert not room.log.entries()


def test_a_held_pupils_guess_outlives_the_server_but_a_forged_answer_is_not_shown(room):
    def anew(screen):
        shown = {"restore": screen.activity.snapshot(), "passing": screen.activity.passing()}
        return send(room.pupil("a", "predict", "03-exactly"), shown)

    room.pace("predict", "03-exactly")
    pupil = room.pupil("a", "predict", "03-exactly").set("guess", 17)
    forged = pupil.activity.passing()
    forged["ballot"]["state"]["locked"] = True
    assert "Lock in my guess" in send(pupil, {"restore": None, "passing": forged}).text
    anew(pupil).click("Lock in my guess")
    assert [entry.facts for entry in room.log.entries()] == [{"answer": 17}]


def test_a_forged_state_earns_no_mark(room):
    pupil = send(room.pupil("a", "practice"), {"do": "store"})
    untouched, right = pupil.activity.snapshot(), pupil.activity.own.task.answer
    other_tab = room.pupil("a", "practice")
    pupil.click("Show the solution")
    assert "another tab" in answer(other_tab, right).text
    for screen in (pupil, room.pupil("a", "practice")):
        forged = {"restore": untouched, "passing": {"revealed": False}}
        send(screen, forged, {"set": "revealed", "value": False}, {"do": "report", "value": "x"})
        answer(screen, right)
    assert room.marks() == ["stuck"]

    second = send(room.pupil("b", "practice"), {"restore": untouched}, {"do": "store"})
    assert second.activity.own.seed != untouched["state"]["seed"]
    send(answer(second, 0.9876), {"do": "clear"})
    answer(second, second.activity.own.task.answer)
    assert room.marks() == ["stuck", "after-a-miss"]


def test_a_half_typed_answer_survives_a_reload_and_a_refusal(room, monkeypatch):
    pupil = send(room.pupil("a", "practice"), {"do": "store"}).set("entry", "0.98")
    again = pupil.reloaded(room.pupil("a", "practice"))
    monkeypatch.setattr(logs, "MAX_ENTRIES", 0)
    assert "That was not saved" in again.click("Check").text
    assert again.soup.select_one("[data-set=entry]")["value"] == "0.98"
    assert "Not yet" not in again.text


def test_a_tap_that_a_reload_sends_again_counts_once(room):
    taps = [{"do": "tap", "value": face, "id": f"e{n}"} for n, face in enumerate("4413625561")]
    for n, event in enumerate(taps):
        send(room.pupil("a", "class-rolls"), {"restore": None}, *taps[max(n - 1, 0) : n], event)
    assert [entry.facts["answer"] for entry in room.log.entries()] == ["44136", "25561"]


def test_throws_are_pooled_corrected_and_taken_out(room, monkeypatch):
    otter = tap(room.pupil("Otter", "class-rolls"), "4415").click("Undo")
    tap(otter, "3611111").click("Take back")
    tap(room.pupil("Fox", "class-rolls"), "6666625561")
    first = room.log.entries()[0]
    send(room.pupil("Fox", "class-rolls"), {"do": "take_back", "value": first.id})
    view = room.view("throws")
    view.press(view.soup.select("li:has(b:-soup-contains(Fox)) .pe-row button")[0])
    projector = room.projector("class-rolls", "07-loaded-die")
    assert not projector.figures
    faces, _ = projector.click("Show the class’s results").figures
    assert faces["data"][0]["y"] == [10 * "4413625561".count(face) for face in "123456"]
    assert "Are the dice fair?" in projector.text
    monkeypatch.setattr(throws, "MAX_THROWS", 1)
    assert "can enter 1 throws" in tap(otter, "12345").text


def test_mystery_dice_pool(room):
    pupil, found = room.pupil("a", "mystery", "07-loaded-die"), []
    for _ in range(12):
        pupil.click("Roll the rest").click("Reject H₀")
        if "Stick to your rule" in pupil.text:
            pupil.click("Do not reject H₀")
        if "The die was fair" in pupil.text:
            found.append("false alarm" in pupil.text)
        pupil.click("Test another die")
    projector = room.projector("mystery", "07-loaded-die").click("Show the class’s results")
    assert f"Fair dice accused {sum(found)} of {len(found)} " in projector.text


def test_a_raise_under_other_rules_is_another_vote_that_names_its_rules(room):
    drill = ("raises-by-variant", "01-rules")
    room.pace(*drill)
    pupil, projector = room.pupil("a", *drill), room.projector(*drill)
    for _ in range(2):
        projector.click("Show the class’s answers").click("Show the answer").click("Next")
    assert "Rules: Norwegian" in projector.text and "eight fours" in projector.text
    told(pupil).click("Not legal")
    projector.click("Show the class’s answers").click("Show the answer")
    assert told(pupil).soup.select(".pe-good")
    assert "Rules: Perudo" in projector.set("preset", "perudo").text and "0 of 1" in projector.text
    told(pupil).click("Legal")
    projector.click("Show the class’s answers").click("Show the answer")
    assert told(pupil).soup.select(".pe-good")
