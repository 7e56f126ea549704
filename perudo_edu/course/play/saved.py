"""The game as the browser keeps it. It holds no die: those come from a ticket and a secret."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.settings import MAX_NAME, MAX_SEATS, tidy_name
from perudo_edu.errors import BadValue, whole
from perudo_edu.rules import PRESETS, Rules
from perudo_edu.strategy.sitting import MAX_MOVES, Sitting
from perudo_edu.text import N_
from perudo_edu.text.errors import Refusal
from perudo_edu.widgets import secret_dice

#: ``watching``: all people are out and follow the bots. ``left``: they went to the review early.
Presence = Literal["playing", "watching", "left"]
_PRESENCES: dict[str, Presence] = {"playing": "playing", "watching": "watching", "left": "left"}


@dataclass
class Saved:
    ticket: str
    preset: str
    house: dict[str, Any]
    #: The people's names, or "" for none. They have the first seats, and the bots the rest.
    people: list[str]
    sitting: Sitting
    #: Each person's.
    notes: list[Notes]
    #: How many reveals have been looked at and moved on from.
    seen: int = 0
    presence: Presence = "playing"
    #: The seat whose review is on show.
    reviewed: int = 0

    @classmethod
    def new(cls, preset: str, house: dict[str, Any], people: list[str], bots: list[str]) -> "Saved":
        ticket, seats = secret_dice.new_ticket(), [None] * len(people) + bots
        sitting = Sitting(secret_dice.seed_of(ticket), Rules.preset(preset, **house), seats)
        return cls(ticket, preset, house, people, sitting, [Notes() for _ in people])

    @property
    def bots(self) -> list[str]:
        return [name for name in self.sitting.seats if name]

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
        if "people" not in stored:  # versions 1 and 2 had one person, whose notes lay at the top
            stored = {**stored, "people": [""], "notes": [stored], "reviewed": 0}
        ticket = secret_dice.read_ticket(stored["ticket"])
        people = whole(len(stored["people"]), "people", 1, MAX_SEATS)
        whole(len(stored["bots"]), "bots", 0, MAX_SEATS - people)
        whole(len(stored["notes"]), "notes", people, people)
        moves = whole(len(stored["moves"]), "moves", 0, MAX_MOVES)
        rules = replace(PRESETS[stored["rules"]], **stored["house"])
        seats = [None] * people + [str(name) for name in stored["bots"]]
        sitting = Sitting(secret_dice.seed_of(ticket), rules, seats, stored["moves"])
        reveals = len(sitting.game.reveals)
        return cls(
            ticket,
            stored["rules"],
            stored["house"],
            [tidy_name(name[:MAX_NAME]) for name in stored["people"]],
            sitting,
            [Notes.read(notes, moves) for notes in stored["notes"]],
            whole(stored["seen"], "seen", max(reveals - 1, 0), reveals),
            _PRESENCES[stored["presence"]],
            whole(stored["reviewed"], "reviewed", 0, people - 1),
        )

    def write(self) -> dict[str, Any]:
        return {
            "ticket": self.ticket,
            "rules": self.preset,
            "house": dict(self.house),
            "people": list(self.people),
            "bots": self.bots,
            "moves": list(self.sitting.written),
            "seen": self.seen,
            "notes": [notes.write() for notes in self.notes],
            "presence": self.presence,
            "reviewed": self.reviewed,
        }
