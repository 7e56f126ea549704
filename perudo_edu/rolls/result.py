"""What was counted, where, and what had to be asked."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from perudo_edu.errors import BadValue

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_DICE = 1_000_000
#: A longer row is a list of dice, not one cup.
MAX_CUP = 30


class Ambiguous(BadValue):
    """The input can be read in several ways. ``details["options"]`` names them."""


def choose(answers: Collection[str], question: str, options: Sequence[str], **facts: Any) -> str:
    """The option that the user has chosen. If there is none yet, ask."""
    chosen = [option for option in options if option in answers]
    if len(chosen) != 1:
        raise Ambiguous(f"rolls.{question}", options=tuple(options), **facts)
    return chosen[0]


@dataclass
class Rolls:
    """Dice, and the places that were and were not counted. It holds none of the input's words."""

    layout: Literal["columns", "cells", "tally", "hits", "sheets"]
    #: How often each of 1 to 6 came up. A table of hits does not say.
    faces: list[int]
    #: Each throw as its digits, such as "44136". A tally has none.
    throws: list[str] = field(default_factory=list)
    #: For each kind of note, the numbers of the rows, columns, sheets or faces that it is about.
    notes: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    #: The cells that were counted lie where these cross.
    rows: Collection[int] = ()
    columns: Collection[int] = ()
    #: From a table of hits: how many throws had 0, 1, … hits, and how many faces are a hit.
    cups: list[int] = field(default_factory=list)
    hit_faces: int = 0

    @classmethod
    def of(cls, throws: list[str]) -> Self:
        """From plain throws, such as ``["44136", "25561"]``."""
        digits = "".join(throws)
        return cls("cells", [digits.count(face) for face in "123456"], throws)

    @property
    def dice(self) -> int:
        return sum(self.faces) + sum(self.cups) * (len(self.cups) - 1)

    @property
    def thrown(self) -> int:
        return len(self.throws) + sum(self.cups)

    def usual_size(self) -> int:
        """How many dice most throws have."""
        sizes = Counter(map(len, self.throws))
        return max(sizes, key=lambda size: (sizes[size], size), default=0)

    def hits(self, counting: Collection[int]) -> list[int]:
        """How many cups of the usual size had 0, 1, … hits. Empty if throws are not cups."""
        size = self.usual_size()
        if not 2 <= size <= MAX_CUP or len(self.throws) < 2:
            return []
        cups = [0] * (size + 1)
        for throw, times in Counter(self.throws).items():
            if len(throw) == size:
                cups[sum(throw.count(str(face)) for face in counting)] += times
        return cups
