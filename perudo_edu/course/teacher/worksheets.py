"""Worksheets and exit tickets with a version for each pupil, and their keys."""

from bisect import bisect_left
from itertools import accumulate
from string import ascii_lowercase

from perudo_edu.course.navigation import lesson_name
from perudo_edu.course.pages import lesson_numbered
from perudo_edu.course.teacher.document import Document, blank, document, heading
from perudo_edu.course.teacher.seeds import is_short
from perudo_edu.course.teacher.sheets import SheetSet
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.figures import given, worked
from perudo_edu.text import Language, notation
from perudo_edu.views.html import Child, Html, h

_QUESTIONS_ON_A_PAGE = 7


def _versions(t: Language, sheets: SheetSet) -> dict[int, list[Exercise]]:
    return {
        version: [
            Exercise(t, kind, kind.draw(seed), seed) for kind, seed in sheets.questions(version)
        ]
        for version in range(1, sheets.versions + 1)
    }


def _title(t: Language, sheets: SheetSet) -> str:
    return lesson_name(t, lesson_numbered(sheets.lesson))


def _stem(name: str, sheets: SheetSet) -> str:
    """Pupils may be sent the file, so its name holds no seed that is a secret."""
    mark = f"seed{sheets.seed}" if is_short(sheets.seed) else sheets.letters
    return f"{name}-lesson{sheets.lesson}-{mark}"


def _heading(t: Language, sheets: SheetSet, label: str, *more_facts: str) -> Html:
    name = t("Exit ticket") if sheets.exit_tickets else t("Worksheet")
    facts = " · ".join([name, sheets.letters, *more_facts])
    return heading(_title(t, sheets), h("b", label), h("br"), facts)


def _letter(place: float) -> str:
    return f"({ascii_lowercase[int(place) - 1]})"


def _question(t: Language, task: Exercise) -> Html:
    options = [
        h("span", f"{_letter(place)} {label}") for place, label in enumerate(task.options, start=1)
    ]
    return h(
        "li",
        h("p", task.wording.question, " ", h("i", task.rounding)),
        h(
            "div.under",
            given(t, task),
            h("p.options", options) if options else blank(t("Answer")),
        ),
    )


def solved(t: Language, task: Exercise, calculator: str) -> Child:
    """The question again, its working and the calculator's command."""
    asked, make = task.wording.asked, notation.CALCULATORS[calculator]
    typed = asked and h("p", f"{make}: ", h("code", notation.calculator(t, *asked, calculator)))
    return h("p.asked", task.wording.question), worked(task), typed


def _sheet(
    t: Language, sheets: SheetSet, version: int, tasks: list[Exercise], before: int = 0
) -> Child:
    return (
        _heading(t, sheets, t("Version {number}", number=version)),
        blank(t("Name")),
        h(
            "ol.questions",
            (_question(t, task) for task in tasks),
            start=before + 1 if before else None,
        ),
    )


def _pages(t: Language, sheets: SheetSet, version: int, tasks: list[Exercise]) -> Child:
    """A long lesson is shared between two pages. Charts take the room of several questions."""
    charts = (len(task.wording.charts) for task in tasks)
    filled = list(accumulate(2 + count / 2 if count else 1 for count in charts))
    cut = (
        len(tasks)
        if filled[-1] <= _QUESTIONS_ON_A_PAGE
        else bisect_left(filled, filled[-1] / 2) + 1
    )
    return [
        h("section.page.sheet", _sheet(t, sheets, version, part, before))
        for before, part in ((0, tasks[:cut]), (cut, tasks[cut:]))
        if part
    ]


def _answers(t: Language, sheets: SheetSet, versions: dict[int, list[Exercise]]) -> Html:
    """Every answer at a glance, for marking."""
    numbers = (h("th", str(number), scope="col") for number in range(1, len(versions[1]) + 1))
    rows = (
        h(
            "tr",
            h("th", str(version), scope="row"),
            (
                h("td", _letter(task.answer) if task.options else task.shown_answer)
                for task in tasks
            ),
        )
        for version, tasks in versions.items()
    )
    return h(
        "section.page",
        _heading(t, sheets, t("Answer key"), t("Seed {seed}", seed=str(sheets.seed))),
        h(
            "table.striped",
            h("thead", h("tr", h("th", t("Version"), scope="col"), numbers)),
            h("tbody", rows),
        ),
    )


def _working(t: Language, versions: dict[int, list[Exercise]], calculator: str) -> Html:
    parts = (
        h(
            "div.working",
            h("h2", t("Version {number}", number=version)),
            h("ol", (h("li", solved(t, task, calculator)) for task in tasks)),
        )
        for version, tasks in versions.items()
    )
    return h("section.page", parts)


def worksheets(
    t: Language, lesson: int, versions: int, seed: int, calculator: str = "ti"
) -> tuple[Document, Document]:
    """The pupils' sheets, and the key with the working."""
    sheets = SheetSet(lesson, versions, seed)
    drawn, title = _versions(t, sheets), _title(t, sheets)
    pages = (_pages(t, sheets, *version) for version in drawn.items())
    key = _answers(t, sheets, drawn), _working(t, drawn, calculator)
    return (
        document(t, _stem("worksheets", sheets), title, pages),
        document(t, _stem("key", sheets), f"{t('Answer key')} · {title}", key),
    )


def exit_tickets(t: Language, lesson: int, versions: int, seed: int) -> tuple[Document, Document]:
    """Two questions for each pupil, two tickets to a page. Their key is a file of its own."""
    sheets = SheetSet(lesson, versions, seed, exit_tickets=True)
    drawn = _versions(t, sheets)
    tickets = [
        h("div.ticket", _sheet(t, sheets, *version), blank(t("Still unclear to me")))
        for version in drawn.items()
    ]
    pages = (h("section.page", tickets[first : first + 2]) for first in range(0, versions, 2))
    title = f"{t('Exit tickets')} · {_title(t, sheets)}"
    key = _answers(t, sheets, drawn)
    return (
        document(t, _stem("exit-tickets", sheets), title, pages),
        document(t, _stem("key-exit-tickets", sheets), f"{t('Answer key')} · {title}", key),
    )
