"""The simple model, ``fair_value``: a move's two outcomes, and its expected value written out."""

from collections.abc import Sequence
from dataclasses import dataclass

from perudo_edu import fair_value
from perudo_edu.fair_value import Option
from perudo_edu.game import Calza, Dudo, Move
from perudo_edu.odds import Odds
from perudo_edu.rules import PERUDO, Bid
from perudo_edu.text.advice import move_name
from perudo_edu.text.calculation import line
from perudo_edu.text.catalogue import Language
from perudo_edu.text.terms import Figure, about


@dataclass(frozen=True, slots=True)
class Position:
    """The player on turn faces a bid, under rules where a wrong call costs one die."""

    odds: Odds

    @property
    def own(self) -> int:
        return len(self.odds.hand)

    def options(self, *also: Bid) -> list[Option]:
        """The best raise, any raises in ``also``, dudo and calza: always in that order."""
        now, own = self.odds, self.own
        best = fair_value.best_raise(now, own)
        raises = [fair_value.raise_option(now.of(bid), own) for bid in also]
        calls = fair_value.dudo_option(now, own), fair_value.calza_option(now, own)
        return [*([best] if best else []), *raises, *calls]

    def stakes(self, option: Option) -> tuple[int, int]:
        """The change in the player's dice if they turn out right, and if wrong."""
        if option.move != "calza":
            return 0, -1
        rules = self.odds.rules
        return rules.calza_change(True, self.own), rules.calza_change(False, self.own)

    def count(self, face: int, hidden: Sequence[int]) -> int:
        return self.odds.rules.count((*self.odds.hand, *hidden), face, self.odds.palifico)

    def change(self, option: Option, hidden: Sequence[int]) -> int:
        """Dice won or lost once the cups show ``hidden``. A raise is doubted at once."""
        bid = option.bid or self.odds.bid
        spare = self.count(bid.face, hidden) - bid.quantity
        right = {"raise": spare >= 0, "dudo": spare < 0, "calza": spare == 0}[option.move]
        return self.stakes(option)[not right]


def move_of(option: Option, seat: int = 0) -> Move:
    return option.bid or (Dudo() if option.move == "dudo" else Calza(seat))


def option_name(t: Language, option: Option) -> str:
    return move_name(t, move_of(option), PERUDO)


def best(options: Sequence[Option]) -> Option:
    """The first of the best, with exact ties kept from rounding errors."""
    return max(options, key=fair_value.worth)


def expected_change(position: Position, option: Option, right: Figure) -> Figure:
    """Each outcome times its chance, where ``right`` is the chance of being right."""
    if_right, if_wrong = position.stakes(option)
    wrong = (1 - right).about(right.places)
    return (if_right * right + if_wrong * wrong).rounded(2, "signed")


def expected_sum(t: Language, position: Position, option: Option) -> str:
    """``0 · 0.479 + (−1) · 0.521 ≈ −0.52``."""
    return line(t, expected_change(position, option, about(option.success, 3)))
