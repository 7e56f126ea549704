"""Whose move it is, and what each tap does."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from perudo_edu.course.play.saved import Saved
from perudo_edu.course.play.settings import Settings
from perudo_edu.errors import BadValue
from perudo_edu.game import Calza, Dudo, Move, Obligar, Reroll, View
from perudo_edu.rules import Bid
from perudo_edu.strategy.sitting import MAX_MOVES, quantities, safe_quantity
from perudo_edu.text import Language
from perudo_edu.widgets.activity import action
from perudo_edu.widgets.fields import Data, typed_whole

#: ``call`` is the moment between a bot's dudo or calza and the reveal.
Phase = Literal["setup", "bots", "obligar", "estimate", "move", "call", "reveal", "review"]
_SCENE_IN_VALUE = re.compile(r"(?P<scene>\w{6}\.\d+\.[a-z]+) ?(?P<value>\w*)")


def _with_scene(event: Mapping[str, Any]) -> Mapping[str, Any]:
    """A move that was stored unanswered in version 1 has its scene at the start of its value."""
    stored = _SCENE_IN_VALUE.fullmatch(str(event.get("value")))
    return {**event, **stored.groupdict()} if stored else event


class Flow(Settings):
    keep = "browser"
    framed = False
    in_any_scene = ("coach", "pace", "wait", "leave")
    #: What ``Saved.write`` gave. A game that cannot be opened stays here until a new one starts.
    game = Data[Any](None, lambda stored: stored, limit=40 * MAX_MOVES)
    #: Which dice of the sorted cup to lay open, or None for a bid without a reroll.
    laid: set[int] | None
    draft: Bid

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._open()

    def changed(self, name: str) -> None:
        super().changed(name)
        if not name:
            self._open()

    def _open(self) -> None:
        self._saved: Saved | None = None
        self.calling = False
        try:
            self._saved = None if self.game is None else Saved.read(self.game)
        except BadValue as error:
            self.problems.append(self.t.explain(error))
        self._new_moment()

    def snapshot(self) -> dict[str, Any]:
        if self._saved:
            self.game = self._saved.write()
        return super().snapshot()

    def passing(self) -> dict[str, Any]:
        laid = None if self.laid is None else sorted(self.laid)
        draft = [self.draft.quantity, self.draft.face]
        return {"draft": draft, "laid": laid, "paused": self.paused, "calling": self.calling}

    def resume(self, passing: dict[str, Any]) -> None:
        self.paused = self.phase == "bots" and passing.get("paused") is True
        self.calling = self.phase == "reveal" and passing.get("calling") is True
        if self.phase != "move":
            return
        view, bid = self.view, Bid(*passing["draft"])
        if bid in view.legal_bids:
            self.draft = bid
            if passing["laid"] is not None and view.may_reroll:
                self.laid = set(range(len(view.in_cup))) & set(passing["laid"])

    @property
    def saved(self) -> Saved:
        assert self._saved
        return self._saved

    @property
    def seat(self) -> int:
        return self.saved.sitting.people[0]

    @property
    def view(self) -> View:
        return self.saved.sitting.game.view(self.seat)

    @property
    def phase(self) -> Phase:
        if not (saved := self._saved):
            return "setup"
        view = self.view
        if saved.presence == "left":
            return "review"
        if saved.seen < len(view.reveals):
            return "call" if self.calling else "reveal"
        if view.winner is not None or not (view.dice[self.seat] or saved.presence == "watching"):
            return "review"
        if not view.on_turn:
            return "bots"
        if view.choosing:
            return "obligar"
        return "estimate" if self.coach == "ask" and view.bid and self.said is None else "move"

    @property
    def said(self) -> int | None:
        """The player's estimate of the standing bid, in per cent."""
        return self.saved.notes.estimates.get(len(self.saved.sitting.written))

    def scene(self) -> str:
        if not (saved := self._saved):
            return "setup"
        return f"{saved.ticket[:6]}.{len(saved.sitting.written)}.{self.phase}"

    def handle(self, *events: Mapping[str, Any]) -> None:
        super().handle(*map(_with_scene, events))

    def take_late(self, event: Mapping[str, Any]) -> None:
        """A tap to go on needs no apology if the clock has just done the same."""
        if event.get("do") != "go_on":
            super().take_late(event)

    def _new_moment(self) -> None:
        """Forget what was picked, and offer the lowest raise or a modest opening."""
        self.paused = False
        self.laid = None
        self.draft = Bid(1, 2)
        if self._saved and (view := self.view).legal_bids:
            self.draft = view.legal_bids[0]
            if not view.bid:
                face = next(f for f in quantities(view) if f != view.rules.joker)
                self.draft = Bid(safe_quantity(view, face), face)

    def _play(self, move: Move) -> None:
        self.saved.sitting.play(move)
        self._new_moment()

    def drafted(self) -> Bid | Reroll:
        if self.laid is None:
            return self.draft
        cup = sorted(self.view.in_cup)
        return Reroll(self.draft, tuple(cup[place] for place in sorted(self.laid)))

    @action
    def start(self) -> None:
        if self.phase in ("setup", "review"):
            self._saved = Saved.new(self.rules, self.house_rules(), self.opponents())
            self.calling = False
            self._new_moment()
            self.focus(".pe-board")

    @action
    def set_up(self) -> None:
        if self.phase == "review":
            self.game = self._saved = None

    @action
    def leave(self) -> None:
        if self._saved:
            self._saved.presence = "left"
            self.focus(".pe-result")

    @action
    def come_back(self) -> None:
        """From the review to a game that is not over: to play on, or to watch."""
        if self.phase == "review":
            self.saved.presence = "playing" if self.view.dice[self.seat] else "watching"
            self.focus(".pe-board")

    @action
    def tick(self) -> None:
        """The clock moves bots and lifts cups. It never moves for the player or ends a reveal."""
        if self.phase == "call":
            self.calling = False
        elif self.phase == "bots" and not self.paused and self.pace != "tap":
            self._bot_moves()

    def _bot_moves(self) -> None:
        sitting = self.saved.sitting
        if move := sitting.bot_move():
            sitting.play(move)
        self.calling = isinstance(sitting.game.moves[-1], Dudo | Calza)
        self._new_moment()

    @action
    def wait(self) -> None:
        self.paused = self.phase == "bots"

    @action
    def go_on(self) -> None:
        if self.phase == "bots":
            self._bot_moves()
        elif self.phase == "call":
            self.calling = False
        elif self.phase == "reveal":
            self.saved.seen += 1

    @action
    def estimate(self, value: str) -> None:
        if self.phase == "estimate":
            percent = typed_whole(value, self.t("Your estimate"), 0, 100)
            self.saved.notes.estimates[len(self.saved.sitting.written)] = percent

    @action
    def pick_face(self, value: str) -> None:
        """The lowest raise on that face. An opening keeps its quantity."""
        if self.phase == "move":
            view, face = self.view, typed_whole(value, self.t("Face"), 1, 6)
            if legal := quantities(view).get(face):
                self.draft = Bid(self.quantity_for(legal), face)
                self.reroll("no" if self.laid is None else "yes")

    def quantity_for(self, legal: list[int]) -> int:
        return legal[0] if self.view.bid else min(self.draft.quantity, legal[-1])

    @action
    def step(self, way: str) -> None:
        if self.phase == "move":
            quantity = self.draft.quantity + (1 if way == "up" else -1)
            if quantity in quantities(self.view).get(self.draft.face, ()):
                self.draft = Bid(quantity, self.draft.face)

    @action
    def reroll(self, wanted: str) -> None:
        """Begin to choose dice to lay open, with those that help the bid; or think better of it."""
        if self.phase == "move" and (view := self.view).may_reroll:
            helping = view.rules.counting_faces(self.draft.face, view.palifico)
            places = {at for at, face in enumerate(sorted(view.in_cup)) if face in helping}
            self.laid = places if wanted == "yes" else None

    @action
    def lay(self, value: str) -> None:
        if self.phase == "move" and self.laid is not None:
            last = len(self.view.in_cup) - 1
            self.laid ^= {typed_whole(value, "die", 0, last)}

    @action
    def bid(self) -> None:
        if self.phase == "move":
            self._play(self.drafted())

    @action
    def dudo(self) -> None:
        if self.phase == "move":
            self._play(Dudo())

    @action
    def call_calza(self) -> None:
        if self.phase in ("move", "bots"):
            self._play(Calza(self.seat))

    @action
    def obligar(self, value: str) -> None:
        if self.phase == "obligar":
            form: Any = value
            self._play(Obligar(form or None))
