"""The table that lesson 8 opens at: two dice each, and B raises to two fours."""

from fractions import Fraction

from perudo_edu.course.bayes.model import Bidder
from perudo_edu.odds import odds
from perudo_edu.rules import Bid

DUEL = odds(Bid(2, 4), (4, 6), total_dice=4)


def small_bidder(bluff: Fraction) -> Bidder:
    return Bidder(DUEL.hidden.n, DUEL.needed, bluff)
