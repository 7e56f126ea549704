"""Raise, dudo or calza, compared by the expected change in the player's own dice.

The comparison takes hidden dice as fair, and supposes that a raise is doubted at once.
"""

from dataclasses import dataclass
from typing import Literal

from perudo_edu.odds import Odds
from perudo_edu.rules import Bid


@dataclass(frozen=True, slots=True)
class Option:
    move: Literal["raise", "dudo", "calza"]
    #: Expected change in the player's dice; negative is a loss.
    change: float
    #: The chance that the player turns out to be right.
    success: float
    bid: Bid | None = None


def _expected_loss(chances: Odds, side: int, own_dice: int) -> float:
    """Dice that the bidder (side 0) or the doubter (side 1) expects to lose on a dudo."""
    return sum(
        chance * min(chances.rules.dudo_losses(chances.bid.quantity, count)[side], own_dice)
        for count, chance in enumerate(chances.hidden.table(), start=chances.held)
    )


def dudo_option(chances: Odds, own_dice: int) -> Option:
    return Option("dudo", -_expected_loss(chances, 1, own_dice), chances.false)


def raise_option(raised: Odds, own_dice: int) -> Option:
    """Making the bid whose odds are ``raised``."""
    return Option("raise", -_expected_loss(raised, 0, own_dice), raised.at_least, raised.bid)


def calza_option(chances: Odds, own_dice: int) -> Option:
    hit, miss = (chances.rules.calza_change(outcome, own_dice) for outcome in (True, False))
    return Option("calza", chances.exactly * hit + (1 - chances.exactly) * miss, chances.exactly)


def best_raise(chances: Odds, own_dice: int) -> Option | None:
    """The cheapest legal raise, the lowest among equals; None at the top of the ladder."""
    # On one face, a larger quantity is never safer.
    raises = map(chances.of, chances.lowest_raises(last_die=own_dice == 1))
    return max((raise_option(raised, own_dice) for raised in raises), key=worth, default=None)


def worth(option: Option) -> float:
    return round(option.change, 12)  # so that rounding errors do not break exact ties
