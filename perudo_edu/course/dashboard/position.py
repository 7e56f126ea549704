"""The dashboard's table as a player's ``View``, with what it must assume to make one.

It is the reader's turn, and the player on their right has made the bid.
"""

from perudo_edu.course.dashboard.seats import seat_name
from perudo_edu.course.dashboard.table import Table
from perudo_edu.game import View
from perudo_edu.game.dice import Hands
from perudo_edu.game.moves import Form, SeatBid
from perudo_edu.game.rounds import first_with_dice
from perudo_edu.rules import Bid
from perudo_edu.text import Language

_FORMS: dict[str, Form] = {"open": "open", "closed": "closed"}


def view_of(table: Table) -> View:
    """From the dice on show. A covered cup is hidden here too."""
    nothing: Hands = ((),) * len(table.cups)
    is_open = table.obligar == "open"
    others = _from_the_left(table) if is_open else _laid_open(table)
    bidder = max((seat for seat, held in enumerate(table.cups, 1) if held), default=1)
    return View(
        seat=0,
        seen=(tuple(table.hand_on_show), *others),
        dice=tuple(table.dice),
        shown=((), *(nothing if is_open else others)),
        bids=(SeatBid(bidder, Bid(table.quantity, table.face)),),
        turn=0,
        rules=table.variant(),
        palifico=table.palifico,
        obligar=_FORMS.get(table.obligar),
        choosing=False,
        winner=None,
        reveals=(),
    )


def _from_the_left(table: Table) -> Hands:
    """In an open round: the dice in sight fill one cup after another."""
    hands, left = [], table.seen
    for held in table.cups:
        hands.append(tuple(left[:held]))
        left = left[held:]
    return tuple(hands)


def _laid_open(table: Table) -> Hands:
    """In Bluff: the latest dice are the bidder's, and earlier ones those of the players before.

    Each cup keeps a die, unless a link names more open dice than that allows.
    """
    hands: list[list[int]] = [[] for _ in table.cups]
    left = list(table.seen)
    for kept in (1, 0):
        for hand, held in zip(reversed(hands), reversed(table.cups), strict=True):
            while left and len(hand) < held - kept:
                hand.insert(0, left.pop())
    return tuple(map(tuple, hands))


def assumed(t: Language, view: View) -> str:
    """What ``view_of`` has supposed, for a reader who is still in the game."""
    bidder, following = view.bids[-1].seat, first_with_dice(view.dice, 1)
    if bidder == following:
        said = [t("Assumed: {name} made the bid, and it is your turn.", name=seat_name(t, bidder))]
    else:
        said = [
            t(
                "Assumed: {bidder}, on your right, made the bid. It is your turn, and {next} "
                "is next.",
                bidder=seat_name(t, bidder),
                next=seat_name(t, following),
            )
        ]
    said.append(t("Earlier bids are not read."))
    if view.obligar == "open" and bidder != following:
        said.append(t("The dice that you entered fill the cups in order, from your left."))
    if view.rules.reroll:
        said.append(t("None of your dice lies open, and the bid came with no reroll."))
    if any(view.shown) and bidder != following:
        said.append(t("Open dice are the bidder’s as far as they fit, then the player’s before."))
    return " ".join(said)
