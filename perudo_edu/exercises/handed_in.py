"""The file that a pupil hands in. It holds what was typed, and neither a score nor a name."""

import json
from dataclasses import dataclass
from typing import Any

from perudo_edu.errors import BadValue, whole
from perudo_edu.exercises.homework_code import LATER, Assignment, read_code
from perudo_edu.exercises.question_set import Find
from perudo_edu.exercises.story import LETTERS
from perudo_edu.text import N_, languages
from perudo_edu.text.errors import Refusal

FORMAT, VERSION = "perudo-edu homework", 1
MAX_BYTES = 64_000
SEEDS = 10**9
_TOO_LARGE = N_("It is larger than {limit} kB, which no homework file is.")
_FOREIGN = N_("It is not a homework file from perudo-edu.")
_DAMAGED = N_("It is damaged. Ask for it to be saved again.")


@dataclass(frozen=True, slots=True)
class HandedIn:
    homework: Assignment
    #: Gives this pupil's numbers, and so tells pupils apart.
    seed: int
    #: The language that it was typed in, which decides what 1.000 means.
    lang: str
    #: How often the pupil had saved a file, with this one.
    saved: int
    #: For each question, by the letter of the part: what was typed, and the points ticked.
    answers: list[dict[str, str]]
    ticks: list[dict[str, list[int]]]

    def to_bytes(self) -> bytes:
        content = {"format": FORMAT, "version": VERSION, "homework": self.homework.code}
        content |= {"seed": self.seed, "lang": self.lang, "saved": self.saved}
        data = json.dumps(content | {"answers": self.answers, "ticks": self.ticks}).encode()
        if len(data) >= MAX_BYTES:
            raise Refusal(N_("Your answers are too long for one file. Shorten those in words."))
        return data + b"\n"


def _typed(entry: Any) -> str:
    if not isinstance(entry, str):
        raise TypeError(entry)
    return entry.encode(errors="replace").decode()


def _checked(content: dict[str, Any], homework: Assignment) -> HandedIn:
    answers = [
        {part: _typed(entry) for part, entry in parts.items() if part in LETTERS}
        for parts in content["answers"]
    ]
    ticks = [
        {part: [whole(point, "tick") for point in points] for part, points in parts.items()}
        for parts in content["ticks"]
    ]
    if (
        not len(answers) == len(ticks) == len(homework.questions.items)
        or content["lang"] not in languages()
    ):
        raise ValueError(content)
    seed, saved = whole(content["seed"], "seed", 0, SEEDS), whole(content["saved"], "saved", 0)
    return HandedIn(homework, seed, content["lang"], saved, answers, ticks)


def read(data: bytes, find: Find) -> HandedIn:
    """Raises a ``BadValue`` that says why a file cannot be marked."""
    if len(data) > MAX_BYTES:
        raise Refusal(_TOO_LARGE, limit=MAX_BYTES // 1_000)
    if not data.strip():
        raise Refusal(N_("It is empty."))
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise Refusal(_DAMAGED if b'"format"' in data and b"perudo" in data else _FOREIGN) from None
    if not isinstance(content, dict):
        raise Refusal(_FOREIGN)
    if content.get("format") != FORMAT:
        raise Refusal(_DAMAGED if {"homework", "seed", "ticks"} <= content.keys() else _FOREIGN)
    if type(version := content.get("version")) is int and version > VERSION:
        raise Refusal(N_("It was saved by a later version of perudo-edu. Update yours."))
    try:
        whole(version, "version", 1, VERSION)
        return _checked(content, read_code(content["homework"], find))
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        if isinstance(error, BadValue) and error.code == LATER:
            raise
        raise Refusal(_DAMAGED) from None
