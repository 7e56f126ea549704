"""Who is stuck, and the class's commonest mistakes, with no server and no browser."""

from itertools import count

import pytest

from perudo_edu.classroom import log as logs
from perudo_edu.classroom.log import Entry
from perudo_edu.classroom.marks import marks
from perudo_edu.course.live import asked, examples, export
from perudo_edu.course.pages import kind_named, stories
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import language
from perudo_edu.widgets.answering import BOXES
from tests.course.room import answer, send, told
from tests.course.test_mistake_names import SOURCES

AT_LEAST, EXAM = "04-at-least", "12-exam"
MOVES = {
    "right": ("answer", {"right": True}),
    "miss": ("answer", {"right": False}),
    "hint": ("hint", {"hints": 1}),
    "skip": ("skip", {"hints": 0}),
    "give-up": ("skip", {"hints": 2}),
}


@pytest.mark.parametrize(
    ("moves", "mark"),
    [
        ("right", "right"),
        ("right miss miss miss", "stuck"),
        ("miss right", "after-a-miss"),
        ("miss right miss", "stuck"),
        ("miss hint skip", "stuck"),
        ("hint", "hint"),
        ("hint right", "right"),
        ("hint hint give-up", "stuck"),
        ("right hint give-up", "stuck"),
        ("skip", "skipped"),
        ("right skip", "right"),
    ],
)
def test_a_mark_follows_the_latest_moves(moves, mark):
    made = (MOVES[move] for move in moves.split())
    entries = [Entry(kind, "", {"exercise": "a", **facts}, 1) for kind, facts in made]
    assert marks(entries) == {(1, "a"): mark}


def practising(room, token, slug=AT_LEAST, number=1, wanted=lambda problem: True, start=1000):
    """A pupil at one of a lesson's exercises, in the first version that is as wanted."""
    pupil = send(room.pupil(token, "practice", slug), {"do": "jump", "value": number})
    own = pupil.activity.own
    own.seed = next(seed for seed in count(start) if wanted(kind_named(own.current).draw(seed)))
    return send(pupil, {"do": "store"})


def slip(pupil, code):
    task = pupil.activity.own.task
    return answer(pupil, task.problem.mistakes[code])


def asking(relation):
    return lambda problem: problem.facts["event"].relation == relation


def grid(view):
    rows = (row.get_text(" ").split() for row in view.soup.select("tbody tr"))
    return {alias: "".join(signs).rstrip("·") for alias, *signs in rows}


def listed(screen):
    return [(li.b.text, li.p.text) for li in screen.soup.select(".pe-mistakes li")]


def test_one_option_is_two_mistakes_and_one_mistake_spans_two_exercises(room):
    for token in ("Otter", "Fox"):
        slip(practising(room, token, wanted=asking("at-most")), "fewer-than")
    slip(practising(room, "Owl", number=5), "fewer-than")
    slip(practising(room, "Elk", wanted=asking("at-least")), "fewer-than")
    projector = room.projector("practice", AT_LEAST)
    assert listed(projector) == listed(room.view("progress"))
    assert listed(projector) == [
        ("3 pupils", "Took “at most k” to mean “fewer than k”"),
        ("1 pupil", "Took “at least k” to mean “fewer than k”"),
    ]
    projector.press(projector.soup.select_one("[data-do=exemplify]"))
    example = asked.version(
        language(), "words-to-range", int(projector.activity.example.split("/")[1])
    )
    assert asking("at-most")(example.parts[0].task.problem)
    assert example.parts[0].question in projector.text
    assert len(projector.soup.select(".pe-open-options li")) == 4
    assert "What went wrong?" in projector.text
    assert "Answer:" not in projector.text
    assert "Answer:" in projector.click("Show the solution").text
    assert "Otter" not in projector.click("Back to the mistakes").text


def test_an_example_is_nobodys_open_question_and_stays_while_it_is_shown(room):
    def example():
        return room.projector("practice", AT_LEAST).click("Example")

    slip(practising(room, "Otter", number=2), "none")
    shown = []
    while "open question" not in (projector := example()).text:
        shown.append(projector.at(".pe-question"))

        def is_shown(problem):
            return problem.wording(language()).question == shown[-1]

        pupil = practising(room, f"P{len(shown)}", number=2, wanted=is_shown)
        if len(shown) % 2:
            pupil.click("Skip")  # it waits for them, with the same numbers
        assert told(projector).at(".pe-question") == shown[-1]
        assert len(set(shown)) == len(shown)
    assert len(shown) > 5
    assert listed(projector)
    send(pupil, {"do": "jump", "value": 2})
    answer(pupil, pupil.activity.own.task.answer)
    assert example().at(".pe-question") == shown[-1]


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_an_entry_is_named_by_its_seed_and_its_example_is_marked_as_that_mistake(room, source):
    t = language()
    for seed in (10**6, 10**6 + 1):
        question = PosedQuestion(t, source, seed)
        for part in (part for part in question.parts if part.task):
            exercise = question.exercise(part)
            for code in part.task.problem.mistakes:
                facts = {"exercise": exercise, "seed": seed, "mistake": code}
                name = asked.mistake_name(t, Entry("answer", "", facts))
                assert name == part.task.wording.names[code]
                example = examples.find(t, room.log, exercise, name)
                _, other, code = example.split("/")
                _, task = asked.part_of(asked.version(t, exercise, int(other)), exercise)
                found = task.check(examples.wrong_answer(t, task, code)).mistake
                assert task.wording.names[found] == name
                assert "What went wrong?" in examples.shown(t, example, False)


def test_the_grid_shows_who_is_stuck_now_and_a_cell_their_work(room, monkeypatch):
    otter = practising(room, "Otter", number=2)
    answer(otter, otter.activity.own.task.answer).click("New numbers")
    question = otter.activity.own.task.wording.question
    answer(answer(slip(otter, "none"), "1/1001"), "0.001")
    fox = practising(room, "Fox").click("Hint").click("Another hint").click("Skip")
    practising(room, "Owl").click("Skip").click("Hint")
    view = room.view("progress")
    assert view.at("h1") == "Class <i>10b"
    assert grid(view) == {"Fox": "!", "Otter": "·!", "Owl": "→?"}
    assert view.at(".pe-stuck-now") == "Stuck now: Fox · 1 Otter · 2"

    latest = view.click("Otter · 2").at(".pe-attempt")
    assert question in latest
    assert "Gave the chance of no hit in place of at least one" in latest
    assert "1/1001 No known mistake" in latest
    assert "Right!" not in latest
    assert "Right!" in view.text
    view.click("Back to the class").press(view.soup.select_one("tbody button"))
    assert "Took hint 1 of 2. Took hint 2 of 2. Skipped it." in view.text

    answer(fox, fox.activity.own.task.answer)
    assert view.click("Back to the class").at(".pe-stuck-now") == "Stuck now: Otter · 2"
    assert grid(view)["Fox"] == "!✓"
    rows = b"".join(export.as_csv(language(), room.log)).decode().splitlines()
    assert [row[-1] for row in rows if ",skip," in row] == ["2", "0"]
    monkeypatch.setattr(logs, "_PRESENT_SECONDS", 0)
    assert told(view).at(".pe-stuck-now") == "Nobody is stuck now."


def test_a_story_reaches_the_class_and_its_misses_reach_revision(room):
    pupil = room.pupil("Otter", "stories", EXAM)
    first, *others = (part for part in pupil.activity.own.question.parts if part.task)
    code = next(iter(first.task.problem.mistakes))
    pupil.set("entry", examples.wrong_answer(language(), first.task, code))
    pupil.set(BOXES[others[0].letter], "<b>what")
    send(pupil, {"do": "hand_in"}, {"do": "hand_in"})
    room.pupil("Fox", "stories", EXAM).click("Skip")
    view = room.view("progress")
    assert grid(view) == {"Fox": "→", "Otter": "!"}
    assert listed(view) == [("1 pupil", first.task.wording.names[code])]
    assert "What went wrong?" in view.click("Example").text
    view.click("Back to the mistakes").click("Otter · 1")
    for words in (stories()[0].title, first.question, first.task.wording.names[code], "<b>what"):
        assert " ".join(words.split()) in view.text

    reviser = room.pupil("Otter", "revision", EXAM).click("Start revising")
    own = reviser.activity.own
    assert own.current in {part.kind for part in (first, *others)}
    reviser.click("Show the solution")
    view = room.view("progress")
    assert grid(view)["Otter"] == "·" * (own.task.lesson - 1) + "!"
    assert "Looked at the solution." in view.click(f"Otter · {own.task.lesson}").text


def test_a_reviser_who_got_the_latest_question_right_is_not_stuck_now(room):
    reviser = room.pupil("Otter", "revision", EXAM).set("last_lesson", 1).click("Start revising")
    reviser.click("Show the solution")
    assert room.view("progress").at(".pe-stuck-now") == "Stuck now: Otter · 1"
    answer(reviser.click("Next"), reviser.activity.own.task.answer)
    assert room.marks() == ["stuck", "right"]
    view = room.view("progress")
    assert (view.at(".pe-stuck-now"), grid(view)) == ("Nobody is stuck now.", {"Otter": "!"})


def test_an_entry_whose_exercise_is_gone_or_has_no_seed_breaks_nothing(room):
    who = room.log.join("Otter", ["Otter"]).id
    facts = {"right": False, "mistake": "none", "answer": "1"}
    entries = [
        Entry("answer", "1", {"exercise": "gone", "seed": 1, **facts}),
        Entry("answer", "2", {"exercise": "at-least-one", **facts}),
        Entry("answer", "3", {"exercise": "at-most", "seed": 1, **facts}),
    ]
    room.log.save(who, f"{AT_LEAST}/practice", logs.Work(1), entries)
    view = room.view("progress")
    assert (grid(view), listed(view)) == ({"Otter": "·!··!"}, [])
    for cell in (f"{who}/2", f"{who}/5", f"{who}/x", "'"):
        assert "Otter" in send(view, {"do": "open_cell", "value": cell}).text
