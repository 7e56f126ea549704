"""Undo. Every change to the table, the rules or the hand is a step, and Undo takes back the last.

A step holds the earlier values of the fields that it changed, and under ``"by"`` what made it.
"""

from collections.abc import Collection
from typing import Any

from perudo_edu.course.dashboard.table import TYPED, Table
from perudo_edu.text import Language
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.fields import Data

MAX_UNDO = 100
#: A change to any of these is a step.
_GAME = (
    *("round_number", "cups", "own", "had", "last", "finished", "unseated", "seen"),
    *("hidden", "total", "players", "faces", "entered", "example"),
    *("rules", "jokers", "jokers_chosen", "palifico", "obligar"),
)
#: These are no step by themselves, but come back with the round that they belong to.
_BID = ("quantity", "face")
_REMEMBERED = (*_GAME, *_BID, "covered")

Moment = dict[str, Any]


def _steps(stored: Any) -> list[Moment]:
    def checked(step: Moment) -> Moment:
        names = (name for name in _REMEMBERED if name in step)
        earlier = {name: Table.fields[name].read(step[name], name) for name in names}
        return earlier | {"by": str(step["by"])}

    return [checked(step) for step in stored[-MAX_UNDO:]]


class WithUndo(Table):
    history: Data[list[Moment]] = Data([], _steps)
    #: Whether the last thing done was a move of the slider of hidden dice. A drag is one step.
    _dragging = False

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        #: The game as the last change left it. A control sets its field before ``changed`` hears.
        self._settled = self.moment()

    @property
    def can_undo(self) -> bool:
        return bool(self.history or self._mistyped)

    @property
    def _mistyped(self) -> bool:
        return any(name in self.refused for name in TYPED)

    @action
    def undo(self) -> None:
        if self._mistyped:  # that was the slip, and it has changed nothing else
            self.refused.clear()
        elif self.history:
            *self.history, step = self.history
            covered = self.covered
            self._go_back(step)
            self.covered |= covered
            self.changed("")

    def changed(self, name: str) -> None:
        before = self._settled
        super().changed(name)
        if name == "hidden" and self._dragging:
            *self.history, so_far = self.history
            before = before | so_far
        is_step = bool(name) and self.record(name, before)
        self._settled, self._dragging = self.moment(), is_step and name == "hidden"

    def move(self, name: str, value: int) -> None:
        """A number that is moved back goes through the tables that it passed on the way out."""
        passed = [self._settled]
        for step in reversed(self.history):
            if step["by"] != name:
                break
            passed.append(passed[-1] | step)
        low, high = sorted((passed[-1][name], value))
        on_the_way = (moment for moment in passed if low <= moment[name] <= high)
        nearest = min(on_the_way, key=lambda moment: abs(moment[name] - value))
        self._go_back(nearest)
        if nearest[name] != value:
            super().move(name, value)

    def open_link(self, query: str, named: Collection[str], same: Collection[str]) -> None:
        before = self.moment()
        super().open_link(query, named, same)
        if self.history or not before["example"]:  # or the reader had done nothing yet
            self.record("link", before)
        self._settled = self.moment()

    def moment(self) -> Moment:
        return {name: getattr(self, name) for name in _REMEMBERED}

    def record(self, by: str, before: Moment) -> bool:
        """Make what has changed since ``before`` a step, and say whether anything has."""
        step = {name: before[name] for name in _REMEMBERED if before[name] != getattr(self, name)}
        if step.keys().isdisjoint(_GAME):
            return False
        if "round_number" in step:
            step |= {name: before[name] for name in _BID}
        self.history = [*self.history, step | {"by": by}]
        return True

    def _go_back(self, moment: Moment) -> None:
        for name in _REMEMBERED:
            if name in moment:
                setattr(self, name, moment[name])

    def migrate(self, version: int, state: dict[str, Any]) -> dict[str, Any]:
        """Version 2 kept the whole game for each step, and told a finished one by ``last``."""
        state = super().migrate(version, state)
        if version > 2:
            return state
        *steps, now = (
            moment | {"round_number": number, "finished": bool(moment.get("last")), "by": ""}
            for number, moment in enumerate([*state.get("history", []), state])
        )
        return now | {"history": steps}
