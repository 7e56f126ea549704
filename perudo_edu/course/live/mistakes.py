"""The class's commonest mistakes in words, each with an example to show."""

from collections.abc import Sequence
from functools import lru_cache

from perudo_edu.classroom.log import Entry
from perudo_edu.course.pages import kind_named
from perudo_edu.errors import BadValue
from perudo_edu.exercises import class_mistakes
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.figures import given, worked
from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, ask, note, row

_SHOWN = 3
_DRAWS = 300


@lru_cache(maxsize=256)
def example_of(t: Language, name: str, code: str) -> tuple[Exercise, str] | None:
    """A question that allows the mistake, and the answer that it leads to.

    Its numbers are not a pupil's own, so that showing it gives nobody their answer.
    """
    try:
        kind = kind_named(name)
    except BadValue:  # from a lesson that has since been taken out
        return None
    for seed in range(_DRAWS):
        if code in (problem := kind.draw(seed)).mistakes:
            task, value = Exercise(t, kind, problem, seed), problem.mistakes[code]
            if task.options:
                return task, task.options[int(value) - 1]
            if problem.form == "chance":
                return task, t.percent(value, problem.places - 2)
            return task, t.number(value, problem.places if value % 1 == 0 else problem.places or 1)
    return None


def _setting(label: str, name: str, value: object, primary: bool = False) -> Html:
    tag = "button.pe-primary" if primary else "button"
    return h(tag, label, type="button", data_set=name, data_value=str(value))


def commonest(t: Language, entries: Sequence[Entry]) -> Child:
    """Its buttons set the field ``example``."""
    made = (
        class_mistakes.Made(entry.pupil, entry.facts["exercise"], entry.facts["mistake"])
        for entry in entries
        if entry.facts.get("mistake")
    )
    items = [
        h(
            "li",
            h("b", t.plural("{n} pupil", "{n} pupils", mistake.pupils)),
            h(
                "div",
                h("p.pe-aside", found[0].wording.question),
                h("p", found[0].wording.mistakes[mistake.code]),
            ),
            _setting(t("Example"), "example", f"{mistake.question}/{mistake.code}"),
        )
        for mistake in class_mistakes.commonest(made, _SHOWN)
        if (found := example_of(t, mistake.question, mistake.code))
    ]
    if not items:
        return aside(t("No named mistake so far."))
    return h("h3", t("The commonest mistakes")), h("ol.pe-mistakes", items)


def example(t: Language, mistake: str, solved: bool) -> Child:
    """First the wrong answer, to discuss. Its buttons set ``worked`` and ``example``."""
    kind, _, code = mistake.partition("/")
    if not (mistake and (found := example_of(t, kind, code))):
        return None
    task, wrong = found
    close = _setting(t("Back to the mistakes"), "example", "", primary=solved)
    explained: Child = (
        (note(h("span", task.wording.mistakes[code]), tone="bad"), note(worked(task)), row(close))
        if solved
        else row(_setting(t("Show the solution"), "worked", 1, primary=True), close)
    )
    claim = ask(t("Someone answers: {answer}. What went wrong?", answer=wrong.rstrip(".")))
    posed = h("div.pe-stack", h("p.pe-question", task.wording.question), given(t, task), claim)
    return h("div.pe-vote", posed, h("div.pe-stack", explained))
