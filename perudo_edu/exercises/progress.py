"""Which kinds a pupil has solved or missed, and which comes next."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from perudo_edu.errors import whole

#: How many other questions come before a missed kind is asked again.
GAP = 2


def read_misses(stored: Any) -> dict[str, int]:
    """By kind, the id of its latest miss, by which revision tells a new miss from an old one."""
    return {str(kind): whole(miss, "miss") for kind, miss in stored.items()}


def new_misses(*kinds: str) -> dict[str, int]:
    """The ids are random, since a count would start again when progress is cleared."""
    return {kind: secrets.randbelow(10**9) for kind in kinds}


def _without(names: Iterable[str], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)


@dataclass(frozen=True, slots=True)
class Progress:
    #: The kind being asked, then those to come.
    queue: tuple[str, ...] = ()
    solved: tuple[str, ...] = ()
    #: Kinds that keep coming back until one is right at the first try.
    missed: tuple[str, ...] = ()

    @property
    def current(self) -> str:
        return self.queue[0]

    def among(self, kinds: Sequence[str]) -> "Progress":
        """For a lesson with these kinds: unknown ones are dropped, and all that are due queued."""
        solved, missed = (
            tuple(kind for kind in kinds if kind in names) for names in (self.solved, self.missed)
        )
        due = (kind for kind in kinds if kind in missed or kind not in solved)
        queue = dict.fromkeys((*(kind for kind in self.queue if kind in kinds), *due))
        return Progress(tuple(queue or kinds), solved, missed)

    def miss(self) -> "Progress":
        return replace(self, missed=(*_without(self.missed, self.current), self.current))

    def solve(self, first_try: bool) -> "Progress":
        solved = (*_without(self.solved, self.current), self.current)
        missed = _without(self.missed, self.current) if first_try else self.missed
        return Progress(self.queue, solved, missed)

    def advance(self, kinds: Sequence[str], repeated: bool) -> "Progress":
        """On to the next kind. One that was ``repeated`` in vain goes last, to hold nobody up."""
        place = kinds.index(self.current)
        rest = list(self.queue[1:]) or [*kinds[place + 1 :], *kinds[:place]]
        if self.current in self.missed and not repeated:
            rest.insert(GAP, self.current)
        return replace(self, queue=tuple(rest)).among(kinds)

    def jump(self, kind: str) -> "Progress":
        return replace(self, queue=(kind, *_without(self.queue, kind)))
