"""An example of a mistake for the class to discuss, which gives no pupil their answer."""

from collections.abc import Hashable, Iterator
from math import floor, log10

from perudo_edu.classroom.log import Log
from perudo_edu.course.live import asked, exercise_sets
from perudo_edu.course.pages import LESSONS
from perudo_edu.exercises.class_mistakes import name_of
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.figures import NO_MATHS, worked
from perudo_edu.exercises.posed_question import PosedQuestion
from perudo_edu.text import Language
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import ask, note, row
from perudo_edu.widgets.controls import button

_DRAWS = 300


def _contents(question: PosedQuestion) -> set[Hashable]:
    """Two seeds can give the same question, and a choice's options may come in any order."""
    return {
        (question.text, part.question, frozenset(part.task.options) or part.task.shown_answer)
        for part in question.parts
        if part.task
    }


def _open_questions(t: Language, log: Log, source: str) -> Iterator[PosedQuestion]:
    """The versions that pupils who are here have in hand or have put aside, and may yet answer."""
    lessons = [each.slug for each in LESSONS if any(k.name == source for k in each.kinds())]
    present = [pupil for pupil in log.pupils() if pupil.present]
    for name in [*lessons, "revision"] if lessons else ["stories"]:
        for pupil in present:
            if state := log.work(pupil.id, exercise_sets.topic_of(name)).state:
                theirs = exercise_sets.activity_of(t, name)
                theirs.restore(state)
                if source in (theirs.current, *theirs.left):
                    theirs.turn_to(source)
                    if not theirs.locked("a"):
                        yield theirs.question


def find(t: Language, log: Log, exercise: str, name: str) -> str | None:
    """``EXERCISE/SEED/CODE`` for the mistake of that name, or None if pupils have each one open."""
    questions = _open_questions(t, log, asked.source_of(exercise))
    taken = {content for question in questions for content in _contents(question)}
    for seed in range(_DRAWS):
        question = asked.version(t, exercise, seed)
        if question and (found := asked.part_of(question, exercise)):
            _, task = found
            for code in task.problem.mistakes:
                if name_of(t, task, code) == name and taken.isdisjoint(_contents(question)):
                    return f"{exercise}/{seed}/{code}"
    return None


def wrong_answer(t: Language, task: Exercise, code: str) -> str:
    """What a pupil who makes the mistake would enter. A tiny chance gets enough digits."""
    problem, value = task.problem, task.problem.mistakes[code]
    if task.options:
        return task.options[int(value) - 1]
    if problem.form == "chance":
        first_digit = -floor(log10(value)) if value > 0 else 0
        return t.percent(value, max(problem.places, first_digit) - 2)
    return t.number(value, problem.places if value % 1 == 0 else problem.places or 1)


def _story_so_far(question: PosedQuestion, letter: str) -> Child:
    """A part may build on the answers before it."""
    return h("p", question.text), [
        h("p", f"({part.letter}) {part.question} ", h("b", part.task.shown_answer))
        for part in question.parts
        if part.task and part.letter < letter
    ]


def shown(t: Language, example: str, solved: bool) -> Child:
    """First the wrong answer, to discuss. Its buttons call ``solve`` and ``put_away``."""
    exercise, _, rest = example.partition("/")
    seed, _, code = rest.partition("/")
    question = asked.version(t, exercise, int(seed)) if seed.isdecimal() else None
    found = question and asked.part_of(question, exercise)
    if not (question and found and code in found[1].problem.mistakes):
        return None
    part, task = found
    wrong = wrong_answer(t, task, code).rstrip(".")
    posed = (
        question.is_story and _story_so_far(question, part.letter),
        h("p.pe-question", part.question),
        asked.material(t, task),
    )
    back = button(t("Back to the mistakes"), "put_away", primary=solved)
    if solved:
        said = note(h("b", f"{wrong}:"), " ", h("span", task.wording.mistakes[code]), tone="bad")
        discussed: Child = said, note(worked(task)), row(back)
    else:
        claim = ask(t("Someone answers: {answer}. What went wrong?", answer=wrong))
        discussed = claim, row(button(t("Show the solution"), "solve", primary=True), back)
    halves = h("div.pe-stack", posed), h("div.pe-stack", discussed)
    return h("div.pe-vote.pe-discussed", halves, cls=NO_MATHS)
