"""A class's export in the teacher's language: votes in words, as JSON or as CSV."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from functools import cache
from html import unescape
from typing import Any

from perudo_edu.classroom import export
from perudo_edu.classroom.log import Log
from perudo_edu.course.pages import PAGES
from perudo_edu.text import Language, spreadsheet
from perudo_edu.views.html import Child, join
from perudo_edu.widgets.voting import Voting

COLUMNS = (
    *("class", "pupil", "time", "activity", "kind", "question", "exercise", "seed", "answer"),
    *("right", "mistake", "rolls", "loaded", "rejected", "counts", "option", "hints"),
)


def _plain(label: Child) -> str:
    """An option as text. A picture, such as a die, gives its name for screen readers."""
    markup = re.sub(r'<svg[^>]* aria-label="([^"]*)".*?</svg>', r" \1 ", join(label))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@cache
def _options(t: Language, topic: str, question: int) -> Mapping[int, str]:
    """A question's options in words. A guess on a scale has none, nor has a question now gone."""
    page, _, name = topic.partition("/")
    activities = PAGES[page].activities().ACTIVITIES if page in PAGES else {}
    activity = activities[name](t) if name in activities else None
    if not isinstance(activity, Voting):
        return {}
    activity.turn_to(question)
    poll = activity.poll()
    if poll is None or poll.scale or activity.asking() != question:
        return {}
    return {number: _plain(label) for number, label in poll.options.items()}


def _picked(vote: Mapping[str, Any]) -> list[int]:
    return vote["answer"] if isinstance(vote["answer"], list) else [vote["answer"]]


def _with_words(t: Language, entry: dict[str, Any]) -> dict[str, Any]:
    if entry["kind"] == "vote":
        options = _options(t, entry["activity"], entry["question"] - 1)
        if options and all(number in options for number in _picked(entry)):
            return entry | {"words": " | ".join(options[number] for number in _picked(entry))}
    return entry


def _json(value: Any) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=1)
    # JSON escapes the other control characters by itself.
    text = re.sub(r"[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text)
    return text.encode(errors="replace")


def _listed(name: str, batches: Iterable[list[Any]]) -> Iterator[bytes]:
    """A further member of the object: a list, which is written a batch at a time."""
    yield f',\n "{name}": ['.encode()
    comma = b""
    for batch in batches:
        yield comma + _json(batch).removeprefix(b"[").removesuffix(b"\n]").replace(b"\n", b"\n ")
        comma = b","
    yield b"\n ]" if comma else b"]"


def as_json(t: Language, log: Log) -> Iterator[bytes]:
    """One object, in small pieces."""
    head, batches = export.as_data(log)
    yield _json(head).removesuffix(b"\n}")
    yield from _listed("answers", ([_with_words(t, e) for e in batch] for batch in batches))
    yield from _listed("rounds", ([finished] for finished in export.rounds(log)))
    yield b"\n}\n"


def _number_or_text(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _row(class_name: str, entry: Mapping[str, Any]) -> list[spreadsheet.Cell]:
    cells = {**entry, "class": class_name, "time": datetime.fromisoformat(entry["time"])}
    if entry["kind"] == "throw":
        cells["answer"] = int(entry["answer"])
    elif entry["kind"] == "vote":
        numbers = " ".join(map(str, _picked(entry)))
        cells["option"] = _number_or_text(numbers)
        cells["answer"] = _number_or_text(entry.get("words", numbers))
    return [cells.get(name) for name in COLUMNS]


def as_csv(t: Language, log: Log) -> Iterator[bytes]:
    """A heading, and a row for each entry, in small pieces."""
    head, batches = export.as_data(log)
    yield spreadsheet.as_csv(t, [COLUMNS])
    for batch in batches:
        yield spreadsheet.further_rows(t, (_row(head["class"], _with_words(t, e)) for e in batch))
