"""A game at one device: who holds it, when the bots move, and what the browser keeps."""

import re
from collections.abc import Mapping
from typing import Any

from perudo_edu.course.play.notes import Notes
from perudo_edu.course.play.player import Phase, Player
from perudo_edu.course.play.review_page import Review
from perudo_edu.course.play.saved import Saved
from perudo_edu.course.play.settings import Settings, seat_names
from perudo_edu.errors import BadValue
from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll
from perudo_edu.strategy.sitting import MAX_MOVES
from perudo_edu.text import Language
from perudo_edu.text.narration import Names
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.fields import Data, typed_whole
from perudo_edu.widgets.moment import Moment

_SCENE_IN_VALUE = re.compile(r"(?P<scene>\w{6}\.\d+\.[a-z]+) ?(?P<value>\w*)")


def _with_scene(event: Mapping[str, Any]) -> Mapping[str, Any]:
    """A move that was stored unanswered in version 1 has its scene at the start of its value."""
    stored = _SCENE_IN_VALUE.fullmatch(str(event.get("value")))
    return {**event, **stored.groupdict()} if stored else event


class Flow(Settings, Player):
    """With several people, a cup is in sight only while its owner is the ``holder``.

    The holder is never stored, so a reload and a second tab begin with every cup covered.
    """

    keep = "browser"
    in_any_scene = ("coach", "pace", "wait", "leave", "cover")
    #: What ``Saved.write`` gave. A game that cannot be opened stays here until a new one starts.
    game = Data[Any](None, lambda stored: stored, limit=40 * MAX_MOVES)

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._open()

    def changed(self, name: str) -> None:
        super().changed(name)
        if not name:
            self._open()

    def _open(self) -> None:
        self._take_up(None)
        try:
            self._take_up(None if self.game is None else Saved.read(self.game))
        except BadValue as error:
            self.problems.append(self.t.explain(error))

    def _take_up(self, saved: Saved | None) -> None:
        self._saved = saved
        self._draft = None
        #: The seat of the person who has said that the device is theirs.
        self.holder: int | None = None
        #: The bots wait for a tap.
        self.paused = False
        #: A call has been heard, and the cups are still down.
        self.calling = False

    def snapshot(self) -> dict[str, Any]:
        if self._saved:
            self.game = self._saved.write()
        return super().snapshot()

    def passing(self) -> dict[str, Any]:
        held = None if self.holder is None else [self._place(), self.holder]
        return super().passing() | {"paused": self.paused, "calling": self.calling, "held": held}

    def resume(self, passing: dict[str, Any]) -> None:
        if not self._saved:
            return
        held = (seat for seat in self.people_in() if passing.get("held") == [self._place(), seat])
        self.holder = next(held, None)
        self.paused = self.phase == "waiting" and passing.get("paused") is True
        self.calling = self.phase == "reveal" and passing.get("calling") is True
        super().resume(passing)

    @property
    def saved(self) -> Saved:
        assert self._saved
        return self._saved

    @property
    def shared(self) -> bool:
        """Whether several people pass the device around."""
        return len(self.saved.people) > 1

    def people_in(self) -> list[int]:
        """The seats of the people who still have dice."""
        sitting = self.saved.sitting
        return [seat for seat in sitting.people if sitting.game.dice[seat]]

    @property
    def seat(self) -> int | None:
        """Whose cup is in sight."""
        return self.holder if self.shared else 0

    @property
    def names(self) -> Names:
        return seat_names(self.t, self.saved.people, len(self.saved.bots))

    @property
    def moment(self) -> Moment:
        return Moment(self.saved.sitting, self.seat, self.names, self.saved.seen, self.calling)

    @property
    def notes(self) -> Notes:
        assert self.seat is not None
        return self.saved.notes[self.seat]

    @property
    def coaching(self) -> str:
        return self.coach

    def own_review(self) -> Review:
        saved = self.saved
        names = [None if seat == saved.reviewed else name for seat, name in enumerate(self.names)]
        return Review(self.t, saved.sitting, saved.reviewed, names, saved.notes[saved.reviewed])

    @property
    def goes_on(self) -> bool:
        """Whether there is another round to play or to watch."""
        watched = bool(self.people_in()) or self.saved.presence == "watching"
        return self.saved.sitting.game.winner is None and watched

    @property
    def phase(self) -> Phase:
        if not self._saved:
            return "setup"
        sitting = self._saved.sitting
        if self._saved.presence == "left":
            return "review"
        if self._saved.seen < len(sitting.game.reveals):
            return "call" if self.calling else "reveal"
        if not self.goes_on:
            return "review"
        if self.seat == sitting.game.turn:
            return self.turn_phase()
        if self.holder is not None and len(self.people_in()) > 1:
            return "look"
        return "waiting" if sitting.seats[sitting.game.turn] else "cover"

    def _place(self) -> str:
        """Which game this is, and how far it has got."""
        return f"{self.saved.ticket[:6]}.{len(self.saved.sitting.written)}"

    def scene(self) -> str:
        phase = self.phase
        if phase == "setup":
            return phase
        # Taps that an earlier release stored unanswered name the bots' turn so.
        scene = f"{self._place()}.{'bots' if phase == 'waiting' else phase}"
        if phase == "review":
            whose = f".{self.saved.reviewed}" if self.shared else ""
            return scene + whose + self.own_review().scene()
        return scene if self.holder is None else f"{scene}.{self.holder}"

    def handle(self, *events: Mapping[str, Any]) -> None:
        super().handle(*map(_with_scene, events))

    def take_late(self, event: Mapping[str, Any]) -> None:
        """A tap to go on needs no apology if the clock has just done the same."""
        if event.get("do") != "go_on":
            super().take_late(event)

    def make(self, move: Move) -> None:
        """A person keeps the device to open after obligar, to see what they have rerolled, and
        when no other person is left to hide the cup from.
        """
        alone = len(self.people_in()) == 1
        self.saved.sitting.play(move)
        if not (alone or isinstance(move, Obligar | Reroll)):
            self.holder = None
        self.paused = False
        self.calling = not alone and isinstance(move, Dudo | Calza)

    def _bot_moves(self) -> None:
        if move := self.saved.sitting.bot_move():
            self.saved.sitting.play(move)
        self.paused = False
        self.calling = isinstance(move, Dudo | Calza)

    @action
    def start(self) -> None:
        if self.phase in ("setup", "review"):
            people, bots = self.given_names(), self.opponents()
            self._take_up(Saved.new(self.rules, self.house_rules(), people, bots))
            self.focus(".pe-board")

    @action
    def set_up(self) -> None:
        if self.phase == "review":
            self.game = None
            self._take_up(None)

    @action
    def lift(self, value: str) -> None:
        """A person says that the device is theirs, in their turn or out of it."""
        if self.phase in ("cover", "waiting") and self.shared:
            seat = typed_whole(value, "seat", 0, len(self.saved.people) - 1)
            self.holder = seat if seat in self.people_in() else None

    @action
    def cover(self) -> None:
        self.holder = None

    @action
    def leave(self) -> None:
        if self._saved:
            self._saved.presence = "left"
            self.holder = None
            self.focus(".pe-result")

    @action
    def come_back(self) -> None:
        """From the review to a game that is not over: to play on, or to watch."""
        if self.phase == "review":
            self.saved.presence = "playing" if self.people_in() else "watching"
            self.focus(".pe-board")

    @action
    def review_of(self, value: str) -> None:
        if self.phase == "review":
            self.saved.reviewed = typed_whole(value, "seat", 0, len(self.saved.people) - 1)

    @action
    def tick(self) -> None:
        """The clock moves bots and lifts cups. It never moves for a person or ends a reveal."""
        if self.phase == "call":
            self.calling = False
        elif self.phase == "waiting" and not self.paused and self.pace != "tap":
            self._bot_moves()

    @action
    def wait(self) -> None:
        self.paused = self.phase == "waiting"

    @action
    def go_on(self) -> None:
        if self.phase == "waiting":
            self._bot_moves()
        elif self.phase == "call":
            self.calling = False
        elif self.phase == "reveal":
            self.saved.seen += 1
            winner = self.saved.sitting.game.winner
            if winner is not None and winner in self.people_in():
                self.saved.reviewed = winner
