"""What a move is worth to the player who sees ``view``, in the terms of ``fair_value``."""

from collections import Counter

from perudo_edu import fair_value
from perudo_edu.fair_value import Option
from perudo_edu.game import Calza, Dudo, Reroll, View
from perudo_edu.odds import Odds, odds
from perudo_edu.rules import Bid

Weighable = Bid | Reroll | Dudo | Calza


def odds_at_stake(view: View, move: Weighable) -> Odds:
    """The odds of the bid that ``move`` makes or calls. Dice to be rerolled count as hidden."""
    if isinstance(move, Reroll):
        kept = Counter(view.visible) - (Counter(view.in_cup) - Counter(move.show))
        return odds(move.bid, kept.elements(), view.total_dice, view.rules, view.palifico)
    return view.odds(move if isinstance(move, Bid) else None)


def option_of(view: View, move: Weighable) -> Option:
    chances, own = odds_at_stake(view, move), view.dice[view.seat]
    if isinstance(move, Dudo):
        return fair_value.dudo_option(chances, own)
    if isinstance(move, Calza):
        return fair_value.calza_option(chances, own)
    return fair_value.raise_option(chances, own)


def options(view: View) -> list[Option]:
    """The dashboard's advice, best first. Empty unless the player must answer a bid."""
    if not view.may_dudo:
        return []
    return fair_value.options(view.odds(), view.dice[view.seat], view.may_calza)
