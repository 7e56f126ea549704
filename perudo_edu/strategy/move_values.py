"""A move's ``fair_value`` from a player's view, remembered, since matches ask it very often."""

from functools import lru_cache

from perudo_edu.fair_value import Option, calza_option, dudo_option, raise_option
from perudo_edu.game import Move, Reroll, View
from perudo_edu.odds import odds
from perudo_edu.rules import Bid, Rules

#: A bot rerolls when its bid is less likely than this.
_SAFE_ENOUGH = 0.8


@lru_cache(maxsize=16_384)
def _option(
    move: str, bid: Bid, held: int, hidden: int, own: int, rules: Rules, palifico: bool
) -> Option:
    weigh = {"raise": raise_option, "dudo": dudo_option, "calza": calza_option}[move]
    return weigh(odds(bid, [bid.face] * held, held + hidden, rules, palifico), own)


def weigh(view: View, move: str, bid: Bid) -> Option:
    """What it is worth to ``"raise"`` to ``bid``, or to call ``"dudo"`` or ``"calza"`` on it."""
    rules, palifico, visible = view.rules, view.palifico, view.visible
    held, hidden = rules.count(visible, bid.face, palifico), view.total_dice - len(visible)
    return _option(move, bid, held, hidden, view.dice[view.seat], rules, palifico)


def expected(view: View, face: int) -> float:
    """The dice in sight that count as ``face``, plus a third or a sixth of the hidden ones."""
    counting = view.rules.counting_faces(face, view.palifico)
    return view.rules.count(view.visible, face, view.palifico) + view.hidden * len(counting) / 6


def with_reroll(view: View, bid: Bid) -> Move:
    """``bid``; in Bluff, if it is in doubt, with the dice that help shown and the rest rerolled."""
    if not view.may_reroll or weigh(view, "raise", bid).success >= _SAFE_ENOUGH:
        return bid
    helping = tuple(die for die in view.in_cup if die in view.rules.counting_faces(bid.face))
    return Reroll(bid, helping) if 0 < len(helping) < len(view.in_cup) else bid
