"""A class's data for the teacher to keep. It leaves out her secret and the pupils' codes."""

from datetime import UTC, datetime
from typing import Any

from perudo_edu.classroom.log import Log

VERSION = 1
COLUMNS = (
    *("class", "pupil", "time", "activity", "kind", "question"),
    *("exercise", "seed", "answer", "right", "mistake", "rolls", "loaded", "rejected", "counts"),
)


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


def as_rows(log: Log) -> list[list[str]]:
    """A heading and a row for each answer."""
    data = as_data(log)
    answers = ({"class": data["class"], **answer} for answer in data["answers"])
    return [list(COLUMNS), *([_cell(answer.get(name)) for name in COLUMNS] for answer in answers)]


def _cell(value: Any) -> str:
    """A spreadsheet would run text that begins as a formula does."""
    if isinstance(value, list):
        value = " ".join(map(str, value))
    text = "" if value is None else str(int(value) if isinstance(value, bool) else value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
