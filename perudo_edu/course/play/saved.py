"""The game as the browser keeps it. It holds no die: those come from a ticket and a secret."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.settings import MAX_BOTS
from perudo_edu.errors import BadValue, whole
from perudo_edu.rules import PRESETS, Rules
from perudo_edu.strategy.sitting import MAX_MOVES, Sitting
from perudo_edu.text import N_
from perudo_edu.text.errors import Refusal
from perudo_edu.widgets import secret_dice

#: ``watching``: the player is out and follows the bots. ``left``: they went to the review early.
Presence = Literal["playing", "watching", "left"]


@dataclass
class Saved:
    ticket: str
    preset: str
    house: dict[str, Any]
    sitting: Sitting
    #: How many reveals the player has looked at and moved on from.
    seen: int = 0
    notes: Notes = field(default_factory=Notes)
    presence: Presence = "playing"

    @classmethod
    def new(cls, preset: str, house: dict[str, Any], bots: list[str]) -> "Saved":
        ticket = secret_dice.new_ticket()
        sitting = Sitting(secret_dice.seed_of(ticket), Rules.preset(preset, **house), [None, *bots])
        return cls(ticket, preset, house, sitting)

    @classmethod
    def read(cls, stored: Any) -> "Saved":
        """Replay what ``write`` gave. Anything else raises BadValue."""
        try:
            return cls._read(stored)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            if isinstance(error, BadValue) and error.code == "game.foreign-dice":
                raise
            raise Refusal(N_("The saved game cannot be read. Please start a new one.")) from error

    @classmethod
    def _read(cls, stored: Any) -> "Saved":
        ticket, preset, house = (
            secret_dice.read_ticket(stored["ticket"]),
            stored["rules"],
            stored["house"],
        )
        whole(len(stored["bots"]), "bots", 1, MAX_BOTS)
        moves = whole(len(stored["moves"]), "moves", 0, MAX_MOVES)
        rules = replace(PRESETS[preset], **house)
        sitting = Sitting(
            secret_dice.seed_of(ticket), rules, [None, *stored["bots"]], stored["moves"]
        )
        reveals = len(sitting.game.reveals)
        presences: dict[str, Presence] = {
            "playing": "playing",
            "watching": "watching",
            "left": "left",
        }
        return cls(
            ticket,
            preset,
            house,
            sitting,
            whole(stored["seen"], "seen", max(reveals - 1, 0), reveals),
            Notes.read(stored, moves),
            presences[stored["presence"]],
        )

    def write(self) -> dict[str, Any]:
        return {
            "ticket": self.ticket,
            "rules": self.preset,
            "house": dict(self.house),
            "bots": list(self.sitting.seats[1:]),
            "moves": list(self.sitting.written),
            "seen": self.seen,
            **self.notes.write(),
            "presence": self.presence,
        }
