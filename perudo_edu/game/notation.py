"""The short words in which moves are stored."""

import re

from perudo_edu.errors import BadValue
from perudo_edu.game.moves import FORMS, Calza, Dudo, Move, Obligar, Reroll
from perudo_edu.rules import MAX_PLAYERS, Bid


def write_move(move: Move) -> str:
    """``5x4``, ``5x4 show 446``, ``dudo``, ``calza 2`` or ``obligar open``."""
    match move:
        case Bid(quantity, face):
            return f"{quantity}x{face}"
        case Reroll(bid, show):
            return f"{write_move(bid)} show {''.join(map(str, show))}"
        case Dudo():
            return "dudo"
        case Calza(seat):
            return f"calza {seat}"
        case Obligar(form):
            return f"obligar {form or 'no'}"


_WORDS: list[Move] = [Dudo(), *map(Calza, range(MAX_PLAYERS)), *map(Obligar, FORMS)]
_CALLS = {write_move(move): move for move in _WORDS}


def read_move(written: str) -> Move:
    if written in _CALLS:
        return _CALLS[written]
    if not (found := re.fullmatch(r"([0-9]{1,3}x[1-6])(?: show ([1-6]{1,10}))?", written)):
        raise BadValue("game.not-a-move", value=written)
    bid = Bid.read(found[1])
    return Reroll(bid, tuple(map(int, found[2]))) if found[2] else bid
