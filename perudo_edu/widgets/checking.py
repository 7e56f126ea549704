"""A single exercise that is checked at each try, with hints and a solution on request."""

from typing import Any

from perudo_edu.exercises.exercise import Exercise, Result
from perudo_edu.exercises.figures import hint_notes, solution
from perudo_edu.exercises.posed_question import Part, PosedQuestion
from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, note, row, status
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.answer_keys import answer_keys
from perudo_edu.widgets.answering import Answering
from perudo_edu.widgets.controls import button, text_box


class Checking(Answering):
    """Subclasses may follow the reader with ``on_right`` and ``on_miss``."""

    @property
    def task(self) -> Exercise:
        task = self.question.parts[0].task
        assert task is not None
        return task

    @property
    def result(self) -> Result | None:
        """Of the last answer that was checked."""
        return self.task.check(self.checked.get("a", "")) if self.checked else None

    @property
    def closed(self) -> bool:
        return bool(self.result) or self.revealed

    def locked(self, letter: str) -> bool:
        return self.closed

    def on_right(self) -> None:
        """Called for a right answer. ``slipped`` tells whether a wrong one came before it."""

    def on_miss(self) -> None:
        """Called for a wrong answer, and when the solution is shown before a right one."""

    def outlook(self) -> str:
        """A sentence to follow the praise for a right answer."""
        if self.slipped:
            return self.t("One like this will come back, so that you can be sure of it.")
        return ""

    @action
    def check(self) -> None:
        if self.closed:
            return
        self.checked = self.entries
        part, result = self.question.parts[0], self.results["a"]
        if result.outcome == "right":
            self.report_answer(part, result)
            self.on_right()
        elif result.outcome == "wrong":
            self.report_answer(part, result)
            self.slipped = True
            self.on_miss()

    @action
    def choose(self, value: str) -> None:
        if not self.closed:
            self.entry = value
            self.check()

    @action
    def hint(self) -> None:
        self.hints = min(self.hints + 1, len(self.task.hints))
        if self.hints and not self.closed:
            self.report_move("hint")

    @action
    def reveal(self) -> None:
        if not self.closed:
            self.checked = None
            self.report_answer(self.question.parts[0], None)
            self.on_miss()
        self.revealed = True
        self.focus(".pe-worked")

    def exercise(self, *buttons: Child) -> Html:
        again = self.t("You missed one like this. Here it is with new numbers.")
        return self.form(row(*buttons), lead=self.repeated and aside(again))

    def help_buttons(self) -> Child:
        t, spent = self.t, self.hints >= len(self.task.hints)
        return (
            not self.closed
            and bool(self.task.hints)
            and button(t("Another hint") if self.hints else t("Hint"), "hint", disabled=spent),
            not self.revealed and button(t("Show the solution"), "reveal"),
        )

    def box(self, part: Part, enter: str | None = "check") -> Child:
        if self.task.options:
            look = "pe-right" if self.result else "pe-wrong"
            options = (
                button(label, "choose", place, cls=self.checked == {"a": str(place)} and look)
                for place, label in enumerate(self.task.options, start=1)
            )
            return h("div.pe-options.pe-listed", options)
        closed = self.closed
        box = text_box(self, "entry", enter=enter, disabled=closed, enterkeyhint="go")
        check = button(self.t("Check"), "check", primary=not closed, disabled=closed)
        keys = not closed and answer_keys(self.t)
        return h("div.pe-entry", row(box, check), keys, aside(self.task.how_to_type))

    def under(self, part: Part) -> Child:
        return (
            status(self._feedback()),
            status(hint_notes(self.t, self.task.hints[: self.hints])),
            self.revealed and solution(self.t, self.task),
        )

    def _feedback(self) -> Child:
        result = self.result
        if result is None:
            return None
        if not result.correct:
            return note(h("span", result.feedback), tone="bad" if result.counted else "warn")
        return note(h("span", f"{result.feedback} {self.outlook()}"), tone="good")


class OneExercise(Checking):
    """A given exercise on its own."""

    def __init__(self, t: Language, task: Exercise, **state: Any) -> None:
        self._question = PosedQuestion(t, task, task.seed)
        super().__init__(t, **{"seed": 0, **state})

    @property
    def question(self) -> PosedQuestion:
        return self._question

    @property
    def value(self) -> Result | None:
        return self.result

    def outlook(self) -> str:
        return ""

    def render(self) -> Child:
        return self.exercise(self.help_buttons())
