"""A game among people and bots, held as what replays it: a seed, rules, seats and moves."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, Literal, NamedTuple

from perudo_edu.binomial import Binomial
from perudo_edu.errors import BadValue
from perudo_edu.game import Calza, Dudo, Game, Move, View
from perudo_edu.game.notation import read_move, write_move
from perudo_edu.rules import Bid, Rules
from perudo_edu.strategy.arena import next_move
from perudo_edu.strategy.bots import BOTS

#: A game of six takes about 200 moves.
MAX_MOVES = 5_000
#: The house rules of a game that fits in ten minutes.
SHORT_GAME: Mapping[str, Any] = {"dice_per_player": 3, "palifico": False, "calza": False}
#: Nobody would doubt a bid that is this likely before any cup is seen.
SAFE = 0.9


def quantities(view: View) -> dict[int, list[int]]:
    """For each face that the player may bid, the legal quantities from the lowest up."""
    found: dict[int, list[int]] = {}
    for bid in view.legal_bids:
        found.setdefault(bid.face, []).append(bid.quantity)
    return found


def safe_quantity(view: View, face: int) -> int:
    """The most of ``face`` that is legal and ``SAFE`` before any cup is seen; else the least.

    It looks at no die, so to bid it gives nothing away.
    """
    legal = quantities(view)[face]
    table = Binomial(view.total_dice, view.rules.chance(face, view.palifico))
    return max((q for q in legal if table.at_least(q) >= SAFE), default=legal[0])


def in_sight(game: Game, seat: int | None) -> View:
    """A seat's view. An onlooker, and one who is out, sees into no cup even in an open round."""
    view = game.view(seat)
    return view if seat is not None and game.dice[seat] else replace(view, seen=view.shown)


class Turn(NamedTuple):
    """A person's move, its place among all moves, and what they saw when they made it."""

    number: int
    view: View
    move: Move


class Sitting:
    """Each of ``seats`` is the name of a bot, or None for a person.

    The bots' moves are replayed like the people's, so a better bot still opens an old game.
    ``hands`` and ``opener`` are those of ``Game.start``.
    """

    def __init__(
        self,
        seed: int,
        rules: Rules,
        seats: Sequence[str | None],
        moves: Iterable[str] = (),
        *,
        hands: Iterable[Iterable[int]] | None = None,
        opener: int | Literal["roll"] = "roll",
    ) -> None:
        self.seats = tuple(seats)
        self._bots = [None if name is None else BOTS[name] for name in seats]
        self._start = Game.start(hands, rules, seed, players=len(seats), opener=opener)
        self.game = self._start
        #: For each finished round, the game just before its call.
        self.endings: list[Game] = []
        self.written: list[str] = []
        #: Who made each move.
        self.movers: list[int] = []
        self._turns: list[Turn] = []
        for move in moves:
            self.play(read_move(move))

    def copy(self) -> "Sitting":
        """The same game, to play on without changing this one."""
        twin = copy(self)
        twin.written, twin.movers = list(self.written), list(self.movers)
        twin.endings, twin._turns = list(self.endings), list(self._turns)
        return twin

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seats) if bot is None]

    def mover(self, move: Move) -> int:
        """The seat that would make ``move`` now."""
        return move.seat if isinstance(move, Calza) else self.game.turn

    def play(self, move: Move, by_bot: bool = False) -> None:
        """``by_bot``: a bot made it for a person who is away, so it is none of their turns."""
        if len(self.written) >= MAX_MOVES:
            raise BadValue("game.too-many-moves", limit=MAX_MOVES)
        mover = self.mover(move)
        before, self.game = self.game, self.game.play(move)
        if isinstance(move, Dudo | Calza):
            self.endings.append(before)
        if self.seats[mover] is None and not by_bot:
            self._turns.append(Turn(len(self.written), before.view(mover), move))
        self.written.append(write_move(move))
        self.movers.append(mover)

    def bot_move(self, stand_ins: Mapping[int, str] | None = None) -> Move | None:
        """A bot's calza out of turn, or its move. On a person's turn no bot interrupts.

        ``stand_ins`` names a bot for each person who is away. It moves only in their turn.
        """
        turn, bots = self.game.turn, list(self._bots)
        if stand_ins and turn in stand_ins:
            bots[turn] = BOTS[stand_ins[turn]]
        if bots[turn] is None:
            return None
        move = next_move(self.game, bots, Random(f"{self.game.seed}/{len(self.written)}"))
        return self._brisk(move) if isinstance(move, Bid) else move

    def _brisk(self, bid: Bid) -> Bid:
        """Bots raise by the least, so at a full table they would take a minute to get anywhere."""
        quantity = safe_quantity(self.game.view(), bid.face)
        return Bid(quantity, bid.face) if quantity > bid.quantity else bid

    def turns(self, seat: int) -> list[Turn]:
        return [turn for turn in self._turns if turn.view.seat == seat]

    def game_before(self, number: int) -> Game:
        """The game as it was before the move of that number."""
        game = self._start
        for move in self.game.moves[:number]:
            game = game.play(move)
        return game

    @property
    def latest(self) -> tuple[int, Move] | None:
        """The last move of this round and who made it, or None before the first."""
        if not self.movers or isinstance(self.game.moves[-1], Dudo | Calza):
            return None
        return self.movers[-1], self.game.moves[-1]

    @property
    def is_latest_a_persons(self) -> bool:
        """Whether a person made the last move, and no bot in their place."""
        return bool(self._turns) and self._turns[-1].number == len(self.written) - 1

    def place(self, seat: int) -> int | None:
        """Where a seat finished, once that is settled. Those out together share a place."""
        for reveal in self.game.reveals:
            if seat in reveal.out:
                return 1 + sum(map(bool, reveal.dice_after))
        return 1 if self.game.winner == seat else None
