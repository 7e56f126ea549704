"""What follows from the entries of one topic: votes and throws."""

from collections.abc import Sequence
from typing import Any

from perudo_edu.classroom.log import Entry

#: The topic of real throws, which all lessons share.
THROWS = "throws"


def standing(entries: Sequence[Entry], kind: str) -> list[Entry]:
    """Those of a kind that neither their pupil nor the teacher has taken out."""
    out = {(entry.pupil, entry.id) for entry in entries if entry.kind == "out"}
    return [e for e in entries if e.kind == kind and (e.pupil, e.id) not in out]


def votes(entries: Sequence[Entry], question: int) -> dict[int, Any]:
    """By pupil. The log holds only their first answer."""
    return {e.pupil: e.facts["answer"] for e in standing(entries, "vote") if e.id == str(question)}
