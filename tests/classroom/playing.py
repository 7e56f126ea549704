"""Pupils who play at a class's tables."""

from perudo_edu.classroom import referee, seating, tables
from perudo_edu.game import Dudo


def joined(log, count):
    first = len(log.pupils())
    return [log.join(f"{n:032}", ["Otter", "Fox", "Owl"]).id for n in range(first, first + count)]


def seated(log, count):
    pupils = joined(log, count)
    seating.seat_everyone(log)
    return pupils


def on_turn(table):
    return tables.Place(table, table.game.turn)


def make_a_move(log, table, move=None):
    """For the seat on turn. Unless told otherwise, a pupil doubts the second bid of a round."""
    place = on_turn(table)
    if place.own.is_bots:
        referee.let_a_bot_move(log, place)
        return
    view = place.view
    move = move or (Dudo() if len(view.bids) > 1 else view.legal_moves[0])
    referee.play(log, place.own.pupil, table.id, len(table.moves), move)


def play_rounds(log, rounds):
    """Until each table has finished so many, or has a winner."""
    while behind := [
        table
        for table in tables.open_tables(log)
        if table.status == "playing" and len(table.game.reveals) < rounds
    ]:
        for table in behind:
            make_a_move(log, table)
