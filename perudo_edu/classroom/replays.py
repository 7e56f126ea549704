"""The games of a class's tables, replayed from their stored moves. Each move is replayed once."""

import json
from collections import Counter
from collections.abc import Mapping
from threading import Lock
from typing import Any, NamedTuple

from perudo_edu.classroom.database import Database
from perudo_edu.errors import BadValue
from perudo_edu.game import Game, Reveal
from perudo_edu.game.notation import read_move
from perudo_edu.rules import PRESETS, Rules
from perudo_edu.strategy.sitting import SHORT_GAME, Sitting

MAX_SEATS = 5
#: What the teacher can choose: a preset and its house rules.
RULES: dict[str, tuple[str, Mapping[str, Any]]] = {
    "short": ("perudo", SHORT_GAME),
    **{name: (name, {}) for name in PRESETS},
}
#: More than a full class plays at once.
_GAMES_KEPT = 250
_TABLE = """SELECT seed, preset, house, (SELECT count(*) FROM seats WHERE table_id = tables.id)
    FROM tables WHERE id = ?"""
_MOVES = """SELECT number, move, by_bot, time FROM moves
    WHERE table_id = ? AND number >= ? ORDER BY number"""
_CALLS = """SELECT id, table_id FROM moves
    WHERE id > ? AND (move = 'dudo' OR move GLOB 'calza *') ORDER BY id"""


class Made(NamedTuple):
    """A stored move."""

    seat: int
    written: str
    by_bot: bool


class Round(NamedTuple):
    """A finished round. It names seats, and no pupil."""

    reveal: Reveal
    #: The table's id, and the round's number in its game, from 1.
    table: int
    number: int
    ended: float
    #: For each of the reveal's bids.
    bids_by_bot: tuple[bool, ...]
    call_by_bot: bool
    #: The game just before the first bid. It holds the seed, so it must stay on the server.
    opening: Game


class Replay(NamedTuple):
    """Threads share it, so nobody may play on in its ``sitting``."""

    sitting: Sitting
    #: Of the round under way.
    opening: Game
    moves: tuple[Made, ...] = ()
    rounds: tuple[Round, ...] = ()


def _played_on(replay: Replay, table_id: int, rows: list[Any]) -> Replay:
    sitting, opening = replay.sitting.copy(), replay.opening
    moves, rounds = list(replay.moves), list(replay.rounds)
    for number, written, by_bot, time in rows:
        if number != len(moves):
            raise ValueError("a move is missing")
        sitting.play(read_move(written), bool(by_bot))
        moves.append(Made(sitting.movers[-1], written, bool(by_bot)))
        game = sitting.game
        if len(game.reveals) > len(rounds):
            reveal = game.reveals[-1]
            bids = tuple(made.by_bot for made in moves[-len(reveal.bids) - 1 : -1])
            ended = Round(reveal, table_id, len(rounds) + 1, time, bids, bool(by_bot), opening)
            rounds.append(ended)
        if not game.bids:
            opening = game
    return Replay(sitting, opening, tuple(moves), tuple(rounds))


class Replays:
    """A stored move never changes, nor do a begun game's seed, rules and number of seats."""

    def __init__(self, database: Database) -> None:
        self._database = database
        #: By the table's id, with the one that was last asked for at the end.
        self._games: dict[int, Replay] = {}
        #: The rounds of every game that has been replayed, which outlast it here.
        self._finished: dict[int, tuple[Round, ...]] = {}
        self._keeping = Lock()
        self._rounds: tuple[Round, ...] = ()
        #: The row of the move that ended the last of those rounds, and how many each table has.
        self._last_call = 0
        self._counts = Counter[int]()
        self._reading_rounds = Lock()

    def of(self, table_id: int, moves: int | None = None) -> Replay:
        """The game at a table that has begun. Knowing how many ``moves`` it has saves a query."""
        replay = self._games.get(table_id)
        if replay is None or len(replay.moves) != moves:
            replay = self._caught_up(table_id, replay)
        with self._keeping:
            self._games.pop(table_id, None)
            self._games[table_id], self._finished[table_id] = replay, replay.rounds
            if len(self._games) > _GAMES_KEPT:
                del self._games[next(iter(self._games))]
        return replay

    def _caught_up(self, table_id: int, replay: Replay | None) -> Replay:
        table = [] if replay else self._database.rows(_TABLE, table_id)
        rows = self._database.rows(_MOVES, table_id, len(replay.moves) if replay else 0)
        try:
            if replay is None:
                ((seed, preset, house, seats),) = table
                rules = Rules.preset(preset, **json.loads(house))
                # Any seat can pass between a pupil and a bot, so each move says whose it is.
                sitting = Sitting(int(seed, 16), rules, [None] * seats)
                replay = Replay(sitting, sitting.game)
            return _played_on(replay, table_id, rows) if rows else replay
        except (ValueError, TypeError) as error:
            raise BadValue("class.damaged", file=str(self._database.path)) from error

    def rounds(self) -> tuple[Round, ...]:
        """Of all tables, in the order in which they ended."""
        with self._reading_rounds:
            if calls := self._database.game_rows(_CALLS, self._last_call):
                counts, new = self._counts.copy(), []
                for _, table_id in calls:
                    rounds = self._finished.get(table_id, ())
                    if len(rounds) <= counts[table_id]:
                        rounds = self.of(table_id).rounds
                    new.append(rounds[counts[table_id]])
                    counts[table_id] += 1
                self._counts = counts
                self._rounds, self._last_call = (*self._rounds, *new), calls[-1][0]
            return self._rounds
