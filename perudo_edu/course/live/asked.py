"""The question behind an entry, drawn again from its seed, and the name of its mistake."""

from functools import lru_cache

from perudo_edu.classroom.log import Entry
from perudo_edu.course.pages import question_named
from perudo_edu.errors import BadValue
from perudo_edu.exercises.class_mistakes import name_of
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.figures import given
from perudo_edu.exercises.posed_question import Part, PosedQuestion
from perudo_edu.text import Language
from perudo_edu.views.html import Child, h

#: Her pages name all of a topic's mistakes at each piece of news.
_NAMES_KEPT = 50_000


def source_of(exercise: str) -> str:
    """An entry's exercise is a kind's name, or ``STORY.LETTER``."""
    return exercise.partition(".")[0]


def version(t: Language, exercise: str, seed: object) -> PosedQuestion | None:
    """None if its lesson has since been taken out."""
    try:
        source = question_named(source_of(exercise))
    except BadValue:
        return None
    return PosedQuestion(t, source, seed) if isinstance(seed, int) else None


def part_of(question: PosedQuestion, exercise: str) -> tuple[Part, Exercise] | None:
    for part in question.parts:
        if part.task and question.exercise(part) == exercise:
            return part, part.task
    return None


def material(t: Language, task: Exercise) -> Child:
    """What goes with a question's words. Charts to choose from are their own options."""
    listed = bool(task.options) and len(task.wording.charts) != len(task.options)
    return given(t, task), listed and h("ul.pe-open-options", (h("li", o) for o in task.options))


def mistake_name(t: Language, entry: Entry) -> str:
    """Empty if the entry shows no known mistake. A code has its meaning only with the seed."""
    code, seed = entry.facts.get("mistake"), entry.facts.get("seed")
    if not (code and isinstance(seed, int)):
        return ""
    return _name(t, entry.facts["exercise"], seed, code)


@lru_cache(maxsize=_NAMES_KEPT)
def _name(t: Language, exercise: str, seed: int, code: str) -> str:
    question = version(t, exercise, seed)
    found = question and part_of(question, exercise)
    return name_of(t, found[1], code) if found and code in found[1].problem.mistakes else ""
