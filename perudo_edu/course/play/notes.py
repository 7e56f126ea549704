"""What one person says about their own moves, during a game and in its review."""

from dataclasses import dataclass, field
from typing import Any

from perudo_edu.errors import whole
from perudo_edu.widgets.draft import Draft


@dataclass
class Replay:
    """How far a person has got with playing moments again. Moves are given by their numbers."""

    #: The move that is being played again, if any.
    number: int | None = None
    #: The latest try at it, as written, until they try again.
    tried: str | None = None
    #: The moves that have been played again well.
    done: set[int] = field(default_factory=set)
    #: The bid that they are putting together. It is not stored.
    draft: Draft | None = field(default=None, compare=False)

    @classmethod
    def read(cls, stored: Any, moves: int) -> "Replay":
        number, tried = stored["number"], stored["tried"]
        return cls(
            None if number is None else whole(number, "move", 0, moves),
            None if tried is None else str(tried),
            {whole(done, "move", 0, moves) for done in stored["done"]},
        )

    def write(self) -> dict[str, Any]:
        return {"number": self.number, "tried": self.tried, "done": sorted(self.done)}

    def show(self, number: int | None) -> None:
        """Begin a fresh try at that move, or with None go back to the review."""
        self.number, self.tried, self.draft = number, None, None


@dataclass
class Notes:
    #: The percentage given to the standing bid, by the number of the move that followed.
    estimates: dict[int, int] = field(default_factory=dict)
    #: The numbers of the moves that the player says were bluffs.
    bluffs: set[int] = field(default_factory=set)
    replay: Replay = field(default_factory=Replay)

    @classmethod
    def read(cls, stored: Any, moves: int) -> "Notes":
        """What ``write`` gave, in a game of so many ``moves``. Nobody has checked it."""
        return cls(
            {whole(n, "move", 0, moves): whole(p, "said", 0, 100) for n, p in stored["estimates"]},
            {whole(number, "move", 0, moves) for number in stored["bluffs"]},
            Replay.read(stored["replay"], moves) if "replay" in stored else Replay(),
        )

    def write(self) -> dict[str, Any]:
        written: dict[str, Any] = {
            "estimates": [list(pair) for pair in self.estimates.items()],
            "bluffs": sorted(self.bluffs),
        }
        if self.replay != Replay():
            written["replay"] = self.replay.write()
        return written
