"""What follows from the entries of one topic: votes, throws and marks."""

from collections.abc import Sequence
from typing import Any, Literal

from perudo_edu.classroom.log import Entry

#: The topic of real throws, which all lessons share.
THROWS = "throws"
Mark = Literal["right", "after-a-miss", "stuck"]


def standing(entries: Sequence[Entry], kind: str) -> list[Entry]:
    """Those of a kind that neither their pupil nor the teacher has taken out."""
    out = {(entry.pupil, entry.id) for entry in entries if entry.kind == "out"}
    return [e for e in entries if e.kind == kind and (e.pupil, e.id) not in out]


def votes(entries: Sequence[Entry], question: int) -> dict[int, Any]:
    """By pupil. The log holds only their first answer."""
    return {e.pupil: e.facts["answer"] for e in standing(entries, "vote") if e.id == str(question)}


def marks(entries: Sequence[Entry]) -> dict[tuple[int, str], Mark]:
    """By pupil and kind of exercise. Looking at a solution is a miss."""
    found: dict[tuple[int, str], Mark] = {}
    for entry in standing(entries, "answer"):
        cell = entry.pupil, entry.facts["exercise"]
        if not entry.facts["right"]:
            found.setdefault(cell, "stuck")
        elif found.setdefault(cell, "right") == "stuck":
            found[cell] = "after-a-miss"
    return found
