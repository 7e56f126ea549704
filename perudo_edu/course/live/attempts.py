"""For the teacher alone: one version of a question, with all that one pupil did on it."""

from collections.abc import Sequence
from datetime import datetime

from perudo_edu.classroom.log import Entry
from perudo_edu.course.live import asked
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.figures import NO_MATHS, worked
from perudo_edu.exercises.posed_question import Part, PosedQuestion
from perudo_edu.text import Language
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, more, note


def _deed(t: Language, task: Exercise, entry: Entry) -> Child:
    if entry.kind == "hint":
        return note(t("Took hint {n} of {all}.", n=entry.facts["hints"], all=len(task.hints)))
    if entry.kind == "skip":
        return note(t("Skipped it."))
    if entry.facts.get("answer") is None:
        return note(t("Looked at the solution."), tone="warn")
    typed = str(entry.facts["answer"])
    options = {str(place): label for place, label in enumerate(task.options, start=1)}
    answer = h("b.pe-their-answer", options.get(typed, typed.strip() or t("No answer.")))
    if entry.facts["right"]:
        return note(h("p", answer), h("p", t("Right!")), tone="good")
    name = asked.mistake_name(t, entry) or t("No known mistake leads to this answer.")
    return note(h("p", answer), bool(typed.strip()) and h("p", name), tone="bad")


def _part(t: Language, question: PosedQuestion, part: Part, entries: Sequence[Entry]) -> Child:
    if (task := part.task) is None:
        return None
    own = [entry for entry in entries if entry.facts["exercise"] == question.exercise(part)]
    posed = h("p", question.is_story and h("b", f"({part.letter}) "), part.question)
    return h(
        "div.pe-vote",
        h(
            "div.pe-stack",
            posed,
            asked.material(t, task),
            more(t("Show the solution"), worked(task)),
        ),
        h("div.pe-stack", [_deed(t, task, entry) for entry in own]),
    )


def attempt(t: Language, entries: Sequence[Entry]) -> Child:
    """``entries`` share a pupil, a kind or story, and a seed."""
    last = entries[-1]
    question = asked.version(t, last.facts["exercise"], last.facts.get("seed"))
    if question is None:
        return None
    return h(
        "article.pe-stack.pe-attempt",
        aside(datetime.fromtimestamp(last.time).astimezone().strftime("%Y-%m-%d %H:%M")),
        question.is_story and h("p", h("b", f"{question.title}. "), question.text),
        [_part(t, question, part, entries) for part in question.parts],
        cls=NO_MATHS,
        data_key=f"{question.name}/{question.seed}",
    )
