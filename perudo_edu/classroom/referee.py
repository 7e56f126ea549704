"""Who may move at a table. A refused move changes nothing.

A move names the number that it is to have. Of two with the same number, the first is stored.
"""

import sqlite3
import time

from perudo_edu.classroom import tables
from perudo_edu.classroom.log import Log
from perudo_edu.classroom.tables import Place, Presence
from perudo_edu.errors import BadValue
from perudo_edu.game import Move

#: The bot that plays a seat with no pupil in it.
BOT = "thirds"
_STANDING = """SELECT status, pupil, presence,
        (SELECT count(*) FROM moves WHERE table_id = tables.id)
    FROM seats JOIN tables ON tables.id = table_id WHERE seats.id = ?"""


def play(log: Log, pupil: int, table_id: int, number: int, move: Move) -> None:
    """The pupil's move, made on a page that showed ``number`` moves. One who was away is back."""
    place = _place(log, pupil, table_id)
    sitting = place.table.sitting
    if sitting is None:
        raise BadValue("table.not-begun")
    if place.table.status == "ended":
        raise BadValue("table.ended")
    if number != len(place.table.moves):
        raise BadValue("table.moved-on")
    if sitting.game.winner is None and sitting.mover(move) != place.seat:
        raise BadValue("table.not-your-turn")
    _store(log, place, move, by_bot=False)


def let_a_bot_move(log: Log, place: Place) -> None:
    """For the seat on turn, unless it has changed since it was read. Its pupil is then away."""
    sitting = place.table.sitting
    if sitting and (move := sitting.bot_move({place.seat: BOT})):
        _store(log, place, move, by_bot=True)


def hurry(log: Log, place: Place, is_hurried: bool) -> None:
    """Warn the pupil on turn that their time is running out, or take the warning back."""

    def mark(db: sqlite3.Connection) -> None:
        _, _, presence, moves = db.execute(_STANDING, (place.own.id,)).fetchone()
        if (presence, moves) == (place.own.presence, len(place.table.moves)):
            _set_presence(db, place, "hurried" if is_hurried else "here")
            tables.touch(db, place.table.id)

    log.database.write(mark)


def go_on(log: Log, pupil: int, table_id: int, seen: int) -> None:
    """The pupil has looked at the reveal that follows ``seen`` others, and is done with those."""
    place = _place(log, pupil, table_id)
    if place.view and place.own.seen <= seen < len(place.view.reveals):
        _attend(log, place, seen + 1)


def come_back(log: Log, pupil: int) -> None:
    """Take the seat back from the bot. Of the reveals that were missed, the last is still shown."""
    place = tables.place(log, pupil)
    if place and place.view and place.own.presence == "away":
        _attend(log, place, len(place.view.reveals) - 1)


def _place(log: Log, pupil: int, table_id: int) -> Place:
    place = tables.place(log, pupil)
    if place is None or place.table.id != table_id:
        raise BadValue("table.not-seated")
    return place


def _attend(log: Log, place: Place, seen: int) -> None:
    def update(db: sqlite3.Connection) -> None:
        _note_seen(db, place, seen)
        query = "UPDATE seats SET presence = 'here' WHERE id = ? AND presence = 'away'"
        if db.execute(query, (place.own.id,)).rowcount:
            tables.touch(db, place.table.id)

    log.database.write(update)


def _note_seen(db: sqlite3.Connection, place: Place, seen: int) -> None:
    """It also keeps the pupil among those who are present."""
    db.execute("UPDATE seats SET seen = max(seen, ?) WHERE id = ?", (seen, place.own.id))
    db.execute("UPDATE pupils SET seen = ? WHERE id = ?", (time.time(), place.own.pupil))


def _set_presence(db: sqlite3.Connection, place: Place, presence: Presence) -> None:
    query = "UPDATE seats SET presence = ? WHERE id = ? AND presence != 'left'"
    db.execute(query, (presence, place.own.id))


def _store(log: Log, place: Place, move: Move, by_bot: bool) -> None:
    table, own, number = place.table, place.own, len(place.table.moves)
    assert table.sitting
    after, reveals = table.sitting.copy(), len(table.sitting.game.reveals)
    after.play(move, by_bot)

    def insert(db: sqlite3.Connection) -> None:
        status, pupil, presence, moves = db.execute(_STANDING, (own.id,)).fetchone()
        if status == "ended":
            raise BadValue("table.ended")
        if tables.stored_setup(db).paused:
            raise BadValue("table.paused")
        if moves != number or (by_bot and (pupil, presence) != (own.pupil, own.presence)):
            raise BadValue("table.moved-on")
        if not by_bot and (pupil != own.pupil or presence == "left"):
            raise BadValue("table.not-seated")
        db.execute(
            "INSERT INTO moves (table_id, number, move, by_bot, time) VALUES (?, ?, ?, ?, ?)",
            (table.id, number, after.written[-1], by_bot, time.time()),
        )
        calm = "UPDATE seats SET presence = 'here' WHERE table_id = ? AND presence = 'hurried'"
        db.execute(calm, (table.id,))
        _set_presence(db, place, "away" if by_bot else "here")
        if not by_bot:
            _note_seen(db, place, reveals)
        if after.game.winner is not None:
            db.execute("UPDATE tables SET status = 'won' WHERE id = ?", (table.id,))
        tables.touch(db, table.id)

    log.database.write(insert)
