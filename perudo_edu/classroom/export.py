"""A class's data for the teacher to keep. It has no secret: her link, a code or a table's seed."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from perudo_edu.classroom.log import Entry, Log
from perudo_edu.classroom.pooling import question_of
from perudo_edu.classroom.rounds import Round, finished_rounds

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
        **({"question": question_of(entry) + 1} if entry.kind == "vote" else {}),
        **entry.facts,
        "counts": counts,
    }


def _answers(log: Log, aliases: Mapping[int, str]) -> Iterator[list[dict[str, Any]]]:
    for batch in log.batches():
        known = [_answer(e, aliases[e.pupil], counts) for e, counts in batch if e.pupil in aliases]
        if known:
            yield known


def _round(finished: Round) -> dict[str, Any]:
    reveal = finished.reveal
    bids = zip(reveal.bids, finished.bids_by_bot, strict=True)
    return {
        "table": finished.table,
        "round": finished.number,
        "time": _local(finished.ended),
        "joker": None if reveal.palifico else reveal.rules.joker,
        "palifico": reveal.palifico,
        "hands": reveal.hands,
        "bids": [
            {
                "seat": seat,
                "quantity": bid.quantity,
                "face": bid.face,
                "shown": shown,
                "by_bot": by_bot,
            }
            for (seat, bid, shown), by_bot in bids
        ],
        "call": reveal.call,
        "caller": reveal.caller,
        "call_by_bot": finished.call_by_bot,
        "count": reveal.count,
        "caller_right": reveal.caller_right,
        "changes": reveal.changes,
    }


def rounds(log: Log) -> Iterator[dict[str, Any]]:
    """The finished ones alone: the dice of any other are still secret."""
    return map(_round, finished_rounds(log))


def as_data(log: Log) -> tuple[dict[str, Any], Iterator[list[dict[str, Any]]]]:
    """The class and its pupils, and then the answers, a few at a time."""
    aliases = {pupil.id: pupil.alias for pupil in log.pupils()}
    pupils = [{"alias": alias} for alias in aliases.values()]
    return {"version": VERSION, "class": log.get("name"), "pupils": pupils}, _answers(log, aliases)
