"""What one person says about their own moves, during a game and in its review."""

from dataclasses import dataclass, field
from typing import Any

from perudo_edu.errors import whole


@dataclass
class Notes:
    #: The percentage given to the standing bid, by the number of the move that followed.
    estimates: dict[int, int] = field(default_factory=dict)
    #: The numbers of the moves that the player says were bluffs.
    bluffs: set[int] = field(default_factory=set)

    @classmethod
    def read(cls, stored: Any, moves: int) -> "Notes":
        """What ``write`` gave, in a game of so many ``moves``. Nobody has checked it."""
        return cls(
            {whole(n, "move", 0, moves): whole(p, "said", 0, 100) for n, p in stored["estimates"]},
            {whole(number, "move", 0, moves) for number in stored["bluffs"]},
        )

    def write(self) -> dict[str, Any]:
        return {
            "estimates": [list(pair) for pair in self.estimates.items()],
            "bluffs": sorted(self.bluffs),
        }
