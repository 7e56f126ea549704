"""A class's data for the teacher to keep. It leaves out her secret and the pupils' codes."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from perudo_edu.classroom.log import Entry, Log

VERSION = 1


def _local(time: float) -> str:
    """By this computer's clock, with the offset that held on that day."""
    return datetime.fromtimestamp(time, UTC).astimezone().isoformat(timespec="seconds")


def _answer(entry: Entry, alias: str, counts: bool) -> dict[str, Any]:
    return {
        "pupil": alias,
        "time": _local(entry.time),
        "activity": entry.topic,
        "kind": entry.kind,
        **({"question": int(entry.id) + 1} if entry.kind == "vote" else {}),
        **entry.facts,
        "counts": counts,
    }


def _answers(log: Log, aliases: Mapping[int, str]) -> Iterator[list[dict[str, Any]]]:
    for batch in log.batches():
        known = [_answer(e, aliases[e.pupil], counts) for e, counts in batch if e.pupil in aliases]
        if known:
            yield known


def as_data(log: Log) -> tuple[dict[str, Any], Iterator[list[dict[str, Any]]]]:
    """All but the answers, and then those, a few at a time."""
    aliases = {pupil.id: pupil.alias for pupil in log.pupils()}
    pupils = [{"alias": alias} for alias in aliases.values()]
    return {"version": VERSION, "class": log.get("name"), "pupils": pupils}, _answers(log, aliases)
