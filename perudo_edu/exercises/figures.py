"""An exercise as HTML, the same on screen and on paper."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from perudo_edu.rules import PRESETS
from perudo_edu.text import Language
from perudo_edu.views.calculator import commands
from perudo_edu.views.dice import dice_row
from perudo_edu.views.html import Child, Html, h, join
from perudo_edu.views.parts import more, note

if TYPE_CHECKING:
    from perudo_edu.exercises.exercise import Exercise
    from perudo_edu.exercises.posed_question import Part
    from perudo_edu.exercises.wording import Chart

#: Classes by which each version of MathJax leaves text alone, such as "from $2 to $5".
NO_MATHS = "mathjax_ignore tex2jax_ignore"


def given(t: Language, task: "Exercise") -> Html:
    """The dice, the table and the charts that go with the question."""
    wording = task.wording
    rules = PRESETS["bluff"] if wording.star else None
    cups = [dice_row(t, hand, rules) for hand in wording.cups]
    rows = [
        h(
            "tr",
            h("th", first, scope="row"),
            (h("td", cell) if index else h("th", cell, scope="col") for cell in rest),
        )
        for index, (first, *rest) in enumerate(wording.table)
    ]
    table = h("table.pe-table.pe-given", h("tbody", rows))
    return join(
        bool(cups) and h("div.pe-cups", cups),
        bool(rows) and h("div.pe-scroll", table, tabindex=0, role="group", aria_label=t("Table")),
        bool(wording.charts) and h("div.pe-given-charts", map(_chart, wording.charts)),
    )


def _chart(chart: "Chart") -> Html:
    """A still, since a live chart would tell its values to the pointer."""
    from perudo_edu.views.still import still

    picture = h("div", still(chart.figure, 380, 260), role="img", aria_label=chart.described)
    return h("figure", h("figcaption", chart.caption), picture)


def part_heading(t: Language, part: "Part") -> Html:
    """A part's question and its marks."""
    marks = h("span.pe-worth", f"[{t.plural('{n} mark', '{n} marks', part.marks)}]")
    return join(f"{part.question} ", marks)


def posed(t: Language, task: "Exercise") -> Html:
    """How an exercise shows itself in a notebook."""
    options = [h("li", label) for label in task.options]
    closing = h("ol", options) if options else h("p", task.rounding)
    question = h("p", task.wording.question, style="white-space: pre-wrap; overflow-wrap: anywhere")
    return h("div", question, given(t, task), closing, cls=NO_MATHS, lang=t.code)


def worked(task: "Exercise") -> Html:
    """The working, with the answer last."""
    *steps, answer = task.solution
    return h("div.pe-worked", (h("p", step) for step in steps), h("p", h("strong", answer)))


def solution(t: Language, task: "Exercise") -> Child:
    """The working, and the commands that give its binomial chance."""
    asked = task.wording.asked
    ways = asked and commands(t, *asked)
    return note(worked(task)), ways and more(t("Calculator and spreadsheet"), ways)


def hint_notes(t: Language, hints: Sequence[str]) -> Child:
    return [
        note(h("b", t("Hint {number}.", number=number)), " ", h("span", hint))
        for number, hint in enumerate(hints, start=1)
    ]
