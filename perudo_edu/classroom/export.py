"""A class's data for the teacher to keep. It leaves out her secret and the pupils' codes."""

from datetime import UTC, datetime
from typing import Any

from perudo_edu.classroom.log import Log

VERSION = 1


def _local(time: float) -> str:
    """By this computer's clock, with the offset that held on that day."""
    return datetime.fromtimestamp(time, UTC).astimezone().isoformat(timespec="seconds")


def as_data(log: Log) -> dict[str, Any]:
    entries, aliases = log.entries(), {pupil.id: pupil.alias for pupil in log.pupils()}
    out = {(e.pupil, e.topic, e.id) for e in entries if e.kind == "out"}
    answers = [
        {
            "pupil": aliases[entry.pupil],
            "time": _local(entry.time),
            "activity": entry.topic,
            "kind": entry.kind,
            **({"question": int(entry.id) + 1} if entry.kind == "vote" else {}),
            **entry.facts,
            "counts": (entry.pupil, entry.topic, entry.id) not in out,
        }
        for entry in entries
        if entry.kind != "out" and entry.pupil in aliases
    ]
    pupils = [{"alias": alias} for alias in aliases.values()]
    return {"version": VERSION, "class": log.get("name"), "pupils": pupils, "answers": answers}
