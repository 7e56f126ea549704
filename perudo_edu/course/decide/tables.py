"""The positions that lesson 6 works with."""

from perudo_edu.course.decide.model import Position
from perudo_edu.game import Game, View
from perudo_edu.rules import Bid

FACE, HAND = 4, (4, 4, 1, 3, 6)


def facing(bid: Bid, hand: tuple[int, ...], cups: tuple[int, ...]) -> View:
    """The view of a player with ``hand``. The last of the other ``cups`` has made the ``bid``."""
    *between, bidder = ([2] * dice for dice in cups)  # no hidden face is ever looked at
    return Game.start(hands=[bidder, list(hand), *between]).bid(bid).view()


OPENING_VIEW = facing(Bid(10, FACE), HAND, (5, 5, 5, 5))
OPENING = Position(OPENING_VIEW.odds())
MOVES = OPENING.options(Bid(11, FACE))
DILEMMAS = (
    facing(Bid(7, 5), (5, 5, 1, 5, 2), (5, 5, 5)),
    facing(Bid(6, 3), (2, 5, 6, 6), (4, 4, 4)),
    facing(Bid(3, FACE), (4, 1), (2, 2)),
    facing(Bid(6, FACE), (2, 3, 6, 6), (5, 5, 5)),
)
