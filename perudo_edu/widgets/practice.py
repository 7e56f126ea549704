"""A lesson's exercises, one at a time and without end."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from perudo_edu.exercises.exercise import Exercise
from perudo_edu.exercises.kinds import Kind
from perudo_edu.exercises.posed_question import PosedQuestion, pose
from perudo_edu.exercises.progress import Progress, new_misses, read_misses
from perudo_edu.text import Language
from perudo_edu.views.html import Child
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.checking import Checking
from perudo_edu.widgets.chips import Chip, chip_bar
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data, Field, typed_whole

#: So many solved kinds open the lesson's next step. The others stay, for practice or homework.
ENOUGH_TO_GO_ON = 3
_MOST_KINDS = 100
_DRAWS_FOR_NEW_NUMBERS = 50


class _KeptProgress(Field[Progress]):
    settable = False

    def read(self, value: Any, name: str) -> Progress:
        if isinstance(value, Progress):
            return value
        return Progress(**{part: tuple(names[:_MOST_KINDS]) for part, names in value.items()})

    def write(self, value: Progress) -> dict[str, list[str]]:
        return {part.name: list(getattr(value, part.name)) for part in fields(value)}


def _differ(one: Exercise, other: Exercise) -> bool:
    """Another question and, unless it is a choice, another answer."""
    same_answer = not one.options and one.shown_answer == other.shown_answer
    told = [(task.wording.question, task.wording.table) for task in (one, other)]
    return told[0] != told[1] and not same_answer


class Practice(Checking):
    keep = "browser"
    in_any_scene = (*Checking.in_any_scene, "clear")
    record = _KeptProgress(Progress())
    #: Mixed revision reads it, with ``record``.
    misses = Data[dict[str, int]]({}, read_misses)

    def __init__(self, t: Language, kinds: Iterable[Kind], **state: Any) -> None:
        self._kinds = {kind.name: kind for kind in kinds}
        super().__init__(t, **state)
        self.record = self.record.among(list(self._kinds))
        self.current = self.record.current

    @property
    def question(self) -> PosedQuestion:
        return pose(self.t, self._kinds[self.current], self.seed)

    def changed(self, name: str) -> None:
        super().changed(name)
        if name == "":
            asked, self.record = self.record.queue[:1], self.record.among(list(self._kinds))
            self.current = self.record.current
            if asked != (self.current,):  # stored by a version that had other kinds
                self._draw()

    def progress(self) -> tuple[int, int]:
        return len(self.record.solved), len(self._kinds)

    def done(self) -> bool:
        return len(self.record.solved) >= min(ENOUGH_TO_GO_ON, len(self._kinds))

    def begun(self) -> bool:
        return bool(self.record.solved or self.record.missed)

    def on_right(self) -> None:
        self.record = self.record.solve(first_try=not self.slipped)
        self.focus("[data-do=advance]")

    def on_miss(self) -> None:
        self.record = self.record.miss()
        self.misses = self.misses | new_misses(self.current)

    def outlook(self) -> str:
        done, total = self.progress()
        if done == total and not self.record.missed:
            return self.t("You have solved them all. Carry on for as long as you like.")
        return super().outlook()

    @action
    def advance(self) -> None:
        if not self.closed:
            self.report_move("skip")
        self._follow(self._moved_on())
        if self.closed:
            self._draw(unlike=self.task)

    @action
    def jump(self, value: str) -> None:
        names = list(self._kinds)
        kind = names[typed_whole(value, "kind", 1, len(names)) - 1]
        if kind != self.current:
            self._follow((self._moved_on() if self.closed else self.record).jump(kind))

    @action
    def redraw(self) -> None:
        self._draw(unlike=self.task)
        self.focus(".pe-question")

    @action
    def clear(self) -> None:
        self.record, self.left, self.misses = Progress().among(list(self._kinds)), {}, {}
        self.current = self.record.current
        self.redraw()

    def _moved_on(self) -> Progress:
        return self.record.advance(list(self._kinds), self.repeated)

    def _follow(self, record: Progress) -> None:
        """Turn to the kind that ``record`` asks next."""
        is_new = record.current not in (self.current, *self.left)
        self.record = record
        self.turn_to(record.current)
        if is_new:
            self._draw()
        self.focus(".pe-question")

    def _draw(self, unlike: Exercise | None = None) -> None:
        for _ in range(_DRAWS_FOR_NEW_NUMBERS):
            self.start_afresh()
            if unlike is None or _differ(self.task, unlike):
                break
        self.repeated = self.current in self.record.missed

    def render(self) -> Child:
        t, (done, total) = self.t, self.progress()
        chips = (self._chip(number, kind) for number, kind in enumerate(self._kinds, start=1))
        score = t("{done} of {total} solved", done=done, total=total)
        return chip_bar(t, chips, score), self.exercise(self._buttons()), self.store_at_once()

    def _chip(self, number: int, kind: str) -> Chip:
        t, current = self.t, kind == self.current
        if kind in self.record.missed:
            return Chip(t("Exercise {number}: to try again", number=number), "again", current)
        if kind in self.record.solved:
            return Chip(t("Exercise {number}: solved", number=number), "solved", current)
        return Chip(t("Exercise {number}", number=number), "open", current)

    def _buttons(self) -> Child:
        t, closed = self.t, self.closed
        return (
            closed and button(t("Next"), "advance", primary=True),
            self.help_buttons(),
            button(t("New numbers"), "redraw") if closed else button(t("Skip"), "advance"),
            bool(self.record.solved or self.record.missed)
            and button(
                t("Start again"),
                "clear",
                cls="pe-quiet pe-last",
                data_confirm=t("Clear your progress in these exercises?"),
            ),
        )
