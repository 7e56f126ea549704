"""One real round against bots, inside a lesson.

The reader's cup and the bids before her turn are set, so a class can talk about one position. The
other cups are rolled at her first move, from a ticket (see ``secret_dice``), and are her own.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from perudo_edu.errors import BadValue, whole
from perudo_edu.game import Dudo, Move, View
from perudo_edu.game.dice import deal
from perudo_edu.game.notation import read_move, write_move
from perudo_edu.rules import Bid, Rules
from perudo_edu.strategy.advice import advise
from perudo_edu.strategy.sitting import Sitting
from perudo_edu.text import Language
from perudo_edu.text.narration import letters, move_text, opening_text
from perudo_edu.views.html import Child, h
from perudo_edu.widgets import secret_dice
from perudo_edu.widgets.activity import Click, action
from perudo_edu.widgets.bidder import Bidder
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.draft import Draft
from perudo_edu.widgets.fields import Data, count
from perudo_edu.widgets.moment import Moment
from perudo_edu.widgets.moves import line, move_controls

MAX_ROUNDS = 10**6
#: More than there are bids at a table of 25 dice.
MAX_MOVES = 200
BOT = "thirds"
YOU = 0

#: ``waiting``: the bots answer at a tap. ``call``: the cups come up at a tap.
Phase = Literal["move", "waiting", "call", "reveal"]


class Position(NamedTuple):
    cup: tuple[int, ...]
    #: How many dice each bot has, from the reader's left.
    others: tuple[int, ...]
    #: The bids that lead up to the reader's turn, as they are written: ``"3x4 4x4"``.
    bids: str = ""

    def sitting(self, rules: Rules, seed: int) -> Sitting:
        bids, seats = self.bids.split(), [None, *(BOT for _ in self.others)]
        hands = self.cup, *deal(seed, 0, self.others)
        return Sitting(seed, rules, seats, bids, hands=hands, opener=-len(bids) % len(seats))


def _written(moves: Any) -> list[str]:
    whole(len(moves), "moves", 0, MAX_MOVES)
    return [write_move(read_move(move)) for move in moves]


def _flag(value: Any) -> bool:
    return value is True


class LessonRound(Bidder):
    """A subclass names its ``rules`` and its ``positions``, which come round in turn."""

    framed = False
    rules: ClassVar[Rules]
    positions: ClassVar[Sequence[Position]]
    #: Whether anyone bids on jokers. It is False until the lesson has shown how.
    on_jokers: ClassVar[bool] = True

    number = Data(0, count(MAX_ROUNDS))
    ticket = Data("", secret_dice.read_ticket)
    #: The reader's moves and the bots' answers.
    moves = Data[list[str]]([], _written)
    lifted = Data(False, _flag)

    def __init__(self, t: Language, **state: Any) -> None:
        super().__init__(t, **state)
        self._replay()

    def changed(self, name: str) -> None:
        self._replay()

    @property
    def position(self) -> Position:
        return self.positions[self.number % len(self.positions)]

    def _replay(self) -> None:
        """A round that cannot be replayed begins again."""
        try:
            seed = secret_dice.seed_of(self.ticket) if self.ticket or self.moves else 0
            self.sitting = self.position.sitting(self.rules, seed)
            for move in self.moves:
                if self.sitting.game.reveals:
                    raise BadValue("game.over")
                self.sitting.play(read_move(move))
        except BadValue as error:
            self.problems.append(self.t.explain(error))
            self._begin()
        self.lifted &= bool(self.sitting.game.reveals)

    def _begin(self) -> None:
        self.ticket, self.moves, self.lifted, self._draft = "", [], False, None
        self._replay()

    @property
    def phase(self) -> Phase:
        game = self.sitting.game
        if game.reveals:
            return "reveal" if self.lifted else "call"
        return "move" if game.turn == YOU else "waiting"

    @property
    def moment(self) -> Moment:
        names = None, *letters(len(self.position.others))
        return Moment(self.sitting, YOU, names, seen=0, calling=not self.lifted)

    @property
    def draft(self) -> Draft | None:
        return self.draft_at(self.moment.view, self.on_jokers) if self.phase == "move" else None

    def scene(self) -> str:
        return f"{self.number}.{len(self.moves)}.{self.phase}"

    def take_late(self, event: Mapping[str, Any]) -> None:
        """To go on twice needs no apology."""
        if event.get("do") not in ("go_on", "another"):
            super().take_late(event)

    def decide(self, move: Move) -> None:
        if not self.ticket:
            self.ticket = secret_dice.new_ticket()
            self._replay()
        self._play(move)
        if not self.pauses():
            self._bots_answer()

    def pauses(self) -> bool:
        """Whether there is something to read about the reader's move before the bots answer."""
        return False

    def _play(self, move: Move) -> None:
        self.sitting.play(move)
        self.moves = [*self.moves, write_move(move)]

    def _is_taught(self, move: Move) -> bool:
        return self.on_jokers or not (isinstance(move, Bid) and move.face == self.rules.joker)

    def _sensible(self, view: View) -> Move:
        return next((c.move for c in advise(view) if self._is_taught(c.move)), Dudo())

    def _bots_answer(self) -> None:
        while self.phase == "waiting" and (move := self.sitting.bot_move()):
            self._play(move if self._is_taught(move) else self._sensible(self.sitting.game.view()))

    @action
    def go_on(self) -> None:
        if self.phase == "call":
            self.lifted = True
        else:
            self._bots_answer()

    @action
    def another(self) -> None:
        if self.phase == "reveal":
            self.number = self.number % MAX_ROUNDS + 1
            self._begin()

    def done(self) -> bool:
        return self.lifted or self.number > 0

    def on_next(self) -> Click:
        if self.phase == "move":
            return lambda: self.decide(self._sensible(self.moment.view))
        return None if self.phase == "reveal" else self.go_on

    def hint(self, draft: Draft) -> Child:
        """What stands under the controls of a turn."""
        return None

    def remarks(self) -> Child:
        """What stands under the news."""
        return None

    def _news(self) -> Child:
        """The moves since the reader last looked."""
        t, moment, sitting = self.t, self.moment, self.sitting
        if self.phase == "reveal":
            return moment.told(t, "")
        made = list(zip(sitting.movers, sitting.game.moves, strict=True))
        since = max((at for at, (seat, _) in enumerate(made) if seat == YOU), default=-1)
        told = [move_text(t, move, moment.names[seat], self.rules) for seat, move in made[since:]]
        if not told:
            return h("p", h("b", opening_text(t, moment.view, moment.names)))
        return h("p", " ".join(told), self.phase == "move" and (" ", h("b", t("Your turn."))))

    def _controls(self) -> Child:
        t = self.t
        if draft := self.draft:
            return move_controls(t, draft)
        if self.phase == "reveal":
            return line(button(t("Another round"), "another"))
        words = t("Lift the cups") if self.phase == "call" else t("Play on")
        return line(button(words, "go_on", primary=True))

    def render(self) -> Child:
        return h(
            "div.pe-lesson-round",
            self.moment.table(self.t),
            h("div", h("div.pe-told", self._news()), self.remarks(), role="status"),
            # Keyed by the scene, so that each move has buttons of its own.
            h("div.pe-moves", self._controls(), data_key=self.scene()),
            self.draft is not None and h("div.pe-round-hint", self.hint(self.draft)),
        )
