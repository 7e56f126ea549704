"""Where each pupil stands with each exercise, by what they last did with it."""

from collections.abc import Iterable
from typing import Literal, get_args

from perudo_edu.classroom.log import Entry

Mark = Literal["stuck", "hint", "skipped", "after-a-miss", "right"]
#: Those who need the teacher most come first.
BY_NEED: tuple[Mark, ...] = get_args(Mark)
#: The kinds of entry that an exercise makes.
MOVES = ("answer", "hint", "skip")


def _is_miss(entry: Entry) -> bool:
    """So is a look at the solution, and giving up after a hint."""
    if entry.kind == "answer":
        return not entry.facts["right"]
    return entry.kind == "skip" and bool(entry.facts.get("hints"))


def marks(entries: Iterable[Entry]) -> dict[tuple[int, str], Mark]:
    """By pupil and exercise. After a miss a pupil is stuck until their next right answer."""
    found: dict[tuple[int, str], Mark] = {}
    missed: set[tuple[int, str]] = set()
    for entry in entries:
        if entry.kind not in MOVES:
            continue
        cell = entry.pupil, entry.facts["exercise"]
        if _is_miss(entry):
            found[cell] = "stuck"
            missed.add(cell)
        elif entry.kind == "answer":
            found[cell] = "after-a-miss" if cell in missed else "right"
        elif entry.kind == "skip":
            found.setdefault(cell, "skipped")
        elif found.get(cell) != "stuck":
            found[cell] = "hint"
    return found
